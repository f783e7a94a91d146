/** Positions that are dead because the pawns have built a wall that nobody can pass or break. */
import { kingAttacks, only, pawnAttacks } from './attacks.js';
import {
  BISHOP,
  BLACK,
  colOf,
  forwardOf,
  KING,
  kindOn,
  NOWHERE,
  opposite,
  PAWN,
  pieceOn,
  rowOf,
  SETS,
  SQUARES,
  squaresOf,
  WHITE,
  type Board,
  type Square,
} from './board.js';
import { enPassantOf } from './generator.js';

const KING_STEPS = SQUARES.map((from) =>
  SQUARES.filter((to) => kingAttacks(from, to >> 5) & only(to, to >> 5)),
);
const BISHOP_STEPS = KING_STEPS.map((steps, from) =>
  steps.filter((to) => rowOf(to) !== rowOf(from) && colOf(to) !== colOf(from)),
);

/** Whether no pawn can ever move or be taken, and no king or bishop can ever give check. */
export function isLocked(board: Board): boolean {
  if (!hasOnlyBlockedPawns(board) || enPassantOf(board) !== NOWHERE) return false;
  return [WHITE, BLACK].every((side) => isHarmless(board, side));
}

/** The quick test, which nearly every position fails: no knight or rook, and no pawn with room. */
function hasOnlyBlockedPawns(board: Board): boolean {
  const { sets } = board;
  const { knights, rooks } = SETS;
  if (sets[knights] || sets[knights + 1] || sets[rooks] || sets[rooks + 1]) return false;
  return SQUARES.every((square) => {
    const piece = pieceOn(board, square);
    return !(piece & PAWN) || kindOn(board, square + forwardOf(piece - PAWN)) === PAWN;
  });
}

function isHarmless(board: Board, side: number): boolean {
  const foe = opposite(side);
  const isFoePawn = (square: Square) => pieceOn(board, square) === foe + PAWN;
  const guarded = guardedBy(board, foe);
  if (squaresOf(board, side + PAWN).some((pawn) => guarded.has(pawn))) return false;
  if ([...kingRegion(board, side)].some(isFoePawn)) return false;
  const foeKingRegion = kingRegion(board, foe);
  const bishops = squaresOf(board, side + BISHOP);
  const reach = region(bishops, BISHOP_STEPS, (to) => pieceOn(board, to) !== side + PAWN);
  return ![...reach].some((to) => isFoePawn(to) || guarded.has(to) || foeKingRegion.has(to));
}

function kingRegion(board: Board, side: number): Set<Square> {
  const guarded = guardedBy(board, opposite(side));
  const mayEnter = (to: Square) => !guarded.has(to) && pieceOn(board, to) !== side + PAWN;
  return region(squaresOf(board, side + KING), KING_STEPS, mayEnter);
}

function guardedBy(board: Board, side: number): Set<Square> {
  const attacked = (from: Square) =>
    KING_STEPS[from]?.filter((to) => pawnAttacks(side === WHITE, from, to >> 5) & (1 << to)) ?? [];
  return new Set(squaresOf(board, side + PAWN).flatMap(attacked));
}

function region(starts: Square[], steps: Square[][], mayEnter: (to: Square) => boolean) {
  const found = new Set(starts);
  for (const from of found) for (const to of steps[from] ?? []) if (mayEnter(to)) found.add(to);
  return found;
}
