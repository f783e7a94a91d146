import { viewToMove, type Bot } from '../../../bots/bot.js';
import { TimeManager } from '../../../bots/deepening.js';
import type { Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { Memory } from './memory.js';
import { prepare, Thinker } from './thinker.js';

/** A value that falls by more than this from one depth to the next earns more time. */
const WORRYING_FALL = 15;

export function tunedEngine(game: Draughts): Bot<DraughtsState, DraughtsMove> {
  const variant = variantNamed(game.settings.variant);
  prepare(variant);
  const memory = new Memory(variant);
  return {
    name: 'alphabeta',
    async choose(state, budget = {}) {
      const pace = new TimeManager<number>(budget, WORRYING_FALL);
      const view = viewToMove(game, state);
      return memory.lendSearch(view, budget, async (search) => {
        const thinker = new Thinker(variant, view, budget, pace.deadline, search);
        const { rated, depth } = await thinker.rank({
          lines: budget.lines,
          isEnough: (ranking) => pace.isEnough(ranking, thinker.moves.length),
        });
        const choice = { ...thinker.lineOf(rated[0], depth), depth, iterations: thinker.nodes };
        if (budget.lines === undefined) return choice;
        return { ...choice, lines: rated.map((each) => thinker.lineOf(each, depth)) };
      });
    },
  };
}
