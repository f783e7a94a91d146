import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { GridwrightError } from '../base/error.js';
import { causeOf } from '../node/files.js';

/** Runs `write`, turning a system error into an `unwritable-file` error that names `file`. */
export function writing<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new GridwrightError('unwritable-file', `Cannot be written: ${causeOf(error)}.`, { file });
  }
}

/** Replaces a file in one step, so that a crash or a full disk never leaves half of it. */
export function replaceFile(file: string, text: string): void {
  writing(file, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would destroy it.
    if (existing && !existing.isFile()) return writeFileSync(file, text);
    const target = existing ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { flush: true, mode: existing?.mode });
      return renameSync(draft, target);
    } finally {
      if (existsSync(draft)) rmSync(draft);
    }
  });
}

export function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}
