import type { Position } from '../../../core/board/position.js';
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
  return tileOn(board, row, col);
}

/** Reading past the end of a list is slow, and words are sought up to the edge on every move. */
export function tileOn(board: Board, row: number, col: number): string | undefined {
  const tiles = row >= 0 && row < board.length ? board[row] : undefined;
  const tile = tiles !== undefined && col >= 0 && col < tiles.length ? tiles[col] : undefined;
  return tile === EMPTY ? undefined : tile;
}

export function withTiles(board: Board, tiles: readonly PlacedTile[]): Board {
  const rows = board.slice();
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

/** The unbroken run of tiles through the first of `laid`, which are in order and not yet on the board. */
export function runThrough(
  board: Board,
  laid: readonly PlacedTile[],
  direction: Direction,
): PlacedTile[] {
  const { row: down, col: across } = STEPS[direction];
  let { row, col } = laid[0] ?? { row: -1, col: -1 };
  while (tileOn(board, row - down, col - across)) {
    row -= down;
    col -= across;
  }
  const run: PlacedTile[] = [];
  for (let used = 0; ; row += down, col += across) {
    const next = used < laid.length ? laid[used] : undefined;
    const isNew = next?.row === row && next.col === col;
    const tile = isNew ? next.tile : tileOn(board, row, col);
    if (!tile) return run;
    if (isNew) used++;
    run.push({ row, col, tile });
  }
}

export function spelling(tiles: readonly PlacedTile[]): string {
  return tiles.reduce((word, { tile }) => word + tile, '');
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
