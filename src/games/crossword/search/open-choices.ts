// oxlint-disable no-non-null-assertion -- indexes are letters or squares, and counts of rack tiles
import { RACK_SIZE } from '../rules/standard.js';
import { MAX_LETTERS } from '../tiles/alphabet.js';
import type { Span } from './span.js';

/** A rack has at most 35 choices of one size, which take two masks of this many bits. */
export const CHOICES_IN_MASK = 30;
const LENGTHS = 32;

/**
 * Many spans have as many empty squares and play through the same letters. Once a choice of tiles
 * has made no anagram for one of them, it is closed for the others.
 */
export class OpenChoices {
  /** Pairs of masks, with a bit for each choice that may still make a word. */
  readonly masks: Int32Array;
  /** The search, and the number of tiles played through, that each pair is for. */
  readonly #stamps: Float64Array;
  #search = 0;

  constructor(squares: number) {
    this.#stamps = new Float64Array((MAX_LETTERS + 1 + squares) * RACK_SIZE);
    this.masks = new Int32Array(2 * this.#stamps.length);
  }

  reopenAll(): void {
    this.#search++;
  }

  /** Where the masks of a span begin, given how many choices of tiles would fill it. */
  indexFor(
    { start, end, tileCount, firstFilled }: Span,
    letter: Uint8Array,
    choices: number,
  ): number {
    const filled = end - start - tileCount;
    // One letter is the same anywhere on the board, and more are known by where they begin.
    const group = filled > 1 ? MAX_LETTERS + 1 + firstFilled : letter[firstFilled]!;
    const entry = group * RACK_SIZE + tileCount - 1;
    const stamp = this.#search * LENGTHS + filled;
    if (this.#stamps[entry] !== stamp) {
      this.#stamps[entry] = stamp;
      this.masks[2 * entry] = (1 << Math.min(choices, CHOICES_IN_MASK)) - 1;
      this.masks[2 * entry + 1] = (1 << Math.max(0, choices - CHOICES_IN_MASK)) - 1;
    }
    return 2 * entry;
  }
}
