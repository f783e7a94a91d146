import type { Budget } from '../../../bots/bot.js';
import { thinkingTime } from '../../../bots/deadline.js';
import { evaluationOf } from '../evaluation/learned.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { Search } from './search.js';

const [SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS] = [10, 22];
/** A generous guess, which only sizes the table. */
const NODES_PER_MS = 2000;

export function freshSearch(variant: Variant, budget: Budget): Search {
  return new Search(variant, evaluationOf(variant), tableBitsFor(budget));
}

/** Lets a player's next move start from what the search for its last one learnt. */
export class Memory {
  readonly #variant: Variant;
  #resting: Search | undefined;

  constructor(variant: Variant) {
    this.#variant = variant;
  }

  async lendSearch<Result>(
    state: DraughtsState,
    budget: Budget,
    use: (search: Search) => Promise<Result>,
  ): Promise<Result> {
    // A bound on work promises one answer. And while a draw count runs, values depend on the way
    // to a position, which the table does not know.
    if (!isTimed(budget) || state.drawCounts.some((count) => count > 0)) {
      return use(freshSearch(this.#variant, budget));
    }
    const resting = this.#resting;
    const suits = resting && resting.tableBits >= tableBitsFor(budget);
    const search = suits ? resting : freshSearch(this.#variant, budget);
    // Another move may be asked for before this one is answered.
    this.#resting = undefined;
    const result = await use(search);
    this.#resting = search;
    return result;
  }
}

function isTimed({ depth = Infinity, iterations = Infinity }: Budget): boolean {
  return depth === Infinity && iterations === Infinity;
}

/** A table no larger than the search can fill is quicker to make, and stays in the cache. */
function tableBitsFor(budget: Budget): number {
  const { depth = Infinity, iterations = Infinity } = budget;
  const nodes = isTimed(budget)
    ? NODES_PER_MS * thinkingTime(budget)
    : Math.min(iterations, 2 ** (depth + 7));
  const bits = Math.ceil(Math.log2(Math.max(nodes, 1))) - 1;
  return Math.max(SMALLEST_TABLE_BITS, Math.min(LARGEST_TABLE_BITS, bits));
}
