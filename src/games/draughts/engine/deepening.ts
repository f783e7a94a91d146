import type { Budget } from '../../../bots/bot.js';
import { Deadline } from '../../../bots/deadline.js';
import { SURE_WIN, WIN, type Search } from './search.js';

const DEEPEST = 99;
/** Positions searched between chances for an abort signal to fire. */
const SLICE = 60_000;

/** The best root move found, as an index into the generator's stack. */
export interface Finding {
  readonly move: number;
  readonly value: number;
  readonly depth: number;
}

/** Runs a search one ply deeper at a time, within a budget. */
export class Deepening {
  readonly #search: Search;
  readonly #budget: Budget;
  readonly #deadline: Deadline;

  constructor(search: Search, budget: Budget, deadline = new Deadline(budget)) {
    this.#search = search;
    this.#budget = budget;
    this.#deadline = deadline;
  }

  /** The best of some root moves. `isEnough` may end the search after any depth. */
  async best(moves: readonly number[], isEnough?: (found: Finding) => boolean): Promise<Finding> {
    let found: Finding = { move: moves[0] ?? 0, value: 0, depth: 0 };
    let order = moves;
    const deepest = Math.max(1, Math.min(this.#budget.depth ?? DEEPEST, DEEPEST));
    for (let depth = 1; depth <= deepest; depth++) {
      let alpha = -WIN;
      for (const move of order) {
        const value = await this.#valueOf(move, depth, alpha);
        if (value === undefined) return found;
        if (value <= alpha) continue;
        alpha = value;
        found = { move, value, depth };
        order = [move, ...order.filter((other) => other !== move)];
      }
      const isSolved = Math.abs(found.value) >= SURE_WIN && WIN - Math.abs(found.value) <= depth;
      if (isSolved || isEnough?.(found)) break;
    }
    return found;
  }

  /**
   * The recursion cannot pause, so it is abandoned after each slice and begun again, and the table
   * carries it straight back to where it was. Slices count positions, not time, to keep the answer
   * the same on any machine, and they grow a little so that a crowded table cannot stall them.
   */
  async #valueOf(move: number, depth: number, alpha: number): Promise<number | undefined> {
    const search = this.#search;
    const isSpent = () =>
      depth > 1 &&
      (search.nodes >= (this.#budget.iterations ?? Infinity) || this.#deadline.expired);
    for (let slice = SLICE; !isSpent(); slice *= 1.02) {
      const sliceEnd = search.nodes + slice;
      search.mustStop = () => search.nodes >= sliceEnd || isSpent();
      const value = search.valueOfRootMove(move, depth, alpha);
      await this.#deadline.breathe();
      if (!search.stopped) return value;
    }
    return undefined;
  }
}
