/** The vocabulary of chess: squares, pieces, moves, and a board to play them on. */
import { at, type Position } from '../../index.js';

/** From 0 for a8 to 63 for h1. */
export type Square = number;
/** A side and a kind, added together. */
export type Piece = number;
export type Side = typeof WHITE | typeof BLACK;
/** The two squares and the kind to promote to, packed by `moveOf`. */
export type Move = number;

// A piece is a sum of traits, so a queen is a bishop and a rook.
export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 4;
export const ROOK = 8;
export const QUEEN = 12;
export const KING = 16;
export const WHITE = 32;
export const BLACK = 64;
const TRAITS = 7;
export const NOWHERE: Square = -1;

export const SIZE = { rows: 8, cols: 8 };
export const SQUARES = Array.from({ length: 64 }, (_, square): Square => square);
export const rowOf = (square: Square) => square >> 3;
export const colOf = (square: Square) => square & 7;
export const squareAt = ({ row, col }: Position): Square => 8 * row + col;
export const positionOf = (square: Square) => at(rowOf(square), colOf(square));
export const isLight = (square: Square) => (rowOf(square) + colOf(square)) % 2 === 0;

export const kindOf = (piece: Piece) => piece & 31;
export const sideOf = (piece: Piece) => piece & 96;
export const opposite = (side: number): Side => (side === WHITE ? BLACK : WHITE);
export const forwardOf = (side: number) => (side === WHITE ? -8 : 8);
/** Counted from 1 at the side's own end. */
export const rankFor = (side: number, square: Square) =>
  side === WHITE ? 8 - rowOf(square) : rowOf(square) + 1;

export const moveOf = (from: Square, to: Square, promotion = 0): Move =>
  from | (to << 6) | (promotion << 12);
export const fromOf = (move: Move): Square => move & 63;
export const toOf = (move: Move): Square => (move >> 6) & 63;
export const promotionOf = (move: Move) => move >> 12;
export const PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT];

export type Wing = 'kingside' | 'queenside';

/** A way to castle. Wherever they start, the king and the rook end as in standard chess. */
export interface Castling {
  readonly wing: Wing;
  readonly king: Square;
  readonly rook: Square;
  readonly kingTo: Square;
  readonly rookTo: Square;
}

export function castlingWith(king: Square, rook: Square): Castling {
  const corner = king - colOf(king);
  return rook > king
    ? { wing: 'kingside', king, rook, kingTo: corner + 6, rookTo: corner + 5 }
    : { wing: 'queenside', king, rook, kingTo: corner + 2, rookTo: corner + 3 };
}

/** Whether the king and the rook start where standard chess has them. */
export const isStandard = (king: Square, rook: Square) =>
  colOf(king) === 4 && colOf(rook) % 7 === 0;

/** The king moves two squares. In Chess960 it may move one or none, so it moves onto its rook. */
export function castlingMove(king: Square, rook: Square): Move {
  return moveOf(king, isStandard(king, rook) ? king + 2 * Math.sign(rook - king) : rook);
}

/** The bit in a board's `rights` of a rook on this square, or 0 off the two back ranks. */
export const rightOf = (square: Square) =>
  square < 8 ? 256 << square : square >= 56 ? 1 << colOf(square) : 0;
export const rightsOf = (side: number) => (side === WHITE ? 0xff : 0xff00);
/** The square at the queenside end of a side's back rank. */
export const cornerOf = (side: number): Square => (side === WHITE ? 56 : 0);

/** All that decides which moves are legal. */
export interface Board {
  /** For each trait, its squares as 64 bits: the top half of the board, and then the bottom half. */
  readonly sets: readonly number[];
  readonly turn: Side;
  /** The rooks that may still castle, as `rightOf` their squares. */
  readonly rights: number;
  /** The square that a pawn has just passed over, whether or not it can be taken there. */
  readonly passed: Square;
}

/** Where each trait's two halves are in a board's `sets`. A queen is among the bishops and rooks. */
export const SETS = { pawns: 0, knights: 2, bishops: 4, rooks: 6, kings: 8, white: 10, black: 12 };

// Local constants are compiled into the functions below, where exported ones would be looked up.
const { pawns: PAWNS, knights: KNIGHTS, bishops: BISHOPS, rooks: ROOKS, kings: KINGS } = SETS;
const { white: WHITES, black: BLACKS } = SETS;

export function kindOn({ sets }: Board, square: Square): number {
  if (square & ~63) return EMPTY;
  const half = square >> 5;
  // Each trait's bit is read without a branch, since the kinds come in no order to foresee.
  return (
    (((sets[PAWNS + half] ?? 0) >> square) & 1) |
    ((((sets[KNIGHTS + half] ?? 0) >> square) & 1) << 1) |
    ((((sets[BISHOPS + half] ?? 0) >> square) & 1) << 2) |
    ((((sets[ROOKS + half] ?? 0) >> square) & 1) << 3) |
    ((((sets[KINGS + half] ?? 0) >> square) & 1) << 4)
  );
}

