import { sameJson, type JsonObject } from '../../../core/json.js';
import type { Layout } from '../types.js';

/** A square board from its rows down to the middle one. */
function mirrored(top: readonly string[]): Layout {
  const middle = top.length - 1;
  return { rows: [...top, ...top.toReversed().slice(1)], centre: { row: middle, col: middle } };
}

/** The 15 × 15 board. */
export const standardLayout: Layout = mirrored([
  'T..d...T...d..T',
  '.D...t...t...D.',
  '..D...d.d...D..',
  'd..D...d...D..d',
  '....D.....D....',
  '.t...t...t...t.',
  '..d...d.d...d..',
  'T..d...D...d..T',
]);

/** The 21 × 21 board. */
export const superLayout: Layout = mirrored([
  'Q..d...T..d..T...d..Q',
  '.D..t...D...D...t..D.',
  '..D..q...D.D...q..D..',
  'd..T..d...T...d..T..d',
  '.t..D...t...t...D..t.',
  '..q..D...d.d...D..q..',
  '...d..D...d...D..d...',
  'T......D.....D......T',
  '.D..t...t...t...t..D.',
  '..D..d...d.d...d..D..',
  'd..T..d...D...d..T..d',
]);

/** Our name for each board, and then MAGPIE's and Macondo's. */
const NAMES = new Map([
  [standardLayout, ['standard', 'standard15', 'crosswordgame']],
  [superLayout, ['super', 'standard21', 'supercrosswordgame']],
]);

export function layoutNamed(name: string): Layout | undefined {
  return [...NAMES].find(([, names]) => names.includes(name.toLowerCase()))?.[0];
}

/** Our name for a layout that equals one of ours. */
export function nameOfLayout(layout: JsonObject): string | undefined {
  return [...NAMES].find(([known]) => sameJson(layoutAsJson(known), layout))?.[1][0];
}

export function layoutAsJson({ rows, centre: { row, col } }: Layout): JsonObject {
  return { rows, centre: { row, col } };
}
