import type { Warning } from '../error.js';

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
