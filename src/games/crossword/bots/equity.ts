import { viewToMove, type Bot } from '../../../bots/bot.js';
import { Equipment } from '../rules/equipment.js';
import type { CrosswordGame, CrosswordMove, CrosswordState } from '../types.js';
import { Evaluator } from './evaluator.js';

/** Makes the play or the exchange whose score, plus the worth of the tiles kept, is highest. */
export function equityBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove> {
  const evaluator = new Evaluator(new Equipment(game), game.lexicon);
  return {
    name: 'equity',
    async choose(state) {
      const { move, value } = evaluator.best(viewToMove(game, state));
      return { move, value, depth: 1, line: [move], iterations: 1 };
    },
  };
}
