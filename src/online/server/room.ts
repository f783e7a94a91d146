import { setImmediate } from 'node:timers/promises';
import { GridwrightError, messageOf, type Warning } from '../../core/error.js';
import { isRefusal, type Refusal } from '../../core/game/refusal.js';
import type { Update } from '../client/protocol.js';
import type { TableStatus } from '../client/types.js';
import type { Catalogue } from './catalogue.js';
import { parseEntry, parseOpening, type Entry } from './entries.js';
import type { HostLimits } from './limits.js';
import type { Peers } from './peers.js';
import type { Store } from './stores/store.js';
import { Table } from './table.js';
import { eachOnce, News, statusOf, type Attendance, type Watcher } from './telling.js';

/** How often a change is tried again after another process got in first. */
const ATTEMPTS = 10;
const nextTurn = () => setImmediate();

/** What every room of a host shares. */
export interface Services {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly limits: HostLimits;
  readonly peers?: Peers;
  warn(warning: Warning): void;
  /** The result of some work of the store's. A failure is reported, and thrown as a `Denial`. */
  readonly stored: <Result>(work: Promise<Result>) => Promise<Result>;
}

/** An error whose words a client may read. Any other can hold a secret, or a path on the host. */
export class Denial extends GridwrightError {}

type Decision = Entry | Refusal | undefined;

/**
 * This process's copy of one table, and its connections. Work takes turns here, so nobody is told
 * of a change between its being made on the copy and its being stored.
 */
export class Room {
  readonly id: string;
  readonly watchers = new Set<Watcher>();
  readonly #services: Services;
  #table: Table | undefined;
  #lastWork: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #toldAttendance = '';

  constructor(id: string, services: Services) {
    this.id = id;
    this.#services = services;
  }

  get isIdle(): boolean {
    return this.#queued === 0 && this.watchers.size === 0;
  }

  get isBusy(): boolean {
    return this.#queued > 0;
  }

  /** Whether a failure has cost it its copy, so that its watchers may have missed something. */
  get isLost(): boolean {
    return !this.#table;
  }

  get attendanceHere(): Attendance {
    const seats = Array.from(this.watchers, ({ seat }) => seat).filter(
      (seat) => seat !== undefined,
    );
    return {
      connected: eachOnce(seats),
      spectators: this.watchers.size - seats.length,
    };
  }

  get attendance(): Attendance {
    const here = this.attendanceHere;
    return this.#services.peers?.addTo(this.id, here) ?? here;
  }

  /** Runs `work` on the table as it stands now, and then tells each watcher what is new. */
  visit<Result>(work: (table: Table) => Result | Promise<Result>): Promise<Result> {
    return this.change(() => undefined, work);
  }

  /**
   * Lets `decide` change the table, and stores the entry that it gives. If another process stored
   * one first, it decides again on the table that results. Then it is as `visit`.
   */
  change<Result>(
    decide: (table: Table) => Decision | Promise<Decision>,
    answer: (table: Table, refusal?: Refusal) => Result | Promise<Result>,
  ): Promise<Result> {
    const work = async () => {
      try {
        const { table, refusal } = await this.#settle(decide);
        const result = await answer(table, refusal);
        this.#tellAll(new News(table, this.attendance));
        return result;
      } catch (error) {
        throw error instanceof Denial ? error : await this.#stopBroken(error);
      } finally {
        this.#queued--;
      }
    };
    this.#queued++;
    const result = this.#lastWork.then(work);
    // The reply to this work is sent before the next can send an update that would overtake it.
    this.#lastWork = result.then(nextTurn, nextTurn);
    return result;
  }

  /** Brings the watchers up to date. A failure has been reported, and waits for the next try. */
  async refresh(): Promise<void> {
    await this.visit(() => {}).catch(() => {});
  }

  statusOf(table: Table): TableStatus {
    return statusOf(table, this.attendance);
  }

  /** The update that goes with a reply, in place of a message of its own. */
  updateFor(table: Table, watcher: Watcher): Update {
    const news = new News(table, this.attendance);
    this.#tellAll(news, watcher);
    return this.#updateFor(news, watcher);
  }

