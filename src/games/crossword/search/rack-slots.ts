// oxlint-disable no-non-null-assertion -- indexes are symbols, or sets of at most seven slots
import type { Alphabet } from '../lexicon/alphabet.js';
import { lowestBit, MAX_LETTERS, withoutLowestBit } from '../lexicon/graph.js';
import { RACK_SIZE } from '../rules/standard.js';
import { BLANK } from '../rules/tiles.js';
import type { Lanes } from './lanes.js';

/** How many different sets of slots a rack has. */
export const SLOT_SETS = 1 << RACK_SIZE;

/**
 * Gives each tile of a rack a bit, its slot. The tiles still in hand are then one small integer,
 * which a search passes down instead of undoing, and which indexes tables.
 */
export class RackSlots {
  /** The slots that hold each letter. */
  readonly slotsOf = new Int32Array(MAX_LETTERS + 1);
  /** The mask of the letters that each set of slots can supply. */
  readonly playable = new Int32Array(SLOT_SETS);
  /** The points on the tiles, highest first. */
  readonly points = new Int32Array(RACK_SIZE);
  size = 0;
  blanks = 0;
  all = 0;

  load(rack: string, alphabet: Alphabet, { allLetters, pointsByLetter }: Lanes): void {
    this.size = rack.length;
    this.points.fill(0);
    this.slotsOf.fill(0);
    this.blanks = 0;
    this.all = (1 << rack.length) - 1;
    for (let slot = 0; slot < rack.length; slot++) {
      const symbol = alphabet.symbolAt(rack, slot);
      if (rack[slot] === BLANK) this.blanks |= 1 << slot;
      else this.slotsOf[symbol]! |= 1 << slot;
      this.playable[1 << slot] = rack[slot] === BLANK ? allLetters : 1 << symbol;
      this.points[slot] = pointsByLetter[symbol]!;
    }
    this.points.set(this.points.toSorted().toReversed());
    for (let slots = 1; slots <= this.all; slots++) {
      const first = 1 << lowestBit(slots);
      this.playable[slots] = this.playable[first]! | this.playable[withoutLowestBit(slots)]!;
    }
  }

  /** What is left of `inHand` after playing `letter`, with a blank only if it must be. */
  after(inHand: number, letter: number): number {
    return spend(inHand, inHand & this.slotsOf[letter]! || inHand & this.blanks);
  }
}

/** `inHand` without the first of `slots`. */
export function spend(inHand: number, slots: number): number {
  return inHand ^ (slots & -slots);
}

/** The tiles of `rack` that are in a set of slots. */
export function tilesIn(rack: string, slots: number): string {
  let tiles = '';
  for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) tiles += rack[lowestBit(rest)];
  return tiles;
}
