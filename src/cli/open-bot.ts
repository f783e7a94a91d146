import { GridwrightError } from '../base/error.js';
import { isRecord } from '../base/json.js';
import type { Bot } from '../bots/bot.js';
import { createBot, type PlayableKit } from '../kit/bots.js';
import { importDefault, isModulePath } from './user-module.js';

export const BOT_NAMES = 'random, alphabeta, mcts; greedy, equity, sim; or the path of a module';

/** A built-in bot, or a module whose default export is a bot or makes one from the game. */
export async function openBot(kit: PlayableKit, name?: string): Promise<Bot<unknown, unknown>> {
  if (name === undefined || !isModulePath(name)) return createBot(kit, name?.toLowerCase());
  const exported = await importDefault(name);
  const bot = isFactory(exported) ? await exported(kit.game) : exported;
  if (isBot(bot)) return bot;
  const message =
    'This is not a bot: it lacks choose(). Export { name, choose }, or a function that returns that.';
  throw new GridwrightError('not-a-bot', message, { file: name });
}

function isFactory(value: unknown): value is (game: unknown) => unknown {
  return typeof value === 'function';
}

function isBot(value: unknown): value is Bot<unknown, unknown> {
  return isRecord(value) && typeof value.choose === 'function';
}
