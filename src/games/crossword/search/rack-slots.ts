// oxlint-disable no-non-null-assertion -- indexes are letters, or sets of at most seven slots
import { LETTER_KEYS } from '../lexicon/anagrams.js';
import { MAX_LETTERS } from '../tiles/alphabet.js';
import { BLANK } from '../tiles/tiles.js';
import { RACK_SIZE } from '../types.js';
import { bitCount, lowestBit, withoutLowestBit, type Letters } from './letters.js';

/** How many different sets of slots a rack has. */
export const SLOT_SETS = 1 << RACK_SIZE;

/** Words count this many times at most, but for the rare ones that cover two premiums. */
const FACTORS = 3;

/** What each set of a rack's slots is worth if it is kept. A play's value is that plus its score. */
export type KeepValues = Float64Array;

/**
 * Gives each tile of a rack a bit, its slot. Any choice of its tiles is then one small integer,
 * which indexes tables.
 */
export class RackSlots {
  size = 0;
  /** The slots that hold each letter, and those that hold a blank. */
  readonly slotsOf = new Int32Array(MAX_LETTERS + 1);
  blanks = 0;

  readonly tileCount = Uint8Array.from({ length: SLOT_SETS }, (_, slots) => bitCount(slots));
  /** For each set of slots: the key of its letters, its blanks, its points, and its best tile's. */
  readonly key = new Int32Array(SLOT_SETS);
  readonly blankCount = new Uint8Array(SLOT_SETS);
  readonly points = new Int32Array(SLOT_SETS);
  readonly topPoints = new Int32Array(SLOT_SETS);
  /** What the rest of the rack is worth if that set is played. */
  readonly restValue = new Float64Array(SLOT_SETS);

  /** The different choices of each number of tiles, `SLOT_SETS` places apart, best kept first. */
  readonly choices = new Uint8Array((RACK_SIZE + 1) * SLOT_SETS);
  readonly choiceCount = new Uint8Array(RACK_SIZE + 1);
  /** The most that any choice of each number of tiles has in `points`. */
  readonly mostPoints = new Int32Array(RACK_SIZE + 1);

  /** For each number of tiles and each small factor, the most that a choice's points and rest add up to. */
  readonly #bestValues = new Float64Array((RACK_SIZE + 1) * FACTORS);
  readonly #letters: Letters;
  readonly #letterIn = new Uint8Array(RACK_SIZE);
  readonly #isChoice = new Uint8Array(SLOT_SETS).fill(1);

  constructor(letters: Letters) {
    this.#letters = letters;
  }

  load(rack: string, keepValues?: KeepValues): void {
    this.size = rack.length;
    this.blanks = 0;
    this.slotsOf.fill(0);
    for (let slot = 0; slot < rack.length; slot++) {
      this.#addSlot(slot, rack[slot] === BLANK ? 0 : this.#letters.at(rack, slot));
    }

    const all = (1 << rack.length) - 1;
    this.choiceCount.fill(0);
    this.mostPoints.fill(0);
    const best = this.#bestValues.fill(-Infinity);
    for (let slots = 1; slots <= all; slots++) {
      if (this.#isChoice[slots] === 0) continue;
      const tiles = this.tileCount[slots]!;
      this.restValue[slots] = keepValues ? keepValues[all ^ slots]! : 0;
      this.mostPoints[tiles] = Math.max(this.mostPoints[tiles]!, this.points[slots]!);
      this.#addChoice(tiles, slots);
      for (let factor = 1; factor <= FACTORS; factor++) {
        const value = this.points[slots]! * factor + this.restValue[slots]!;
        if (value > best[tiles * FACTORS + factor - 1]!) best[tiles * FACTORS + factor - 1] = value;
      }
    }
  }

  /** At least what any choice of so many tiles is worth, if each counts `factor` times. */
  bestValue(tiles: number, factor: number): number {
    if (factor <= FACTORS) return this.#bestValues[tiles * FACTORS + factor - 1]!;
    return (
      this.#bestValues[(tiles + 1) * FACTORS - 1]! + (factor - FACTORS) * this.mostPoints[tiles]!
    );
  }

  /** The slots whose tiles are allowed on `square`. */
  slotsFor(allowed: Int32Array, square: number, joining: number): number {
    const low = allowed[2 * square]! & joining;
    const high = allowed[2 * square + 1]! & joining;
    if ((low | high) === 0) return 0;
    let slots = this.blanks;
    for (let slot = 0; slot < this.size; slot++) {
      const letter = this.#letterIn[slot]!;
      slots |= (((letter < 32 ? low : high) >> letter) & 1) << slot;
    }
    return slots;
  }

  #addChoice(tiles: number, slots: number): void {
    const { choices, restValue } = this;
    const first = tiles * SLOT_SETS;
    let place = first + this.choiceCount[tiles]!++;
    for (; place > first && restValue[choices[place - 1]!]! < restValue[slots]!; place--) {
      choices[place] = choices[place - 1]!;
    }
    choices[place] = slots;
  }

  /** Fills in the sets whose highest slot is this one, from those without it. A blank is letter 0. */
  #addSlot(slot: number, letter: number): void {
    const bit = 1 << slot;
    const isBlank = letter === 0;
    const points = this.#letters.points[letter]!;
    // Of equal tiles a choice takes the first ones, or it would be listed more than once.
    const equals = isBlank ? this.blanks : this.slotsOf[letter]!;
    for (let others = 0; others < bit; others++) {
      const slots = others | bit;
      this.key[slots] = this.key[others]! + (isBlank ? 0 : LETTER_KEYS[letter]!);
      this.blankCount[slots] = this.blankCount[others]! + (isBlank ? 1 : 0);
      this.points[slots] = this.points[others]! + points;
      this.topPoints[slots] = Math.max(this.topPoints[others]!, points);
      this.#isChoice[slots] = (others & equals) === equals ? this.#isChoice[others]! : 0;
    }
    if (isBlank) this.blanks |= bit;
    else this.slotsOf[letter]! |= bit;
    this.#letterIn[slot] = letter;
  }
}

/** The tiles of `rack` that are in a set of slots. */
export function tilesIn(rack: string, slots: number): string {
  let tiles = '';
  for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) tiles += rack[lowestBit(rest)];
  return tiles;
}
