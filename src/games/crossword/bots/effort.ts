import type { Budget } from '../../../bots/bot.js';
import { Deadline } from '../../../bots/deadline.js';
import type { RankedMove } from './evaluator.js';

/** The result of looking ahead. */
export interface Verdict {
  /** Best first, and never empty. */
  readonly ranked: readonly RankedMove[];
  readonly depth: number;
  /** The move that was given as a rival, on the same scale. */
  readonly rival?: RankedMove;
}

/** Counts a search's work against its budget. */
export class Effort {
  iterations = 0;
  readonly #deadline: Deadline;
  readonly #mostIterations: number;

  constructor(budget: Budget) {
    this.#deadline = new Deadline(budget);
    this.#mostIterations = budget.iterations ?? Infinity;
  }

  get isSpent(): boolean {
    return this.iterations >= this.#mostIterations || this.#deadline.expired;
  }

  /** Whether the budget allows one more iteration, which is then counted. */
  async spend(): Promise<boolean> {
    await this.#deadline.breathe();
    if (this.isSpent) return false;
    this.iterations++;
    return true;
  }
}
