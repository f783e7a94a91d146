import { count } from '../../core/text/wording.js';
import type { Listing, Replies } from '../client/protocol.js';
import { ClientError } from './errors.js';
import type { TablePlan } from './referee/messages.js';
import { Room, type Services } from './room.js';

/** How soon a flag is seen to fall. */
const SWEEP_MS = 200;
const TABLES_A_SWEEP = 200;
const UPKEEP_MS = 2000;
/** How long a table that cannot be opened is left alone. */
const RETRY_MS = 60_000;
const LONGEST_LIST = 100;

/** All the tables of a host: making them, finding their rooms, and the work that nobody asks for. */
export class Rooms {
  readonly services: Services;
  readonly #rooms = new Map<string, Room>();
  readonly #attending = new Map<string, Promise<void>>();
  readonly #timers: NodeJS.Timeout[];
  #isClosed = false;

  constructor(services: Services) {
    this.services = services;
    if (services.peers)
      services.peers.onNews = (id) =>
        void (this.#rooms.get(id)?.watchers.size && this.room(id).refresh());
    this.#timers = [
      setInterval(() => void this.#sweep(), SWEEP_MS).unref(),
      setInterval(() => this.#keepUp(), UPKEEP_MS).unref(),
    ];
  }

  room(id: string): Room {
    const room = this.#rooms.get(id) ?? new Room(id, this.services);
    this.#rooms.set(id, room);
    return room;
  }

  /** Deals and stores a table, unless `id` is there already. Resolves to whether its owner has a seat. */
  async create(id: string, plan: TablePlan): Promise<boolean> {
    const { store, stored, limits, games } = this.services;
    if ((await stored(store.countUnfinished())) >= limits.openTables) {
      const message = `This host has its limit of ${count(limits.openTables, 'open table')}.`;
      throw new ClientError('host-full', message);
    }
    const { opening, indexes, isOwnerSeated } = await games.setUp(plan.game, (referee, source) =>
      referee.call('deal', source, plan),
    );
    await stored(store.append(id, 0, [opening], indexes));
    return isOwnerSeated;
  }

  /** The newest listed tables, with those first at which somebody is waiting now. */
  async list(): Promise<Replies['list']['tables']> {
    const { store, stored, peers, games, hasList } = this.services;
    const rows = hasList ? await stored(store.listed(LONGEST_LIST)) : [];
    return rows
      .map(([id, text]) => {
        const attendances = [this.#rooms.get(id)?.attendance, peers?.attendanceAt(id)];
        const isAttended = attendances.some((each) => each && each.connected.length > 0);
        // oxlint-disable-next-line no-unsafe-type-assertion -- only a host writes these
        return { ...(JSON.parse(text) as Listing), id, isAttended };
      })
      .filter(({ game }) => games.offers.some(({ name }) => name === game))
      .toSorted((first, second) => Number(second.isAttended) - Number(first.isAttended));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#attending.values());
    await Promise.all(Array.from(this.#rooms.values(), (room) => room.settled()));
    this.services.peers?.announceAttendance([], true);
  }

  /** It waits for no table, since one may be slow. */
  async #sweep(): Promise<void> {
    const { store, stored } = this.services;
    for (const id of await stored(store.due(Date.now(), TABLES_A_SWEEP)).catch(() => []))
      this.#attend(id);
  }

  #attend(id: string): void {
    if (this.#attending.has(id) || this.#isClosed) return;
    const { store } = this.services;
    const setAside = async (error: unknown) => {
      const code = error instanceof ClientError ? error.code : undefined;
      if (code === 'no-such-table') await store.remove(id, 0);
      else if (code === 'unreadable-table' || code === 'broken-game')
        await store.postpone(id, Date.now() + RETRY_MS);
    };
    const work = this.room(id).attend().catch(setAside);
    this.#attending.set(
      id,
      work.catch(() => {}).finally(() => this.#attending.delete(id)),
    );
  }

  /** A process can die between storing a move and announcing it, so shared tables are read again. */
  #keepUp(): void {
    const { peers, store, uptime } = this.services;
    const hadOutage = uptime.since(Date.now() - 2 * UPKEEP_MS).length > 0;
    peers?.forgetSilent();
    for (const [id, room] of this.#rooms) {
      if (room.isIdle) {
        room.dropCopy();
        this.#rooms.delete(id);
      }
      // Attending puts off the time at which another process would take the bot over.
      else if (room.isThinking) this.#attend(id);
      else if (!room.isBusy && (store.isShared || room.isOutOfDate || hadOutage))
        void room.refresh();
    }
    peers?.announceAttendance(
      Array.from(this.#rooms.values(), (room) => [room.id, room.attendance]),
      true,
    );
  }
}
