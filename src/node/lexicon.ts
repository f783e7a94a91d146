import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { namingFile } from '../core/error.js';
import { defaultLexiconUrl } from '../games/crossword/files.js';
import {
  lexiconInFile,
  type Lexicon,
  type LexiconOptions,
} from '../games/crossword/lexicon/lexicon.js';
import { reading } from './files.js';

/** Loads a word list, a `.kwg` or a compiled lexicon, by default the English one in this package. */
export function loadLexicon(
  file: string = fileURLToPath(defaultLexiconUrl()),
  options?: LexiconOptions,
): Lexicon {
  const bytes = reading(file, () => readFileSync(file));
  return namingFile(file, () => lexiconInFile(file, bytes, options));
}
