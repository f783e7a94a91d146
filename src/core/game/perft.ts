import { badArgument, blamingArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { limits, pastLimit } from '../limits.js';
import { requireMethods } from './contract.js';
import { Match } from './match.js';
import type { Game, PerftOptions } from './rules.js';

const RULE = 'perft() takes a state';
const EXAMPLE = 'perft(game, game.start(), 5)';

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
  requireMethods(game, 'legalMoves');
  if (state instanceof Match) throw badArgument(RULE, state, EXAMPLE);
  blamingArgument(RULE, state, EXAMPLE, () => game.chances?.(state) ?? game.legalMoves(state));
  if (depth === 0) return 1;
  if (game.countLeaves) return game.countLeaves(state, depth, options);
  return countFrom(game, state, depth);
}

/** Each result of a roll is a branch, and takes no ply. */
function countFrom<State, Move>(game: Game<State, Move>, state: State, depth: number): number {
  const rolls = game.chances?.(state)?.map(({ move }) => move);
  const moves = rolls ?? game.legalMoves(state);
  const left = rolls ? depth : depth - 1;
  if (left === 0) return moves.length;
  return moves.reduce((sum, move) => sum + countFrom(game, game.apply(state, move), left), 0);
}
