import type { Budget, Choice } from '../../../bots/bot.js';
import { thinkingTime, type Deadline } from '../../../bots/deadline.js';
import {
  deepen,
  searchInSlices,
  type Ranking,
  type Rated,
  type RootSearch,
} from '../../../bots/deepening.js';
import { Random } from '../../../core/game/random.js';
import { moveOf, routeOf, type DraughtsMove } from '../rules/move.js';
import { boardAfter, keyOfStacked, legalRoutes, moveKey } from '../rules/routes.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import type { Knowledge } from './knowledge.js';
import { SURE_WIN, WIN } from './line-of-play.js';
import { Search } from './search.js';

const DEEPEST = 99;
/** Up to this depth values swing too much for the last one to be a useful guess. */
const UNSTEADY_DEPTH = 3;

export type Line = Pick<Choice<DraughtsMove>, 'move' | 'value' | 'line'>;

const [SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS] = [10, 22];
/** A generous guess, which only sizes the table. */
const NODES_PER_MS = 2000;

/** One search of one position, in the moves of the game where `Search` has only indexes. */
export class Thinker {
  /** In the order that settles ties. */
  readonly moves: readonly number[];
  readonly #variant: Variant;
  readonly #state: DraughtsState;
  readonly #search: Search;
  readonly #budget: Budget;
  readonly #deadline: Deadline;

  constructor(
    knowledge: Knowledge,
    state: DraughtsState,
    budget: Budget,
    deadline: Deadline,
    search = freshSearch(knowledge, budget),
  ) {
    search.begin(state);
    const moves = new Random(budget.seed ?? 0).shuffled(search.rootMoves());
    // To the tables a draw is a draw, but only a piece that is kept can profit from a slip.
    const offers = (move: number) => Number(search.isSolved && search.offersCapture(move));
    this.moves = moves.toSorted((one, other) => offers(one) - offers(other));
    this.#variant = knowledge.variant;
    this.#state = state;
    this.#search = search;
    this.#budget = budget;
    this.#deadline = deadline;
  }

  get nodes(): number {
    return this.#search.nodes;
  }

  indexOf(move: DraughtsMove): number | undefined {
    const key = moveKey(routeOf(this.#variant, move));
    return this.moves.find((index) => keyOfStacked(this.#search.generator.moves, index) === key);
  }

  /** Searches deeper and deeper, within the budget. The first ply is always searched. */
  rank(
    wanted: Pick<RootSearch<number>, 'lines' | 'played' | 'isEnough'>,
  ): Promise<Ranking<number>> {
    const [search, deadline] = [this.#search, this.#deadline];
    const { depth: deepest = DEEPEST, iterations = Infinity } = this.#budget;
    return deepen({
      ...wanted,
      moves: this.moves,
      maxDepth: Math.min(deepest, DEEPEST),
      valueOf: (move, depth, alpha, guess) =>
        searchInSlices(
          search,
          deadline,
          () => depth > 1 && (search.nodes >= iterations || deadline.expired),
          () =>
            search.valueOfRootMove(
              move,
              depth,
              Math.max(alpha, -WIN),
              depth > UNSTEADY_DEPTH ? guess : undefined,
            ),
        ),
      isEnough: (ranking) =>
        search.isSolved || endsInSight(ranking) || wanted.isEnough?.(ranking) === true,
    });
  }

  /** The play expected after a move: as deep as the search went, or to the end of a forced win. */
  lineOf({ move, value }: Rated<number>, depth: number): Line {
    const variant = this.#variant;
    const plies = Math.abs(value) >= SURE_WIN ? WIN - Math.abs(value) : depth;
    const line: DraughtsMove[] = [];
    let { board } = this.#state;
    this.#search.walkBestLine(move, plies, (stacked) => {
      const key = keyOfStacked(this.#search.generator.moves, stacked);
      for (const route of legalRoutes(variant, board).filter((legal) => moveKey(legal) === key)) {
        line.push(moveOf(variant, route));
        board = boardAfter(variant, board, route);
      }
    });
    const [first] = line;
    if (!first) throw new RangeError('The search began from a position with no moves.');
    return { move: first, value: value + 0, line };
  }
}

function endsInSight({ rated, depth }: Ranking<number>): boolean {
  return rated.every(({ value }) => Math.abs(value) >= Math.max(SURE_WIN, WIN - depth));
}

function freshSearch(knowledge: Knowledge, budget: Budget): Search {
  return new Search(knowledge, tableBitsFor(budget));
}

/** Lets a player's next move start from what the search for its last one learnt. */
export class Memory {
  readonly #knowledge: Knowledge;
  #resting: Search | undefined;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  async lendSearch<Result>(
    state: DraughtsState,
    budget: Budget,
    use: (search: Search) => Promise<Result>,
  ): Promise<Result> {
    // A bound on work promises one answer. And while a draw count runs, values depend on the way
    // to a position, which the table does not know.
    if (!isTimed(budget) || state.drawCounts.some((count) => count > 0)) {
      return use(freshSearch(this.#knowledge, budget));
    }
    const resting = this.#resting;
    const suits = resting && resting.tableBits >= tableBitsFor(budget);
    const search = suits ? resting : freshSearch(this.#knowledge, budget);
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
