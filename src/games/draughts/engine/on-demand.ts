/** The bots, their levels and the judge, which fetch the weights and tables only once they are wanted. */
import type { Bot } from '../../../bots/bot.js';
import { badArgument } from '../../../core/arguments.js';
import type { Level } from '../../../core/game/definition.js';
import { loadOnce } from '../../../core/load-once.js';
import type { Judge } from '../../../records/judge.js';
import { hasUsualRules, type Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';

type DraughtsBot = Bot<DraughtsState, DraughtsMove>;

const USUAL_NODES = 100_000;
const timeMs = 1000;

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
    onceLoaded('fallible', async () => (await import('./engine.js')).fallibleEngine(game)),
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
  const loaded = loadOnce(load);
  return {
    name,
    async warmUp() {
      await loaded();
    },
    choose: async (state, budget) => (await loaded()).choose(state, budget),
  };
}

/** docs/bots.md has the steps between them. */
export const levels: Readonly<Record<string, Level>> = {
  beginner: { bot: 'fallible', budget: { depth: 1 } },
  novice: { bot: 'fallible', budget: { depth: 2 }, haste: 0.07 },
  casual: { bot: 'fallible', budget: { depth: 2 } },
  improver: { bot: 'fallible', budget: { depth: 3 } },
  club: { bot: 'fallible', budget: { depth: 5, timeMs } },
  advanced: { bot: 'alphabeta', budget: { depth: 6, timeMs } },
  expert: { bot: 'alphabeta', budget: { depth: 9, timeMs } },
  master: { bot: 'alphabeta', budget: { timeMs: 1500 } },
};
