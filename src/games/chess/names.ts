/** What squares and pieces are called. */
import { listOf } from '../../index.js';
import {
  BISHOP,
  colOf,
  KING,
  kindOn,
  KNIGHT,
  NOWHERE,
  PAWN,
  QUEEN,
  ROOK,
  rowOf,
  SQUARES,
  WHITE,
  type Board,
  type Square,
} from './board.js';

export const KINDS = [
  { kind: KING, name: 'king', letter: 'K' },
  { kind: QUEEN, name: 'queen', letter: 'Q' },
  { kind: ROOK, name: 'rook', letter: 'R' },
  { kind: BISHOP, name: 'bishop', letter: 'B' },
  { kind: KNIGHT, name: 'knight', letter: 'N' },
  { kind: PAWN, name: 'pawn', letter: 'P' },
];

export const kindName = (kind: number) => KINDS.find((row) => row.kind === kind)?.name ?? '';
export const kindNamed = (name?: string) => KINDS.find((row) => row.name === name)?.kind ?? 0;
export const letterOf = (kind: number) => KINDS.find((row) => row.kind === kind)?.letter ?? '';
const LETTERED = new Map(KINDS.map(({ letter, kind }) => [letter, kind]));
export const kindLettered = (letter = '') => LETTERED.get(letter.toUpperCase()) ?? 0;
export const sideName = (side: number) => (side === WHITE ? 'White' : 'Black');

export const FILES = 'abcdefgh';
const NAMES = SQUARES.map((square) => `${FILES.charAt(colOf(square))}${8 - rowOf(square)}`);
const NAMED = new Map(NAMES.map((name, square) => [name, square]));
export const nameOf = (square: Square) => NAMES[square] ?? '';
export const squareNamed = (name: string): Square => NAMED.get(name) ?? NOWHERE;

/** "the bishop on b5 and the rook on e1". */
export function piecesOn(board: Board, ...squares: readonly Square[]): string {
  return listOf(
    squares.map((square) => `the ${kindName(kindOn(board, square))} on ${nameOf(square)}`),
  );
}
