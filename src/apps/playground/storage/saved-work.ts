import * as v from 'valibot';
import type { Json } from '../../../core/json.js';
import { playgroundLimits } from '../../../core/limits.js';
import { Latest } from '../shell/latest.js';
import { isMissingPart } from '../shell/problem.js';
import type { Notice } from '../shell/view.js';
import { badStoredState, StoredItem, type Contents } from './stored-item.js';

/** How a view gets its work back: after a reload, from another tab, or from the recent list. */
interface WorkReader<Work> {
  /** Changes nothing, and throws if `data` makes no sense. */
  read(data: unknown): Work | Promise<Work>;
  show(work: Work): void;
}

/** What the work needs of its view. */
interface WorkView {
  attempt(action: () => unknown): Promise<void>;
  notify(notice: Notice): void;
}

/**
 * What a person is working on in one view, stored as `gridwright.NAME`. A tab saves only over what it
 * has seen, and catches up with anything newer. Work that is replaced goes to the recent list.
 */
export class SavedWork<Work> {
  readonly #view: WorkView;
  readonly #reader: WorkReader<Work>;
  readonly #item: StoredItem;
  readonly #recent: RecentList;
  readonly #latest = new Latest();
  /** The stored text that the work on show came from. */
  #seen: string | null = null;
  /** Saving what has only just been read would set two tabs answering each other for ever. */
  #isShowingStored = false;

  constructor(view: WorkView, name: string, reader: WorkReader<Work>) {
    const notify = (notice: Notice) => view.notify(notice);
    this.#view = view;
    this.#reader = reader;
    this.#item = new StoredItem(name, notify);
    this.#recent = new RecentList(new StoredItem(`${name}.recent`, notify));
    window.addEventListener('storage', ({ key }) => key === this.#item.key && this.#catchUp());
    // A page that comes back from the browser's history has missed the events.
    window.addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp());
  }

  get recent(): readonly RecentItem[] {
    return this.#recent.items;
  }

  /** Shows what is stored, or else what `fresh` makes. */
  async restore(fresh?: () => Work | Promise<Work>): Promise<void> {
    const { text } = this.#item;
    const found = await this.#latest.of(
      this.#readStored().then(async (stored) => ({ stored, work: stored ?? (await fresh?.()) })),
    );
    if (found?.work === undefined) return;
    this.#isShowingStored = found.stored !== undefined;
    this.#seen = this.#isShowingStored ? text : null;
    try {
      this.#reader.show(found.work);
    } finally {
      this.#isShowingStored = false;
    }
  }

  /** Call it on each change. Without a `title`, the work is not worth a place in the recent list. */
  save(data: Json, title?: string): void {
    if (this.#isShowingStored) return;
    const { text } = this.#item;
    if (text === this.#seen || text === null) {
      this.#item.write(data, title ?? null);
      this.#seen = this.#item.text;
      return;
    }
    this.#catchUp();
    if (!this.#recent.add({ data, title: title ?? null })) return;
    const message = 'Another tab had gone further. What you did here is in the recent list.';
    this.#view.notify({ message, isCalm: true });
  }

  /** Shows `next`, which its view must then save, and offers to undo that. */
  async replace(next: Work | Promise<Work>): Promise<void> {
    const work = await this.#latest.of(Promise.resolve(next));
    if (work === undefined) return;
    const stored = this.#item.read((contents) => contents);
    const replaced = stored && this.#recent.add(stored);
    this.#seen = this.#item.text;
    this.#reader.show(work);
    if (!replaced) return;
    this.#view.notify({
      message: `“${replaced.title}” is now in the recent list.`,
      isCalm: true,
      action: { label: 'Bring it back', run: () => this.reopen(replaced) },
    });
  }

  /** Swaps the work on show for `item`. */
  async reopen(item: RecentItem): Promise<void> {
    await this.replace(this.#reader.read(JSON.parse(item.json)));
    if (this.#item.read(({ data }) => JSON.stringify(data)) === item.json)
      this.#recent.remove(item);
  }

  async #readStored(): Promise<Work | undefined> {
    const { text } = this.#item;
    const contents = this.#item.read((stored) => stored);
    if (text === null || !contents) return undefined;
    try {
      return await this.#reader.read(contents.data);
    } catch (error) {
      // That is no fault of what is stored.
      if (isMissingPart(error)) throw error;
      this.#item.setAside(text, error);
      return undefined;
    }
  }

  #catchUp(): void {
    if (this.#item.text !== this.#seen) void this.#view.attempt(() => this.restore());
  }
}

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
