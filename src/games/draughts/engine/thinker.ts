import type { Budget, Choice } from '../../../bots/bot.js';
import type { Deadline } from '../../../bots/deadline.js';
import { Random } from '../../../core/game/random.js';
import { endingTablesOf } from '../endings/tables.js';
import { evaluationOf } from '../evaluation/weights.js';
import { moveOf, routeOf, type DraughtsMove } from '../rules/move.js';
import { boardAfter, keyOfStacked, legalRoutes, moveKey } from '../rules/routes.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { Deepening, type Ranking, type Rated, type Wanted } from './deepening.js';
import { freshSearch } from './memory.js';
import type { Search } from './search.js';
import { SURE_WIN, WIN } from './values.js';

export type Line = Pick<Choice<DraughtsMove>, 'move' | 'value' | 'line'>;

/** Unpacks the weights and tables of a variant, so that no move has to. */
export function prepare(variant: Variant): void {
  evaluationOf(variant);
  endingTablesOf(variant);
}

/** One search of one position, in the moves of the game where `Search` has only indexes. */
export class Thinker {
  /** In the order that settles ties. */
  readonly moves: readonly number[];
  readonly #variant: Variant;
  readonly #state: DraughtsState;
  readonly #search: Search;
  readonly #deepening: Deepening;

  constructor(
    variant: Variant,
    state: DraughtsState,
    budget: Budget,
    deadline: Deadline,
    search = freshSearch(variant, budget),
  ) {
    search.begin(state);
    const moves = new Random(budget.seed ?? 0).shuffled(search.rootMoves());
    // To the tables a draw is a draw, but only a piece that is kept can profit from a slip.
    const offers = (move: number) => Number(search.isSolved && search.offersCapture(move));
    this.moves = moves.toSorted((one, other) => offers(one) - offers(other));
    this.#variant = variant;
    this.#state = state;
    this.#search = search;
    this.#deepening = new Deepening(search, budget, deadline);
  }

  get nodes(): number {
    return this.#search.nodes;
  }

  indexOf(move: DraughtsMove): number | undefined {
    const key = moveKey(routeOf(this.#variant, move));
    return this.moves.find((index) => keyOfStacked(this.#search.generator.moves, index) === key);
  }

  /** A move that was played is tried first, so that only a strictly better one outranks it. */
  rank(wanted: Wanted): Promise<Ranking> {
    const { played } = wanted;
    const moves = played === undefined ? this.moves : [...new Set([played, ...this.moves])];
    return this.#deepening.rank(moves, wanted);
  }

  /** The play expected after a move: as deep as the search went, or to the end of a forced win. */
  lineOf({ move, value }: Rated, depth: number): Line {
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
