import { badArgument, requireOptions } from '../core/arguments.js';
import type { Budget } from './bot.js';

const DEFAULT_TIME_MS = 1000;
const BREATH_MS = 20;
/** With a clock, each move takes its share of this many more, and most of the increment. */
const MOVES_TO_PLAN_FOR = 30;

/** Keeps a search to the time and the signal of its budget. */
export class Deadline {
  /** The milliseconds that the move may take in all. `Infinity` if only work is bounded. */
  readonly timeMs: number;
  readonly #signal: AbortSignal | undefined;
  readonly #end: number;
  #nextBreath: number;

  constructor(budget: Budget) {
    requireBudget(budget);
    const now = performance.now();
    this.#signal = budget.signal;
    this.timeMs = thinkingTime(budget);
    this.#end = now + this.timeMs;
    this.#nextBreath = now + BREATH_MS;
  }

  /** Whether the time is up, or the signal has aborted. */
  get expired(): boolean {
    return this.#signal?.aborted === true || performance.now() >= this.#end;
  }

  /** @internal Whether `breathe` would let other work run. */
  get needsBreath(): boolean {
    return this.#signal !== undefined && performance.now() >= this.#nextBreath;
  }

  /** A signal can only fire while we are not running, so a long search awaits this now and then. */
  async breathe(): Promise<void> {
    if (!this.needsBreath) return;
    await new Promise((resolve) => {
      setTimeout(resolve, 0);
    });
    this.#nextBreath = performance.now() + BREATH_MS;
  }
}

/** How long a move may take, in milliseconds. */
export function thinkingTime({ timeMs, depth, iterations, clock }: Budget): number {
  const boundedOtherwise = depth !== undefined || iterations !== undefined || clock !== undefined;
  const stated = timeMs ?? (boundedOtherwise ? Infinity : DEFAULT_TIME_MS);
  if (!clock) return stated;
  const { remainingMs, incrementMs } = clock;
  return Math.min(stated, remainingMs / MOVES_TO_PLAN_FOR + 0.8 * incrementMs, remainingMs / 3);
}

/** Throws `bad-option` for a bound that would never be met, such as `NaN`. */
export function requireBudget(budget: Budget): void {
  requireOptions(budget, 'bot.choose(state, { timeMs: 500 })');
  const { timeMs, depth, iterations, lines, clock } = budget;
  for (const [name, bound] of Object.entries({ timeMs, depth, iterations, lines, ...clock })) {
    if (typeof (bound ?? 0) === 'number' && !Number.isNaN(bound)) continue;
    throw badArgument(`"${name}" is a number`, bound, `{ ${name}: 10 }`);
  }
}
