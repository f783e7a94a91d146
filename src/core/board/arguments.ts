/** Checks for the public edge, of the board's own types. */
import { badArgument } from '../arguments.js';
import { isRecord } from '../json.js';

/** Whether `value` has a row and a column, on the board or off it. */
export function isPosition(value: unknown): boolean {
  return isRecord(value) && typeof value.row === 'number' && typeof value.col === 'number';
}

/** Throws `bad-option` unless `value` is a position. `what` begins a sentence: "A cell". */
export function requirePosition(value: unknown, what: string, example: string): void {
  if (!isPosition(value)) throw badArgument(`${what} is { row, col }`, value, example);
}
