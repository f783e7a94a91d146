import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { isRecord } from '../json.js';
import { limits, pastLimit } from '../limits.js';

/** A square. Rows and columns count from 0, and (0,0) is the upper left. */
export interface Position {
  readonly row: number;
  readonly col: number;
  /** The name of the further board, hand or pile that it is in. It is left out on the main board. */
  readonly area?: string;
}

/** The extent of a board. */
export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** Makes a position. */
export function at(row: number, col: number, area?: string): Position {
  return area === undefined ? { row, col } : { row, col, area };
}

/** Whether two positions are the same square. */
export function samePosition(first: Position, second: Position): boolean {
  return first.row === second.row && first.col === second.col && first.area === second.area;
}

/** Writes a position as `(row,col)`, after the name of its area if it has one. */
export function formatPosition({ row, col, area = '' }: Position): string {
  return `${area}(${row},${col})`;
}

/** The square `distance` steps from `start` in `direction`. */
export function step(start: Position, direction: Position, distance = 1): Position {
  return at(start.row + direction.row * distance, start.col + direction.col * distance, start.area);
}

/** Whether a position is a square of a board of this size. */
export function isInside({ rows, cols }: Size, { row, col }: Position): boolean {
  return (
    Number.isInteger(row) &&
    Number.isInteger(col) &&
    row >= 0 &&
    col >= 0 &&
    row < rows &&
    col < cols
  );
}

/** Throws `bad-size` unless a board can be of this size. */
export function requireSize({ rows, cols }: Size): void {
  if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 1 || cols < 1) {
    const message = `A board needs a whole number of rows and columns, not ${rows} × ${cols}.`;
    throw new GridwrightError('bad-size', message);
  }
  if (rows * cols > limits.boardSquares) throw pastLimit(limits.boardSquares, 'squares');
}

/** Every square of a board, in row order. */
export function gridOf(rows: number, cols: number): Position[] {
  requireSize({ rows, cols });
  return Array.from({ length: rows * cols }, (_, index) =>
    at(Math.floor(index / cols), index % cols),
  );
}

/** Whether `value` has a row and a column, on the board or off it. */
export function isPosition(value: unknown): boolean {
  return isRecord(value) && typeof value.row === 'number' && typeof value.col === 'number';
}

/** Throws `bad-option` unless `value` is a position. `what` begins a sentence: "A cell". */
export function requirePosition(value: unknown, what: string, example: string): void {
  if (!isPosition(value)) throw badArgument(`${what} is { row, col }`, value, example);
}

/** The sentence for a position that `isInside` rejects. */
export function offBoardMessage({ rows, cols }: Size, position: Position): string {
  const extent = `rows are 0 to ${rows - 1} and columns are 0 to ${cols - 1}`;
  return `${formatPosition(position)} is off the board: ${extent}.`;
}

const orthogonal: readonly Position[] = [at(-1, 0), at(0, -1), at(0, 1), at(1, 0)];
const diagonal: readonly Position[] = [at(-1, -1), at(-1, 1), at(1, -1), at(1, 1)];
const all: readonly Position[] = [...orthogonal, ...diagonal];

/** Single steps, for `step` and for a board's `neighbours` and `ray`. */
export const directions = { orthogonal, diagonal, all } as const;