export function pieceOn(board: Board, square: Square): Piece {
  const { sets } = board;
  if ((sets[WHITES + (square >> 5)] ?? 0) & (1 << square)) return WHITE + kindOn(board, square);
  return (sets[BLACKS + (square >> 5)] ?? 0) & (1 << square)
    ? BLACK + kindOn(board, square)
    : EMPTY;
}

export function kingOf({ sets }: Board, side: number): Square {
  const own = side === WHITE ? WHITES : BLACKS;
  const top = (sets[KINGS] ?? 0) & (sets[own] ?? 0);
  const bottom = (sets[KINGS + 1] ?? 0) & (sets[own + 1] ?? 0);
  return top === 0 ? 63 - Math.clz32(bottom) : 31 - Math.clz32(top);
}

export const squaresOf = (board: Board, piece: Piece) =>
  SQUARES.filter((square) => pieceOn(board, square) === piece);

/** Puts a piece on an empty square, or lifts it from there. */
function toggle(sets: number[], square: Square, piece: Piece): void {
  for (let traits = piece; traits !== 0; traits &= traits - 1) {
    const index = 2 * (31 - Math.clz32(traits & -traits)) + (square >> 5);
    sets[index] = (sets[index] ?? 0) ^ (1 << square);
  }
}

/** A board with these pieces, by square, and no past. */
export function boardWith(pieces: readonly Piece[], turn: Side): Board {
  const sets = SQUARES.slice(0, 2 * TRAITS).fill(0);
  for (const [square, piece] of pieces.entries()) toggle(sets, square, piece);
  return { sets, turn, rights: 0, passed: NOWHERE };
}

/** The ways that a side still has the right to castle, kingside first. */
export function castlingsOf(board: Board, side: number): Castling[] {
  const [king, corner] = [kingOf(board, side), cornerOf(side)];
  const castlings: Castling[] = [];
  for (let rook = corner + 7; rook >= corner; rook--) {
    if (board.rights & rightOf(rook)) castlings.push(castlingWith(king, rook));
  }
  return castlings;
}

/** The way to castle that a move stands for, whether or not it is legal. */
export function castlingOf(board: Board, move: Move): Castling | undefined {
  const from = fromOf(move);
  const to = toOf(move);
  const corner = cornerOf(board.turn);
  if (rowOf(from) !== rowOf(corner) || rowOf(to) !== rowOf(corner)) return undefined;
  if (kindOn(board, from) !== KING) return undefined;
  if (board.rights & rightOf(to)) return isStandard(from, to) ? undefined : castlingWith(from, to);
  if (colOf(from) !== 4 || Math.abs(to - from) !== 2) return undefined;
  return castlingWith(from, to > from ? corner + 7 : corner);
}

export const isChess960 = (board: Board) =>
  ([WHITE, BLACK] as const).some((side) =>
    castlingsOf(board, side).some(({ king, rook }) => !isStandard(king, rook)),
  );

/** The square whose piece a move takes, if it takes one. En passant, that is not where it lands. */
export function targetOf(board: Board, move: Move): Square {
  const to = toOf(move);
  const isEnPassant = to === board.passed && kindOn(board, fromOf(move)) === PAWN;
  return isEnPassant ? to - forwardOf(board.turn) : to;
}

/** The kind of piece that a move takes, or `EMPTY`. */
export function victimOf(board: Board, move: Move): number {
  const piece = pieceOn(board, targetOf(board, move));
  return piece & board.turn ? EMPTY : kindOf(piece);
}

/** The board after a move, which is trusted. */
export function play(board: Board, move: Move): Board {
  const { turn, rights } = board;
  const from = fromOf(move);
  const to = toOf(move);
  const kind = kindOn(board, from);
  const sets = board.sets.slice();
  const castling = kind === KING && castlingOf(board, move);
  toggle(sets, from, turn + kind);
  if (castling) {
    toggle(sets, castling.rook, turn + ROOK);
    toggle(sets, castling.kingTo, turn + KING);
    toggle(sets, castling.rookTo, turn + ROOK);
  } else {
    const target = kind === PAWN && to === board.passed ? to - forwardOf(turn) : to;
    toggle(sets, target, pieceOn(board, target));
    toggle(sets, to, turn + (promotionOf(move) || kind));
  }
  return {
    sets,
    turn: opposite(turn),
    rights: rights & ~(rightOf(from) | rightOf(to) | (kind === KING ? rightsOf(turn) : 0)),
    passed: kind === PAWN && Math.abs(to - from) === 16 ? (from + to) >> 1 : NOWHERE,
  };
}

/** The same board with the other side to move. */
export function passTurn({ sets, turn, rights }: Board): Board {
  return { sets, turn: opposite(turn), rights, passed: NOWHERE };
}
