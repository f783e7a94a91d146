import { GridwrightError } from '../base/error.js';
import { limits, pastLimit } from '../base/limits.js';
import type { Game, PerftOptions } from './rules.js';

/** The number of move sequences of exactly `depth` plies: the standard test of a generator. */
export function perft<State, Move>(
  game: Game<State, Move>,
  state: State,
  depth: number,
  options?: PerftOptions,
): number {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new GridwrightError('bad-option', `A depth is a whole number from 0 up, not ${depth}.`);
  }
  if (depth > limits.nesting) throw pastLimit(limits.nesting, 'plies of depth');
  if (depth === 0) return 1;
  if (game.countLeaves) return game.countLeaves(state, depth, options);
  const moves = game.legalMoves(state);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(game, game.apply(state, move), depth - 1), 0);
}
