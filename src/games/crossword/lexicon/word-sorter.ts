// oxlint-disable no-non-null-assertion -- indexes are lengths of words, or below a count of them
import { Anagrams, keyOf, LONGEST_WORD } from './anagrams.js';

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
