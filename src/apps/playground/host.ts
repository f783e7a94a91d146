import { messageOf } from '../../core/error.js';
import { fetchBytes } from '../../core/game/host.js';
import type { Host } from '../../core/game/host.js';
import { prepareToRead } from '../../core/text/encoding.js';
import { LoadError } from './shell/problem.js';
import { optionFiles } from './storage/file-store.js';

/** Fetches the files that ship with the playground, and reads those chosen for options. */
export const browserHost: Host = {
  read,
  list: () => optionFiles.names(),
  warn: () => {},
};

async function read(location: string | URL): Promise<Uint8Array> {
  if (typeof location === 'string') {
    const bytes = await optionFiles.read(location.replace(/^\.\//, ''));
    await prepareToRead(bytes);
    return bytes;
  }
  try {
    return await fetchBytes(location);
  } catch (error) {
    const name = location.pathname.split('/').at(-1) ?? '';
    const cause = messageOf(error).replace(/^Cannot be read: /, '');
    throw new LoadError(name.endsWith('.lexicon') ? 'The word list' : `The file ${name}`, cause);
  }
}
