import { Console } from 'node:console';
import { statSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { GridwrightError, messageOf } from '../core/error.js';
import { isRecord } from '../core/json.js';
import { reading, whenReady } from './files.js';

const TYPESCRIPT = /\.[cm]?ts$/;

let typeScriptLoader: Promise<void> | undefined;

/** Whether an argument names a module, as opposed to something built in. */
export function isModulePath(argument: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(argument);
}

export async function importDefault(file: string): Promise<unknown> {
  reading(file, () => statSync(file));
  // What a module logs must not land among the results, which a script may be reading.
  globalThis.console = new Console(new Writable({ write: writeToStandardError }));
  let module: unknown;
  try {
    if (TYPESCRIPT.test(file)) await (typeScriptLoader ??= registerTypeScript());
    module = await import(pathToFileURL(resolve(file)).href);
  } catch (error) {
    throw new GridwrightError('bad-module', `Cannot be loaded: ${messageOf(error)}`, { file });
  }
  // TypeScript outside an ES package is compiled to CommonJS, whose exports arrive as the default.
  const inner = isRecord(module) ? module.default : undefined;
  if (TYPESCRIPT.test(file) && isRecord(inner) && Reflect.get(inner, '__esModule') === true)
    module = inner;
  if (isRecord(module) && 'default' in module) return module.default;
  throw new GridwrightError('bad-module', 'This module has no default export.', { file });
}

async function registerTypeScript(): Promise<void> {
  const [esm, commonJs] = await Promise.all([import('tsx/esm/api'), import('tsx/cjs/api')]);
  esm.register();
  commonJs.register();
}

/** At once, since a thread's own stream loses what is waiting when the thread is ended. */
function writeToStandardError(bytes: Buffer, _encoding: unknown, done: () => void): void {
  for (let sent = 0; sent < bytes.length;) sent += whenReady(() => writeSync(2, bytes, sent));
  done();
}
