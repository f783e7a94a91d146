import { readFileSync, statSync } from 'node:fs';
import { GridwrightError, inFile, namingFile } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import type { Bot } from '../../bots/bot.js';
import { botNamesOf, createBot, levelsOf } from '../../bots/roster.js';
import type { OpenedGame } from '../../core/game/open.js';
import { reading } from '../../node/files.js';
import { startEngine } from '../../node/engine-process.js';
import { listOf, quote } from '../../core/text/wording.js';
import { asFailure } from './failure.js';
import { importDefault } from '../../node/user-module.js';

export const BOT_NAMES =
  'a bot or a level that "gridwright games" lists, or the path of a module or of a trained bot';

const SCRIPT = /\.[cm]?[jt]s$/;

/** Two letters at least, or it could be a drive. */
const ENGINE = /^([a-z]{2,}):(.*)$/is;

export function namesProgram(name: string): boolean {
  return ENGINE.test(name);
}

/** A program's command may hold a path too. */
export function namesModule(name: string): boolean {
  return SCRIPT.test(name) && !namesProgram(name);
}

/** Whether a bot's name is that of a module or a program, which only the command line may give. */
export function namesCode(name: string): boolean {
  return namesProgram(name) || SCRIPT.test(name);
}

/** A bot or a level of the game, a trained bot's file, another program, or a module that exports a bot or makes one. */
export async function openBot(opened: OpenedGame, name?: string): Promise<Bot<unknown, unknown>> {
  const bot = await findBot(opened, name);
  await bot.warmUp?.();
  return bot;
}

async function findBot(opened: OpenedGame, name?: string): Promise<Bot<unknown, unknown>> {
  if (name === undefined) return createBot(opened);
  const [, protocol, command] = ENGINE.exec(name) ?? [];
  if (protocol !== undefined && command !== undefined) return openEngine(opened, protocol, command);
  if (!SCRIPT.test(name)) return openByName(opened, name);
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

/** The game's own names come before files. */
async function openByName(opened: OpenedGame, typed: string): Promise<Bot<unknown, unknown>> {
  const names = [...botNamesOf(opened.definition), ...levelsOf(opened.definition).keys()];
  const name = names.find((known) => known.toLowerCase() === typed.toLowerCase());
  const isFile = () => /[./\\]/.test(typed) || statSync(typed, { throwIfNoEntry: false })?.isFile();
  if (name !== undefined || !isFile()) return createBot(opened, name ?? typed);
  const { trainedBot } = await import('../../bots/trained.js');
  const bytes = reading(typed, () => readFileSync(typed));
  return namingFile(typed, () => trainedBot(opened.game, bytes));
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
