import { namingFile } from '../../core/error.js';
import { fetchBytes } from '../../core/game/host.js';
import { lexiconInFile, type Lexicon, type LexiconOptions } from './lexicon/lexicon.js';

/** The path is the same from src/ and from dist/, and bundlers recognise this form. */
export function defaultLexiconUrl(): URL {
  return new URL('../../../dist/english.lexicon', import.meta.url);
}

/** Fetches a word list, a `.kwg` or a compiled lexicon, by default the English one in this package. */
export async function fetchLexicon(
  url: string | URL = defaultLexiconUrl(),
  options?: LexiconOptions,
): Promise<Lexicon> {
  const [file, bytes] = [String(url), await fetchBytes(url)];
  return namingFile(file, () => lexiconInFile(file, bytes, options));
}
