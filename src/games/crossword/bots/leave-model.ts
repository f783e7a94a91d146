// oxlint-disable no-non-null-assertion -- indexes are kinds of tile, or sets of at most seven slots
/**
 * What the tiles kept on a rack, its leave, are worth in later points. The model is a sum of
 * weights: one for each tile, one for each pair of tiles, and one for the mix of vowels and
 * consonants. `scripts/learn-leaves.ts` finds the weights by self-play.
 */
import { lowestBit, withoutLowestBit } from '../lexicon/graph.js';
import type { KeepValues } from '../search/collector.js';

/** The kinds of tile that have weights. Any other letter counts only as a consonant. */
export const KINDS = '?ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const VOWELS = 'AEIOU';

/** Weights in tenths of a point. */
export interface LeaveWeights {
  /** For each kind of tile. */
  readonly tile: readonly number[];
  /** For each kind, paired with each kind up to itself. */
  readonly pair: readonly (readonly number[])[];
  /** For each number of vowels, with each number of consonants. */
  readonly mix: readonly (readonly number[])[];
}

export function isVowel(tile: string): boolean {
  return VOWELS.includes(tile);
}

/** The worth in points of each set of the slots of `rack`. Each set builds on a smaller one. */
export function leaveValues({ tile, pair, mix }: LeaveWeights, rack: string): KeepValues {
  const kinds = rack.split('').map((one) => KINDS.indexOf(one));
  const values = new Float64Array(1 << rack.length);
  const [sums, vowels, consonants] = [[0], [0], [0]];
  for (let slots = 1; slots < values.length; slots++) {
    const [slot, others] = [lowestBit(slots), withoutLowestBit(slots)];
    const kind = kinds[slot]!;
    let sum = sums[others]! + (tile[kind] ?? 0);
    for (let rest = others; rest !== 0; rest = withoutLowestBit(rest)) {
      const other = kinds[lowestBit(rest)]!;
      sum += pair[Math.max(kind, other)]?.[Math.min(kind, other)] ?? 0;
    }
    const vowel = isVowel(rack[slot]!);
    sums.push(sum);
    vowels.push(vowels[others]! + (vowel ? 1 : 0));
    consonants.push(consonants[others]! + (vowel || kind === 0 ? 0 : 1));
    values[slots] = (sum + (mix[vowels[slots]!]?.[consonants[slots]!] ?? 0)) / 10;
  }
  return values;
}
