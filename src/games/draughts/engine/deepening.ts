import type { Budget } from '../../../bots/bot.js';
import type { Deadline } from '../../../bots/deadline.js';
import type { Search } from './search.js';
import { SURE_WIN, WIN } from './values.js';

const DEEPEST = 99;
/** Positions searched between chances for an abort signal to fire. */
const SLICE = 60_000;

/** A root move, as an index into the generator's stack, with its exact value. */
export interface Rated {
  readonly move: number;
  readonly value: number;
}

export interface Ranking {
  /** Best first. */
  readonly rated: readonly [Rated, ...Rated[]];
  readonly depth: number;
}

/** What a ranking must hold. */
export interface Wanted {
  /** How many of the best moves. The default is one. */
  readonly lines?: number;
  /** A move to be valued however bad it is. */
  readonly played?: number;
  /** Says after each depth whether to stop there. */
  readonly isEnough?: (ranking: Ranking) => boolean;
}

/** Runs a search one ply deeper at a time, within a budget. */
export class Deepening {
  readonly #search: Search;
  readonly #budget: Budget;
  readonly #deadline: Deadline;

  constructor(search: Search, budget: Budget, deadline: Deadline) {
    this.#search = search;
    this.#budget = budget;
    this.#deadline = deadline;
  }

  /** Of moves that are worth the same, the earlier in `moves` comes first. */
  async rank(moves: readonly number[], wanted: Wanted): Promise<Ranking> {
    let ranking: Ranking = { rated: [{ move: moves[0] ?? 0, value: 0 }], depth: 0 };
    let order = moves;
    const { played, isEnough } = wanted;
    const lines = Math.max(1, Math.floor(wanted.lines ?? 1));
    const deepest = Math.max(1, Math.min(this.#budget.depth ?? DEEPEST, DEEPEST));
    for (let depth = 1; depth <= deepest; depth++) {
      const [[best, ...others], isWhole] = await this.#rankAt(depth, order, lines, played, ranking);
      // The best move so far is searched first, so one that has beaten it is the better choice.
      const isUsable = isWhole || (lines === 1 && played === undefined);
      if (best && isUsable) ranking = { rated: [best, ...others], depth };
      if (!isWhole || this.#isDecided(ranking) || isEnough?.(ranking)) break;
      order = [...new Set([...ranking.rated.map(({ move }) => move), ...order])];
    }
    return ranking;
  }

  async #rankAt(
    depth: number,
    moves: readonly number[],
    lines: number,
    played: number | undefined,
    earlier: Ranking,
  ): Promise<[Rated[], isWhole: boolean]> {
    let rated: Rated[] = [];
    for (const move of moves) {
      const alpha = move === played ? -WIN : (rated[lines - 1]?.value ?? -WIN);
      const guess = earlier.rated.find((other) => other.move === move)?.value;
      const value = await this.#valueOf(move, depth, alpha, depth > 3 ? guess : undefined);
      if (value === undefined) return [rated, false];
      if (value <= alpha) continue;
      rated = [...rated, { move, value }]
        .toSorted((one, other) => other.value - one.value)
        .filter((each, place) => place < lines || each.move === played);
    }
    return [rated, true];
  }

  #isDecided({ rated, depth }: Ranking): boolean {
    const endsInSight = ({ value }: Rated) =>
      Math.abs(value) >= SURE_WIN && WIN - Math.abs(value) <= depth;
    return this.#search.isSolved || rated.every(endsInSight);
  }

  /**
   * The recursion cannot pause, so it is abandoned after each slice and begun again, and the table
   * carries it straight back to where it was. Slices count positions, not time, to keep the answer
   * the same on any machine, and they grow a little so that a crowded table cannot stall them.
   */
  async #valueOf(
    move: number,
    depth: number,
    alpha: number,
    guess: number | undefined,
  ): Promise<number | undefined> {
    const search = this.#search;
    const { iterations = Infinity } = this.#budget;
    const isSpent = () => depth > 1 && (search.nodes >= iterations || this.#deadline.expired);
    for (let slice = SLICE; !isSpent(); slice *= 1.02) {
      const sliceEnd = search.nodes + slice;
      search.mustStop = () => search.nodes >= sliceEnd || isSpent();
      const value = search.valueOfRootMove(move, depth, alpha, guess);
      await this.#deadline.breathe();
      if (!search.stopped) return value;
    }
    return undefined;
  }
}
