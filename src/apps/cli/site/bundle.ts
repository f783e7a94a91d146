/** Turns a user's game module, with all that it imports, into one file for the browser. */
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { GridwrightError, messageOf } from '../../../core/error.js';

const OWN_PACKAGE = /^gridwright(\/|$)/;
const FILE_BESIDE = /(?<=new URL\(\s*)(['"])([^'"\n]+)\1(?=\s*,\s*import\.meta\.url)/g;
const NOT_IN_A_BROWSER = 'works only in Node, and the playground runs a game in the browser';

export interface Bundle {
  readonly code: string;
  /** The files that it names with `new URL(…, import.meta.url)`, by their URL relative to it. */
  readonly files: ReadonlyMap<string, string>;
}

/** The bundle is served from `modules/N/` in `playground`. Throws `bad-module`, with the place. */
export async function bundleModule(
  file: string,
  playground: string,
  { sourceMap = false } = {},
): Promise<Bundle> {
  const files = new Map<string, string>();
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(file)],
      bundle: true,
      write: false,
      format: 'esm',
      target: 'es2023',
      sourcemap: sourceMap && 'inline',
      logLevel: 'silent',
      plugins: [playgroundLibrary(playground), filesBeside(files)],
    });
    return { code: outputFiles[0]?.text ?? '', files };
  } catch (error) {
    throw badModule(file, error);
  }
}

/** Points imports of this package at the playground's own copy. */
function playgroundLibrary(playground: string): Plugin {
  return {
    name: 'playground-library',
    setup(bundler) {
      bundler.onResolve({ filter: OWN_PACKAGE }, ({ path }) => {
        const module = `library/${path.replace(OWN_PACKAGE, '') || 'index'}.js`;
        if (existsSync(join(playground, module)))
          return { path: `../../${module}`, external: true };
        return { errors: [{ text: `"${path}" ${NOT_IN_A_BROWSER}.` }] };
      });
    },
  };
}

/** Gives each file that the code finds by `import.meta.url` an address beside the bundle. */
function filesBeside(files: Map<string, string>): Plugin {
  const addressFor = (file: string) => {
    const folder = createHash('sha1').update(dirname(file)).digest('hex');
    const address = `${folder}/${encodeURIComponent(basename(file))}`;
    files.set(address, file);
    return address;
  };
  return {
    name: 'files-beside',
    setup(bundler) {
      bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => ({
        loader: extname(path).endsWith('ts') ? 'ts' : 'js',
        contents: (await readFile(path, 'utf8')).replaceAll(FILE_BESIDE, (literal) => {
          const file = resolve(dirname(path), literal.slice(1, -1));
          const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
          return isFile ? JSON.stringify(addressFor(file)) : literal;
        }),
      }));
    },
  };
}

function badModule(file: string, error: unknown): GridwrightError {
  const [first] = isBuildFailure(error) ? error.errors : [];
  const { text = messageOf(error), location } = first ?? {};
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1] ?? '';
  const message = isBuiltin(missing) ? `"${missing}" ${NOT_IN_A_BROWSER}.` : text;
  const place = location && {
    file: location.file,
    line: location.line,
    column: location.column + 1,
  };
  return new GridwrightError('bad-module', message, place ?? { file });
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && 'errors' in error;
}
