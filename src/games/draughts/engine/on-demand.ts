/** The bots and the judge, which fetch the weights and tables only once they are wanted. */
import type { Bot } from '../../../bots/bot.js';
import { badArgument } from '../../../core/arguments.js';
import type { Judge } from '../../../records/judge.js';
import { hasUsualRules, type Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';

type DraughtsBot = Bot<DraughtsState, DraughtsMove>;

const USUAL_NODES = 100_000;

/**
 * An alpha-beta engine for any variant. Its values are in hundredths of a man, and a forced win
 * is 30,000 less the plies that it takes. The seed only chooses between equally good moves.
 */
export function draughtsEngine(game: Draughts): DraughtsBot {
  if (game?.name !== 'draughts')
    throw badArgument('The engine plays a game of draughts', game, 'draughtsEngine(draughts())');
  return onceLoaded('alphabeta', async () =>
    hasUsualRules(game)
      ? (await import('./engine.js')).tunedEngine(game)
      : (await import('../../../bots/alpha-beta.js')).alphaBetaBot(game),
  );
}

export const bots = {
  alphabeta: draughtsEngine,
  fallible: (game: Draughts) =>
    onceLoaded('fallible', async () => (await import('./fallible.js')).fallibleEngine(game)),
};

export function judge(game: Draughts): Judge<DraughtsState, DraughtsMove> {
  return {
    unit: 'hundredths of a man',
    bigLoss: 60,
    decided: 300,
    effort: (level) => ({ iterations: USUAL_NODES * 4 ** level }),
    weigh: async (...question) => (await import('./engine.js')).weigh(game, ...question),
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
