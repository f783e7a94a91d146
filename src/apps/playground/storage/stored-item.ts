import { GridwrightError, messageOf } from '../../../core/error.js';
import { isRecord, type Json } from '../../../core/json.js';
import type { Notice } from '../shell/view.js';

const FORMAT = 'gridwright-playground';
const VERSION = 1;

/** A function, because a browser that forbids storage throws as soon as it is named. */
type StorageSource = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What an item holds. `title` is `null` for work that is not worth keeping once it is replaced. */
export interface Contents {
  readonly data: unknown;
  readonly title?: string | null;
}

/** One item of `localStorage`, under a format and a version. What it cannot read, it keeps. */
export class StoredItem {
  readonly key: string;
  readonly #notify: (notice: Notice) => void;
  readonly #storage: StorageSource;
  /** What storage would not take, which then lasts as long as the page. */
  #unwritten: string | undefined;
  #isLocked = false;
  #hasWarned = false;

  constructor(
    name: string,
    notify: (notice: Notice) => void = () => {},
    storage: StorageSource = () => localStorage,
  ) {
    this.key = `gridwright.${name}`;
    this.#notify = notify;
    this.#storage = storage;
  }

  /** The item as it is stored at this moment, by whichever tab. */
  get text(): string | null {
    try {
      return this.#unwritten ?? this.#storage().getItem(this.key);
    } catch {
      return null;
    }
  }

  /** What `open` makes of the contents. If it throws, they are set aside. */
  read<Value>(open: (contents: Contents) => Value): Value | undefined {
    const { text } = this;
    if (text === null) return undefined;
    try {
      return open(unwrap(text));
    } catch (error) {
      this.setAside(text, error);
      return undefined;
    }
  }

  write(data: Json, title?: string | null): void {
    const text = JSON.stringify({ format: FORMAT, version: VERSION, data, title });
    this.#unwritten = text;
    if (this.#isLocked) return;
    try {
      this.#storage().setItem(this.key, text);
      this.#unwritten = undefined;
    } catch {
      if (this.#hasWarned) return;
      this.#hasWarned = true;
      this.#notify({ message: 'Browser storage is full or turned off. A reload will lose this.' });
    }
  }

  /** Moves `text`, which could not be read because of `error`, out of the way of new work. */
  setAside(text: string, error: unknown): void {
    if (this.#isLocked || this.text !== text) return;
    let fate;
    try {
      const storage = this.#storage();
      let number = 1;
      while (storage.getItem(`${this.key}.set-aside.${number}`) !== null) number++;
      const key = `${this.key}.set-aside.${number}`;
      storage.setItem(key, text);
      storage.removeItem(this.key);
      fate = `It is set aside in this browser as ${key}.`;
    } catch {
      this.#isLocked = true;
      fate = 'There is no room to move it, so it stays and nothing new will be kept.';
    }
    this.#notify({
      message: `What was stored from your last visit cannot be read. ${messageOf(error)} ${fate}`,
      file: new File([text], 'set-aside.json'),
    });
  }
}

export function badStoredState(message = 'It is not in the form expected.'): GridwrightError {
  return new GridwrightError('bad-save', message);
}

function unwrap(text: string): Contents {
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
  const { data, title } = stored;
  return typeof title === 'string' || title === null ? { data, title } : { data };
}

const preferences = new Map<string, StoredItem>();

/** A small choice that outlasts a reload, such as the theme. Of two tabs, the last to choose wins. */
export function preference(name: string): unknown {
  return itemOf(name).read(({ data }) => data);
}

export function setPreference(name: string, value: Json): void {
  itemOf(name).write(value);
}

function itemOf(name: string): StoredItem {
  const item = preferences.get(name) ?? new StoredItem(`preference.${name}`);
  preferences.set(name, item);
  return item;
}
