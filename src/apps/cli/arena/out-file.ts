import { appendFileSync, closeSync, openSync, readSync, statSync } from 'node:fs';
import { GridwrightError } from '../../../core/error.js';
import type { SavedMatch } from '../../../core/game/saved-match.js';
import { requireWritable, writing } from '../../../node/write-file.js';
import type { ArenaGame } from './scoreboard.js';

const HEAD = { format: 'gridwright-arena', version: 1 };
const OPENING = '{"format":"gridwright-arena"';

/** The file of `--out`: a line of JSON for each game, after those of earlier matches. */
export class OutFile {
  readonly #file: string;

  /** Throws `unwritable-file` now, before any game is played. */
  constructor(file: string) {
    this.#file = file;
    this.#append('');
  }

  add(game: ArenaGame, match: SavedMatch): void {
    this.#append(`${JSON.stringify({ ...HEAD, ...game, match })}\n`);
  }

  #append(line: string): void {
    const file = this.#file;
    const stats = writing(file, () => statSync(file, { throwIfNoEntry: false }));
    const size = stats?.isFile() ? stats.size : 0;
    requireWritable(file);
    const [firstLine = ''] = this.#read(0, Math.min(size, 2 * OPENING.length)).split('\n');
    const opening = firstLine.replaceAll(/\s/g, '').slice(0, OPENING.length);
    if (!OPENING.startsWith(opening) || (opening === '' && size > 1)) {
      const message =
        'This holds something other than arena games, so it is left alone. Choose another name.';
      throw new GridwrightError('unwritable-file', message, { file });
    }
    // A write that failed may have left half a line.
    const isCut = size > 0 && line !== '' && this.#read(size - 1, 1) !== '\n';
    writing(file, () => appendFileSync(file, isCut ? `\n${line}` : line));
  }

  #read(position: number, length: number): string {
    if (length === 0) return '';
    return writing(this.#file, () => {
      const [descriptor, bytes] = [openSync(this.#file, 'r'), Buffer.alloc(length)];
      try {
        return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, position));
      } finally {
        closeSync(descriptor);
      }
    });
  }
}
