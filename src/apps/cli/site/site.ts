import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GridwrightError } from '../../../core/error.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { JsonObject } from '../../../core/json.js';
import { quote } from '../../../core/text/wording.js';
import { builtInDefinitions } from '../../../games/built-in.js';
import { isModulePath } from '../../../node/user-module.js';
import { writing } from '../../../node/write-file.js';
import { asFailure } from '../failure.js';
import { loadDefinition } from '../open-game.js';
import { engineRoute } from './engine-route.js';
import type { LentEngine } from './engines.js';
import { fileHandler, type FileSource } from './static-server.js';

/** The path is the same from src/ and from dist/. */
const PLAYGROUND = fileURLToPath(new URL('../../../../dist/playground', import.meta.url));
const MODULE_PATH = /^\/modules\/(\d+)\/(.+)$/;
const BUNDLE = 'game.js';

/** A user's game. It takes the place of a built-in game of the same name. */
export interface GameModule {
  readonly file: string;
  readonly definition: GameDefinition;
}

export interface SiteOptions {
  /** Bundle a module again for each request, so that a reload shows an edit. */
  readonly followsEdits?: boolean;
  /** The server also hosts tables. */
  readonly hasTables?: boolean;
  /** The engines that the page may ask. */
  readonly engines?: readonly LentEngine[];
}

export async function loadGameModules(files: readonly string[]): Promise<GameModule[]> {
  const modules: GameModule[] = [];
  for (const file of files) {
    const definition = await loadDefinition(isModulePath(file) ? file : `./${file}`);
    const twin = modules.find((other) => other.definition.name === definition.name);
    if (twin) {
      const message = `Its game is named ${quote(definition.name)}, as is the one in ${twin.file}.`;
      throw new GridwrightError('bad-module', `${message} Rename one of them.`, { file });
    }
    modules.push({ file, definition });
  }
  return modules;
}

/** Serves the playground with `modules` among its games. All its links are relative. */
export async function playgroundHandler(
  modules: readonly GameModule[],
  { followsEdits = false, hasTables = false, engines = [] }: SiteOptions = {},
): Promise<RequestListener> {
  const sources = await Promise.all(modules.map(({ file }) => moduleSource(file, followsEdits)));
  const titles = Object.fromEntries(
    engines.map(({ definition, title }) => [definition.name, title]),
  );
  const files = fileHandler(PLAYGROUND, async (path) => {
    if (path === '/site.json') return siteJson(modules, { hasTables, engines: titles });
    const [, index, name = ''] = MODULE_PATH.exec(path) ?? [];
    return sources[Number(index)]?.(name);
  });
  const engine = engines.length > 0 ? engineRoute(engines, hasTables) : files;
  return (request, response) => (request.url === '/engine' ? engine : files)(request, response);
}

/** The games of a site: its modules, and the built-in games that they do not replace. */
export async function gamesOfSite(modules: readonly GameModule[]): Promise<GameDefinition[]> {
  const own = modules.map(({ definition }) => definition);
  const builtIn = await builtInDefinitions();
  return [...own, ...builtIn.filter(({ name }) => !own.some((game) => game.name === name))];
}

/** Writes the playground with `modules` into `folder`, as a site that needs no server of ours. */
export async function writeSite(modules: readonly GameModule[], folder: string): Promise<void> {
  const { bundleModule } = await import('./bundle.js');
  // Bundled first, so that a module with a fault leaves an earlier site as it was.
  const bundles = await Promise.all(modules.map(({ file }) => bundleModule(file, PLAYGROUND)));
  writing(folder, () => {
    cpSync(PLAYGROUND, folder, { recursive: true });
    for (const [index, { code, files }] of bundles.entries()) {
      const home = join(folder, 'modules', String(index));
      mkdirSync(home, { recursive: true });
      writeFileSync(join(home, BUNDLE), code);
      for (const [address, file] of files) cpSync(file, join(home, decodeURIComponent(address)));
    }
    const listing = siteJson(modules, { onlyModules: modules.length > 0 });
    writeFileSync(join(folder, 'site.json'), listing);
  });
}

/** What the page asks first: which games it has, and what the server can do. */
function siteJson(modules: readonly GameModule[], features: JsonObject): string {
  const listed = modules.map(({ file, definition: { name } }, index) => ({
    name,
    file: basename(file),
    url: `modules/${index}/${BUNDLE}`,
  }));
  return JSON.stringify({ modules: listed, ...features });
}

async function moduleSource(file: string, followsEdits: boolean): Promise<FileSource> {
  const { bundleModule } = await import('./bundle.js');
  const bundleNow = () => bundleModule(file, PLAYGROUND, { sourceMap: followsEdits });
  let bundle = await bundleNow();
  return async (name) => {
    if (name !== BUNDLE) {
      const beside = bundle.files.get(name);
      return beside === undefined ? undefined : readFile(beside);
    }
    try {
      if (followsEdits) bundle = await bundleNow();
      return bundle.code;
    } catch (error) {
      // A browser hides why a module was refused, but not what a module throws.
      const { file: faulty, line, column, message } = asFailure(error);
      const place = [faulty, line, column].filter(Boolean).join(':');
      return `throw new Error(${JSON.stringify(`${place}: ${message}`)});`;
    }
  };
}
