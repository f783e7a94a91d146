/** What a capture wins, going by the pieces that bear on its square. */
import * as attacks from '../attacks.js';
import * as chess from '../board.js';
import type { Board, Move, Square } from '../board.js';

const { bishopAttacks, kingAttacks, knightAttacks, only, pawnAttacks, rookAttacks } = attacks;
const { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, SETS, WHITE } = chess;

const LEAST_FIRST = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];
const WORTH = new Int32Array(KING + 1);
for (const [index, kind] of LEAST_FIRST.entries()) {
  WORTH[kind] = [100, 325, 325, 500, 950, 20_000][index] ?? 0;
}
export const worthOf = (kind: number) => WORTH[kind] ?? 0;

/** The material that a move wins before any reply. */
export function spoilsOf(board: Board, move: Move): number {
  const promotion = chess.promotionOf(move);
  return worthOf(chess.victimOf(board, move)) + (promotion && worthOf(promotion) - worthOf(PAWN));
}

/** What a move wins once both sides have taken on its square for as long as it pays. */
export function gainOf(board: Board, move: Move): number {
  const { sets } = board;
  const from = chess.fromOf(move);
  const top = ((sets[SETS.white] ?? 0) | (sets[SETS.black] ?? 0)) ^ only(from, 0);
  const bottom = ((sets[SETS.white + 1] ?? 0) | (sets[SETS.black + 1] ?? 0)) ^ only(from, 1);
  const prize = worthOf(chess.promotionOf(move) || chess.kindOn(board, from));
  const loss = recapture(sets, chess.toOf(move), board.turn !== WHITE, prize, top, bottom);
  return spoilsOf(board, move) - loss;
}

/** What a side wins by taking `prize` with its least piece, among those in `top` and `bottom`. */
function recapture(
  sets: Board['sets'],
  square: Square,
  isWhite: boolean,
  prize: number,
  top: number,
  bottom: number,
): number {
  const colour = isWhite ? SETS.white : SETS.black;
  for (let order = 0; order < LEAST_FIRST.length; order++) {
    const kind = LEAST_FIRST[order] ?? KING;
    for (let half = 0; half < 2; half++) {
      const pieces =
        (sets[colour + half] ?? 0) & (half ? bottom : top) & piecesOf(sets, kind, half);
      const set = pieces && pieces & reachOf(kind, !isWhite, square, half, top, bottom);
      if (set === 0) continue;
      if (half) bottom ^= set & -set;
      else top ^= set & -set;
      return Math.max(0, prize - recapture(sets, square, !isWhite, worthOf(kind), top, bottom));
    }
  }
  return 0;
}

function piecesOf(sets: Board['sets'], kind: number, half: number): number {
  const bishops = sets[SETS.bishops + half] ?? 0;
  const rooks = sets[SETS.rooks + half] ?? 0;
  if (kind === BISHOP) return bishops & ~rooks;
  if (kind === ROOK) return rooks & ~bishops;
  if (kind === QUEEN) return bishops & rooks;
  return (
    sets[(kind === PAWN ? SETS.pawns : kind === KNIGHT ? SETS.knights : SETS.kings) + half] ?? 0
  );
}

function reachOf(
  kind: number,
  isWhite: boolean,
  from: Square,
  half: number,
  top: number,
  bottom: number,
) {
  if (kind === PAWN) return pawnAttacks(isWhite, from, half);
  if (kind === KNIGHT) return knightAttacks(from, half);
  if (kind === KING) return kingAttacks(from, half);
  return (
    (kind & BISHOP && bishopAttacks(from, half, top, bottom)) |
    (kind & ROOK && rookAttacks(from, half, top, bottom))
  );
}
