import { Worker } from 'node:worker_threads';
import { expose, wrap, type Remote } from 'comlink';
import { valueIn, type Reply } from '../../../bots/replies.js';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { GridwrightError, messageOf } from '../../../core/error.js';
import { BotError } from '../../../session/ask-bot.js';
import { overran, timeAllowed } from '../../../session/play-game.js';
import { namesModule } from '../open-bot.js';
import { STALLED, type Jobs, type Plan, type Watchdog } from './messages.js';

const WATCH_MS = 250;
/** A thread that is still running calls time itself, so we wait a little longer than it does. */
const GRACE_MS = 500;

/** A bot did what cost it its thread. `moves` are those of the game up to then. */
export class BotLost extends Error {
  constructor(
    readonly bot: number,
    readonly fault: BotError,
    readonly moves: readonly string[],
    readonly isStalled = false,
  ) {
    super(fault.message);
  }
}

/** A request under way, and what the thread last said that it was doing. */
interface Job {
  readonly reject: (error: unknown) => void;
  readonly moves: string[];
  loading?: string;
  bot?: number;
  timeMs?: number;
  since: number;
  pulse: { readonly count: number; readonly since: number };
}

/**
 * Runs a game and its bots on a worker thread, one request at a time. Code that spins, exits or
 * throws from a timer costs only that thread, and is traced to the bot or to the game.
 */
export class BotThread {
  readonly #plan: Plan;
  #running:
    | { readonly worker: Worker; readonly jobs: Remote<Jobs>; readonly pulse: Int32Array }
    | undefined;
  #job: Job | undefined;
  #watcher: NodeJS.Timeout | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Rejects with `BotLost` where a bot is to blame. */
  async ask<Value>(request: (jobs: Remote<Jobs>) => Promise<Reply<Value>>): Promise<Value> {
    const { jobs } = (this.#running ??= this.#start());
    this.#watcher = setInterval(() => this.#watch(), WATCH_MS);
    try {
      const reply = await new Promise<Reply<Value>>((resolve, reject) => {
        const since = performance.now();
        this.#job = { reject, moves: [], since, pulse: { count: 0, since } };
        request(jobs).then(resolve, reject);
      });
      if ('fault' in reply) this.close();
      return valueIn(reply);
    } finally {
      this.#job = undefined;
      clearInterval(this.#watcher);
    }
  }

  close(): void {
    clearInterval(this.#watcher);
    void this.#running?.worker
      .removeAllListeners()
      .on('error', () => {})
      .terminate();
    this.#running = undefined;
  }

  #start() {
    const pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: { plan: this.#plan, pulse },
    });
    const endpoint = nodeEndpoint(worker);
    expose(this.#watchdog(), endpoint);
    worker.on('error', (error) => this.#blame(this.#job?.bot, `threw: ${messageOf(error)}`));
    worker.on('exit', (code) => {
      const isStalled = code === STALLED;
      this.#blame(
        this.#job?.bot,
        isStalled ? 'gave a promise that will never be settled.' : 'ended its thread.',
        isStalled,
      );
    });
    return { worker, jobs: wrap<Jobs>(endpoint), pulse };
  }

  #watchdog(): Watchdog {
    const note = (news: Partial<Job>) =>
      void Object.assign(this.#job ?? {}, news, { since: performance.now() });
    return {
      loading: (loading) => note({ loading }),
      turn: (bot, newMoves, timeMs) => {
        note({ loading: undefined, bot, timeMs });
        this.#job?.moves.push(...newMoves);
      },
      stray: (bot, message) => this.#blame(bot, `threw: ${message}`),
    };
  }

  #watch(): void {
    const [job, now] = [this.#job, performance.now()];
    const { game, budget, clock, patienceMs } = this.#plan;
    if (!job || !this.#running) return;
    const count = Atomics.load(this.#running.pulse, 0);
    if (count !== job.pulse.count || count % 2 === 0) job.pulse = { count, since: now };
    const inOneCallMs = now - job.pulse.since;

    const wholeClockMs = clock && clock.initialMs + (clock.incrementMs ?? 0) * job.moves.length;
    const timeMs = Math.min(job.timeMs ?? budget.timeMs ?? Infinity, wholeClockMs ?? Infinity);
    const isLate = job.bot !== undefined && now - job.since > timeAllowed(timeMs) + GRACE_MS;
    const more = 'If it needs longer, raise --patience.';
    if (inOneCallMs > patienceMs || (isLate && inOneCallMs > GRACE_MS)) {
      const message = `The game hangs: one of its members has not returned after ${Math.round(inOneCallMs)} ms.`;
      this.#fail(new GridwrightError('broken-game', message, { file: game }));
    } else if (isLate) this.#fail(new BotLost(job.bot ?? 0, overran(timeMs), job.moves));
    else if (
      job.loading !== undefined &&
      namesModule(job.loading) &&
      now - job.since > patienceMs
    ) {
      const message = `This module has not loaded after ${patienceMs} ms. ${more}`;
      this.#fail(new GridwrightError('bad-module', message, { file: job.loading }));
    }
  }

  /** `what` ends a sentence about the culprit: a module that is loading, that bot, or the game. */
  #blame(bot: number | undefined, what: string, isStalled = false): void {
    const { loading, moves = [] } = this.#job ?? {};
    const { game, bots } = this.#plan;
    if (loading !== undefined) {
      this.#fail(
        new GridwrightError('bad-module', `This module ${what}`, {
          file: bots[bot ?? -1] ?? loading,
        }),
      );
    } else if (bot === undefined)
      this.#fail(new GridwrightError('broken-game', `The game ${what}`, { file: game }));
    else
      this.#fail(new BotLost(bot, new BotError('bot-error', `The bot ${what}`), moves, isStalled));
  }

  /** The next request starts a new thread. Between requests there is nobody to tell. */
  #fail(error: unknown): void {
    const job = this.#job;
    this.#job = undefined;
    this.close();
    job?.reject(error);
  }
}
