import { GridwrightError, messageOf, UnreadableFileError } from '../../../base/error.js';
import { isRecord, type Json } from '../../../base/json.js';

const FORMAT = 'gridwright-playground';
const VERSION = 1;

/** Something that the person should know about what is stored. */
export interface ShelfNotice {
  readonly message: string;
  /** The stored text that could not be read. */
  readonly unreadable?: string;
}

/** One view's state in the browser's storage. What it cannot read, it never overwrites. */
export class Shelf {
  readonly #key: string;
  readonly #notify: (notice: ShelfNotice) => void;
  /** A function, because a browser that forbids storage throws as soon as it is named. */
  readonly #storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  #isLocked = false;
  #hasWarned = false;

  constructor(
    name: string,
    notify: (notice: ShelfNotice) => void,
    storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = () => localStorage,
  ) {
    this.#key = `gridwright.${name}`;
    this.#notify = notify;
    this.#storage = storage;
  }

  /** What `open` makes of the stored data. If it throws, the data is set aside. */
  async load<Value>(open: (data: unknown) => Value | Promise<Value>): Promise<Value | undefined> {
    const text = this.#storedText();
    if (text === null) return undefined;
    try {
      return await open(unwrap(text));
    } catch (error) {
      // A part of the playground failed to arrive, which is no fault of what is stored.
      if (error instanceof UnreadableFileError) throw error;
      this.#setAside(text, messageOf(error));
      return undefined;
    }
  }

  save(data: Json): void {
    if (this.#isLocked) return;
    try {
      this.#storage().setItem(
        this.#key,
        JSON.stringify({ format: FORMAT, version: VERSION, data }),
      );
    } catch {
      if (this.#hasWarned) return;
      this.#hasWarned = true;
      this.#notify({ message: 'Browser storage is full or turned off. A reload will lose this.' });
    }
  }

  #storedText(): string | null {
    try {
      return this.#storage().getItem(this.#key);
    } catch {
      return null;
    }
  }

  #setAside(text: string, cause: string): void {
    const storage = this.#storage();
    let number = 1;
    while (storage.getItem(`${this.#key}.set-aside.${number}`) !== null) number++;
    const key = `${this.#key}.set-aside.${number}`;
    let fate = `It is set aside in this browser as ${key}.`;
    try {
      storage.setItem(key, text);
      storage.removeItem(this.#key);
    } catch {
      this.#isLocked = true;
      fate = 'There is no room to move it, so it stays and nothing new will be kept.';
    }
    const message = `What was stored from your last visit cannot be read. ${cause} ${fate}`;
    this.#notify({ message, unreadable: text });
  }
}

export function badStoredState(message = 'It is not in the form expected.'): GridwrightError {
  return new GridwrightError('bad-save', message);
}

function unwrap(text: string): unknown {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw badStoredState('It is not complete JSON.');
  }
  if (!isRecord(stored) || stored.format !== FORMAT) throw badStoredState();
  if (stored.version !== VERSION) {
    const found = `It is in format version ${JSON.stringify(stored.version)}`;
    throw new GridwrightError(
      'unsupported-version',
      `${found}, and this release reads ${VERSION}.`,
    );
  }
  return stored.data;
}
