// oxlint-disable no-non-null-assertion -- indexes are kinds of tile, or sets of at most seven slots
/** What the tiles kept on a rack, its leave, are worth in later points. */
import type { LeaveTable } from '../lexicon/leaves.js';
import type { Equipment } from '../rules/equipment.js';
import { lowestBit, withoutLowestBit, Letters } from '../search/letters.js';
import { SLOT_SETS, type KeepValues } from '../search/rack-slots.js';
import { RACK_SIZE } from '../types.js';

/** The worth in points of each set of the slots of a rack. It holds until the next call. */
export type LeaveModel = (rack: string) => KeepValues;

/** The kinds of tile that have learned weights. */
export const KINDS = '?ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const VOWELS = 'AEIOU';
/** The index of a mix is `vowels * COUNTS + consonants`. */
const COUNTS = RACK_SIZE + 1;

/** Weights in tenths of a point, which a leave adds up. */
export interface LeaveWeights {
  /** For each kind of tile, the blank first. */
  readonly tile: readonly number[];
  /** For each kind, paired with each kind up to itself. */
  readonly pair: readonly (readonly number[])[];
  /** For each number of vowels, with each number of consonants. */
  readonly mix: readonly (readonly number[])[];
}

export function isVowel(tile: string): boolean {
  return VOWELS.includes(tile);
}

export function englishLeaves(weights: LeaveWeights): LeaveModel {
  return weightedLeaves(weights, KINDS, VOWELS);
}

/** Each set of slots builds on the one without its highest slot. */
export function weightedLeaves(
  { tile, pair, mix }: LeaveWeights,
  kinds: string,
  vowelTiles: string,
): LeaveModel {
  const values = new Float64Array(SLOT_SETS);
  const sums = new Float64Array(SLOT_SETS);
  const added = new Float64Array(SLOT_SETS);
  const mixOf = new Uint8Array(SLOT_SETS);
  const kindOf = new Uint8Array(RACK_SIZE);
  // What a tile adds to the index of a mix. The blank comes first, and is no consonant.
  const mixSteps = Uint8Array.from(kinds, (kind, index) =>
    vowelTiles.includes(kind) ? COUNTS : Number(index > 0),
  );
  const pairs = Float64Array.from({ length: kinds.length ** 2 }, (_, index) => {
    const [one, other] = [Math.floor(index / kinds.length), index % kinds.length];
    return pair[Math.max(one, other)]![Math.min(one, other)]!;
  });
  const mixes = Float64Array.from(
    { length: COUNTS ** 2 },
    (_, index) => mix[Math.floor(index / COUNTS)]?.[index % COUNTS] ?? 0,
  );
  return (rack) => {
    for (let slot = 0; slot < rack.length; slot++) {
      const kind = (kindOf[slot] = kinds.indexOf(rack[slot]!));
      const bit = 1 << slot;
      added[0] = tile[kind]!;
      for (let others = 0; others < bit; others++) {
        if (others > 0) {
          const partner = kindOf[lowestBit(others)]!;
          added[others] = added[withoutLowestBit(others)]! + pairs[kind * kinds.length + partner]!;
        }
        const sum = (sums[others | bit] = sums[others]! + added[others]!);
        const mixed = (mixOf[others | bit] = mixOf[others]! + mixSteps[kind]!);
        values[others | bit] = (sum + mixes[mixed]!) / 10;
      }
    }
    return values.subarray(0, 1 << rack.length);
  };
}

/** The values of a `.klv2` file. */
export function tableLeaves(equipment: Equipment, table: LeaveTable): LeaveModel {
  const letters = new Letters(equipment, table.alphabet);
  const values = new Float64Array(SLOT_SETS);
  const leave = new Uint8Array(RACK_SIZE);
  return (rack) => {
    const tiles = Array.from(rack, (_, slot) => ({
      slot,
      letter: letters.at(rack, slot),
    })).toSorted((first, second) => first.letter - second.letter);
    for (let slots = 1; slots < 1 << rack.length; slots++) {
      let length = 0;
      for (const { slot, letter } of tiles) if (slots & (1 << slot)) leave[length++] = letter;
      values[slots] = table.worthOf(leave, length);
    }
    return values.subarray(0, 1 << rack.length);
  };
}
