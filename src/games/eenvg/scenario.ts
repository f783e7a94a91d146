import { badArgument, describeValue } from '../../core/arguments.js';
import { GameBoard, OffBoardError } from '../../core/board/board.js';
import {
  at,
  gridOf,
  isInside,
  requirePosition,
  samePosition,
  type Position,
  type Size,
} from '../../core/board/position.js';
import { GridwrightError } from '../../core/error.js';
import { Random } from '../../core/game/random.js';
import { isRecord, type JsonObject } from '../../core/json.js';
import { limits, pastLimit } from '../../core/limits.js';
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

const LOWEST_WORTH = -4;
const HIGHEST_WORTH = 9;
const TARGET_SHARE = 0.5;

/** A `size` × `size` scenario with every cell listed and a target of half the treasure. */
export function randomScenario(size: number, seed: number): Scenario {
  if (!Number.isInteger(size) || size < 2) {
    const fault = `A scenario needs a size of 2 or more, not ${describeValue(size)}`;
    throw new GridwrightError(
      'bad-size',
      `${fault}.${typeof size === 'number' ? '' : ' Write: randomScenario(6, seed)'}`,
    );
  }

  const moves = gridOf(size, size);
  const random = new Random(seed);
  const cellNumber = (index: number) => at(Math.floor(index / size) % size, index % size);
  const worth = () => LOWEST_WORTH + random.below(HIGHEST_WORTH - LOWEST_WORTH + 1);

  const board = Array.from({ length: size }, () => Array.from({ length: size }, worth));

  const treasure = board.flat().reduce((sum, value) => sum + Math.max(value, 0), 0);
  const robotIndex = random.below(moves.length);
  return {
    board,
    moves,
    route: Array.from({ length: 2 * size }, () => random.pick(moves)),
    robot: cellNumber(robotIndex),
    stalker: cellNumber(robotIndex + 1 + random.below(moves.length - 1)),
    target: Math.ceil(treasure * TARGET_SHARE),
  };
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
