import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { requireText } from '../core/arguments.js';
import {
  findName,
  readScenario,
  type LoadedScenario,
  type ScenarioOptions,
  type ScenarioSource,
} from '../games/eenvg/files.js';
import { fileChunks, reading } from './files.js';

/** Reads the EENVG scenario in a folder. @throws ScenarioError */
export function loadScenario(folder: string, options?: ScenarioOptions): LoadedScenario {
  requireText(folder, 'The folder', "loadScenario('examples/eenvg')");
  return readScenario(folderSource(folder), options);
}

export function folderSource(folder: string): ScenarioSource {
  const names = reading(folder, () => readdirSync(folder));
  return (name) => {
    const found = findName(names, name);
    const file = join(folder, found ?? name);
    return { file, input: found === undefined ? undefined : fileChunks(file) };
  };
}
