import { requireMethods } from '../core/game/contract.js';
import { Random } from '../core/game/random.js';
import type { Game } from '../core/game/rules.js';
import { viewToMove, type Bot } from './bot.js';

/** Plays any legal move. */
export function randomBot<State, Move>(game: Game<State, Move>): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  return {
    name: 'random',
    async choose(state, { seed = 0 } = {}) {
      const move = new Random(seed).pick(game.legalMoves(viewToMove(game, state)));
      return { move, value: 0, depth: 0, line: [move], iterations: 0 };
    },
  };
}
