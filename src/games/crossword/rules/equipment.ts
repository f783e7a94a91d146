import { GridwrightError } from '../../../base/error.js';
import { isInside, type Position, type Size } from '../../../board/position.js';
import type { SceneSquare } from '../../../board/scene.js';
import { listOf, quote } from '../../../text/wording.js';
import { requireAlphabet } from '../lexicon/alphabet.js';
import { LONGEST_WORD } from '../lexicon/graph.js';
import type { Board, EquipmentOptions, Layout, TileSet } from '../types.js';
import { EMPTY } from './board.js';
import { englishTiles, standardLayout } from './standard.js';
import { BLANK, sortTiles } from './tiles.js';

export interface Premium extends Required<Pick<SceneSquare, 'label' | 'description' | 'shade'>> {
  readonly letter: number;
  readonly word: number;
}

const PREMIUMS: Readonly<Record<string, Premium>> = {
  d: { letter: 2, word: 1, label: 'DL', description: 'double letter', shade: 'cool' },
  t: { letter: 3, word: 1, label: 'TL', description: 'triple letter', shade: 'cold' },
  D: { letter: 1, word: 2, label: 'DW', description: 'double word', shade: 'warm' },
  T: { letter: 1, word: 3, label: 'TW', description: 'triple word', shade: 'hot' },
};

/** The most of one tile, and the most points on one. */
const LARGEST_FIGURE = 100;
/** How many letters a message lists. */
const MOST_NAMED = 20;

/** A layout and a tile set that have been checked, and the questions that rules ask of them. */
export class Equipment implements Size {
  readonly layout: Layout;
  readonly tileSet: TileSet;
  readonly rows: number;
  readonly cols: number;
  readonly letters: string;
  /** Every tile in the set, sorted. */
  readonly allTiles: string;
  readonly emptyBoard: Board;
  readonly #pointsByTile = new Map<string, number>();

  constructor({ layout = standardLayout, tileSet = englishTiles }: EquipmentOptions = {}) {
    this.layout = layout;
    this.tileSet = tileSet;
    this.rows = layout.rows.length;
    this.cols = layout.rows[0]?.length ?? 0;
    requireLayout(layout, this);
    requireTileSet(tileSet);
    this.letters = sortTiles(Object.keys(tileSet.letters).join(''));
    this.emptyBoard = layout.rows.map(() => EMPTY.repeat(this.cols));

    let allTiles = BLANK.repeat(tileSet.blanks);
    for (const [letter, { count, points }] of Object.entries(tileSet.letters)) {
      allTiles += letter.repeat(count);
      this.#pointsByTile.set(letter, points).set(letter.toLowerCase(), 0);
    }
    this.allTiles = sortTiles(allTiles);
  }

  premiumAt({ row, col }: Position): Premium | undefined {
    return PREMIUMS[this.layout.rows[row]?.[col] ?? EMPTY];
  }

  /** Whether `tile` can lie on the board: a letter, or a blank that stands for one. */
  isLetter(tile: string): boolean {
    return this.#pointsByTile.has(tile);
  }

  /** The face value of some tiles. */
  pointsOf(tiles: string): number {
    let points = 0;
    for (const tile of tiles) points += this.#pointsByTile.get(tile) ?? 0;
    return points;
  }

  /** Typed tiles with each of our letters in upper case, and anything else left as it is. */
  upperCased(tiles: string): string {
    return tiles.replace(/\p{Ll}/gu, (tile) => (this.isLetter(tile) ? tile.toUpperCase() : tile));
  }

  /** A sentence that names whatever in `tiles` is neither a letter nor one of `marks`. */
  foreignTilesMessage(tiles: string, marks: string): string | undefined {
    const foreign = new Set<string>();
    for (const tile of tiles) {
      if (!this.isLetter(tile) && !marks.includes(tile)) foreign.add(tile);
      if (foreign.size === MOST_NAMED) break;
    }
    if (foreign.size === 0) return undefined;
    const named = `${listOf([...foreign].map(quote))} ${foreign.size === 1 ? 'is' : 'are'}`;
    return `${named} not in the tile set, whose letters are ${this.letters}.`;
  }
}

function requireLayout({ rows, centre }: Layout, size: Size): void {
  if (Math.min(size.rows, size.cols) < 2 || Math.max(size.rows, size.cols) > LONGEST_WORD) {
    throw new GridwrightError('bad-option', `A layout has 2 to ${LONGEST_WORD} rows and columns.`);
  }
  const faulty = rows.findIndex((row) => row.length !== size.cols || /[^.dtDT]/.test(row));
  if (faulty >= 0) {
    const message = `Row ${faulty + 1} of the layout should be ${size.cols} of ".", "d", "t", "D" and "T".`;
    throw new GridwrightError('bad-option', message);
  }
  if (!isInside(size, centre)) {
    throw new GridwrightError('bad-option', 'The centre of the layout is off its board.');
  }
}

function requireTileSet({ letters, blanks }: TileSet): void {
  const digraph = Object.keys(letters).find((letter) => letter.length !== 1);
  if (digraph !== undefined) {
    throw new GridwrightError('bad-option', `A tile has one letter, unlike ${quote(digraph)}.`);
  }
  requireAlphabet(Object.keys(letters).join(''));
  const figures = [blanks, ...Object.values(letters).flatMap((tile) => [tile.count, tile.points])];
  if (
    figures.some((figure) => !Number.isInteger(figure) || figure < 0 || figure > LARGEST_FIGURE)
  ) {
    const message = `The counts and points of a tile set are whole numbers from 0 to ${LARGEST_FIGURE}.`;
    throw new GridwrightError('bad-option', message);
  }
}
