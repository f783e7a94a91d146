/** Iterative deepening with ranked lines, for any search that can put a value on a root move. */
import type { Budget } from './bot.js';
import { Deadline, requireBudget, thinkingTime } from './deadline.js';

/** Positions searched between chances for an abort signal to fire. */
const SLICE = 60_000;
/** With one legal move, the search only has to put a value on it. */
const DEPTH_WHEN_FORCED = 6;
/** In shares of the clock: when to begin no more depths, calm or worried, and when to break off. */
const [CALM, WORRIED, AT_MOST] = [0.6, 1.5, 2.5];

/** A root move with its exact value. */
export interface Rated<Move> {
  readonly move: Move;
  readonly value: number;
}

/** The result of one depth. */
export interface Ranking<Move> {
  /** Best first: the lines that were asked for, and the `played` move wherever it belongs. */
  readonly rated: readonly [Rated<Move>, ...Rated<Move>[]];
  /** 0 if the budget ran out before any move had a value. */
  readonly depth: number;
}

/** What `deepen` needs of a search. Moves are compared with `===`. */
export interface RootSearch<Move> {
  /** At least one, in the order that settles ties. A search that widens gives them by depth. */
  readonly moves: readonly Move[] | ((depth: number) => readonly Move[]);
  /**
   * The mover's value of `move` at `depth`, or `undefined` if the budget ran out. It must be exact
   * if it is above `alpha`, which may be `-Infinity`. `guess` is its value at the depth before.
   */
  valueOf(
    move: Move,
    depth: number,
    alpha: number,
    guess: number | undefined,
  ): number | undefined | Promise<number | undefined>;
  readonly maxDepth: number;
  /** How many of the best moves need an exact value. The default is one. */
  readonly lines?: number;
  /** A move to be valued however bad it is. Only a strictly better move outranks it. */
  readonly played?: Move;
  /** Asked after each whole depth, to stop there: the game is solved, or time is short. */
  isEnough?(ranking: Ranking<Move>): boolean;
}

/** Searches one ply deeper at a time, and gives the last ranking that can be trusted. */
export async function deepen<Move>(search: RootSearch<Move>): Promise<Ranking<Move>> {
  const { moves, played } = search;
  const lines = Math.max(1, Math.floor(search.lines ?? 1));
  let ranking: Ranking<Move> | undefined;
  let leaders: readonly Move[] = [];
  for (let depth = 1; ; depth++) {
    const required = new Set([
      ...(played === undefined ? [] : [played]),
      ...(ranking?.rated.map(({ move }) => move) ?? []),
    ]);
    const listed = typeof moves === 'function' ? moves(depth) : moves;
    const order = [...new Set([...required, ...leaders, ...listed])];
    const { rated, searched } = await rankAt(search, order, depth, lines, ranking);
    const [best, ...others] = rated;
    // Once the earlier leaders have new values, whatever has beaten them is truly better.
    if (best && searched >= required.size) ranking = { rated: [best, ...others], depth };
    // oxlint-disable-next-line no-non-null-assertion -- there is at least one move
    ranking ??= { rated: [{ move: order[0]!, value: 0 }], depth: 0 };
    if (searched < order.length || depth >= search.maxDepth || search.isEnough?.(ranking))
      return ranking;
    leaders = [...new Set([...ranking.rated.map(({ move }) => move), ...leaders])];
  }
}

async function rankAt<Move>(
  search: RootSearch<Move>,
  order: readonly Move[],
  depth: number,
  lines: number,
  earlier: Ranking<Move> | undefined,
) {
  let rated: Rated<Move>[] = [];
  let searched = 0;
  for (const move of order) {
    const alpha = move === search.played ? -Infinity : (rated[lines - 1]?.value ?? -Infinity);
    const guess = earlier?.rated.find((other) => other.move === move)?.value;
    const value = await search.valueOf(move, depth, alpha, guess);
    if (value === undefined) break;
    searched++;
    if (value <= alpha) continue;
    rated = [...rated, { move, value }]
      .toSorted((one, other) => other.value - one.value)
      .filter((each, place) => place < lines || each.move === search.played);
  }
  return { rated, searched };
}

/** A recursive search that cannot pause, but can be abandoned and keeps what it learned in a table. */
export interface StoppableSearch {
  readonly nodes: number;
  /** The search asks this now and then. If it says so, the search sets `stopped` and unwinds. */
  mustStop: () => boolean;
  /** Whether the last run was abandoned. */
  readonly stopped: boolean;
}

/**
 * Calls `run` until it ends without being stopped, and lets other work run between the calls. The
 * table carries each call straight back to where the last one was. Slices count positions, not
 * time, to give one answer on any machine, and they grow so that a crowded table cannot stall them.
 * Gives `undefined` if `isSpent` comes first.
 */
export async function searchInSlices(
  search: StoppableSearch,
  deadline: Deadline,
  isSpent: () => boolean,
  run: () => number,
  firstSlice = SLICE,
): Promise<number | undefined> {
  for (let slice = firstSlice; !isSpent(); slice *= 1.02) {
    const sliceEnd = search.nodes + slice;
    search.mustStop = () => search.nodes >= sliceEnd || isSpent();
    const value = run();
    await deadline.breathe();
    if (!search.stopped) return value;
  }
  return undefined;
}

/** Decides when a move has had enough thought. Time that is saved on a clock is there for later. */
export class TimeManager<Move> {
  readonly deadline: Deadline;
  readonly #budget: Budget;
  readonly #worryingFall: number;
  readonly #start = performance.now();
  readonly #share: number = Infinity;
  #last: Ranking<Move> | undefined;

  /** A value that falls by more than `worryingFall` from one depth to the next earns more time. */
  constructor(budget: Budget, worryingFall: number) {
    requireBudget(budget);
    const { clock, timeMs = Infinity, signal } = budget;
    this.#budget = budget;
    this.#worryingFall = worryingFall;
    if (clock) this.#share = thinkingTime({ clock });
    const longest = clock && Math.min(timeMs, AT_MOST * this.#share, clock.remainingMs / 3);
    this.deadline = new Deadline(clock ? { timeMs: longest, signal } : budget);
  }

  /** To be asked after each depth, with the number of legal moves. */
  isEnough(ranking: Ranking<Move>, choices: number): boolean {
    const [now] = ranking.rated;
    const [before = now] = this.#last?.rated ?? [];
    this.#last = ranking;
    const mayHurry = choices === 1 && this.#budget.depth === undefined;
    if (mayHurry && ranking.depth >= DEPTH_WHEN_FORCED) return true;
    const isWorried = now.move !== before.move || now.value < before.value - this.#worryingFall;
    return performance.now() - this.#start > this.#share * (isWorried ? WORRIED : CALM);
  }
}
