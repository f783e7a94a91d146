/**
 * A rack, a bag, a word or a row is a string with one code for each tile. A tile of one letter is
 * that letter, in lower case for a blank. A long tile, such as `[CH]`, is a number in the
 * private-use range, which `Alphabet` turns into text and back.
 */

/** The tiles in the bag at the start. */
export interface TileSet {
  /** Up to 63 capital letters, or long tiles such as `CH`, in the order that `.kwg` files use. */
  readonly letters: Readonly<Record<string, { readonly count: number; readonly points: number }>>;
  readonly blanks: number;
  /** The fewest tiles in the bag that allow an exchange. The default is 7. */
  readonly exchangeMinimum?: number;
}

export const BLANK = '?';
export const HIDDEN = '_';

const FIRST_LONG_TILE = 0xe000;
const BLANK_FLAG = 0x80;
const SHORT_RUN = 16;

export function longTile(number: number): string {
  return String.fromCharCode(FIRST_LONG_TILE + number);
}

function isLong(code: number): boolean {
  return code >> 8 === FIRST_LONG_TILE >> 8;
}

/** The letter that a tile on the board shows, be it a blank or not. */
export function faceOf(tile: string): string {
  const code = tile.charCodeAt(0);
  return isLong(code) ? String.fromCharCode(code & ~BLANK_FLAG) : tile.toUpperCase();
}

/** A blank that stands for `letter`. */
export function blankFor(letter: string): string {
  const code = letter.charCodeAt(0);
  return isLong(code) ? String.fromCharCode(code | BLANK_FLAG) : letter.toLowerCase();
}

/** Whether a tile on the board is a blank. */
export function isBlank(tile: string): boolean {
  return (tile < 'A' || tile > 'Z') && tile !== faceOf(tile);
}

/** Tiles on the board as they were on a rack, where a blank has no letter. */
export function asRackTiles(tiles: string): string {
  let rack = '';
  for (const tile of tiles) rack += isBlank(tile) ? BLANK : tile;
  return rack;
}

export function hidden(tiles: string): string {
  return HIDDEN.repeat(tiles.length);
}

export function sortTiles(tiles: string): string {
  if (tiles.length > SHORT_RUN) return tiles.split('').toSorted().join('');
  // An insertion sort is several times quicker for a rack, whose kept tiles are in order already.
  const codes: number[] = [];
  for (let at = 0; at < tiles.length; at++) {
    const code = tiles.charCodeAt(at);
    let place = codes.push(code) - 1;
    for (; place > 0 && (codes[place - 1] ?? 0) > code; place--)
      codes[place] = codes[place - 1] ?? 0;
    codes[place] = code;
  }
  return String.fromCharCode(...codes);
}

/** What is left of `tiles` after taking away as much of `taken` as is there. */
export function withoutTiles(tiles: string, taken: string): string {
  let rest = tiles;
  for (const tile of taken) {
    const at = rest.indexOf(tile);
    if (at >= 0) rest = rest.slice(0, at) + rest.slice(at + 1);
  }
  return rest;
}

export function knownTiles(tiles: string): string {
  return tiles.includes(HIDDEN) ? tiles.replaceAll(HIDDEN, '') : tiles;
}

/** Each different choice of one or more tiles from a rack. */
export function distinctSubsets(rack: string): string[] {
  const subsets = [''];
  let previous = '';
  let added = 0;
  for (const tile of sortTiles(rack)) {
    // Another of the same tile goes only with the choices that took the last one.
    if (tile !== previous) added = subsets.length;
    for (const subset of subsets.slice(-added)) subsets.push(subset + tile);
    previous = tile;
  }
  return subsets.slice(1);
}
