import { samePosition, type Position } from './position.js';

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
