/** Every game that the playground has: users' modules, then those built in. For page and worker. */
import { GridwrightError, messageOf } from '../../core/error.js';
import { fetchBytes, type Host } from '../../core/game/host.js';
import { isRecord, type JsonObject } from '../../core/json.js';
import { definitionOf, type GameDefinition } from '../../core/game/definition.js';
import { openGame, optionsAmong, type OpenedGame } from '../../core/game/open.js';
import { guardGame } from '../../core/game/guard.js';
import { prepareToRead } from '../../core/text/encoding.js';
import { builtInGames } from '../../games/built-in.js';
import { quote } from '../../core/text/wording.js';
import { LoadError, loadPart } from './shell/problem.js';
import { loadSite, siteUrl, type Site } from './site.js';
import { optionFiles } from './storage/file-store.js';

export async function loadDefinition(name: string): Promise<GameDefinition> {
  const module = (await loadSite()).modules.find((other) => other.name === name);
  if (module) return loadModule(module);
  const load = builtInGames.get(name);
  if (load) return (await loadPart(`The game ${quote(name)}`, load)).default;
  const advice = 'If it is your own, name its module after "gridwright serve".';
  throw new GridwrightError(
    'unknown-game',
    `There is no game called ${quote(name)} here. ${advice}`,
  );
}

/** All that load, in the order to list them. One that fails is given to `onFault`, and left out. */
export async function loadDefinitions(
  onFault: (error: unknown) => void,
): Promise<GameDefinition[]> {
  const { modules, onlyModules } = await loadSite();
  const builtIn = onlyModules ? [] : builtInGames.keys();
  const names = new Set([...modules.map(({ name }) => name), ...builtIn]);
  const loaded = await Promise.all(
    Array.from(names, (name) => loadDefinition(name).catch(onFault)),
  );
  return loaded.filter((definition) => definition !== undefined);
}

/** The game that a saved match or a form describes. Settings that are not options are passed over. */
export async function openNamedGame(name: string, settings: JsonObject = {}): Promise<OpenedGame> {
  const definition = await loadDefinition(name);
  return openGame(definition, optionsAmong(definition, settings), browserHost);
}

function loadModule({ name, file, url }: Site['modules'][number]): Promise<GameDefinition> {
  // Whatever is wrong, the cure is to mend the file and reload, and stored games stay as they are.
  return loadPart(file, async () => {
    const module: unknown = await import(/* @vite-ignore */ siteUrl(url).href);
    const definition = definitionOf(isRecord(module) ? module.default : undefined);
    if (definition.name === name) return guarded(definition, file);
    throw new Error(`its game is no longer named ${quote(name)}, so start the server again`);
  });
}

/** Whatever the game throws then names the file, the member and the arguments. */
function guarded(definition: GameDefinition, file: string): GameDefinition {
  const create = definition.create?.bind(definition);
  if (!create) return definition;
  return { ...definition, create: async (...args) => guardGame(await create(...args), file) };
}

/** Fetches the files that ship with the playground, and reads those chosen for options. */
export const browserHost: Host = {
  read,
  list: () => optionFiles.names(),
  warn: () => {},
};

async function read(location: string | URL): Promise<Uint8Array> {
  if (typeof location === 'string') {
    const bytes = await optionFiles.read(location.replace(/^\.\//, ''));
    await prepareToRead(bytes);
    return bytes;
  }
  try {
    return await fetchBytes(location);
  } catch (error) {
    const name = location.pathname.split('/').at(-1) ?? '';
    const cause = messageOf(error).replace(/^Cannot be read: /, '');
    throw new LoadError(name.endsWith('.lexicon') ? 'The word list' : `The file ${name}`, cause);
  }
}
