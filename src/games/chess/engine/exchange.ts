/** What a capture wins, going by the pieces that bear on its square. */
import * as attacks from '../attacks.js';
import * as chess from '../board.js';
import type { Board, Move, Square } from '../board.js';

const { bishopAttacks, kingAttacks, knightAttacks, only, pawnAttacks, rookAttacks } = attacks;
const { fromOf, kindOn, kingOf, opposite, promotionOf, toOf } = chess;
const { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, SETS, WHITE } = chess;

const { pawns: PAWNS, knights: KNIGHTS, bishops: BISHOPS, rooks: ROOKS, kings: KINGS } = SETS;
const { white: WHITES, black: BLACKS } = SETS;

const WORTH = new Int32Array(KING + 1);
for (const [index, kind] of [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING].entries()) {
  WORTH[kind] = [100, 325, 325, 500, 950, 20_000][index] ?? 0;
}
export const worthOf = (kind: number) => WORTH[kind] ?? 0;

/** The material that a move wins before any reply. */
export function spoilsOf(board: Board, move: Move): number {
  const to = toOf(move);
  const promotion = promotionOf(move);
  const promoted = promotion && worthOf(promotion) - worthOf(PAWN);
  const foes = board.sets[(board.turn === WHITE ? BLACKS : WHITES) + (to >> 5)] ?? 0;
  if (foes & (1 << to)) return worthOf(kindOn(board, to)) + promoted;
  return to === board.passed && kindOn(board, fromOf(move)) === PAWN ? worthOf(PAWN) : promoted;
}

/** Whether the moved piece would itself give check. This is known without playing the move. */
export function aimsAtKing(board: Board, move: Move): boolean {
  const { sets, turn } = board;
  const king = kingOf(board, opposite(turn));
  const top = (sets[WHITES] ?? 0) | (sets[BLACKS] ?? 0);
  const bottom = (sets[WHITES + 1] ?? 0) | (sets[BLACKS + 1] ?? 0);
  const kind = kindOn(board, fromOf(move));
  return (reachOf(kind, turn === WHITE, toOf(move), king >> 5, top, bottom) & (1 << king)) !== 0;
}

/** What a move wins once both sides have taken on its square for as long as it pays. */
export function gainOf(board: Board, move: Move): number {
  const { sets } = board;
  const from = fromOf(move);
  const top = ((sets[WHITES] ?? 0) | (sets[BLACKS] ?? 0)) ^ only(from, 0);
  const bottom = ((sets[WHITES + 1] ?? 0) | (sets[BLACKS + 1] ?? 0)) ^ only(from, 1);
  const prize = worthOf(promotionOf(move) || kindOn(board, from));
  const loss = recapture(sets, toOf(move), board.turn !== WHITE, prize, top, bottom);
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
  let least = KING + 1;
  let leastHalf = 0;
  let leastSet = 0;
  for (let half = 0; half < 2; half++) {
    const own = (sets[(isWhite ? WHITES : BLACKS) + half] ?? 0) & (half ? bottom : top);
    const bishops = own & (sets[BISHOPS + half] ?? 0);
    const rooks = own & (sets[ROOKS + half] ?? 0);
    let kind = PAWN;
    let set = own & (sets[PAWNS + half] ?? 0) & pawnAttacks(!isWhite, square, half);
    if (set === 0) {
      kind = KNIGHT;
      set = own & (sets[KNIGHTS + half] ?? 0) & knightAttacks(square, half);
    }
    if (set === 0) {
      const sliders =
        (bishops && bishops & bishopAttacks(square, half, top, bottom)) |
        (rooks && rooks & rookAttacks(square, half, top, bottom));
      kind = sliders & ~rooks ? BISHOP : sliders & ~bishops ? ROOK : sliders ? QUEEN : KING;
      set = sliders & ~rooks || sliders & ~bishops || sliders;
      set ||= own & (sets[KINGS + half] ?? 0) & kingAttacks(square, half);
    }
    if (set === 0 || kind >= least) continue;
    least = kind;
    leastHalf = half;
    leastSet = set;
  }
  if (leastSet === 0) return 0;
  if (leastHalf) bottom ^= leastSet & -leastSet;
  else top ^= leastSet & -leastSet;
  return Math.max(0, prize - recapture(sets, square, !isWhite, worthOf(least), top, bottom));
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
