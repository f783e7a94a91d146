import { totalWeight } from '../core/game/chance.js';
import { requireMethods } from '../core/game/contract.js';
import { Random } from '../core/game/random.js';
import type { Chance, Game, Player } from '../core/game/rules.js';
import { viewToMove, withoutGuesses, type Bot, type Budget, type Choice } from './bot.js';
import { Deadline } from './deadline.js';
import { rewardFor } from './reward.js';

const WIN = 1_000_000;
const LARGEST_EVALUATION = 100_000;
const DEEPEST = 200;
const LARGEST_TABLE = 1_000_000;
const NODES_BETWEEN_BREATHS = 256;

type Key = number | string;

/** What an earlier search learned of a state: bounds on its value, and the move to try first. */
interface Entry {
  readonly depth: number;
  readonly atLeast: number;
  readonly atMost: number;
  readonly bestIndex: number;
}

/** A move at the root, with its index among the legal moves. */
interface Ranked<Move> {
  readonly option: [number, Move];
  readonly value: number;
  readonly depth: number;
}

/**
 * Alpha-beta with iterative deepening and a transposition table. Values are on the scale of the
 * game's `evaluate`, and a win is a million less the plies to it. All other players are taken to
 * be against this one, a roll is worth the mean of its results, and secrets are guessed once.
 */
export function alphaBetaBot<State, Move>(game: Game<State, Move>): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  return {
    name: 'alphabeta',
    async choose(state, budget = {}) {
      const view = viewToMove(game, state);
      const random = new Random(budget.seed ?? 0);
      const root = game.resample ? game.resample(view, game.turn(view), random) : view;
      const choice = await new Search(game, root, budget).run(random);
      return game.resample ? withoutGuesses(choice) : choice;
    },
  };
}

class Search<State, Move> {
  readonly #game: Game<State, Move>;
  readonly #root: State;
  readonly #player: Player;
  readonly #budget: Budget;
  readonly #deadline: Deadline;
  readonly #table = new Map<Key, Entry>();
  #nodes = 0;
  /** Counts lines cut short by depth. While it stands still, values are exact to the game's end. */
  #horizons = 0;

  constructor(game: Game<State, Move>, root: State, budget: Budget) {
    this.#game = game;
    this.#root = root;
    this.#player = game.turn(root);
    this.#budget = budget;
    this.#deadline = new Deadline(budget);
  }

  async run(random: Random): Promise<Choice<Move>> {
    // Shuffled, so that the seed picks among equally good moves.
    const options = random.shuffled(this.#game.legalMoves(this.#root).entries());
    const wanted = Math.max(1, this.#budget.lines ?? 1);
    let best: Ranked<Move> = { option: random.pick(options), value: 0, depth: 0 };
    let ranking = [best];

    const deepest = Math.min(this.#budget.depth ?? DEEPEST, DEEPEST);
    for (let depth = 1; depth <= deepest; depth++) {
      const horizonsBefore = this.#horizons;
      // The leaders go first, so whatever beats them in an unfinished pass is truly better.
      const order = new Set([...ranking.map(({ option }) => option), ...options]);
      const { leaders, isWhole } = await this.#rank(order, depth, wanted);
      if (isWhole || leaders.length >= ranking.length) ranking = leaders;
      best = ranking[0] ?? best;
      const isDecided = ranking.every(({ value }) => Math.abs(value) >= WIN - depth);
      if (!isWhole || this.#horizons === horizonsBefore || isDecided) break;
    }
    const lineOf = ({ option, value, depth }: Ranked<Move>) => ({
      move: option[1],
      value,
      line: this.#lineFrom(option, depth),
    });
    const choice = { ...lineOf(best), depth: best.depth, iterations: this.#nodes };
    return this.#budget.lines === undefined ? choice : { ...choice, lines: ranking.map(lineOf) };
  }

  /** The best `wanted` of the root's moves, as far as the budget lasts. */
  async #rank(options: Iterable<[number, Move]>, depth: number, wanted: number) {
    let leaders: Ranked<Move>[] = [];
    for (const option of options) {
      const toBeat = leaders[wanted - 1]?.value ?? -Infinity;
      const value = await this.#valueOf(option, depth, toBeat);
      if (value === undefined) return { leaders, isWhole: false };
      if (value <= toBeat) continue;
      leaders = [...leaders, { option, value, depth }]
        .toSorted((first, second) => second.value - first.value)
        .slice(0, wanted);
    }
    return { leaders, isWhole: true };
  }

  /** The value of a root move, or `undefined` if the budget ran out first. */
  async #valueOf([index, move]: [number, Move], depth: number, alpha: number) {
    const state = this.#game.apply(this.#root, move);
    const search = this.#search(state, extendPath(0, index), 1, depth - 1, alpha, Infinity);
    for (;;) {
      const step = search.next();
      if (step.done) return step.value;
      await this.#deadline.breathe();
      if (this.#isSpent()) return undefined;
    }
  }

  #isSpent(): boolean {
    return this.#nodes >= (this.#budget.iterations ?? Infinity) || this.#deadline.expired;
  }

  /** The value of `state` for our player. It yields now and then, and is dropped to stop it. */
  *#search(
    state: State,
    path: number,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): Generator<undefined, number> {
    const chances = this.#game.chances?.(state);
    if (chances) return yield* this.#meanOver(chances, state, path, ply, depth);
    const leafValue = this.#leafValue(state, ply, depth);
    if (leafValue !== undefined) return leafValue;
    if (this.#nodes % NODES_BETWEEN_BREATHS === 0 || this.#isSpent()) yield;

    const game = this.#game;
    const key = game.hash?.(state) ?? path;
    const known = this.#table.get(key);
    if (known && game.hash && known.depth >= depth) {
      const [atLeast, atMost] = [fromRoot(known.atLeast, ply), fromRoot(known.atMost, ply)];
      if (atLeast >= beta || atMost <= alpha || atLeast === atMost) {
        if (known.depth < Infinity) this.#horizons++;
        return atLeast >= beta ? atLeast : atMost;
      }
    }

    const ours = game.turn(state) === this.#player;
    const horizonsBefore = this.#horizons;
    let [best, bestIndex] = [ours ? -Infinity : Infinity, 0];
    for (const [index, move] of withFirst(game.legalMoves(state), known?.bestIndex ?? 0)) {
      const [low, high] = ours ? [Math.max(alpha, best), beta] : [alpha, Math.min(beta, best)];
      if (low >= high) break;
      const next = game.apply(state, move);
      const value = yield* this.#search(
        next,
        extendPath(path, index),
        ply + 1,
        depth - 1,
        low,
        high,
      );
      if (ours ? value > best : value < best) [best, bestIndex] = [value, index];
    }

    if (known || this.#table.size < LARGEST_TABLE) {
      this.#table.set(key, {
        depth: this.#horizons === horizonsBefore ? Infinity : depth,
        atLeast: best > alpha ? fromRoot(best, -ply) : -Infinity,
        atMost: best < beta ? fromRoot(best, -ply) : Infinity,
        bestIndex,
      });
    }
    return best;
  }

