/** Bots think here, on a bounded number of threads, and wait their turn when all are busy. */
import type { Warning } from '../../core/error.js';
import { ThreadUnavailable } from './errors.js';
import type { HostLimits } from './limits.js';
import type { BotTurn, GameSource } from './referee/messages.js';
import { LONGEST_THOUGHT_MS, RefereeThread, type RefereeLink } from './threads.js';

const SHORTEST_THOUGHT_MS = 50;

export interface BotJob {
  readonly source: GameSource;
  readonly table: string;
  readonly turn: BotTurn;
  /** Whether a player is waiting for the move. Those jobs go first. */
  readonly isAwaited: boolean;
  readLog(): Promise<string[]>;
}

interface Waiter {
  readonly isAwaited: boolean;
  take(referee: RefereeLink | undefined): void;
}

export class BotPool {
  readonly #size: number;
  readonly #start: () => RefereeLink;
  readonly #idle: RefereeLink[] = [];
  readonly #all = new Set<RefereeLink>();
  readonly #queue: Waiter[] = [];
  #isClosed = false;

  private constructor(size: number, start: () => RefereeLink) {
    [this.#size, this.#start] = [size, start];
  }

  static onThreads(limits: HostLimits, warn: (warning: Warning) => void): BotPool {
    return new BotPool(limits.botThreads, () => new RefereeThread(limits, warn, true));
  }

  /** For games that no other thread can load. One bot thinks at a time, and often lets other work run. */
  static onThisThread(referee: RefereeLink): BotPool {
    return new BotPool(1, () => referee);
  }

  /** The bot's move, or `undefined` if the log has changed under it or the pool is closed. */
  async think(job: BotJob): Promise<{ text: string; thoughtMs: number } | undefined> {
    const referee = await new Promise<RefereeLink | undefined>((take) => {
      this.#queue.push({ isAwaited: job.isAwaited, take });
      this.#dispatch();
    });
    if (!referee) return undefined;
    try {
      const { source, table, turn } = job;
      await referee.call('prepare', [source]);
      const log = (await job.readLog()).slice(0, turn.seen[0]);
      // The longer the queue, the less each bot thinks, so that the last in it is not kept long.
      const share = LONGEST_THOUGHT_MS / (1 + this.#queue.length / this.#size);
      const mostMs = Math.round(Math.max(SHORTEST_THOUGHT_MS, share));
      return await referee.call('think', source, table, log, turn, mostMs);
    } catch (error) {
      if (error instanceof ThreadUnavailable) return undefined;
      throw error;
    } finally {
      if (referee instanceof RefereeThread && referee.isClosed) this.#all.delete(referee);
      else this.#idle.push(referee);
      this.#dispatch();
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const referee of this.#all) if (referee instanceof RefereeThread) referee.close();
    this.#dispatch();
  }

  #dispatch(): void {
    if (this.#isClosed) for (const waiter of this.#queue.splice(0)) waiter.take(undefined);
    while (this.#queue.length > 0 && (this.#idle.length > 0 || this.#all.size < this.#size)) {
      const referee = this.#idle.pop() ?? this.#start();
      this.#all.add(referee);
      const first = this.#queue.findIndex(({ isAwaited }) => isAwaited);
      this.#queue.splice(Math.max(0, first), 1)[0]?.take(referee);
    }
  }
}
