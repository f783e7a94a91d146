import { GridwrightError, messageOf } from '../../core/error.js';
import { Match } from '../../core/game/match.js';
import { freshSeed } from '../../core/game/secure-random.js';
import { count } from '../../core/text/wording.js';
import { TABLE_FORMAT, type Opening, type Sitter } from './entries.js';
import { Denial, Room, type Services } from './room.js';
import { Table } from './table.js';

/** How soon a flag is seen to fall. */
const SWEEP_MS = 200;
const TABLES_A_SWEEP = 200;
const ROUNDS_MS = 2000;
/** How long a table that cannot be opened is left alone. */
const RETRY_MS = 60_000;

type Plan = Pick<Opening, 'game' | 'chosen' | 'clock'>;

/** All the tables of a host: making them, finding their rooms, and the work that nobody asks for. */
export class Hall {
  readonly services: Services;
  readonly #rooms = new Map<string, Room>();
  readonly #timers: NodeJS.Timeout[];
  #sweep: Promise<void> | undefined;

  constructor(services: Services) {
    this.services = services;
    if (services.peers)
      services.peers.onNews = (id) =>
        void (this.#rooms.get(id)?.watchers.size && this.room(id).refresh());
    const sweep = () => (this.#sweep ??= this.#sweepDue().finally(() => (this.#sweep = undefined)));
    this.#timers = [
      setInterval(() => void sweep(), SWEEP_MS),
      setInterval(() => this.#doRounds(), ROUNDS_MS),
    ];
    for (const timer of this.#timers) timer.unref();
  }

  room(id: string): Room {
    const room = this.#rooms.get(id) ?? new Room(id, this.services);
    this.#rooms.set(id, room);
    return room;
  }

  /** Deals and stores a table, unless `id` is there already. `seat` is given the number of players. */
  async create(
    id: string,
    plan: Plan,
    seat: (players: number) => readonly (Sitter | null)[],
  ): Promise<void> {
    const { store, stored, limits } = this.services;
    if ((await stored(store.countUnfinished())) >= limits.openTables) {
      throw new Denial(
        'host-full',
        `This host has its limit of ${count(limits.openTables, 'open table')}.`,
      );
    }
    const { opening, dueAt } = await this.blamingGame(() => this.#deal(plan, seat));
    await stored(store.append(id, 0, JSON.stringify(opening), dueAt));
  }

  /** Runs a game's own code on a client's choices. Only a complaint about those is passed on. */
  async blamingGame<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (
        error instanceof GridwrightError &&
        error.file === undefined &&
        error.code !== 'broken-game'
      ) {
        throw new Denial(String(error.code), error.message);
      }
      this.services.warn({
        code: 'broken-game',
        message: `A table could not be opened: ${messageOf(error)}`,
      });
      throw new Denial('broken-game', 'The game could not be set up in that way.');
    }
  }

  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.#sweep;
    const busy = [...this.#rooms.values()].filter((room) => room.isBusy);
    await Promise.all(busy.map((room) => room.refresh()));
    this.services.peers?.announceAttendance([], true);
  }

  async #deal(
    { game: name, chosen, clock }: Plan,
    seat: (players: number) => readonly (Sitter | null)[],
  ) {
    const { catalogue, limits } = this.services;
    const options = catalogue.optionsFor(name, chosen);
    const opened = await catalogue.open(name, options);
    // The seed is for a game that takes no notice of the secure numbers.
    const deal = new Match(opened.game, { secure: true, seed: freshSeed() }).toSaved();
    const sitters = seat(opened.game.players.length);
    const opening = {
      ...TABLE_FORMAT,
      at: Date.now(),
      game: name,
      options,
      chosen,
      clock,
      deal,
      sitters,
    };
    return { opening, dueAt: new Table(opening, opened, limits).dueAt };
  }

  async #sweepDue(): Promise<void> {
    const { store, stored } = this.services;
    const due = await stored(store.due(Date.now(), TABLES_A_SWEEP)).catch(() => []);
    await Promise.allSettled(due.map((id) => this.#attend(this.room(id))));
  }

  /** The visit itself ends a game whose clock has run out. */
  async #attend(room: Room): Promise<void> {
    const { store, stored } = this.services;
    try {
      await room.visit(async (table) => {
        const { dueAt, expiresAt, length } = table;
        if (expiresAt <= Date.now()) await room.remove(table);
        // The limits have changed since it was stored.
        else if (dueAt !== undefined) await stored(store.postpone(room.id, dueAt, length));
      });
    } catch (error) {
      const code = error instanceof Denial ? error.code : undefined;
      if (code === 'no-such-table') await store.remove(room.id, 0);
      else if (code !== 'store-unavailable') await store.postpone(room.id, Date.now() + RETRY_MS);
    }
  }

  /** A process can die between storing a move and announcing it, so shared tables are read again. */
  #doRounds(): void {
    const { peers, store } = this.services;
    peers?.forgetSilent();
    for (const room of this.#rooms.values()) {
      if (room.isIdle) this.#rooms.delete(room.id);
      else if (!room.isBusy && (store.isShared || room.isLost)) void room.refresh();
    }
    peers?.announceAttendance(
      Array.from(this.#rooms.values(), (room) => [room.id, room.attendanceHere]),
      true,
    );
  }
}
