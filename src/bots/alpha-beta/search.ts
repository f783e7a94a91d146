// oxlint-disable no-non-null-assertion -- indexes are players, move ids, or below a list's length
import { totalWeight } from '../../core/game/chance.js';
import type { Chance, Game, Outcome, Player } from '../../core/game/rules.js';
import { sidesOf, standings } from '../../core/game/standings.js';
import type { StoppableSearch } from '../deepening.js';
import { MOST_IDS, MoveIds } from '../move-ids.js';
import { extendPath, keyOfHash, TranspositionTable } from './table.js';

export const WIN = 1_000_000;
export const DEEPEST = 200;
/** From here up, a value counts the plies to a win. */
export const SURE_WIN = WIN - 2 * DEEPEST;
const LARGEST_EVALUATION = 100_000;
const MOST_FORCING_PLIES = 12;
const NODES_BETWEEN_LOOKS = 16;
/** Narrower than any difference that matters, for a search that only asks "is it better?". */
const NULL_WINDOW = 1e-6;

/** What a game's author may tell `alphaBetaBot`. */
export interface AlphaBetaOptions<State, Move> {
  /**
   * Whether a move, such as a capture, changes so much that no line should be judged just before
   * it. These are tried early, and are followed past the depth of the search.
   */
  isForcing?(state: State, move: Move): boolean;
}

export interface SearchOptions<State, Move> extends AlphaBetaOptions<State, Move> {
  /** A trained bot's view of any unfinished state: the first player's expected share. */
  shareOf?(state: State): number;
}

/** Principal variation search for one side against all others. Values are that side's. */
export class Search<State, Move> implements StoppableSearch {
  nodes = 0;
  /** Counts lines cut short by depth. While it stands still, values are exact to the game's end. */
  horizons = 0;
  stopped = false;
  mustStop = () => false;
  readonly #game: Game<State, Move>;
  readonly #options: SearchOptions<State, Move>;
  readonly #player: Player;
  /** For each player, 1 if on our side and -1 if not. */
  readonly #signs: readonly number[];
  readonly #table: TranspositionTable;
  readonly #ids: MoveIds;
  /** How often and how deep each move has refuted another, and the last to do so at each ply. */
  readonly #history = new Float32Array(MOST_IDS);
  readonly #killers = new Int32Array(DEEPEST + 1).fill(-1);
  /** From this depth up, it pays to make every move and order them by evaluation. */
  readonly #sortingDepth: number;
  #nextLook = 0;

  constructor(
    game: Game<State, Move>,
    options: SearchOptions<State, Move>,
    player: Player,
    tableSize: number,
  ) {
    const side = sidesOf(game).find((members) => members.includes(player));
    this.#game = game;
    this.#options = options;
    this.#player = player;
    this.#signs = game.players.map((_, other) => (side?.includes(other) ? 1 : -1));
    this.#table = new TranspositionTable(tableSize);
    this.#ids = new MoveIds(game.players.length);
    this.#sortingDepth = options.shareOf ? 2 : game.evaluate && !game.chances ? 4 : Infinity;
  }

  /** The value of the state after a root move, whose key is `path`. It is exact if above `alpha`. */
  valueOf(state: State, path: number, depth: number, alpha: number): number {
    this.stopped = false;
    if (alpha > -Infinity && !this.#game.chances) {
      const bound = this.#search(state, path, 1, depth - 1, alpha, alpha + NULL_WINDOW);
      if (bound <= alpha || this.stopped) return bound;
    }
    return this.#search(state, path, 1, depth - 1, alpha, Infinity);
  }

  /** The play expected from that state, as far as the first roll. */
  lineFrom(start: State, startPath: number, plies: number): Move[] {
    const game = this.#game;
    const line: Move[] = [];
    let [state, path] = [start, startPath];
    while (line.length < plies && !game.chances?.(state)) {
      const index = this.#table.find(this.#keyOf(state, path)) ? this.#table.bestIndex : -1;
      const move = game.legalMoves(state)[index];
      if (move === undefined) break;
      line.push(move);
      [state, path] = [game.apply(state, move), extendPath(path, index)];
    }
    return line;
  }

