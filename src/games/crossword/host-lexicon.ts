import { inFile } from '../../base/error.js';
import type { Host } from '../../game/host.js';
import { defaultLexiconUrl } from './default-lexicon.js';
import { lexiconInFile, type Lexicon } from './lexicon/lexicon.js';

/** The lexicon in the file that the user named, or else the default one. */
export async function readLexicon(host: Host, file: string | undefined): Promise<Lexicon> {
  const location = file ?? defaultLexiconUrl();
  const bytes = await host.read(location);
  try {
    return lexiconInFile(bytes, { onWarning: (warning) => host.warn({ ...warning, file }) });
  } catch (error) {
    throw inFile(String(location), error);
  }
}
