import type { Warning } from '../../core/error.js';
import { limits, pastLimit } from '../../core/limits.js';
import type { TextInput } from '../../core/text/lines.js';
import { count } from '../../core/text/wording.js';
import { NotSquareError } from './errors.js';
import { readIntegers } from './numbers.js';

const LONGEST_SIZE = 2;

/** Reads `board.dat`: n² integers, perhaps after the size as `n` or `n n`. */
export function readBoard(input: TextInput): { board: number[][]; warning?: Warning } {
  const values: number[] = [];
  const lines: number[] = [];
  readIntegers(input, (value, line) => {
    if (values.length >= limits.boardSquares + LONGEST_SIZE) {
      throw pastLimit(limits.boardSquares, 'squares', { line });
    }
    values.push(value);
    lines.push(line);
  });

  // No square is 1 or 2 more than another, so at most one reading fits.
  const sizeLength = [0, 1, 2].find((length) => {
    const side = Math.sqrt(values.length - length);
    return Number.isInteger(side) && side > 0 && values.slice(0, length).every((n) => n === side);
  });
  if (sizeLength === undefined) throw notSquare(lines);

  const side = Math.sqrt(values.length - sizeLength);
  const board = Array.from({ length: side }, (_, row) => {
    const start = sizeLength + row * side;
    return values.slice(start, start + side);
  });
  return { board, warning: layoutWarning(lines.slice(sizeLength), side) };
}

/** How many values each line holds, given the line of each value. */
function* rowsOf(lines: readonly number[]): Generator<{ line: number; length: number }> {
  let start = 0;
  for (const [index, line] of lines.entries()) {
    if (lines[index + 1] === line) continue;
    yield { line, length: index + 1 - start };
    start = index + 1;
  }
}

function firstRowNotOfLength(lines: readonly number[], length: number) {
  for (const row of rowsOf(lines)) if (row.length !== length) return row;
  return undefined;
}

function layoutWarning(lines: readonly number[], side: number): Warning | undefined {
  const odd = firstRowNotOfLength(lines, side);
  if (!odd || odd.length === lines.length || !firstRowNotOfLength(lines, 1)) return undefined;
  const fault = `This line holds ${count(odd.length, 'value')}, not ${side}`;
  const message = `${fault}. The values were read in order as a ${side} × ${side} board.`;
  return { code: 'odd-layout', message, line: odd.line };
}

function notSquare(lines: readonly number[]): NotSquareError {
  if (lines.length === 0) {
    return new NotSquareError('The board is empty. It needs n rows of n integers.', { line: 1 });
  }
  const side = Math.round(Math.sqrt(lines.length));
  const fault = `${lines.length} integers do not make a square board`;
  const message = `${fault}: ${side} × ${side} takes ${side * side}, after the size if it is given.`;
  return new NotSquareError(message, { line: suspectLine(lines, side) });
}

/** The first row of the wrong length where the board is laid out in rows, or else the last line. */
function suspectLine(lines: readonly number[], side: number): number | undefined {
  const afterFirstLine = lines.lastIndexOf(lines[0] ?? 0) + 1;
  const rows = afterFirstLine <= LONGEST_SIZE ? lines.slice(afterFirstLine) : lines;
  return (firstRowNotOfLength(rows, 1) && firstRowNotOfLength(rows, side)?.line) ?? lines.at(-1);
}
