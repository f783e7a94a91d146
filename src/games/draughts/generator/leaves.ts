import type { PerftOptions } from '../../../core/game/rules.js';
import type { Variant } from '../rules/variants.js';
import { emptyBoard, type Board, type WritableBoard } from './board.js';
import { MoveGenerator } from './generator.js';

/** Perft, counting the moves of the last ply and remembering no counts. Draws end no line. */
export function countLeaves(
  variant: Variant,
  board: Board,
  depth: number,
  options?: PerftOptions,
): number {
  if (depth < 1) return 1;
  const generator = new MoveGenerator(variant, options);
  const boards = Array.from({ length: depth + 1 }, () => emptyBoard());
  return depth === 1 ? generator.count(board) : leavesBelow(generator, boards, board, depth);
}

function leavesBelow(
  generator: MoveGenerator,
  boards: readonly WritableBoard[],
  board: Board,
  depth: number,
): number {
  const { moves } = generator;
  // oxlint-disable-next-line no-non-null-assertion -- there is a board for every depth
  const next = boards[depth]!;
  const first = moves.length;
  generator.push(board);
  const end = moves.length;
  let leaves = 0;
  for (let move = first; move < end; move++) {
    generator.play(board, move, next);
    leaves += depth > 2 ? leavesBelow(generator, boards, next, depth - 1) : generator.count(next);
  }
  moves.length = first;
  return leaves;
}
