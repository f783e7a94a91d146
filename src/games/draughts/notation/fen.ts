import { badArgument, requireText } from '../../../core/arguments.js';
import { GridwrightError, type Warning } from '../../../core/error.js';
import { limits, pastLimit } from '../../../core/limits.js';
import { plainCharacters } from '../../../core/text/typed.js';
import { capitalise, quote } from '../../../core/text/wording.js';
import { boardWith, colorToMove, pieceOn, type Board, type Piece } from '../generator/board.js';
import { rowOf, type Square } from '../generator/layout.js';
import { stateFrom, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Color, type DraughtsVariant, type Variant } from '../rules/variants.js';
import { geometryOf, piecesOn } from './geometry.js';

/** A FEN as it was read. */
export interface Setup {
  readonly board: Board;
  /** Whether the side to move was `?`, and so taken to be the variant's first player. */
  readonly turnUnknown: boolean;
  /** Fields such as `H0` and `F1`, which say nothing about the pieces. */
  readonly extraFields: readonly string[];
  readonly warnings: readonly Warning[];
}

const COLORS: Readonly<Record<string, Color>> = { W: 'white', B: 'black' };

/** Reads a position such as `W:W18,K22:B1-4`. Throws `bad-position` if it is impossible. */
export function parseFen(fen: string, variant?: DraughtsVariant): DraughtsState {
  const rules = variantNamed(variant);
  return stateFrom(rules, parseSetup(rules, fen).board);
}

/** Writes the position of a state as a FEN, in the notation of its variant. */
export function formatFen(state: DraughtsState): string {
  if (!state?.variant)
    throw badArgument('A FEN is written from a state', state, 'formatFen(match.state)');
  return formatBoard(variantNamed(state.variant), state.board);
}

export function parseSetup(variant: Variant, fen: string): Setup {
  requireText(fen, 'A FEN', "parseFen('W:W18,K22:B1-4')");
  if (fen.length > limits.commentLength)
    throw pastLimit(limits.commentLength, 'characters in a FEN');
  const bare = plainCharacters(fen)
    .toUpperCase()
    .replace(/^\s*\[\s*FEN|["\]]/g, '');
  const [turn = '', ...fields] = bare
    .trim()
    .replace(/\.$/, '')
    .split(':')
    .map((field) => field.trim());
  const toMove = turn === '?' ? variant.firstToMove : COLORS[turn];
  if (!toMove) throw badPosition(`A FEN starts with the side to move, W or B, not ${quote(turn)}.`);

  const pieces = new Map<Square, Piece>();
  const listed = new Set<Color>();
  const extraFields: string[] = [];
  for (const field of fields.filter((text) => text !== '')) {
    const color = COLORS[field.charAt(0)];
    if (color) {
      if (listed.has(color)) throw badPosition(`The FEN lists ${capitalise(color)} twice.`);
      listed.add(color);
      addPieces(variant, pieces, color, field.slice(1));
    } else if (/^[A-Z]\d+$/.test(field)) extraFields.push(field);
    else throw badPosition(`A list of pieces in a FEN starts with W or B, unlike ${quote(field)}.`);
  }
  if (fields.length === 0)
    throw badPosition('The FEN lists no pieces. Write it like W:W18,K22:B1-4.');
  const board = boardWith(toMove, pieces);
  const warnings = uncrownedMen(variant, board, pieces);
  return { board, turnUnknown: turn === '?', extraFields, warnings };
}

export function formatBoard(variant: Variant, board: Board): string {
  const geometry = geometryOf(variant);
  const list = (color: Color) =>
    geometry.squares.flatMap((square) => {
      const piece = pieceOn(board, square);
      if (piece?.color !== color) return [];
      return `${piece.type === 'king' ? 'K' : ''}${geometry.nameOf(square)}`;
    });
  const turn = colorToMove(board) === 'white' ? 'W' : 'B';
  return `${turn}:W${list('white').join()}:B${list('black').join()}`;
}

function addPieces(variant: Variant, pieces: Map<Square, Piece>, color: Color, list: string): void {
  for (const [entry] of list.matchAll(/[^,;\s]+/g)) {
    const type = entry.startsWith('K') ? 'king' : 'man';
    for (const square of squaresIn(variant, type === 'king' ? entry.slice(1) : entry)) {
      if (pieces.has(square)) {
        throw badPosition(`The FEN names square ${geometryOf(variant).nameOf(square)} twice.`);
      }
      pieces.set(square, { color, type });
    }
  }
}

/** One square, or a range of numbers. */
function squaresIn(variant: Variant, entry: string): readonly Square[] {
  const geometry = geometryOf(variant);
  const squareNamed = (name: string) => {
    const square = geometry.squareNamed(name);
    if (square !== undefined) return square;
    throw badPosition(`The FEN names ${quote(name)}, which is not a square: ${geometry.extent}.`);
  };
  const [, first, last] = /^(\d+)-(\d+)$/.exec(entry) ?? [];
  if (first === undefined || last === undefined) return [squareNamed(entry)];
  const start = geometry.squares.indexOf(squareNamed(first));
  const end = geometry.squares.indexOf(squareNamed(last));
  if (end < start) throw badPosition(`The range ${quote(entry)} in the FEN runs backwards.`);
  return geometry.squares.slice(start, end + 1);
}

function uncrownedMen(variant: Variant, board: Board, pieces: Map<Square, Piece>): Warning[] {
  const squares = [...pieces]
    .filter(([square, { color, type }]) => {
      const farRow = color === 'white' ? 0 : variant.size - 1;
      return type === 'man' && rowOf(square) === farRow;
    })
    .map(([square]) => square);
  if (squares.length === 0) return [];
  const message = `The FEN leaves ${piecesOn(variant, board, squares)} uncrowned on the far row.`;
  return [{ code: 'uncrowned-man', message }];
}

function badPosition(message: string): GridwrightError {
  return new GridwrightError('bad-position', message);
}
