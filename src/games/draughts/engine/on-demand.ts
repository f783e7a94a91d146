/** The definition's bots and judge, which fetch the weights and tables only once they are wanted. */
import type { Bot } from '../../../bots/bot.js';
import type { Judge } from '../../../records/judge.js';
import type { Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';

type DraughtsBot = Bot<DraughtsState, DraughtsMove>;

const USUAL_NODES = 100_000;

export const bots = {
  alphabeta: (game: Draughts) =>
    onceLoaded('alphabeta', async () => (await import('./engine.js')).draughtsEngine(game)),
  fallible: (game: Draughts) =>
    onceLoaded('fallible', async () => (await import('./fallible.js')).fallibleEngine(game)),
};

export function judge(game: Draughts): Judge<DraughtsState, DraughtsMove> {
  return {
    unit: 'hundredths of a man',
    bigLoss: 60,
    decided: 300,
    effort: (level) => ({ iterations: USUAL_NODES * 4 ** level }),
    weigh: async (...question) => (await import('./weigh.js')).weigh(game, ...question),
  };
}

function onceLoaded(name: string, load: () => Promise<DraughtsBot>): DraughtsBot {
  let loading: Promise<DraughtsBot> | undefined;
  return {
    name,
    async warmUp() {
      await (loading ??= load());
    },
    choose: async (state, budget) => (await (loading ??= load())).choose(state, budget),
  };
}
