/** Referees on worker threads, with a watchdog, so that code that never returns costs only a thread. */
import { getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { GridwrightError, messageOf, type Place, type Warning } from '../../core/error.js';
import { GameHang, ThreadUnavailable } from './errors.js';
import type { HostLimits } from './limits.js';
import type { Referee } from './referee/referee.js';
import type { GameSource } from './referee/messages.js';

/** The path is the same from src/ and from dist/. */
const WORKER = new URL('../../../dist/online/server/worker.js', import.meta.url);
const WATCH_MS = 20;
/** A thread that has spent this long on one call is left to it, and its other tables move. */
const STUCK_MS = 80;
/** Between calls it is more likely reading a long batch than running a game's timer. */
const STUCK_BETWEEN_CALLS_MS = 500;
/** For starting a thread, and loading modules and word lists. */
const LOADING_MS = 60_000;
const LOADERS = new Set<Method>(['nameOf', 'inspect', 'prepare']);
const MOST_TABLE_THREADS = 6;
/** Starting a thread takes the processor from the tables that are moving to the last spare. */
const SPARE_DELAY_MS = 500;
/** A thread starts on this many calls while the host is still reading more. */
const LONGEST_BATCH = 32;
/** Below the tables, but not so low that a busy machine starves a bot or a slow game of its time. */
const NICENESS = 5;
/** No bot thinks for longer than this. */
export const LONGEST_THOUGHT_MS = 5000;

type Method = keyof Referee;
type Result<Name extends Method> = Promise<Awaited<ReturnType<Referee[Name]>>>;

/** A referee, on this thread or on another. */
export interface RefereeLink {
  call<Name extends Method>(method: Name, ...args: Parameters<Referee[Name]>): Result<Name>;
}

export interface ThreadData {
  readonly limits: HostLimits;
  /** The id of the call that is running, or 0. */
  readonly running: Int32Array;
  /** Not 0 while the game reads or checks a move. */
  readonly judging: Int32Array;
  /** The system's number for the thread, where that can be given a priority. Otherwise 0. */
  readonly systemId: Int32Array;
  readonly isForBots: boolean;
}

export type Call = readonly [id: number, method: Method, args: readonly unknown[]];
export type Report =
  | { readonly id: number; readonly result?: unknown; readonly error?: Warning & Place }
  | { readonly warning: Warning };

interface Pending {
  readonly method: Method;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export function callReferee(referee: Referee, method: Method, args: readonly unknown[]): unknown {
  return Reflect.apply(Reflect.get(referee, method), referee, args);
}

export function lowerPriority(systemId: Int32Array): void {
  const id = Atomics.load(systemId, 0);
  try {
    if (id !== 0) setPriority(id, getPriority(id) + NICENESS);
  } catch {
    // The thread has just ended, or the host is at the lowest priority already.
  }
}

export function localLink(referee: Referee): RefereeLink {
  return {
    // oxlint-disable-next-line no-unsafe-type-assertion -- it is what that method returned
    call: async (method, ...args) => (await callReferee(referee, method, args)) as never,
  };
}

/** One worker. Calls run in order, and travel in batches, since a message costs more than a move. */
export class RefereeThread implements RefereeLink {
  isClosed = false;
  /** How long the running call has taken. */
  busyMs = 0;
  /** Whether it has ever been stuck, and so may hold a slow table. */
  wasStuck = false;
  readonly #data: ThreadData;
  readonly #worker: Worker;
  readonly #patienceMs: number;
  readonly #pending = new Map<number, Pending>();
  readonly #watchdog = setInterval(() => this.#watch(), WATCH_MS).unref();
  #outbox: Call[] = [];
  #lastId = 0;
  #watchedId = 0;
  /** Until its first answer, and during a call that loads a game. */
  #isLoading = true;

  constructor(limits: HostLimits, warn: (warning: Warning) => void, isForBots = false) {
    const shared = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    this.#data = { limits, isForBots, running: shared(), judging: shared(), systemId: shared() };
    this.#patienceMs = 1000 * limits.gameSeconds + (isForBots ? LONGEST_THOUGHT_MS : 0);
    // Flags such as --input-type suit only the program that was started with them.
    this.#worker = new Worker(WORKER, { workerData: this.#data, execArgv: [] })
      .on('message', (batch: readonly Report[]) => this.#hear(batch, warn))
      .on('error', (error) => this.#fail(`ended its thread: ${messageOf(error)}`))
      .on('exit', () => this.#fail('ended its thread.'));
  }

  get isStuck(): boolean {
    const limitMs = this.#watchedId === 0 ? STUCK_BETWEEN_CALLS_MS : STUCK_MS;
    return this.busyMs >= limitMs && !this.#isLoading && !this.#data.isForBots;
  }

  call<Name extends Method>(method: Name, ...args: Parameters<Referee[Name]>): Result<Name> {
    if (this.isClosed || (this.isStuck && method !== 'forget'))
      return Promise.reject(new ThreadUnavailable());
    return new Promise((resolve, reject) => {
      this.#pending.set(++this.#lastId, { method, resolve, reject });
      const waiting = this.#outbox.push([this.#lastId, method, args]);
      if (waiting === 1) setImmediate(() => this.#send());
      else if (waiting === LONGEST_BATCH) this.#send();
    });
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.#watchdog);
    void this.#worker.terminate();
    this.#giveUp();
  }

  #send(): void {
    if (this.#outbox.length === 0) return;
    // oxlint-disable-next-line require-post-message-target-origin -- a worker, not a window
    this.#worker.postMessage(JSON.stringify(this.#outbox));
    this.#outbox = [];
  }

  #hear(batch: readonly Report[], warn: (warning: Warning) => void): void {
    [this.busyMs, this.#isLoading] = [0, false];
    for (const report of batch) {
      if ('warning' in report) {
        warn(report.warning);
        continue;
      }
      const { id, result, error } = report;
      const pending = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) pending?.reject(new GridwrightError(error.code, error.message, error));
      else pending?.resolve(result);
    }
  }

  /** It counts ticks and reads no clock, so that a suspended machine is not taken for a loop. */
  #watch(): void {
    const id = Atomics.load(this.#data.running, 0);
    const isSame = id === this.#watchedId && (id !== 0 || this.#pending.size > 0);
    [this.#watchedId, this.busyMs] = [id, isSame ? this.busyMs + WATCH_MS : 0];
    const running = this.#pending.get(id);
    if (running) this.#isLoading = LOADERS.has(running.method);
    const patienceMs = this.#isLoading ? LOADING_MS : this.#patienceMs;
    if (this.busyMs > patienceMs) this.#fail(`has not answered in ${patienceMs / 1000} seconds.`);
    else if (this.isStuck) {
      if (!this.wasStuck) lowerPriority(this.#data.systemId);
      this.wasStuck = true;
      this.#giveUp(id);
    }
  }

  #fail(what: string): void {
    const { running, judging } = this.#data;
    const hang = new GameHang(`The game ${what}`, Atomics.load(judging, 0) !== 0);
    this.#pending.get(Atomics.load(running, 0))?.reject(hang);
    this.close();
  }

  #giveUp(exceptId?: number): void {
    for (const [id, pending] of this.#pending) {
      if (id === exceptId) continue;
      this.#pending.delete(id);
      pending.reject(new ThreadUnavailable());
    }
  }
}

/** The threads for tables of game modules: one for all that are quick, a spare, and any that are stuck. */
export class TableThreads {
  /** Each new thread loads these at once, so that a spare is ready when it is needed. */
  readonly games: GameSource[] = [];
  readonly #start: () => RefereeThread;
  #threads: RefereeThread[] = [];
  #spareTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(limits: HostLimits, warn: (warning: Warning) => void) {
    this.#start = () => new RefereeThread(limits, warn);
  }

  pick(): RefereeThread {
    if (this.#isClosed) throw new ThreadUnavailable();
    this.#threads = this.#threads.filter(({ isClosed }) => !isClosed);
    const free = this.#threads.filter(({ isStuck }) => !isStuck);
    const chosen = free.find(({ wasStuck }) => !wasStuck) ?? free[0] ?? this.#add();
    if (free.length < 2 && this.games.length > 0)
      this.#spareTimer ??= setTimeout(() => this.#addSpare(), SPARE_DELAY_MS).unref();
    return chosen;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#spareTimer);
    for (const thread of this.#threads) thread.close();
  }

  #addSpare(): void {
    this.#spareTimer = undefined;
    if (this.#threads.length < MOST_TABLE_THREADS) this.#add();
  }

  #add(): RefereeThread {
    if (this.#threads.length >= MOST_TABLE_THREADS)
      this.#threads.toSorted((one, other) => other.busyMs - one.busyMs)[0]?.close();
    const thread = this.#start();
    // A fault shows again when a table needs the game.
    thread.call('prepare', this.games).catch(() => {});
    this.#threads.push(thread);
    return thread;
  }
}
