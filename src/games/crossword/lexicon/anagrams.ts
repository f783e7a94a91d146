// oxlint-disable no-non-null-assertion -- indexes are letters, words, or the top bits of a key
/**
 * Words, indexed by the letters that they hold. A word's key is the sum of a number for each of its
 * letters, so anagrams share a key, and the key of some tiles of a rack plus some on the board is
 * one addition away. Other words may share a key too, so whatever is found must still be checked.
 */
import { deriveSeed } from '../../../core/game/random.js';
import { MAX_LETTERS } from '../tiles/alphabet.js';

/** The side of the largest board. */
export const LONGEST_WORD = 26;

/** No two letters or pairs of letters have the same sum. Compiled lexicons are sorted by these. */
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS + 1 }, (_, letter) =>
  deriveSeed(1, letter),
);

/** The three bits that a key sets in its entry of a filter. */
export function filterBits(key: number): number {
  return (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10));
}

export function keyOf(letters: ArrayLike<number>, start: number, length: number): number {
  let key = 0;
  for (let at = start; at < start + length; at++) key = (key + LETTER_KEYS[letters[at]!]!) | 0;
  return key;
}

/** The words of one length. */
export class Anagrams {
  readonly length: number;
  readonly count: number;
  /** The words end to end, in the order of their keys taken as unsigned. */
  readonly letters: Uint8Array;
  /**
   * Most lookups fail, and this table is small enough to say so quickly. A word may have `key` only
   * if the entry at `key >>> filterShift` has its `filterBits`.
   */
  readonly filter: Int32Array;
  readonly filterShift: number;
  readonly #keys: Int32Array;
  /** The first word whose key has these top bits, or higher ones. */
  readonly #buckets: Int32Array;

  constructor(length: number, letters: Uint8Array) {
    const count = length === 0 ? 0 : letters.length / length;
    // Two to four words share a bucket, and an entry of the filter.
    const shift = Math.clz32(count | 4) + 2;
    const keys = new Int32Array(count);
    const buckets = new Int32Array(2 ** (32 - shift) + 1);
    const filter = new Int32Array(buckets.length - 1);
    let bucket = 0;
    for (let word = 0; word < count; word++) {
      const key = keyOf(letters, word * length, length);
      keys[word] = key;
      while (bucket <= key >>> shift) buckets[bucket++] = word;
      filter[key >>> shift]! |= filterBits(key);
    }
    this.length = length;
    this.count = count;
    this.letters = letters;
    this.#keys = keys;
    this.#buckets = buckets.fill(count, bucket);
    this.filter = filter;
    this.filterShift = shift;
  }

  /** These words and a few others of the same length. */
  with(others: Anagrams | undefined): Anagrams {
    if (!others?.count) return this;
    const { length, letters } = this;
    const merged = new Uint8Array(letters.length + others.letters.length);
    let copied = 0;
    for (let other = 0; other < others.count; other++) {
      const key = others.#keys[other]! >>> 0;
      let end = this.#buckets[key >>> this.filterShift]!;
      while (end < this.count && this.#keys[end]! >>> 0 <= key) end++;
      merged.set(letters.subarray(copied * length, end * length), (copied + other) * length);
      merged.set(
        others.letters.subarray(other * length, (other + 1) * length),
        (end + other) * length,
      );
      copied = end;
    }
    merged.set(letters.subarray(copied * length), (copied + others.count) * length);
    return new Anagrams(length, merged);
  }

  /** The first word with this key, or -1. */
  first(key: number): number {
    if ((~this.filter[key >>> this.filterShift]! & filterBits(key)) !== 0) return -1;
    const bucket = key >>> this.filterShift;
    for (let word = this.#buckets[bucket]!; word < this.#buckets[bucket + 1]!; word++) {
      if (this.#keys[word] === key) return word;
    }
    return -1;
  }

  /** The next word with the same key, or -1. */
  next(word: number): number {
    return word + 1 < this.count && this.#keys[word + 1] === this.#keys[word] ? word + 1 : -1;
  }

  /** Whether the word that begins `spelling`, and whose key is `key`, is here. */
  has(spelling: ArrayLike<number>, key = keyOf(spelling, 0, this.length)): boolean {
    const { letters, length } = this;
    for (let word = this.first(key); word >= 0; word = this.next(word)) {
      let same = 0;
      while (same < length && letters[word * length + same] === spelling[same]) same++;
      if (same === length) return true;
    }
    return false;
  }
}

/** Above the limit on words. With 30 bits of a key, that fills the 53 that a number holds exactly. */
const WORD_NUMBERS = 2 ** 23;

/** Gathers words, in any order and perhaps twice. Typed arrays keep any list off the heap. */
export class WordSorter {
  count = 0;
  readonly #letters = Array.from({ length: LONGEST_WORD + 1 }, () => new Uint8Array(0));
  readonly #used = new Int32Array(LONGEST_WORD + 1);

  /** Adds the first `length` letters of `spelling`. */
  add(spelling: ArrayLike<number>, length: number): void {
    const used = this.#used[length]!;
    if (used === this.#letters[length]!.length) {
      const larger = new Uint8Array(2 * (used + length));
      larger.set(this.#letters[length]!);
      this.#letters[length] = larger;
    }
    const letters = this.#letters[length]!;
    for (let at = 0; at < length; at++) letters[used + at] = spelling[at]!;
    this.#used[length] = used + length;
    this.count++;
  }

  /** The words of each length, from 0 up. */
  indexed(): Anagrams[] {
    return this.#letters.map((letters, length) => {
      const words = letters.subarray(0, this.#used[length]);
      return new Anagrams(length, words.length === 0 ? words : sortedByKey(words, length));
    });
  }
}

/** Each word once, by key and then by spelling, so that the same words give the same bytes. */
function sortedByKey(letters: Uint8Array, length: number): Uint8Array {
  const keys = new Uint32Array(letters.length / length).map((_, word) =>
    keyOf(letters, word * length, length),
  );
  const compare = (first: number, second: number) => {
    let difference = keys[first]! - keys[second]!;
    for (let at = 0; at < length && difference === 0; at++) {
      difference = letters[first * length + at]! - letters[second * length + at]!;
    }
    return difference;
  };
  const order = roughOrder(keys);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && keys[order[end]!]! >>> 2 === keys[order[start]!]! >>> 2) end++;
    if (end - start > 1) order.subarray(start, end).sort(compare);
  }

  const sorted = new Uint8Array(letters.length);
  let used = 0;
  for (let rank = 0; rank < order.length; rank++) {
    const word = order[rank]!;
    if (rank > 0 && compare(order[rank - 1]!, word) === 0) continue;
    for (let at = 0; at < length; at++) sorted[used++] = letters[word * length + at]!;
  }
  return sorted.subarray(0, used);
}

/** The words by all but the last two bits of their keys. Sorting bare numbers is far quicker. */
function roughOrder(keys: Uint32Array): Int32Array {
  const tagged = new Float64Array(keys).map((key, word) => (key >>> 2) * WORD_NUMBERS + word);
  return new Int32Array(tagged.toSorted().map((tag) => tag % WORD_NUMBERS));
}
