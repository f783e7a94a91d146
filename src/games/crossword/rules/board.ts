import { step, type Position } from '../../../board/position.js';
import type { Board, Play } from '../types.js';

export const EMPTY = '.';

export type Direction = Play['direction'];

export const STEPS: Readonly<Record<Direction, Position>> = {
  across: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
};

/** A tile on a square. Lower case is a blank. */
export interface PlacedTile extends Position {
  readonly tile: string;
}

export function tileAt(board: Board, { row, col }: Position): string | undefined {
  const tile = board[row]?.[col];
  return tile === EMPTY ? undefined : tile;
}

export function withTiles(board: Board, tiles: readonly PlacedTile[]): Board {
  const rows = [...board];
  for (const { row, col, tile } of tiles) {
    const before = rows[row] ?? '';
    rows[row] = before.slice(0, col) + tile + before.slice(col + 1);
  }
  return rows;
}

/** The tiles on the board, in row order. */
export function boardTiles(board: Board): string {
  return board.join('').replaceAll(EMPTY, '');
}

/** The unbroken run of tiles that passes through `square`. */
export function runThrough(board: Board, square: Position, direction: Direction): PlacedTile[] {
  let next = square;
  while (tileAt(board, step(next, STEPS[direction], -1))) next = step(next, STEPS[direction], -1);
  const run: PlacedTile[] = [];
  for (let tile = tileAt(board, next); tile; tile = tileAt(board, next)) {
    run.push({ row: next.row, col: next.col, tile });
    next = step(next, STEPS[direction]);
  }
  return run;
}

export function spelling(tiles: readonly PlacedTile[]): string {
  return tiles.map(({ tile }) => tile).join('');
}

/** Bare positions, without whatever else the items hold. */
export function squaresOf(items: readonly Position[]): Position[] {
  return items.map(({ row, col }) => ({ row, col }));
}

export function isEmptyBoard(board: Board): boolean {
  return !board.some((row) => /[^.]/.test(row));
}

export const COLUMN_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function columnName(col: number): string {
  return COLUMN_NAMES[col] ?? '?';
}

/** `H8`. */
export function squareName({ row, col }: Position): string {
  return `${columnName(col)}${row + 1}`;
}
