// oxlint-disable no-non-null-assertion -- indexes are kinds of tile, or below the length of a word
/**
 * Leave values for a tile set that has no learned ones, worked out from its words. A tile is worth
 * more if the racks that spell a word hold it more often than chance would have it, and so is a
 * pair of tiles. That needs no list of vowels, and it finds such pairs as Q with U.
 */
import type { Anagrams } from '../lexicon/anagrams.js';
import { compiledOf, type Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import { BLANK } from '../tiles/tiles.js';
import { RACK_SIZE } from '../types.js';
import { weightedLeaves, type LeaveModel, type LeaveWeights } from './leave-model.js';

/** What each trait of a tile or a pair is worth, in tenths of a point. */
export interface TraitWorths {
  readonly tile: readonly number[];
  readonly pair: readonly number[];
}

/** From `scripts/fit-leave-traits.ts`. */
export const FITTED: TraitWorths = {
  tile: [274, 36, 35, 62, 45, -89],
  pair: [-130, 15, 0, -25, 30, 24],
};

const SHORT_WORD = 4;
/** Keeps a tile or a pair that no word has from being infinitely bad. */
const SMOOTHING = 0.1;

export function estimatedLeaves(
  equipment: Equipment,
  lexicon: Lexicon,
  worths = FITTED,
): LeaveModel {
  return weightedLeaves(
    weightsFrom(traitsOf(equipment, lexicon), worths),
    BLANK + equipment.alphabet.letters,
    '',
  );
}

interface Traits {
  readonly tile: readonly (readonly number[])[];
  readonly pair: readonly (readonly (readonly number[])[])[];
}

function weightsFrom({ tile, pair }: Traits, worths: TraitWorths): LeaveWeights {
  const sum = (traits: readonly number[], worth: readonly number[]) =>
    traits.reduce((total, trait, at) => total + trait * worth[at]!, 0);
  return {
    tile: tile.map((traits) => Math.round(sum(traits, worths.tile))),
    pair: pair.map((row) => row.map((traits) => Math.round(sum(traits, worths.pair)))),
    mix: [],
  };
}

/** In the order of `FITTED`, for the blank and then each letter. */
function traitsOf({ tileSet }: Equipment, lexicon: Lexicon): Traits {
  const { alphabet, words } = compiledOf(lexicon);
  const labels = Object.keys(tileSet.letters);
  const tiles = [{ count: 0, points: 0 }, ...Object.values(tileSet.letters)];
  const counts = tiles.map(({ count }) => count);
  const kindOf = [0, ...alphabet.labels.map((label) => labels.indexOf(label) + 1)];
  const long = affinities(words[RACK_SIZE]!, kindOf, counts);
  const short = affinities(words[SHORT_WORD]!, kindOf, counts);
  const tile = tiles.map(({ points }, kind) =>
    kind === 0 ? [1] : [0, 1, long.tile[kind]!, short.tile[kind]!, points, Math.sqrt(points)],
  );
  const pair = tiles.map((_, kind) =>
    tiles.slice(0, kind + 1).map((_other, other) => {
      if (other === 0) return kind === 0 ? [1] : [0, long.tile[kind]!];
      return [0, 0, 1, Number(kind === other), long.pair(kind, other), short.pair(kind, other)];
    }),
  );
  return { tile, pair };
}

/** The log of how much likelier each tile and pair is in a word than in as many tiles from the bag. */
function affinities(
  { letters, length }: Anagrams,
  kindOf: readonly number[],
  counts: readonly number[],
) {
  const kinds = counts.length;
  const inBag = counts.reduce((sum, count) => sum + count, 0);
  const singles = new Float64Array(kinds);
  const pairs = new Float64Array(kinds * kinds);
  const word = new Uint8Array(length);
  const left = Float64Array.from(counts);
  let total = 0;
  for (let start = 0; start < letters.length; start += length) {
    // A word counts by the number of ways to draw its tiles.
    let ways = 1;
    for (let at = 0; at < length; at++) {
      const kind = (word[at] = kindOf[letters[start + at]!] ?? 0);
      ways *= Math.max(0, left[kind]!) / (counts[kind]! - --left[kind]!);
    }
    for (const kind of word) left[kind] = counts[kind]!;
    total += ways;
    for (let at = 0; at < length; at++) {
      singles[word[at]!]! += ways;
      for (let other = 0; other < at; other++) {
        pairs[Math.max(word[at]!, word[other]!) * kinds + Math.min(word[at]!, word[other]!)]! +=
          ways;
      }
    }
  }

  const logRatio = (seen: number, expected: number) =>
    expected > 0 ? Math.log((seen / expected + SMOOTHING) / (1 + SMOOTHING)) : 0;
  const tile = counts.map((count, kind) =>
    logRatio(singles[kind]!, (total * length * count) / inBag),
  );
  const pair = (kind: number, other: number) => {
    const orders = kind === other ? (counts[kind]! - 1) / counts[kind]! / 2 : 1;
    const expected = (orders * singles[kind]! * singles[other]! * (length - 1)) / (length * total);
    return logRatio(pairs[kind * kinds + other]!, expected);
  };
  return { tile, pair };
}
