import { FIELD, parseInteger, plainCharacters } from '../text/typed.js';
import { at, samePosition, type Position } from './position.js';

/** Squares in the order that a player touches them. */
export type Path = readonly Position[];

export function includes(squares: Path, square: Position): boolean {
  return squares.some((other) => samePosition(other, square));
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((square, index) => includes(path.slice(index, index + 1), square));
}

export function samePath(first: Path, second: Path): boolean {
  return first.length === second.length && startsWith(first, second);
}

/** Squares as `2,2-3,3`: the notation of games that have no other. */
export function formatPath(path: readonly Position[]): string {
  return path.map(({ row, col }) => `${row},${col}`).join('-');
}

/** Reads `2,2-3,3`, `(2,2) (3,3)` or `2 2 3 3`. A minus is a sign unless it joins two squares. */
export function parsePath(text: string): Position[] | undefined {
  const spaced = plainCharacters(text).replace(/(?<=[\d)\]])[-x]| [-x] |[()[\]]/g, ' ');
  const numbers = (spaced.match(FIELD) ?? []).map(parseInteger);
  return numbers.every((number) => number !== undefined) ? pairUp(numbers) : undefined;
}

/** Rows and columns as positions, or `undefined` if the last row lacks its column. */
export function pairUp(numbers: readonly number[]): Position[] | undefined {
  const path: Position[] = [];
  for (let index = 0; index < numbers.length; index += 2) {
    const [row, col] = [numbers[index], numbers[index + 1]];
    if (row === undefined || col === undefined) return undefined;
    path.push(at(row, col));
  }
  return path;
}