  /** Deletes the table from the store, unless something has happened at it since. */
  async remove(table: Table): Promise<void> {
    const { store, stored } = this.#services;
    await stored(store.remove(this.id, table.length));
    this.#table = undefined;
  }

  async #settle(
    decide: (table: Table) => Decision | Promise<Decision>,
  ): Promise<{ table: Table; refusal?: Refusal }> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const table = await this.#read();
      table.setTime(Date.now());
      if (table.isOutOfTime && !(await this.#store(table, table.end('out-of-time')))) continue;
      const decision = await decide(table);
      if (!decision || isRefusal(decision)) return { table, refusal: decision };
      if (await this.#store(table, decision)) return { table };
    }
    throw new Denial('busy-table', 'Too much is happening at this table. Try again.');
  }

  async #store(table: Table, entry: Entry): Promise<boolean> {
    const { store, stored, peers } = this.#services;
    this.#table = undefined;
    if (
      !(await stored(store.append(this.id, table.length - 1, JSON.stringify(entry), table.dueAt)))
    )
      return false;
    this.#table = table;
    peers?.announceChange(this.id);
    return true;
  }

  async #read(): Promise<Table> {
    const { store, stored, catalogue, limits } = this.#services;
    let table = this.#table;
    // One that is past its time may have been deleted by another process.
    if (table && store.isShared && table.expiresAt <= Date.now()) table = undefined;
    if (table && !store.isShared) return table;
    const lines = await stored(store.read(this.id, table?.length ?? 0));
    this.#table = undefined;
    if (!table && lines.length === 0) {
      for (const watcher of this.watchers) watcher.drop();
      throw new Denial(
        'no-such-table',
        'There is no such table. The link is wrong, or the table has expired.',
      );
    }
    try {
      if (!table) {
        const opening = parseOpening(lines.shift() ?? '');
        table = new Table(opening, await catalogue.open(opening.game, opening.options), limits);
      }
      for (const line of lines) table.replay(parseEntry(line));
    } catch (error) {
      this.#report('unreadable-table', error);
      throw new Denial(
        'unreadable-table',
        'This host cannot open the table at present. It is kept as it was.',
      );
    }
    return (this.#table = table);
  }

  /** Ends the game as it last stood in the store. */
  async #stopBroken(error: unknown): Promise<Denial> {
    this.#report('broken-game', error);
    this.#table = undefined;
    try {
      const { table } = await this.#settle((stood) =>
        stood.session.outcome ? undefined : stood.end('broken'),
      );
      this.#tellAll(new News(table, this.attendance));
    } catch {
      this.#table = undefined;
    }
    return new Denial(
      'broken-game',
      'The rules of this game have a fault, which the host has been told of.',
    );
  }

  #tellAll(news: News, except?: Watcher): void {
    const { table, attendance } = news;
    const present = `${attendance.connected.join()} ${attendance.spectators}`;
    const haveOthersMoved = present !== this.#toldAttendance;
    this.#toldAttendance = present;
    for (const watcher of this.watchers) {
      if (watcher === except || (!haveOthersMoved && watcher.told.length === table.length))
        continue;
      watcher.send(this.#updateFor(news, watcher));
    }
  }

  /** A game that cannot draw or describe itself is stopped, and its watchers still learn of that. */
  #updateFor(news: News, watcher: Watcher): Update {
    const { table, status } = news;
    try {
      return news.updateFor(watcher);
    } catch (error) {
      this.#report('broken-game', error);
      const plies = table.stillKnown(watcher.told.plies, watcher.told.length);
      watcher.told = { length: table.length, plies };
      if (!status.outcome)
        this.change(
          (stood) => (stood.session.outcome ? undefined : stood.end('broken')),
          () => {},
        ).catch(() => {});
      return { status, from: plies, moves: [] };
    }
  }

  #report(code: string, error: unknown): void {
    this.#services.warn({ code, message: `Table ${this.id}: ${messageOf(error)}` });
  }
}
