import { sameData } from '../json.js';
import { Random, replacingSeed } from './random.js';
import type { Rules } from './rules.js';

const WORD = 2 ** 32;
const SPAN = 2 ** 53;

/** A seed that cannot be worked out from the time, or from anything else that a player knows. */
export function freshSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * WORD + low;
}

/**
 * Chance that notes each number it gives. It gives the numbers of an earlier run first, which is how
 * a save deals again.
 */
export class RecordingRandom extends Random {
  readonly draws: number[] = [];
  readonly #source: Pick<Random, 'below'>;
  readonly #earlier: readonly number[];

  constructor(source: Pick<Random, 'below'>, earlier: readonly number[] = []) {
    super(0);
    this.#source = source;
    this.#earlier = earlier;
  }

  override below(bound: number): number {
    // For its check of the bound.
    super.below(bound);
    const earlier = this.#earlier[this.draws.length] ?? Infinity;
    const draw = earlier < bound ? earlier : this.#source.below(bound);
    this.draws.push(draw);
    return draw;
  }
}

/** Chance with no seed to search for: every number comes from the system's cryptographic source. */
export class SecureRandom extends RecordingRandom {
  constructor(earlier?: readonly number[]) {
    super({ below: secureBelow }, earlier);
  }
}

/** A first state that cannot be guessed, and the numbers that deal it again as `earlier`. */
export function dealSecurely<State>(
  rules: Pick<Rules<State, unknown>, 'start'>,
  seed: number,
  earlier?: readonly number[],
): { readonly state: State; readonly draws: readonly number[] } {
  const random = new SecureRandom(earlier);
  const deal = { state: rules.start(seed, random), draws: random.draws };
  if (deal.draws.length > 0 || earlier?.length === 0 || !('view' in rules)) return deal;

  // The game ignores `random`. If it deals from `new Random(seed)`, 32 bits are all there is to try.
  const dealInPlaceOf = (given: number, numbers?: readonly number[]) => {
    const by = new SecureRandom(numbers);
    return { state: replacingSeed(given, by, () => rules.start(given, by)), draws: by.draws };
  };
  const better = dealInPlaceOf(seed, earlier);
  if (better.draws.length === 0) return deal;
  // A state that keeps the seed may work the deal out from it later, and would find another.
  const other = dealInPlaceOf(seed === 0 ? 1 : 0, better.draws);
  return sameData(better.state, other.state) ? better : deal;
}

function secureBelow(bound: number): number {
  // Numbers past the last whole multiple of the bound would favour small results.
  const fairSpan = SPAN - (SPAN % bound);
  for (;;) {
    const number = freshSeed();
    if (number < fairSpan) return number % bound;
  }
}
