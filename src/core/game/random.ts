import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';

const WORD = 2 ** 32;
const LARGEST_BOUND = 2 ** 53;

let replaced: { readonly seed: number; readonly by: Random } | undefined;

/** Seeded chance. The same seed gives the same numbers on any machine and in every release. */
export class Random {
  readonly #generator: RandomGenerator;
  readonly #replacement: Random | undefined;

  /** Throws `bad-option` unless `seed` is an integer. */
  constructor(seed: number) {
    requireSeed(seed);
    this.#replacement = replaced?.seed === seed ? replaced.by : undefined;
    // Scrambled first, or seeds 1 and 2 would open with much the same numbers.
    this.#generator = xoroshiro128plusFromState([0, 1, 2, 3].map((at) => deriveSeed(seed, at) | 0));
  }

  /** An integer from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > LARGEST_BOUND) throw badBound(bound);
    return this.#replacement?.below(bound) ?? uniformInt(this.#generator, 0, bound - 1);
  }

  /** One of `items`, which must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    if (!(items?.length > 0)) throw nothingToPick(items);
    // oxlint-disable-next-line no-non-null-assertion -- the index is below the length
    return items[this.below(items.length)]!;
  }

  /** A copy of `items` in random order. */
  shuffled<Item>(items: Iterable<Item>): Item[] {
    if (typeof items?.[Symbol.iterator] !== 'function')
      throw badArgument('shuffled() takes a list', items, 'random.shuffled([1, 2, 3])');
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      // oxlint-disable-next-line no-non-null-assertion -- both indexes are below the length
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }
}

/** Runs `work`, in which every `new Random(seed)` takes its numbers from `by`. */
export function replacingSeed<Result>(seed: number, by: Random, work: () => Result): Result {
  const outer = replaced;
  replaced = { seed, by };
  try {
    return work();
  } finally {
    replaced = outer;
  }
}

/** A fraction would be dropped, so every seed from `Math.random()` would play alike. */
export function requireSeed(seed: number): void {
  if (Number.isSafeInteger(seed)) return;
  throw new GridwrightError('bad-option', `A seed is an integer, not ${seed}.`);
}

function nothingToPick(items: ArrayLike<unknown> | undefined): GridwrightError {
  if (items?.length === 0) return new GridwrightError('empty-list', 'There is nothing to pick.');
  return badArgument('pick() takes a list', items, 'random.pick([1, 2, 3])');
}

function badBound(bound: number): GridwrightError {
  return badArgument('A bound is a whole number from 1 up to 2 ** 53', bound, 'random.below(6)');
}

/** The seed of stream number `stream` under `seed`. Streams do not resemble one another. */
export function deriveSeed(seed: number, stream: number): number {
  const base = scramble(scramble(seed | 0) ^ Math.floor(seed / WORD));
  return scramble(base + Math.imul(stream + 1, 0x9e3779b9)) >>> 0;
}

/** The MurmurHash3 finaliser: each bit of the input flips about half of the output. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
