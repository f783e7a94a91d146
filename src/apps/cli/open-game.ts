import { GridwrightError, inFile, messageOf } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import { definitionOf, type GameDefinition } from '../../core/game/definition.js';
import {
  createCommandRules,
  createGame,
  optionsAmong,
  type OpenedGame,
} from '../../core/game/open.js';
import type { Host } from '../../core/game/host.js';
import type { Rules } from '../../core/game/rules.js';
import type { SavedMatch } from '../../core/game/saved-match.js';
import { builtInGames } from '../../games/built-in.js';
import { fileHost } from '../../node/files.js';
import { BotError } from '../../session/ask-bot.js';
import { listOf, quote } from '../../core/text/wording.js';
import { badUsage } from './failure.js';
import { settingsFrom, shortFlagsIn, type GameFlags } from './options.js';
import { importDefault, isModulePath } from '../../node/user-module.js';
import { warn } from './terminal.js';

export const GAME_NAMES = `${[...builtInGames.keys()].join(', ')}, or the path of a module`;

/** Reads from disk, and warns on standard error. */
export const nodeHost: Host = { ...fileHost, warn };

/** The definition of a built-in game, or of the module at a path. */
export async function loadDefinition(name: string): Promise<GameDefinition> {
  if (isModulePath(name)) return blaming(name, async () => definitionOf(await importDefault(name)));
  const load = builtInGames.get(name.toLowerCase());
  if (load) return (await load()).default;
  throw new GridwrightError(
    'unknown-game',
    `There is no game ${quote(name)}. Choose ${GAME_NAMES}.`,
  );
}

/** The rules that a command file for `name` follows. */
export async function openRules(name: string, flags: GameFlags): Promise<Rules<unknown, unknown>> {
  const definition = await loadDefinition(name);
  const options = optionsFor(name, definition, flags);
  return blaming(name, () => createCommandRules(definition, options, nodeHost));
}

/** A game with turns. It has the options of `saved`, unless a flag says otherwise. */
export async function openGame(
  name: string,
  flags: GameFlags,
  { saved, host = nodeHost }: { readonly saved?: SavedMatch; readonly host?: Host } = {},
): Promise<OpenedGame> {
  const definition = await loadDefinition(name);
  if (!definition.create)
    throw badUsage(`${name} has no turns to take: it only runs command files.`);
  const earlier = saved?.game === definition.name ? saved.settings : {};
  const options = { ...optionsAmong(definition, earlier), ...optionsFor(name, definition, flags) };
  const game = await blaming(name, () => createGame(definition, options, host));
  return { definition, game, host };
}

/** Runs `work` for the game `name`. If that is a module, whatever goes wrong names it. */
export async function blaming<Result>(
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isModulePath(name) || error instanceof BotError) throw error;
    if (error instanceof GridwrightError) throw inFile(name, error);
    const broken = new GridwrightError('broken-game', `The game threw: ${messageOf(error)}`, {
      file: name,
    });
    throw Object.assign(broken, { cause: error });
  }
}

function optionsFor(name: string, { options = {} }: GameDefinition, flags: GameFlags): JsonObject {
  refuseOtherFlags(name, shortFlagsIn(flags), Object.keys(options));
  return settingsFrom(flags);
}

export function refuseOtherFlags(game: string, given: object, known: readonly string[]): void {
  const others = Object.entries(given)
    .filter(([name, value]) => value !== undefined && !known.includes(name))
    .map(([name]) => `--${name}`);
  if (others.length > 0) throw badUsage(`${game} does not take ${listOf(others, 'or')}.`);
}
