import { setImmediate } from 'node:timers/promises';
import { messageOf, type Warning } from '../../core/error.js';
import type { Revision, UpdateText } from '../client/protocol.js';
import type { BotJob, BotPool } from './bot-pool.js';
import { ClientError, GameHang, ThreadUnavailable } from './errors.js';
import type { HostedGames } from './games.js';
import { DAY_MS, type HostLimits } from './limits.js';
import type { Peers } from './peers.js';
import { parseOpening } from './referee/entries.js';
import type {
  Answer,
  Attendance,
  Command,
  Commands,
  GameSource,
  StepResult,
  Viewer,
} from './referee/messages.js';
import type { Store } from './stores/store.js';
import type { RefereeLink } from './threads.js';
import { Turns } from './turns.js';
import type { Uptime } from './uptime.js';

/** How often a step is tried again after another process got in first, or its thread was taken. */
const ATTEMPTS = 10;
const NOBODY: Attendance = { connected: [], spectators: 0 };
const LOOK = { type: 'look' } as const;
const BREAK = { type: 'break' } as const;
let copiesMade = 0;

/** What every room of a host shares. */
export interface Services {
  readonly store: Store;
  readonly games: HostedGames;
  readonly limits: HostLimits;
  readonly uptime: Uptime;
  readonly peers?: Peers;
  readonly hasList: boolean;
  botsFor(source: GameSource): BotPool;
  warn(warning: Warning): void;
  /** The result of some work of the store's. A failure is reported, and thrown as a `ClientError`. */
  readonly stored: <Result>(work: Promise<Result>) => Promise<Result>;
}

/** A connection at a table. */
export interface Watcher {
  readonly viewer: Viewer;
  /** How far it has been told. */
  seen?: Revision;
  send(update: UpdateText): void;
  /** Breaks the connection. The client joins again, and is told why it cannot. */
  drop(): void;
}

/** What came of a command. */
interface Done<Type extends keyof Commands = keyof Commands> {
  readonly result: StepResult & { readonly answer: Answer<Type> };
  /** The update for whoever asked, to go with the reply. */
  readonly update: UpdateText | undefined;
}

/** A referee's copy of the table, and how far it has read. */
interface Copy {
  readonly key: number;
  readonly referee: RefereeLink;
  readonly source: GameSource;
  revision: Revision;
  lastLine: string | undefined;
}

/**
 * One table in this process: its connections, and the referee's copy of it. Commands take turns
 * here, and nobody is told of a change until it is stored.
 */
export class Room {
  readonly id: string;
  readonly watchers = new Set<Watcher>();
  /** Who is connected to this process. */
  attendance = NOBODY;
  readonly #services: Services;
  #copy: Copy | undefined;
  readonly #turns = new Turns();
  #isThinking = false;
  #cannotShow = false;

  constructor(id: string, services: Services) {
    this.id = id;
    this.#services = services;
  }

  get isIdle(): boolean {
    return !this.#turns.isBusy && this.watchers.size === 0 && !this.#isThinking;
  }

  get isBusy(): boolean {
    return this.#turns.isBusy;
  }

  get isThinking(): boolean {
    return this.#isThinking;
  }

  /** Whether its watchers may have missed something, since a failure has cost it its copy. */
  get isOutOfDate(): boolean {
    return !this.#copy;
  }

  /** Runs a command and updates the watchers. */
  run<Type extends keyof Commands>(
    command: Command<Type> & Command,
    asker?: Watcher,
  ): Promise<Done<Type>> {
    // A player is not charged for the wait here.
    const now = Date.now();
    // oxlint-disable-next-line no-unsafe-type-assertion -- each command gets an answer of its type
    return this.#turns.take(() => this.#stepOrBreak(command, now, asker)) as Promise<Done<Type>>;
  }

  /** Brings the watchers up to date. A failure has been reported, and waits for the next try. */
  async refresh(): Promise<void> {
    await this.run(LOOK).catch(() => {});
  }

