import { badArgument, describeValue, requireOptions } from '../../core/arguments.js';
import { namingFile, UnreadableFileError, type Warning } from '../../core/error.js';
import { limits, pastLimit } from '../../core/limits.js';
import { OffBoardError } from '../../core/board/board.js';
import { at, isInside, samePosition, type Position, type Size } from '../../core/board/position.js';
import type { TextInput } from '../../core/text/lines.js';
import { count, listOf } from '../../core/text/wording.js';
import { readBoard } from './board-file.js';
import {
  BadCoordinatesError,
  BadTargetError,
  NotAnIntegerError,
  SameStartError,
} from './errors.js';
import { NumberingWatch, readIntegers, type NumberOptions } from './numbers.js';
import type { Scenario } from './scenario.js';

/** A scenario that was read from files, and what was odd about them. */
export interface LoadedScenario {
  readonly scenario: Scenario;
  readonly warnings: readonly Warning[];
}

/** Options for reading a scenario's files. */
export interface ScenarioOptions {
  /** Used in place of `primary.input`, which is then not read. */
  readonly target?: number;
}

/** A file's name for messages, and its content unless it is missing. */
export interface SourceFile {
  readonly file: string;
  readonly input?: TextInput;
}

/** Finds one of the six files by its usual name. */
export type ScenarioSource = (name: string) => SourceFile;

export const TARGET_FILE = 'primary.input';
export const SCENARIO_FILES = [
  'board.dat',
  'moves.dat',
  'smoves.dat',
  'robot.dat',
  'stalker.dat',
  TARGET_FILE,
];

/** The six files of a scenario, by name, as the text that reads back as it. */
export function scenarioFiles({
  board,
  moves,
  route,
  robot,
  stalker,
  target,
}: Scenario): Record<string, string> {
  const lines = (rows: readonly (readonly number[])[]) =>
    rows.map((row) => `${row.join(' ')}\n`).join('');
  const cells = (list: readonly Position[]) => lines(list.map(({ row, col }) => [row, col]));
  return {
    'board.dat': lines(board),
    'moves.dat': cells(moves),
    'smoves.dat': cells(route),
    'robot.dat': cells([robot]),
    'stalker.dat': cells([stalker]),
    [TARGET_FILE]: lines([[target]]),
  };
}

/** Reads a scenario from its six files, keyed by their names in any letter case. @throws ScenarioError */
export function parseScenario(
  files: Readonly<Record<string, TextInput>>,
  options?: ScenarioOptions,
): LoadedScenario {
  if (Object.prototype.toString.call(files) !== '[object Object]') {
    const example = "parseScenario({ 'board.dat': text, … }), or loadScenario(folder)";
    throw badArgument('The files are an object of names and contents', files, example);
  }
  return readScenario((name) => {
    const file = findName(Object.keys(files), name) ?? name;
    return { file, input: files[file] };
  }, options);
}

/** The one of `names` that is `wanted` in some letter case. */
export function findName(names: readonly string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  const matches = names.filter((name) => name.toLowerCase() === wanted);
  if (matches.length < 2) return matches[0];
  throw new UnreadableFileError(wanted, `it could be ${listOf(matches, 'or')}`);
}

export function readScenario(
  source: ScenarioSource,
  options: ScenarioOptions = {},
): LoadedScenario {
  requireOptions(options, '{ target: 30 }');
  if (!Number.isSafeInteger(options.target ?? 0)) {
    throw new BadTargetError(`The target is one integer, not ${describeValue(options.target)}.`);
  }
  const warnings: Warning[] = [];
  const readWhole = <Result extends { warning?: Warning }>(
    name: string,
    read: (input: TextInput) => Result,
  ) => {
    const found = source(name);
    const result = readFile(found, read);
    if (result.warning) warnings.push({ ...result.warning, file: found.file });
    return result;
  };
  const { board } = readWhole('board.dat', readBoard);
  const size = { rows: board.length, cols: board.length };
  const moves = readWhole('moves.dat', (input) => readCells(input, size, { labelled: true })).cells;
  const route = readWhole('smoves.dat', (input) => readCells(input, size)).cells;
  const robot = readFile(source('robot.dat'), (input) => readStart(input, size));
  const stalker = readFile(source('stalker.dat'), (input) => readStart(input, size, robot));
  const target = options.target ?? readTargetFile(source(TARGET_FILE));
  return { scenario: { board, moves, route, robot, stalker, target }, warnings };
}

function readFile<Result>({ file, input }: SourceFile, read: (input: TextInput) => Result): Result {
  if (input === undefined) throw new UnreadableFileError(file, 'it is missing');
  return namingFile(file, () => read(input));
}

/** Reads the Robot's list or the Stalker's route. */
export function readCells(
  input: TextInput,
  size: Size,
  options?: NumberOptions,
): { cells: Position[]; warning?: Warning } {
  const numbering = new NumberingWatch();
  // Plain numbers until the end, so that a list past the limit is refused in little memory.
  const indexes: number[] = [];
  let pending: { row: number; line: number } | undefined;
  let firstOffBoard: OffBoardError | undefined;
  const take = (value: number, line: number, next: string) => {
    numbering.see(value, line, next);
    if (!pending) {
      pending = { row: value, line };
      return;
    }
    const cell = at(pending.row, value);
    if (!isInside(size, cell)) firstOffBoard ??= new OffBoardError(size, cell, pending);
    if (indexes.push(cell.row * size.cols + cell.col) > limits.listLength) {
      throw pastLimit(limits.listLength, 'cells in a list', { line });
    }
    pending = undefined;
  };
  const oddNumber = readIntegers(input, take, options);

  const halfPair = `The last cell has row ${pending?.row} and no column. Cells come in pairs.`;
  const error = pending ? new BadCoordinatesError(halfPair, pending) : firstOffBoard;
  const { warning } = numbering;
  if (error && warning) error.message += ` ${warning.message}`;
  if (error) throw error;
  const cells = indexes.map((index) => at(Math.floor(index / size.cols), index % size.cols));
  return { cells, warning: warning ?? oddNumber };
}

/** The first few integers of a short file, how many there are, and the line to blame. */
function readFew(input: TextInput, wanted: number) {
  const values: number[] = [];
  let [total, line] = [0, 1];
  readIntegers(input, (value, valueLine) => {
    if (total++ > wanted) return;
    values.push(value);
    line = valueLine;
  });
  return { values, total, line };
}

function readStart(input: TextInput, size: Size, taken?: Position): Position {
  const { values, total, line } = readFew(input, 2);
  const [row, col] = values;
  if (row === undefined || col === undefined || total > 2) {
    const message = `A start is one row and one column, not ${count(total, 'number')}.`;
    throw new BadCoordinatesError(message, { line });
  }
  const cell = at(row, col);
  if (!isInside(size, cell)) throw new OffBoardError(size, cell, { line });
  if (taken && samePosition(cell, taken)) throw new SameStartError(cell, { line });
  return cell;
}

function readTargetFile(source: SourceFile): number {
  if (source.input !== undefined) return readFile(source, readTarget);
  const message = 'There is no target: this file is missing, and none was given another way.';
  throw new BadTargetError(message, source);
}

function readTarget(input: TextInput): number {
  try {
    const { values, total, line } = readFew(input, 1);
    if (values[0] !== undefined && total === 1) return values[0];
    throw new BadTargetError(`The target is one integer, not ${count(total, 'number')}.`, { line });
  } catch (error) {
    if (!(error instanceof NotAnIntegerError)) throw error;
    throw new BadTargetError(`The target is one integer. ${error.message}`, error);
  }
}
