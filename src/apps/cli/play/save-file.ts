import { readFileSync } from 'node:fs';
import { namingFile } from '../../../core/error.js';
import { parseSavedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { reading } from '../../../node/files.js';
import { OwnedFile } from '../../../node/write-file.js';

/** A saved match, and the bytes that it was read from. */
export interface ResumedFile {
  readonly path: string;
  readonly saved: SavedMatch;
  readonly content: Buffer;
}

export function readSave(path: string): ResumedFile {
  const content = reading(path, () => readFileSync(path));
  return { path, saved: namingFile(path, () => parseSavedMatch(content)), content };
}

/** A file to keep a match in. It must be new, or hold just what was `resumed` from it. */
export function claimSaveFile(path: string, resumed?: Buffer): OwnedFile {
  return new OwnedFile(path, (content) => {
    if (resumed?.equals(content)) return undefined;
    return isSave(content)
      ? 'This holds a saved match. Go on with it with --resume, or choose another name.'
      : 'This is not a saved match, so it is left alone. Choose another name.';
  });
}

function isSave(content: Buffer): boolean {
  try {
    parseSavedMatch(content);
    return true;
  } catch {
    return false;
  }
}
