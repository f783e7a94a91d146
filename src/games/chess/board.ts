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

/** Each way to castle. `right` is its bit in a board's `rights`, and `step` leads the king on. */
export const CASTLINGS = [
  { letter: 'K', right: 1, side: WHITE, king: 60, rook: 63, step: 1, wing: 'kingside' },
  { letter: 'Q', right: 2, side: WHITE, king: 60, rook: 56, step: -1, wing: 'queenside' },
  { letter: 'k', right: 4, side: BLACK, king: 4, rook: 7, step: 1, wing: 'kingside' },
  { letter: 'q', right: 8, side: BLACK, king: 4, rook: 0, step: -1, wing: 'queenside' },
];
export type Castling = (typeof CASTLINGS)[number];

/** By square: the rights that a move from it or to it ends. */
const RIGHTS_AT = SQUARES.map((square) =>
  CASTLINGS.reduce(
    (sum, { king, rook, right }) => sum + (square === king || square === rook ? right : 0),
    0,
  ),
);

/** All that decides which moves are legal. */
export interface Board {
  /** For each trait, its squares as 64 bits: the top half of the board, and then the bottom half. */
  readonly sets: readonly number[];
  readonly turn: Side;
  readonly rights: number;
  /** The square that a pawn has just passed over, whether or not it can be taken there. */
  readonly passed: Square;
}

export function pieceOn({ sets }: Board, square: Square): Piece {
  let piece = 0;
  for (let trait = 0; trait < TRAITS; trait++) {
    piece |= (((sets[2 * trait + (square >> 5)] ?? 0) >>> square) & 1) << trait;
  }
  return piece;
}

export const kindOn = (board: Board, square: Square) => kindOf(pieceOn(board, square));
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

/** The way to castle that a move stands for, if it takes the king two squares from its home. */
export function castlingOf(board: Board, move: Move): Castling | undefined {
  const [from, to] = [fromOf(move), toOf(move)];
  if (Math.abs(to - from) !== 2 || kindOn(board, from) !== KING) return undefined;
  return CASTLINGS.find(
    ({ side, king, step }) => side === board.turn && from === king && to === king + 2 * step,
  );
}

/** The square whose piece a move takes, if it takes one. En passant, that is not where it lands. */
export function targetOf(board: Board, move: Move): Square {
  const to = toOf(move);
  const isEnPassant = to === board.passed && kindOn(board, fromOf(move)) === PAWN;
  return isEnPassant ? to - forwardOf(board.turn) : to;
}

/** The board after a move, which is trusted. */
export function play(board: Board, move: Move): Board {
  const { turn } = board;
  const from = fromOf(move);
  const to = toOf(move);
  const kind = kindOn(board, from);
  const target = targetOf(board, move);
  const sets = board.sets.slice();
  toggle(sets, from, turn + kind);
  toggle(sets, target, pieceOn(board, target));
  toggle(sets, to, turn + (promotionOf(move) || kind));
  const castling = kind === KING && castlingOf(board, move);
  if (castling) {
    toggle(sets, castling.rook, turn + ROOK);
    toggle(sets, from + castling.step, turn + ROOK);
  }
  return {
    sets,
    turn: opposite(turn),
    rights: board.rights & ~((RIGHTS_AT[from] ?? 0) | (RIGHTS_AT[to] ?? 0)),
    passed: kind === PAWN && Math.abs(to - from) === 16 ? (from + to) >> 1 : NOWHERE,
  };
}

/** The same board with the other side to move. */
export function passTurn({ sets, turn, rights }: Board): Board {
  return { sets, turn: opposite(turn), rights, passed: NOWHERE };
}
