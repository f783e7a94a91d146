import { requireOptions } from '../core/arguments.js';
import { requireMethods } from '../core/game/contract.js';
import { Random } from '../core/game/random.js';
import type { Game } from '../core/game/rules.js';
import {
  DEEPEST,
  Search,
  SURE_WIN,
  WIN,
  type AlphaBetaOptions,
  type SearchOptions,
} from './alpha-beta/search.js';
import { extendPath } from './alpha-beta/table.js';
import { viewToMove, type Bot, type Budget, type Choice } from './bot.js';
import { Deadline } from './deadline.js';
import { deepen, searchInSlices, type Ranking } from './deepening.js';

const LARGEST_TABLE = 2 ** 19;
/** About the most entries that a search makes in a millisecond. */
const ENTRIES_A_MS = 300;
/** A user's game may be slow, so its search pauses often. */
const SLICE = 1000;
/** Guesses at the secrets for a search of one ply. Deeper ones make fewer, down to the least. */
const [MOST_GUESSES, LEAST_GUESSES] = [400, 16];

/**
 * Alpha-beta with iterative deepening and a transposition table. Values are on the scale of the
 * game's `evaluate`, and a win is a million less the plies to it. All who are not of the mover's
 * team are taken to be against it, and rolls and secrets are averaged over.
 */
export function alphaBetaBot<State, Move>(
  game: Game<State, Move>,
  options: AlphaBetaOptions<State, Move> = {},
): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  requireOptions(options, 'alphaBetaBot(game, { isForcing: (state, move) => move.captures })');
  return deepeningBot(game, options);
}

export function deepeningBot<State, Move>(
  game: Game<State, Move>,
  options: SearchOptions<State, Move>,
): Bot<State, Move> {
  return {
    name: 'alphabeta',
    choose: async (state, budget = {}) => new Thinker(game, options, state, budget).choose(),
  };
}

/** The search of one move. It knows the root's moves by their indexes. */
class Thinker<State, Move> {
  readonly #game: Game<State, Move>;
  readonly #view: State;
  readonly #budget: Budget;
  readonly #deadline: Deadline;
  readonly #random: Random;
  readonly #moves: readonly Move[];
  readonly #search: Search<State, Move>;
  readonly #maxDepth: number;

  constructor(
    game: Game<State, Move>,
    options: SearchOptions<State, Move>,
    state: State,
    budget: Budget,
  ) {
    this.#game = game;
    this.#view = viewToMove(game, state);
    this.#deadline = new Deadline(budget);
    this.#budget = budget;
    this.#random = new Random(budget.seed ?? 0);
    this.#moves = game.legalMoves(this.#view);
    this.#maxDepth = Math.min(budget.depth ?? DEEPEST, DEEPEST);
    const bounds = [
      budget.iterations ?? Infinity,
      32 ** this.#maxDepth,
      ENTRIES_A_MS * this.#deadline.timeMs,
    ];
    this.#search = new Search(
      game,
      options,
      game.turn(this.#view),
      Math.min(LARGEST_TABLE, ...bounds),
    );
  }

  async choose(): Promise<Choice<Move>> {
    // Shuffled, so that the seed picks among equally good moves.
    const order = this.#random.shuffled(this.#moves.keys());
    const { rated, depth } = await (this.#game.resample
      ? this.#rankByGuessing(order)
      : this.#rank(order));
    const lineOf = ({ move: index, value }: (typeof rated)[0]) => {
      const move = this.#moveAt(index);
      if (this.#game.resample) return { move, value, line: [move] };
      const after = this.#game.apply(this.#view, move);
      return {
        move,
        value,
        line: [move, ...this.#search.lineFrom(after, extendPath(0, index), depth - 1)],
      };
    };
    const choice = { ...lineOf(rated[0]), depth, iterations: this.#search.nodes };
    return this.#budget.lines === undefined ? choice : { ...choice, lines: rated.map(lineOf) };
  }

  #rank(order: readonly number[]): Promise<Ranking<number>> {
    const search = this.#search;
    let horizons = 0;
    return deepen({
      moves: order,
      maxDepth: this.#maxDepth,
      lines: this.#budget.lines,
      valueOf: (index, depth, alpha) => this.#valueOf(this.#view, 0, index, depth, alpha),
      isEnough: ({ rated, depth }) => {
        const isSolved = horizons === search.horizons;
        horizons = search.horizons;
        const endsInSight = (value: number) => Math.abs(value) >= Math.max(SURE_WIN, WIN - depth);
        return isSolved || rated.every(({ value }) => endsInSight(value));
      },
    });
  }

  /** Each move is worth its mean over many guesses. A depth counts once all its guesses are in. */
  async #rankByGuessing(order: readonly number[]): Promise<Ranking<number>> {
    const [game, view] = [this.#game, this.#view];
    let ranking: Ranking<number> = { rated: [{ move: order[0] ?? 0, value: 0 }], depth: 0 };
    for (let depth = 1; depth <= Math.max(1, this.#maxDepth); depth++) {
      const wanted = Math.max(LEAST_GUESSES, Math.floor(MOST_GUESSES / depth ** 2));
      const horizons = this.#search.horizons;
      let [sums, guesses]: [number[], number] = [[], 0];
      for (; guesses < wanted; guesses++) {
        const guess = game.resample?.(view, game.turn(view), this.#random) ?? view;
        const values = await this.#valuesIn(guess, extendPath(depth, guesses), order, depth);
        if (values.length < order.length && guesses > 0) break;
        const before = sums;
        sums = values.map((value, place) => value + (before[place] ?? 0));
      }
      const [best, ...others] = sums
        .map((sum, place) => ({ move: order[place] ?? 0, value: sum / guesses }))
        .toSorted((one, other) => other.value - one.value)
        .slice(0, Math.max(1, this.#budget.lines ?? 1));
      if (best && (guesses === wanted || depth === 1))
        ranking = { rated: [best, ...others], depth };
      if (guesses < wanted || horizons === this.#search.horizons) break;
    }
    return ranking;
  }

  /** The values of the root's moves, as many as the budget allows. */
  async #valuesIn(root: State, path: number, order: readonly number[], depth: number) {
    const values: number[] = [];
    for (const index of order) {
      const value = await this.#valueOf(root, path, index, depth, -Infinity);
      if (value === undefined) break;
      values.push(value);
    }
    return values;
  }

  #valueOf(root: State, path: number, index: number, depth: number, alpha: number) {
    const [search, deadline] = [this.#search, this.#deadline];
    const { iterations = Infinity } = this.#budget;
    // However few positions are allowed, every move gets a first look.
    const isSpent = () =>
      ((depth > 1 || path !== 0) && search.nodes >= iterations) || deadline.expired;
    const after = this.#game.apply(root, this.#moveAt(index));
    const run = () => search.valueOf(after, extendPath(path, index), depth, alpha);
    return searchInSlices(search, deadline, isSpent, run, SLICE);
  }

  #moveAt(index: number): Move {
    // oxlint-disable-next-line no-non-null-assertion -- it is the index of a legal move
    return this.#moves[index]!;
  }
}
