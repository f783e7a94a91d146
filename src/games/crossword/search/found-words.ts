// oxlint-disable no-non-null-assertion -- indexes are entries of the table, or places in the pool
import { filterBits, type Anagrams } from '../lexicon/anagrams.js';
import { RACK_SIZE } from '../types.js';
import { SLOT_SETS, type RackSlots } from './rack-slots.js';
import type { Span } from './span.js';

/** A rack has at most 35 choices of one size, which take two masks of this many bits. */
export const CHOICES_IN_MASK = 30;
/** In the first mask, the bit after those stands for all the choices together. */
export const EVERY_CHOICE = CHOICES_IN_MASK;
export const END_OF_LIST = -1;
const ENTRIES = 2048;
const LENGTHS = 32;
const FIRST_ROOM = 4096;
const MOST_KEPT = 1 << 18;

/**
 * Many spans have as many empty squares and play through the same letters, on one board and on
 * the next. The anagrams that a choice of tiles makes for one of them are kept for the others.
 */
export class FoundWords {
  /** Pairs of masks, with a bit for each choice that may make a word, and for each with a list. */
  readonly open = new Int32Array(2 * ENTRIES);
  readonly listed = new Int32Array(2 * ENTRIES);
  /** Lists, and their directories. An item is where a word's letters begin, and then its slots. */
  pool = new Int32Array(FIRST_ROOM);
  size = 0;
  /** Where in the pool each mask has its directory, with a place for each of its choices. */
  readonly #directories = new Int32Array(2 * ENTRIES);
  /** What each pair of masks is for: the key of the letters played through, and the rest. */
  readonly #keys = new Int32Array(ENTRIES);
  readonly #stamps = new Float64Array(ENTRIES);
  #era = 0;

  /** Begins a search. What was found stays good for as long as the choices of tiles are the same. */
  begin(hasSameChoices: boolean): void {
    if (hasSameChoices && this.size < MOST_KEPT) return;
    this.#era++;
    this.size = 0;
  }

  /** Where the masks of a span begin. `words` are those of its length. */
  indexFor({ start, end, tileCount, key }: Span, rack: RackSlots, words: Anagrams): number {
    const entry = (key + tileCount) & (ENTRIES - 1);
    const stamp = (this.#era * LENGTHS + end - start) * RACK_SIZE + tileCount;
    if (this.#stamps[entry] !== stamp || this.#keys[entry] !== key) {
      this.#stamps[entry] = stamp;
      this.#keys[entry] = key;
      const first = tileCount * SLOT_SETS;
      const last = first + rack.choiceCount[tileCount]!;
      const split = Math.min(last, first + CHOICES_IN_MASK);
      this.open[2 * entry] = openChoices(rack, first, split, key, words);
      this.open[2 * entry + 1] = openChoices(rack, split, last, key, words);
      this.listed[2 * entry] = this.listed[2 * entry + 1] = 0;
    }
    return 2 * entry;
  }

  /** Where in the pool the list of a choice begins. */
  listOf(mask: number, choice: number): number {
    return this.pool[this.#directories[mask]! + choice]!;
  }

  add(offset: number, slots: number): void {
    const place = this.#reserve(2);
    this.pool[place] = offset;
    this.pool[place + 1] = slots;
  }

  /** Makes what was added since the size was `first` the list of a choice. */
  endList(mask: number, choice: number, first: number): void {
    this.add(END_OF_LIST, 0);
    if (this.listed[mask] === 0) this.#directories[mask] = this.#reserve(CHOICES_IN_MASK + 1);
    this.listed[mask]! |= 1 << choice;
    this.pool[this.#directories[mask]! + choice] = first;
  }

  #reserve(places: number): number {
    this.size += places;
    if (this.size > this.pool.length) this.#grow();
    return this.size - places;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.size);
    larger.set(this.pool);
    this.pool = larger;
  }
}

/**
 * A bit for each of some choices that has a blank, or that the filter lets through with the letters
 * of `spanKey`. Asking about them all with no branch is quicker than asking about a few in turn.
 */
function openChoices(
  { choices, key: keys, blanks }: RackSlots,
  first: number,
  end: number,
  spanKey: number,
  { filter, filterShift }: Anagrams,
): number {
  let open = 0;
  for (let at = end - 1; at >= first; at--) {
    const slots = choices[at]!;
    const key = (spanKey + keys[slots]!) | 0;
    const missing = ~filter[key >>> filterShift]! & filterBits(key);
    open = (open << 1) | (Math.clz32(missing) >> 5) | ((0 - (slots & blanks)) >>> 31);
  }
  return open;
}
