// oxlint-disable no-non-null-assertion -- indexes are places in a word, or the top bits of a hash
import type { Anagrams } from './anagrams.js';

/** How many letters of a run are looked at. A single one can stand beside nearly any other. */
const [SHORTEST, LONGEST] = [2, 4];
const SHIFT = 15;
const SALT = 0x9e3779b1 | 0;
const ANY_LETTER = -1;

const known = new WeakMap<readonly Anagrams[], Neighbours>();

/**
 * The letters that can come just before and just after a run of letters, in any word. Most words on
 * a board can hardly be lengthened, and this spares the generator from trying. A set has the bit
 * `1 << letter`, and may hold too many letters but never too few.
 */
export class Neighbours {
  /** For each hash of a run, the set before it and then the set after it. */
  readonly #sets = new Int32Array(2 << (32 - SHIFT));

  static of(words: readonly Anagrams[]): Neighbours {
    const neighbours = known.get(words) ?? new Neighbours(words);
    known.set(words, neighbours);
    return neighbours;
  }

  private constructor(words: readonly Anagrams[]) {
    for (const { letters, length } of words) {
      for (let start = 0; start < letters.length; start += length) {
        this.#addWord(letters, start, start + length);
      }
    }
  }

  /** What can come before the letters from `start` up to `end`. */
  before(letters: Uint8Array, start: number, end: number): number {
    if (end - start < SHORTEST) return ANY_LETTER;
    return this.#sets[placeOf(letters, start, Math.min(end, start + LONGEST))]!;
  }

  after(letters: Uint8Array, start: number, end: number): number {
    if (end - start < SHORTEST) return ANY_LETTER;
    return this.#sets[placeOf(letters, Math.max(start, end - LONGEST), end) + 1]!;
  }

  #addWord(letters: Uint8Array, start: number, end: number): void {
    const sets = this.#sets;
    for (let first = start; first + SHORTEST <= end; first++) {
      const before = first > start ? 1 << letters[first - 1]! : 0;
      let run = letters[first]!;
      for (let next = first + 1; next < end && next < first + LONGEST; next++) {
        run = (run << 6) | letters[next]!;
        const place = 2 * (Math.imul(run, SALT) >>> SHIFT);
        sets[place]! |= before;
        if (next + 1 < end) sets[place + 1]! |= 1 << letters[next + 1]!;
      }
    }
  }
}

function placeOf(letters: Uint8Array, start: number, end: number): number {
  let run = 0;
  for (let at = start; at < end; at++) run = (run << 6) | letters[at]!;
  return 2 * (Math.imul(run, SALT) >>> SHIFT);
}
