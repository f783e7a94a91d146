import { GridwrightError, messageOf } from '../../base/error.js';
import { fetchBytes } from '../../base/fetch-bytes.js';
import type { JsonObject } from '../../base/json.js';
import { builtInGames } from '../../games/built-in.js';
import type { GameDefinition } from '../../definition/definition.js';
import { openGame, optionsAmong, type OpenedGame } from '../../definition/open.js';
import type { Host } from '../../game/host.js';
import { quote } from '../../text/wording.js';
import { LoadError, loadPart } from './shell/problem.js';
import { optionFiles } from './storage/file-store.js';

/** Fetches the files that ship with the playground, and reads those chosen for options. */
export const browserHost: Host = {
  read,
  list: () => optionFiles.names(),
  warn: () => {},
};

export async function loadDefinition(name: string): Promise<GameDefinition> {
  const load = builtInGames.get(name);
  if (!load) throw new GridwrightError('unknown-game', `There is no game called ${quote(name)}.`);
  return (await loadPart(`The game ${quote(name)}`, load)).default;
}

export async function loadDefinitions(
  onFault: (error: unknown) => void,
): Promise<GameDefinition[]> {
  const loading = Array.from(builtInGames.keys(), (name) => loadDefinition(name).catch(onFault));
  return (await Promise.all(loading)).filter((definition) => definition !== undefined);
}

export async function openPlayableKit(name: string, settings: JsonObject): Promise<OpenedGame> {
  const definition = await loadDefinition(name);
  return openGame(definition, optionsAmong(definition, settings), browserHost);
}

async function read(location: string | URL): Promise<Uint8Array> {
  if (typeof location === 'string') return optionFiles.read(location.replace(/^\.\//, ''));
  try {
    return await fetchBytes(location);
  } catch (error) {
    const name = location.pathname.split('/').at(-1) ?? '';
    const cause = messageOf(error).replace(/^Cannot be read: /, '');
    throw new LoadError(name.endsWith('.lexicon') ? 'The word list' : `The file ${name}`, cause);
  }
}
