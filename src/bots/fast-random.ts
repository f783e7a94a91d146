// oxlint-disable no-non-null-assertion -- the generator has four words
import { deriveSeed, Random } from '../core/game/random.js';

const WORD = 2 ** 32;

/** Xorshift128 with no checks, for searches that draw millions of numbers. It deals no game. */
export class FastRandom extends Random {
  readonly #words: Int32Array;

  constructor(seed: number) {
    super(seed);
    this.#words = Int32Array.from([0, 1, 2, 3], (stream) => deriveSeed(seed, stream) | 1);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const words = this.#words;
    const [oldest, newest] = [words[0]! ^ (words[0]! << 11), words[3]!];
    words[0] = words[1]!;
    words[1] = words[2]!;
    words[2] = newest;
    return ((words[3] = newest ^ (newest >>> 19) ^ oldest ^ (oldest >>> 8)) >>> 0) / WORD;
  }

  override below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }
}
