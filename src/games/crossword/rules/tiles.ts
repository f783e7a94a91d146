/** A rack or a bag is a string with a character for each tile. */

export const BLANK = '?';
export const HIDDEN = '_';

/** Whether a tile on the board is a blank. */
export function isBlank(tile: string): boolean {
  return tile !== tile.toUpperCase();
}

/** Tiles on the board as they were on a rack, where a blank has no letter. */
export function asRackTiles(tiles: string): string {
  return Array.from(tiles, (tile) => (isBlank(tile) ? BLANK : tile)).join('');
}

export function sortTiles(tiles: string): string {
  return tiles.split('').toSorted().join('');
}

/** What is left of `tiles` after taking away as much of `taken` as is there. */
export function withoutTiles(tiles: string, taken: string): string {
  let rest = tiles;
  for (const tile of taken) rest = rest.replace(tile, '');
  return rest;
}

export function knownTiles(tiles: string): string {
  return tiles.replaceAll(HIDDEN, '');
}

/** Each different choice of one or more tiles from a rack. */
export function distinctSubsets(rack: string): string[] {
  let subsets = [''];
  for (const [run] of sortTiles(rack).matchAll(/(.)\1*/g)) {
    const choices = Array.from({ length: run.length + 1 }, (_, length) => run.slice(0, length));
    const shorter = subsets;
    subsets = [];
    for (const choice of choices) for (const subset of shorter) subsets.push(subset + choice);
  }
  return subsets.slice(1);
}
