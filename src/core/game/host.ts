import { messageOf, UnreadableFileError, type Warning } from '../error.js';

/** What a game needs from the place it runs in: files in Node, `fetch` in a browser. */
export interface Host {
  /** The bytes of a file that the user named, or of one that ships with the package. */
  read(location: string | URL): Promise<Uint8Array>;
  /** The names in a folder, where there are folders. */
  list?(folder: string): Promise<readonly string[]>;
  warn(warning: Warning): void;
  /** A fact about an option that a form may show, such as the number of words in a list. */
  inform?(option: string, message: string): void;
}

/** Fetches what ships with a game, and opens no file by its name. */
export const fetchingHost: Host = {
  async read(location) {
    if (typeof location !== 'string') return fetchBytes(location, location.pathname);
    throw new UnreadableFileError(location, 'no host was given to read it');
  },
  warn: () => {},
};

/** What is at `url`. Throws `unreadable-file`, calling it `name`. */
export async function fetchBytes(url: string | URL, name = String(url)): Promise<Uint8Array> {
  let cause: string;
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `the server answered ${response.status}`;
  } catch (error) {
    cause = messageOf(error);
  }
  throw new UnreadableFileError(name, cause);
}
