import { GridwrightError, inFile } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import type { Bot, Budget } from '../../bots/bot.js';
import { thinkingTime } from '../../bots/deadline.js';
import { botNamesOf, createBot, levelsOf } from '../../bots/roster.js';
import type { OpenedGame } from '../../core/game/open.js';
import { startEngine } from '../../node/engine-process.js';
import { listOf, quote } from '../../core/text/wording.js';
import { asFailure } from './failure.js';
import { importDefault, isModulePath } from './user-module.js';

export const BOT_NAMES = 'a bot or a level that "gridwright games" lists, or the path of a module';

/** Two letters at least, or it could be a drive. */
const ENGINE = /^([a-z]{2,}):(.*)$/is;

export function namesProgram(name: string): boolean {
  return ENGINE.test(name);
}

/** A program's command may hold a path too. */
export function namesModule(name: string): boolean {
  return isModulePath(name) && !namesProgram(name);
}

/** Whether a bot's name is that of a module or a program, which only the command line may give. */
export function namesCode(name: string): boolean {
  return namesProgram(name) || isModulePath(name);
}

/** A bot or a level of the game, another program, or a module that exports a bot or makes one. */
export async function openBot(opened: OpenedGame, name?: string): Promise<Bot<unknown, unknown>> {
  const bot = await findBot(opened, name);
  await bot.warmUp?.();
  return bot;
}

async function findBot(opened: OpenedGame, name?: string): Promise<Bot<unknown, unknown>> {
  if (name === undefined) return createBot(opened);
  const [, protocol, command] = ENGINE.exec(name) ?? [];
  if (protocol !== undefined && command !== undefined) return openEngine(opened, protocol, command);
  if (!isModulePath(name)) return openByName(opened, name);
  const exported = await importDefault(name);
  const bot = isFactory(exported) ? await madeBy(name, () => exported(opened.game)) : exported;
  if (isBot(bot)) return bot;
  const message =
    'This is not a bot: it lacks choose(). Export { name, choose }, or a function that returns that.';
  throw new GridwrightError('not-a-bot', message, { file: name });
}

async function madeBy(file: string, factory: () => unknown): Promise<unknown> {
  try {
    return await factory();
  } catch (cause) {
    throw inFile(file, asFailure(cause));
  }
}

/** A level thinks as much as the level says, whatever the flags do. */
function openByName(opened: OpenedGame, typed: string): Bot<unknown, unknown> {
  const levels = levelsOf(opened.definition);
  const bots = botNamesOf(opened.definition);
  const name =
    [...bots, ...levels.keys()].find((known) => known.toLowerCase() === typed.toLowerCase()) ??
    typed;
  const level = bots.includes(name) ? undefined : levels.get(name);
  if (!level) return createBot(opened, name);
  const bot = createBot(opened, level.bot);
  const choose = (state: unknown, { seed, signal, clock, lines }: Budget = {}) =>
    bot.choose(state, { ...level.budget, seed, signal, clock, lines });
  return {
    name,
    choose,
    ownTimeMs: thinkingTime(level.budget ?? {}),
    valuesAreShares: bot.valuesAreShares,
    warmUp: async () => bot.warmUp?.(),
    close: () => bot.close?.(),
  };
}

function openEngine({ definition, game }: OpenedGame, protocol: string, command: string) {
  const engines = new Map(Object.entries(definition.engines ?? {}));
  const create = engines.get(protocol.toLowerCase());
  if (create && command.trim() !== '') return create(game, () => startEngine(command));
  const forms = [...engines.keys()].map((known) => `${known}:COMMAND`);
  const advice = forms.length > 0 ? `Write ${listOf(forms, 'or')}.` : 'It plays no other programs.';
  throw new GridwrightError(
    'unknown-bot',
    `There is no bot ${quote(`${protocol}:${command}`)} for ${game.name}. ${advice}`,
  );
}

function isFactory(value: unknown): value is (game: unknown) => unknown {
  return typeof value === 'function';
}

function isBot(value: unknown): value is Bot<unknown, unknown> {
  return isRecord(value) && typeof value.choose === 'function';
}
