import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import wordListPath from 'word-list';
import { Lexicon } from '../src/games/crossword/lexicon/lexicon.js';
import { standardLayout } from '../src/games/crossword/rules/layouts.js';

/** The words of the npm package word-list that fit on the standard board. */
export function englishWords(): string[] {
  const words = readFileSync(wordListPath, 'utf8').split('\n');
  return words.filter((word) => word.length > 1 && word.length <= standardLayout.rows.length);
}

/** Writes the default lexicon into `folder`, with the licence of its words beside it. */
export function buildLexicon(folder: string): void {
  writeFileSync(join(folder, 'english.lexicon'), Lexicon.fromWords(englishWords()).toBytes());
  copyFileSync(join(dirname(wordListPath), 'license'), join(folder, 'english.lexicon.LICENSE'));
}