  /** The work that nobody asks for: a clock that has run out, a bot's move, deleting the table. */
  attend(): Promise<void> {
    const { store, stored } = this.#services;
    return this.#turns.take(async () => {
      const { result } = await this.#stepOrBreak(LOOK, Date.now());
      // With no time, the game is over by rules that have changed since its last entry.
      const { expiresAt = Infinity, dueAt = Date.now() + DAY_MS, revision } = result;
      if (expiresAt <= Date.now()) {
        await stored(store.remove(this.id, revision[0]));
        return this.dropCopy();
      }
      await stored(store.postpone(this.id, dueAt, revision[0]));
      return this.#startBot(result);
    });
  }

  leave(watcher: Watcher): void {
    if (!this.watchers.delete(watcher)) return;
    if (this.watchers.size > 0) void this.refresh();
    else this.#noteAttendance(NOBODY);
  }

  dropCopy(): void {
    this.#copy?.referee.call('forget', this.#copy.key).catch(() => {});
    this.#copy = undefined;
    for (const { viewer, seen } of this.watchers) viewer.newcomer = { seen };
  }

  /** Resolves once the work that is queued has been done. */
  settled(): Promise<void> {
    return this.#turns.take(async () => {});
  }

  #stepOrBreak(command: Command, now: number, asker?: Watcher): Promise<Done> {
    return this.#step(command, now, asker).catch((error) => this.#break(error, command, asker));
  }

  /** A game that throws or hangs is ended as it last stood in the store. */
  async #break(error: unknown, command: Command, asker?: Watcher): Promise<Done> {
    if (error instanceof ClientError) throw error;
    this.#report('broken-game', error);
    const { type } = command;
    // Otherwise a move that hangs the rules would be a way out of a lost game.
    if (type === 'act' && error instanceof GameHang && error.wasJudging)
      throw new ClientError('broken-game', 'The game failed to judge that move.');
    if (type === 'preview' || type === 'record') throw brokenGame();
    await this.#stepPlainly(BREAK).catch(() => {});
    if (type === 'join' || type === 'peek') return this.#stepPlainly(command, asker);
    throw brokenGame();
  }

  /** If the game fails again, it is not asked for its board or its moves, so that players still hear of the end. */
  #stepPlainly(command: Command, asker?: Watcher) {
    return this.#step(command, Date.now(), asker)
      .catch((error: unknown) => {
        if (error instanceof ClientError) throw error;
        this.#cannotShow = true;
        return this.#step(command, Date.now(), asker);
      })
      .catch((error: unknown) =>
        Promise.reject(error instanceof ClientError ? error : brokenGame()),
      );
  }

  async #step(command: Command, now: number, asker?: Watcher) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        const done = await this.#tryStep(command, now, asker);
        if (done) return done;
        this.dropCopy();
      } catch (error) {
        this.dropCopy();
        if (!(error instanceof ThreadUnavailable)) throw error;
      }
    }
    throw new ClientError('busy-table', 'Too much is happening at this table. Try again.');
  }

  /** It gives nothing if another process has stored an entry first. */
  async #tryStep(command: Command, now: number, asker?: Watcher) {
    const { store, stored, peers, uptime } = this.#services;
    const copy = this.#copy && !store.isShared ? this.#copy : await this.#readLog();
    if (uptime.isInDoubt) await uptime.beat();
    const joiner = command.type === 'join' ? asker : undefined;
    const watchers = joiner ? [...this.watchers, joiner] : [...this.watchers];
    const [length, lastEntryAt] = copy.revision;
    const result = await copy.referee.call('step', copy.key, {
      command,
      now,
      outages: uptime.since(lastEntryAt),
      viewers: watchers.map(({ viewer }) => viewer),
      elsewhere: peers?.attendanceAt(this.id),
      cannotShow: this.#cannotShow,
    });
    const { entries, revision } = result;
    if (entries.length > 0) {
      if (!(await stored(store.append(this.id, length, entries, result)))) return undefined;
      [copy.revision, copy.lastLine] = [revision, entries.at(-1)];
      peers?.announceChange(this.id);
    }
    if (joiner && result.answer.ok) this.watchers.add(joiner);
    this.#noteAttendance(this.watchers.size > 0 ? result.attendance : NOBODY);
    if (entries.length > 0 || !store.isShared) this.#startBot(result);
    return { result, update: this.#sendUpdates(watchers, result, asker) };
  }

  #sendUpdates(watchers: readonly Watcher[], result: StepResult, asker?: Watcher) {
    const { updates, seats, revision, answer } = result;
    let kept: UpdateText | undefined;
    for (const [index, watcher] of watchers.entries()) {
      const update = updates[index];
      if (!update || !this.watchers.has(watcher)) continue;
      watcher.seen = revision;
      watcher.viewer.newcomer = undefined;
      if (seats[index] === null) watcher.viewer.ticket = undefined;
      if (watcher === asker && answer.ok) kept = update;
      else watcher.send(update);
    }
    return kept;
  }

  async #readLog(): Promise<Copy> {
    const { store, stored } = this.#services;
    const copy = this.#copy;
    if (copy) {
      // The last line is read again: a store that has lost entries may have others in their place.
      const [lastLine, ...lines] = await stored(store.read(this.id, copy.revision[0] - 1));
      if (lastLine === copy.lastLine) return lines.length > 0 ? this.#replay(lines, copy) : copy;
      this.dropCopy();
    }
    const lines = await stored(store.read(this.id, 0));
    if (lines.length > 0) return this.#replay(lines);
    for (const watcher of this.watchers) watcher.drop();
    const message = 'There is no such table. The link is wrong, or the table has expired.';
    throw new ClientError('no-such-table', message);
  }

  /** In slices, so that a long game holds up no other table. */
  async #replay(lines: readonly string[], earlier?: Copy): Promise<Copy> {
    const { games } = this.#services;
    try {
      const source = earlier?.source ?? games.sourceOf(parseOpening(lines[0] ?? '').game);
      const { key, referee } = earlier ?? { key: ++copiesMade, referee: games.refereeOf(source) };
      const copy: Copy = { key, referee, source, revision: [0, 0], lastLine: lines.at(-1) };
      this.#copy = copy;
      let revision = await referee.call('replay', key, source, lines);
      while (!revision) {
        await setImmediate();
        revision = await referee.call('replay', key, source, []);
      }
      return Object.assign(copy, { revision });
    } catch (error) {
      if (error instanceof ThreadUnavailable) throw error;
      this.#report('unreadable-table', error);
      const message = 'This host cannot open the table at present. It is kept as it was.';
      throw new ClientError('unreadable-table', message);
    }
  }

  /**
   * Of several processes, the one that stored the last entry does this. If it dies, the table comes
   * due and another does. Should two both think, the log takes only the first answer.
   */
  #startBot({ botTurn: turn }: StepResult): void {
    const { store, stored, peers } = this.#services;
    const source = this.#copy?.source;
    if (!turn || !source || this.#isThinking) return;
    const connected = [this.attendance, peers?.attendanceAt(this.id) ?? NOBODY];
    const isAwaited = connected.some((attendance) => attendance.connected.length > 0);
    const readLog = () => stored(store.read(this.id, 0));
    this.#isThinking = true;
    // After a failure of the store, the table comes due and the bot is asked again.
    this.#playBot({ source, table: this.id, turn, isAwaited, readLog }).catch(() => {});
  }

  async #playBot(job: BotJob): Promise<void> {
    try {
      const pool = this.#services.botsFor(job.source);
      // A thread may have been ended for no fault of this bot's, so it gets a second try.
      const move = await pool.think(job).catch((error: unknown) => {
        if (error instanceof GameHang) return pool.think(job);
        throw error;
      });
      await this.#turns.take(async () => {
        this.#isThinking = false;
        if (!move) return;
        const command = { type: 'bot-move', ...job.turn, ...move } as const;
        this.#startBot((await this.#stepOrBreak(command, Date.now())).result);
      });
    } catch (error) {
      this.#isThinking = false;
      if (error instanceof ClientError) return;
      this.#report('broken-game', error);
      await this.#turns.take(() => this.#stepPlainly(BREAK));
    }
  }

  #noteAttendance(attendance: Attendance): void {
    const { peers } = this.#services;
    if (peers && JSON.stringify(attendance) !== JSON.stringify(this.attendance))
      peers.announceAttendance([[this.id, attendance]]);
    this.attendance = attendance;
  }

  #report(code: string, error: unknown): void {
    this.#services.warn({ code, message: `Table ${this.id}: ${messageOf(error)}` });
  }
}

function brokenGame(): ClientError {
  const message = 'The rules of this game have a fault, which the host has been told of.';
  return new ClientError('broken-game', message);
}