  #search(
    state: State,
    path: number,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const game = this.#game;
    if (++this.nodes >= this.#nextLook) {
      this.#nextLook = this.nodes + NODES_BETWEEN_LOOKS;
      this.stopped ||= this.mustStop();
    }
    const chances = game.chances?.(state);
    // Even past the horizon, since `evaluate` is only asked about a player's turn.
    if (chances && (depth > 0 || !this.#options.shareOf))
      return this.#meanOver(chances, state, path, ply, depth);
    const outcome = !chances && game.outcome(state);
    if (outcome) return this.#finalValue(outcome, ply);
    if (depth <= 0) return this.#valueAtHorizon(state, ply, depth, alpha, beta);

    const table = this.#table;
    const key = this.#keyOf(state, path);
    const isKnown = table.find(key);
    if (isKnown && table.depth >= depth) {
      const atLeast = fromRoot(table.atLeast, ply);
      const atMost = fromRoot(table.atMost, ply);
      if (atLeast >= beta || atMost <= alpha || atLeast === atMost) {
        if (table.depth < Infinity) this.horizons++;
        return atLeast >= beta ? atLeast : atMost;
      }
    }

    const horizonsBefore = this.horizons;
    const player = game.turn(state);
    const sign = this.#signs[player]!;
    const moves = game.legalMoves(state);
    const firstIndex = isKnown && table.bestIndex < moves.length ? table.bestIndex : -1;
    // From here on, values are the mover's.
    const floor = sign > 0 ? alpha : -beta;
    const ceiling = sign > 0 ? beta : -alpha;
    let best = -Infinity;
    let bestIndex = 0;
    let promise: number[] | undefined;
    let children: State[] | undefined;
    for (let tried = 0; tried < moves.length && best < ceiling; tried++) {
      let index = firstIndex;
      if (tried > 0 || firstIndex < 0) {
        if (!promise) {
          if (depth >= this.#sortingDepth) children = moves.map((move) => game.apply(state, move));
          promise = this.#promiseOf(state, moves, children, player, ply);
          if (firstIndex >= 0) promise[firstIndex] = -Infinity;
        }
        index = takeBest(promise);
      }
      const child = children ? children[index]! : game.apply(state, moves[index]!);
      const childPath = game.hash ? 0 : extendPath(path, index);
      const low = Math.max(floor, best);
      let value = Infinity;
      if (tried > 0 && depth > 1 && !game.chances) {
        const reduced = depth - this.#reduction(depth, tried);
        value = this.#child(sign, child, childPath, ply, reduced, low, low + NULL_WINDOW);
        if (value >= ceiling && reduced < depth) value = Infinity;
      }
      if (value === Infinity || (value > low && value < ceiling))
        value = this.#child(sign, child, childPath, ply, depth, low, ceiling);
      if (this.stopped) return 0;
      if (value <= best) continue;
      best = value;
      bestIndex = index;
    }

    if (best >= ceiling) {
      const id = (this.#killers[ply] = this.#ids.idOf(moves[bestIndex], player));
      this.#history[id]! += depth * depth;
    }
    const value = sign * best + 0;
    table.store(
      key,
      this.horizons === horizonsBefore ? Infinity : depth,
      value > alpha ? fromRoot(value, -ply) : -Infinity,
      value < beta ? fromRoot(value, -ply) : Infinity,
      bestIndex,
    );
    return value;
  }

  /** The value of a child for a mover of this `sign`, between that mover's bounds. */
  #child(
    sign: number,
    child: State,
    path: number,
    ply: number,
    depth: number,
    low: number,
    high: number,
  ) {
    return sign > 0
      ? this.#search(child, path, ply + 1, depth - 1, low, high)
      : -this.#search(child, path, ply + 1, depth - 1, -high, -low);
  }

  /** A trained bot's order is good enough that its late moves get a shallower look at first. */
  #reduction(depth: number, tried: number): number {
    if (!this.#options.shareOf || depth < 3 || tried < 2) return 0;
    return Math.min(depth - 2, Math.floor(0.5 + 0.6 * Math.log(depth) * Math.log(tried + 1)));
  }

  /** A figure for each move that is higher for those to try sooner. */
  #promiseOf(
    state: State,
    moves: readonly Move[],
    children: State[] | undefined,
    player: Player,
    ply: number,
  ) {
    if (children) {
      this.nodes += children.length;
      return children.map((child) => {
        const outcome = this.#game.outcome(child);
        return (
          this.#signs[player]! * (outcome ? this.#finalValue(outcome, ply) : this.#estimate(child))
        );
      });
    }
    return moves.map((move) => {
      const id = this.#ids.idOf(move, player);
      const urgency = this.#options.isForcing?.(state, move)
        ? 2
        : id === this.#killers[ply]
          ? 1
          : 0;
      return urgency * 1e12 + this.#history[id]!;
    });
  }

  /** The mover may settle for the evaluation, unless there is nothing but forcing moves. */
  #valueAtHorizon(state: State, ply: number, depth: number, alpha: number, beta: number): number {
    const game = this.#game;
    this.horizons++;
    if (!this.#options.isForcing || depth <= -MOST_FORCING_PLIES) return this.#estimate(state);
    const sign = this.#signs[game.turn(state)]!;
    const moves = game.legalMoves(state);
    const forcing = moves.filter((move) => this.#options.isForcing?.(state, move));
    const [floor, ceiling] = sign > 0 ? [alpha, beta] : [-beta, -alpha];
    let best = forcing.length < moves.length ? sign * this.#estimate(state) : -Infinity;
    if (best >= ceiling) return sign * best + 0;
    const children = forcing.map((move) => game.apply(state, move));
    const promise = game.chances
      ? forcing.map(() => 0)
      : this.#promiseOf(state, forcing, children, game.turn(state), ply);
    for (let tried = 0; tried < forcing.length && best < ceiling && !this.stopped; tried++) {
      const child = children[takeBest(promise)]!;
      best = Math.max(
        best,
        this.#child(sign, child, 0, ply, depth, Math.max(floor, best), ceiling),
      );
    }
    return sign * best + 0;
  }

  /** A mean has no use for the bounds, so each result is searched in full. */
  #meanOver(
    chances: readonly Chance<Move>[],
    state: State,
    path: number,
    ply: number,
    depth: number,
  ) {
    let sum = 0;
    for (const [index, { move, weight }] of chances.entries()) {
      const next = this.#game.apply(state, move);
      sum += weight * this.#search(next, extendPath(path, index), ply, depth, -Infinity, Infinity);
      if (this.stopped) return 0;
    }
    return sum / totalWeight(chances);
  }

  #finalValue(outcome: Outcome, ply: number): number {
    return (2 * standings(this.#game, outcome)[this.#player]!.reward - 1) * (WIN - ply) + 0;
  }

  #estimate(state: State): number {
    const game = this.#game;
    if (this.#options.shareOf)
      return this.#signs[0]! * (2 * this.#options.shareOf(state) - 1) * (SURE_WIN - 1);
    // Any larger, and an unfinished game would pass for a won or a lost one.
    const guess = game.evaluate?.(state) || 0;
    const value = Math.max(-LARGEST_EVALUATION, Math.min(LARGEST_EVALUATION, guess));
    return this.#signs[game.turn(state)]! * value + 0;
  }

  #keyOf(state: State, path: number): number {
    return this.#game.hash ? keyOfHash(this.#game.hash(state)) : path;
  }
}

/** The table counts the plies to a win from the state it stores, and the search from the root. */
function fromRoot(value: number, ply: number): number {
  return Math.abs(value) < SURE_WIN ? value : value - Math.sign(value) * ply;
}

/** The index of the highest figure, which is then struck out. */
function takeBest(promise: number[]): number {
  let best = 0;
  for (let index = 1; index < promise.length; index++)
    if (promise[index]! > promise[best]!) best = index;
  promise[best] = -Infinity;
  return best;
}
