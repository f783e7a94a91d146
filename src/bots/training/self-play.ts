// oxlint-disable no-non-null-assertion -- indexes are players, weights, or below a list's length
import { drawChance } from '../../core/game/chance.js';
import type { Game } from '../../core/game/rules.js';
import { standings } from '../../core/game/standings.js';
import type { FastRandom } from '../fast-random.js';
import type { FeaturesOf } from './features.js';
import { logistic, Reader, type Network } from './network.js';

/** A game that is still going by then counts as drawn. */
export const LONGEST_GAME = 600;
/** The most of a game's moves that explore. Dice do most of that by themselves. */
const [RANDOM_MOVES, RANDOM_MOVES_WITH_DICE] = [0.45, 0.04];
/** How far a position learns from the rest of its game, and not only from the next position. */
const LAMBDA = 0.6;

/** A network's opinion of the states of a game. */
export class Evaluator<State, Move> {
  readonly network: Network;
  readonly #game: Game<State, Move>;
  readonly #read: FeaturesOf<State>;
  readonly #readers: readonly Reader[];

  constructor(game: Game<State, Move>, read: FeaturesOf<State>, network: Network) {
    this.network = network;
    this.#game = game;
    this.#read = read;
    this.#readers = [0, 1].map((player) => new Reader(network.layout, player));
  }

  /** The first player's expected share in an unfinished state that a move has led to. */
  shareOf(state: State): number {
    const player = this.#game.turn(state);
    const sum = this.#readers[player]!.sum(this.#read(state), this.network.weights);
    return logistic(player === 0 ? sum : -sum);
  }

  /** The places of the weights that make up the worth of a state. */
  weightsOf(state: State): Int32Array {
    const reader = this.#readers[this.#game.turn(state)]!;
    reader.sum(this.#read(state), this.network.weights);
    const places = reader.indexes.slice();
    for (let at = 0; at < places.length; at++) places[at]! += reader.offset;
    return places;
  }

  /** The state after the move that looks best one ply ahead, and the first player's share there. */
  greedy(state: State, moves: readonly Move[]): { after: State; share: number } {
    const game = this.#game;
    const sign = game.turn(state) === 0 ? 1 : -1;
    let after = state;
    let share = -sign * Infinity;
    for (const move of moves) {
      const next = game.apply(state, move);
      const nextShare = finalShare(game, next) ?? this.shareOf(next);
      if (sign * nextShare <= sign * share) continue;
      after = next;
      share = nextShare;
    }
    return { after, share };
  }
}

/** The first player's share of a finished game. */
export function finalShare<State>(game: Game<State, unknown>, state: State): number | undefined {
  const outcome = game.outcome(state);
  return outcome && standings(game, outcome)[0]!.reward;
}

export function afterRolls<State, Move>(
  game: Game<State, Move>,
  from: State,
  random: FastRandom,
): State {
  let state = from;
  for (let chances; (chances = game.chances?.(state));)
    state = game.apply(state, drawChance(chances, random).move);
  return state;
}

/**
 * Plays one game against itself, and moves the worth of each position toward that of those after
 * it: TD(λ), worked backwards from the end. Gives the number of positions that it learned from.
 */
export function learnFromGame<State, Move>(
  game: Game<State, Move>,
  evaluator: Evaluator<State, Move>,
  rate: number,
  random: FastRandom,
): number {
  // Wild games show many kinds of position, and careful ones reach the end that good play does.
  const exploration = random.fraction() * (game.chances ? RANDOM_MOVES_WITH_DICE : RANDOM_MOVES);
  const steps: { places: Int32Array; sign: number; share: number; wasGreedy: boolean }[] = [];
  let state = afterRolls(game, game.start(random.below(2 ** 31)), random);
  for (let moves; steps.length < LONGEST_GAME && (moves = game.legalMoves(state)).length > 0;) {
    const { after, share } = evaluator.greedy(state, moves);
    const wasGreedy = moves.length === 1 || random.fraction() >= exploration;
    Object.assign(steps.at(-1) ?? {}, { share, wasGreedy });
    state = wasGreedy ? after : game.apply(state, random.pick(moves));
    if (game.outcome(state)) break;
    steps.push({
      places: evaluator.weightsOf(state),
      sign: game.turn(state) === 0 ? 1 : -1,
      share: 0.5,
      wasGreedy: true,
    });
    state = afterRolls(game, state, random);
    steps.at(-1)!.share = finalShare(game, state) ?? 0.5;
  }

  const { weights } = evaluator.network;
  let target = finalShare(game, state) ?? 0.5;
  for (const { places, sign, share, wasGreedy } of steps.toReversed()) {
    // What follows a random move says nothing about the position before it.
    target = wasGreedy ? share + LAMBDA * (target - share) : share;
    let sum = 0;
    for (let at = 0; at < places.length; at++) sum += weights[places[at]!]!;
    const error = sign * (target - logistic(sign * sum));
    const step = (rate * error) / places.length;
    for (let at = 0; at < places.length; at++) weights[places[at]!]! += step;
  }
  return steps.length;
}
