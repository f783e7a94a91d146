import { viewToMove, type Bot } from '../../../bots/bot.js';
import type { CrosswordGame, CrosswordMove, CrosswordState } from '../types.js';

/** Makes the play that scores most, and passes if there is none. */
export function greedyBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove> {
  return {
    name: 'greedy',
    async choose(state) {
      const [best] = game.plays(viewToMove(game, state), 1);
      const move = best ?? { kind: 'pass' };
      return { move, value: best?.score ?? 0, depth: 1, line: [move], iterations: 1 };
    },
  };
}
