import type { Color } from '../rules/variants.js';
import { aboveEven, belowOdd, countBits, evenBit, has, oddBit, type Square } from './layout.js';

/** A position as bitboards, seen by the side to move. Perft and search reuse one for each ply. */
export interface WritableBoard {
  /** 1 or 0, since a number is quicker to test than a boolean. */
  whiteToMove: number;
  ownEven: number;
  ownOdd: number;
  foeEven: number;
  foeOdd: number;
  kingsEven: number;
  kingsOdd: number;
}

export type Board = Readonly<WritableBoard>;

export interface Piece {
  readonly color: Color;
  readonly type: 'man' | 'king';
}

/** Every board is made here, so that the optimiser sees a single shape. */
export function emptyBoard(whiteToMove = 1): WritableBoard {
  return { whiteToMove, ownEven: 0, ownOdd: 0, foeEven: 0, foeOdd: 0, kingsEven: 0, kingsOdd: 0 };
}

export function boardWith(toMove: Color, pieces: Iterable<readonly [Square, Piece]>): Board {
  const board = emptyBoard(toMove === 'white' ? 1 : 0);
  for (const [square, { color, type }] of pieces) {
    const own = color === toMove;
    board[own ? 'ownEven' : 'foeEven'] |= evenBit(square);
    board[own ? 'ownOdd' : 'foeOdd'] |= oddBit(square);
    if (type === 'man') continue;
    board.kingsEven |= evenBit(square);
    board.kingsOdd |= oddBit(square);
  }
  return board;
}

export function colorToMove(board: Board): Color {
  return board.whiteToMove ? 'white' : 'black';
}

/** The same pieces with the other side to move. */
export function withTurnPassed(board: Board, passed = emptyBoard()): Board {
  passed.whiteToMove = board.whiteToMove ^ 1;
  passed.ownEven = board.foeEven;
  passed.ownOdd = board.foeOdd;
  passed.foeEven = board.ownEven;
  passed.foeOdd = board.ownOdd;
  passed.kingsEven = board.kingsEven;
  passed.kingsOdd = board.kingsOdd;
  return passed;
}

export function opposite(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

export function isKing(board: Board, square: Square): boolean {
  return has(board.kingsEven, board.kingsOdd, square);
}

export function pieceOn(board: Board, square: Square): Piece | undefined {
  const own = has(board.ownEven, board.ownOdd, square);
  if (!own && !has(board.foeEven, board.foeOdd, square)) return undefined;
  return {
    color: own ? colorToMove(board) : opposite(colorToMove(board)),
    type: isKing(board, square) ? 'king' : 'man',
  };
}

/** How many pieces of the side to move, or of the other, have a vacant square to step to. */
export function countMobile(board: Board, squares: number, own: boolean): number {
  const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
  const vacantEven = squares & ~(ownEven | foeEven);
  const vacantOdd = squares & ~(ownOdd | foeOdd);
  const above = aboveEven(vacantOdd);
  const below = belowOdd(vacantEven);
  const menGoUp = Boolean(board.whiteToMove) === own ? -1 : 0;
  const even =
    ((menGoUp | kingsEven) & (above | (above << 1))) |
    ((~menGoUp | kingsEven) & (vacantOdd | (vacantOdd >> 1)));
  const odd =
    ((menGoUp | kingsOdd) & (vacantEven | (vacantEven << 1))) |
    ((~menGoUp | kingsOdd) & (below | (below >> 1)));
  return countBits(even & (own ? ownEven : foeEven), odd & (own ? ownOdd : foeOdd));
}

/** Equal for two boards exactly when they hold the same position. */
export function boardKey(board: Board): string {
  const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
  return [whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd].join();
}

export function sameBoard(first: Board, second: Board): boolean {
  return (
    first.ownEven === second.ownEven &&
    first.ownOdd === second.ownOdd &&
    first.foeEven === second.foeEven &&
    first.foeOdd === second.foeOdd &&
    first.kingsEven === second.kingsEven &&
    first.kingsOdd === second.kingsOdd &&
    first.whiteToMove === second.whiteToMove
  );
}
