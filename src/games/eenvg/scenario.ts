import { describeValue } from '../../core/arguments.js';
import { isRecord, type JsonObject } from '../../core/json.js';
import { limits, pastLimit } from '../../core/limits.js';
import { OffBoardError } from '../../core/board/board.js';
import { at, isInside, samePosition, type Position, type Size } from '../../core/board/position.js';
import {
  BadCoordinatesError,
  BadTargetError,
  NotAnIntegerError,
  NotSquareError,
  SameStartError,
} from './errors.js';

/** Everything in a scenario's six files, as a plain object. */
export interface Scenario {
  /** n rows of n integers. Positive cells are treasures, and negative ones stumbling blocks. */
  readonly board: readonly (readonly number[])[];
  /** The cells the Robot may move to, in order. */
  readonly moves: readonly Position[];
  /** The cells the Stalker goes to, in order. */
  readonly route: readonly Position[];
  readonly robot: Position;
  readonly stalker: Position;
  readonly target: number;
}

/** Throws the error that the same fault in a file would, naming the member instead of a line. */
export function assertScenario(value: unknown): asserts value is Scenario {
  if (!isRecord(value) || !('board' in value)) {
    const example = 'const { scenario } = loadScenario(folder), or randomScenario(6, seed)';
    throw new NotSquareError(
      `A scenario is { board, moves, route, robot, stalker, target }, not ${describeValue(value)} with no board. Write: ${example}`,
    );
  }
  const { board, moves, route, robot, stalker, target } = value;
  const size = sizeOf(board);
  requireCells(size, moves, 'moves');
  requireCells(size, route, 'route');
  const robotStart = requireCell(size, robot, 'robot');
  if (samePosition(robotStart, requireCell(size, stalker, 'stalker'))) {
    throw new SameStartError(robotStart);
  }
  if (!isInteger(target)) throw new BadTargetError('The target should be an integer.');
}

/** A scenario with its members in a fixed order, so that equal ones are saved alike. */
export function scenarioJson({
  board,
  moves,
  route,
  robot,
  stalker,
  target,
}: Scenario): JsonObject {
  const plain = ({ row, col }: Position) => ({ row, col });
  const starts = { robot: plain(robot), stalker: plain(stalker) };
  return { board, moves: moves.map(plain), route: route.map(plain), ...starts, target };
}

function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function sizeOf(board: unknown): Size {
  if (!isList(board) || board.length === 0) {
    throw new NotSquareError('The board should be n rows of n integers.');
  }
  if (board.length ** 2 > limits.boardSquares) throw pastLimit(limits.boardSquares, 'squares');
  for (const [row, values] of board.entries()) {
    if (!isList(values) || values.length !== board.length) {
      throw new NotSquareError(`board[${row}] should be a row of ${board.length} integers.`);
    }
    const col = values.findIndex((value) => !isInteger(value));
    if (col >= 0) throw new NotAnIntegerError(`board[${row}][${col}] is not an integer.`);
  }
  return { rows: board.length, cols: board.length };
}

function requireCells(size: Size, cells: unknown, name: string): void {
  if (!isList(cells)) throw new BadCoordinatesError(`${name} should be a list of cells.`);
  if (cells.length > limits.listLength) throw pastLimit(limits.listLength, `cells in ${name}`);
  for (const cell of cells) requireCell(size, cell, `Each cell in ${name}`);
}

function requireCell(size: Size, value: unknown, name: string): Position {
  if (!isRecord(value) || !isInteger(value.row) || !isInteger(value.col)) {
    throw new BadCoordinatesError(`${name} should be { row, col }, with two integers.`);
  }
  const cell = at(value.row, value.col);
  if (!isInside(size, cell)) throw new OffBoardError(size, cell);
  return cell;
}
