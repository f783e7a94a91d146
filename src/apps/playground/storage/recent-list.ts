import * as v from 'valibot';
import { playgroundLimits } from '../../../core/limits.js';
import { badStoredState, type Contents, type StoredItem } from './stored-item.js';

/** Work that other work took the place of. */
export interface RecentItem {
  readonly title: string;
  /** When it was put away, in milliseconds since 1970. */
  readonly time: number;
  /** Its data, as JSON. */
  readonly json: string;
}

/** The newest first. It is read afresh for each change, so that tabs add to one list. */
export class RecentList {
  readonly #item: StoredItem;

  constructor(item: StoredItem) {
    this.#item = item;
  }

  get items(): readonly RecentItem[] {
    return this.#item.read(itemsIn) ?? [];
  }

  add({ data, title = 'From an earlier visit' }: Contents): RecentItem | undefined {
    if (title === null) return undefined;
    const item = { title, time: Date.now(), json: JSON.stringify(data) };
    let room = playgroundLimits.recentLength - item.json.length;
    const older = this.#without(item).filter(({ json }) => (room -= json.length) >= 0);
    this.#write([item, ...older].slice(0, playgroundLimits.recentItems));
    return item;
  }

  remove(item: RecentItem): void {
    this.#write(this.#without(item));
  }

  #without({ json }: RecentItem): RecentItem[] {
    return this.items.filter((other) => other.json !== json);
  }

  #write(items: readonly RecentItem[]): void {
    this.#item.write(items.map(({ title, time, json }) => ({ title, time, json })));
  }
}

function itemsIn({ data }: Contents): RecentItem[] {
  if (v.is(v.array(v.object({ title: v.string(), time: v.number(), json: v.string() })), data))
    return data;
  throw badStoredState();
}
