import { badArgument } from '../../core/arguments.js';
import { GameBoard } from '../../core/board/board.js';
import { requirePosition } from '../../core/board/position.js';

/** Checks what the Robot and the Stalker are both made from: a board, a start and some cells. */
export function requirePlacement(
  piece: string,
  board: unknown,
  start: unknown,
  cells: unknown,
): void {
  const example = `new ${piece}(hunt.board, at(0, 0), [at(0, 1), at(2, 2)])`;
  if (!(board instanceof GameBoard)) throw badArgument('The board is a GameBoard', board, example);
  requirePosition(start, 'The start', example);
  if (!Array.isArray(cells)) throw badArgument('The cells are an array', cells, example);
  for (const cell of cells) requirePosition(cell, 'A cell', example);
}
