import { inFile, messageOf, UnreadableFileError } from '../../base/error.js';
import { lexiconInFile, type Lexicon, type LexiconOptions } from './lexicon/lexicon.js';

/** The path is the same from src/ and from dist/, and bundlers recognise this form. */
export function defaultLexiconUrl(): URL {
  return new URL('../../../dist/english.lexicon', import.meta.url);
}

/** Fetches a word list or a compiled lexicon, by default the English one in this package. */
export async function fetchLexicon(
  url: string | URL = defaultLexiconUrl(),
  options?: LexiconOptions,
): Promise<Lexicon> {
  try {
    return lexiconInFile(await fetchBytes(url), options);
  } catch (error) {
    throw inFile(String(url), error);
  }
}

async function fetchBytes(url: string | URL): Promise<Uint8Array> {
  let cause: string;
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `the server answered ${response.status}`;
  } catch (error) {
    cause = messageOf(error);
  }
  throw new UnreadableFileError(String(url), cause);
}
