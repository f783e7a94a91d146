import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GridwrightError, messageOf } from '../base/error.js';
import { isRecord } from '../base/json.js';
import { reading } from '../node/files.js';

/** Whether an argument names a module, as opposed to something built in. */
export function isModulePath(argument: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(argument);
}

export async function importDefault(file: string): Promise<unknown> {
  reading(file, () => statSync(file));
  // What a module logs must not land among the results, which a script may be reading.
  globalThis.console = new Console(process.stderr);
  let module: unknown;
  try {
    module = await import(pathToFileURL(resolve(file)).href);
  } catch (error) {
    throw new GridwrightError('bad-module', `Cannot be loaded: ${messageOf(error)}`, { file });
  }
  if (isRecord(module) && 'default' in module) return module.default;
  throw new GridwrightError('bad-module', 'This module has no default export.', { file });
}
