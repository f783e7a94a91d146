/** The bots and levels of a game: its own, and those that every game has. */
import { GridwrightError } from '../core/error.js';
import { alphaBetaBot } from './alpha-beta.js';
import type { Bot } from './bot.js';
import { mctsBot } from './mcts.js';
import { randomBot } from './random.js';
import { listOf, quote } from '../core/text/wording.js';
import type { GameDefinition, Level } from '../core/game/definition.js';
import type { OpenedGame } from '../core/game/open.js';

const GENERAL_BOTS: GameDefinition['bots'] = {
  random: randomBot,
  alphabeta: alphaBetaBot,
  mcts: mctsBot,
};

/** To `mcts`, a ply of depth is a thousand playouts. */
const GENERAL_LEVELS: Readonly<Record<string, Level>> = {
  beginner: { bot: 'random' },
  casual: { budget: { depth: 2, timeMs: 1000 } },
  club: { budget: { depth: 6, timeMs: 1000 } },
  expert: { budget: { timeMs: 1500 } },
};

export function botNamesOf({ bots }: GameDefinition): string[] {
  return Object.keys({ ...GENERAL_BOTS, ...bots });
}

export function levelsOf({ levels = GENERAL_LEVELS }: GameDefinition): ReadonlyMap<string, Level> {
  return new Map(Object.entries(levels));
}

function strongestBotOf({ definition, game }: OpenedGame): string {
  return definition.strongestBot ?? (game.evaluate ? 'alphabeta' : 'mcts');
}

/** The bot called `name`, or else the strongest for this game. */
export function createBot(
  opened: OpenedGame,
  name = strongestBotOf(opened),
): Bot<unknown, unknown> {
  const { definition, game } = opened;
  const create = new Map(Object.entries({ ...GENERAL_BOTS, ...definition.bots })).get(name);
  if (create) return create(game);
  const choices = listOf(
    [...new Set([...botNamesOf(definition), ...levelsOf(definition).keys()])],
    'or',
  );
  const message = `There is no bot ${quote(name)} for ${game.name}. Choose ${choices}.`;
  throw new GridwrightError('unknown-bot', message);
}
