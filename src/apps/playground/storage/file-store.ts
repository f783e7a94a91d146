import { createStore, del, get, keys, set, type UseStore } from 'idb-keyval';
import { GridwrightError, messageOf, UnreadableFileError } from '../../../core/error.js';

const VERSION = 1;

/** Files too large for `localStorage`, by name, in IndexedDB. A worker sees the same ones. */
export class FileStore extends EventTarget {
  readonly #name: string;
  #store: UseStore | undefined;

  constructor(name: string) {
    super();
    this.#name = `gridwright.${name}.${VERSION}`;
  }

  /** None, in a browser that keeps no files. */
  async names(): Promise<string[]> {
    try {
      return await keys<string>(this.#open());
    } catch {
      return [];
    }
  }

  async read(name: string): Promise<Uint8Array> {
    const isKept = (await this.names()).includes(name);
    const bytes = isKept && (await get<unknown>(name, this.#open()));
    if (bytes instanceof Uint8Array) return bytes;
    throw new UnreadableFileError(name, 'this browser does not hold it, so choose the file again');
  }

  async write(name: string, bytes: Uint8Array): Promise<void> {
    try {
      await set(name, bytes, this.#open());
      this.dispatchEvent(new Event('write'));
    } catch (error) {
      const message = `Browser storage is full or turned off, so it cannot be kept. ${messageOf(error)}`;
      throw new GridwrightError('storage-full', message, { file: name });
    }
  }

  /** Keeps a file under a name that no other content has, since stored games may use that. */
  async add(wanted: string, bytes: Uint8Array): Promise<string> {
    const names = await this.names();
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? wanted : wanted.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
      if (!names.includes(name)) return this.write(name, bytes).then(() => name);
      const kept = await this.read(name);
      if (kept.length === bytes.length && kept.every((byte, at) => byte === bytes[at])) return name;
    }
  }

  remove(name: string): Promise<void> {
    return del(name, this.#open());
  }

  #open(): UseStore {
    return (this.#store ??= createStore(this.#name, 'files'));
  }
}

/** The files that were chosen for games' options. The browser's `Host` reads these. */
export const optionFiles = new FileStore('option-files');
