import { statSync } from 'node:fs';
import { GridwrightError, inFile } from '../../base/error.js';
import { parseSavedMatch, type SavedMatch } from '../../game/saved-match.js';
import { fileChunks } from '../../node/files.js';
import { writing } from '../write-file.js';

export function readSave(file: string): SavedMatch {
  try {
    return parseSavedMatch(fileChunks(file));
  } catch (error) {
    throw inFile(file, error);
  }
}

/** Throws if saving to `file` would lose what is there. `replacing` lets it be an older match. */
export function requireFreeForSave(file: string, { replacing }: { replacing: boolean }): void {
  if (!writing(file, () => statSync(file, { throwIfNoEntry: false }))?.size) return;
  const holdsMatch = isSave(file);
  if (holdsMatch && replacing) return;
  const message = holdsMatch
    ? 'This holds a saved match. Go on with it with --resume, or choose another name.'
    : 'This is not a saved match, so it is left alone. Choose another name.';
  throw new GridwrightError('unwritable-file', message, { file });
}

function isSave(file: string): boolean {
  try {
    readSave(file);
    return true;
  } catch {
    return false;
  }
}
