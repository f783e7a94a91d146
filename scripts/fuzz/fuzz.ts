import { GridwrightError } from '../../src/core/error.js';
import { Random } from '../../src/core/game/random.js';
import { mutate } from './mutate.js';
import type { Target } from './targets.js';

export interface Trial {
  readonly target: Target;
  readonly input: Buffer;
  /** Whether the reader took the input, as opposed to refusing it with an error of ours. */
  readonly accepted: boolean;
  /** What came out that should not have. */
  readonly fault?: unknown;
}

/** Feeds one mutated sample to its reader. The seed alone decides which, and how. */
export async function trial(targets: readonly Target[], seed: number): Promise<Trial> {
  const random = new Random(seed);
  const target = random.pick(targets);
  const input = mutate(target.sample, random);
  try {
    await target.read(input);
    return { target, input, accepted: true };
  } catch (error) {
    return {
      target,
      input,
      accepted: false,
      fault: error instanceof GridwrightError ? undefined : error,
    };
  }
}