  /** A mean has no use for the bounds, so each result is searched in full. */
  *#meanOver(
    chances: readonly Chance<Move>[],
    state: State,
    path: number,
    ply: number,
    depth: number,
  ): Generator<undefined, number> {
    // Even past the horizon, since `evaluate` is only asked about a player's turn.
    if (++this.#nodes % NODES_BETWEEN_BREATHS === 0 || this.#isSpent()) yield;
    let sum = 0;
    for (const [index, { move, weight }] of chances.entries()) {
      const next = this.#game.apply(state, move);
      sum +=
        weight *
        (yield* this.#search(next, extendPath(path, index), ply, depth, -Infinity, Infinity));
    }
    return sum / totalWeight(chances);
  }

  #leafValue(state: State, ply: number, depth: number): number | undefined {
    const game = this.#game;
    this.#nodes++;
    const outcome = game.outcome(state);
    if (outcome)
      return (2 * rewardFor(this.#player, outcome, game.players.length) - 1) * (WIN - ply);
    if (depth > 0) return undefined;
    this.#horizons++;
    // Any larger, and an unfinished game would pass for a won or a lost one.
    const guess = game.evaluate?.(state) ?? 0;
    const value = Math.max(-LARGEST_EVALUATION, Math.min(LARGEST_EVALUATION, guess));
    return game.turn(state) === this.#player ? value : 0 - value;
  }

  #lineFrom([firstIndex, firstMove]: [number, Move], depth: number): Move[] {
    const game = this.#game;
    const line = [firstMove];
    let state = game.apply(this.#root, firstMove);
    let path = extendPath(0, firstIndex);
    while (line.length < depth && !game.chances?.(state)) {
      const index = this.#table.get(game.hash?.(state) ?? path)?.bestIndex ?? -1;
      const move = game.legalMoves(state)[index];
      if (move === undefined) break;
      line.push(move);
      state = game.apply(state, move);
      path = extendPath(path, index);
    }
    return line;
  }
}

/** A key for the moves that led to a state. In a game with no `hash` it orders moves, no more. */
function extendPath(path: number, moveIndex: number): number {
  return Math.imul(path + moveIndex + 1, 0x9e3779b1) >> 1;
}

/** The table counts the plies to a win from the state it stores, and the search from the root. */
function fromRoot(value: number, ply: number): number {
  return Math.abs(value) < WIN - 2 * DEEPEST ? value : value - Math.sign(value) * ply;
}

function withFirst<Move>(moves: readonly Move[], firstIndex: number): [number, Move][] {
  const numbered = [...moves.entries()];
  if (firstIndex > 0) numbered.unshift(...numbered.splice(firstIndex, 1));
  return numbered;
}
