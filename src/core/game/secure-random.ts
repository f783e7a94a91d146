import { Random } from './random.js';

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

function secureBelow(bound: number): number {
  // Numbers past the last whole multiple of the bound would favour small results.
  const fairSpan = SPAN - (SPAN % bound);
  for (;;) {
    const number = freshSeed();
    if (number < fairSpan) return number % bound;
  }
}
