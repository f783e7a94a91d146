/** When the host could not take a move, so that no clock is charged for that time. */
import type { Outage, Store } from './stores/store.js';

const TICK_MS = 250;
const HEARTBEAT_MS = 1000;
/** A tick that comes this long after the last means that the process was blocked or suspended. */
const STALL_MS = 750;
/** This long without a heartbeat from any process is an outage. */
const SILENCE_MS = 2500;
/** Clients wait longer between tries the longer a host is gone, up to about this. */
const LONGEST_RECONNECT_MS = 3000;

export class Uptime {
  readonly #store: Store;
  readonly #onFailure: (error: unknown) => void;
  readonly #timer: NodeJS.Timeout;
  readonly #outages: Outage[] = [];
  #tickedAt = Date.now();
  #lastHeartbeatAt = 0;
  #isInterrupted = true;
  #heartbeat: Promise<void> | undefined;

  constructor(store: Store, onFailure: (error: unknown) => void) {
    [this.#store, this.#onFailure] = [store, onFailure];
    this.#timer = setInterval(() => {
      if (this.isInDoubt || Date.now() - this.#lastHeartbeatAt >= HEARTBEAT_MS) void this.beat();
    }, TICK_MS).unref();
  }

  /** Whether there may be an outage that is not yet recorded. `beat` settles that. */
  get isInDoubt(): boolean {
    const now = Date.now();
    this.#isInterrupted ||= now - this.#tickedAt > STALL_MS;
    this.#tickedAt = now;
    return this.#isInterrupted;
  }

  /** The store has refused something. That is an outage until the next heartbeat is stored. */
  interrupt(): void {
    this.#isInterrupted = true;
  }

  beat(): Promise<void> {
    return (this.#heartbeat ??= this.#sendHeartbeat().finally(() => (this.#heartbeat = undefined)));
  }

  /** The outages that ended after `time`, with any that goes on now. */
  since(time: number): Outage[] {
    const outages = this.#outages.slice(this.#outages.findLastIndex(([, to]) => to <= time) + 1);
    return this.#isInterrupted ? [...outages, [this.#lastHeartbeatAt, Date.now()]] : outages;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#heartbeat;
  }

  async #sendHeartbeat(): Promise<void> {
    const [now, gapMs] = [Date.now(), this.isInDoubt ? 0 : SILENCE_MS];
    const known = this.#outages.at(-1)?.[1] ?? 0;
    try {
      this.#outages.push(...(await this.#store.heartbeat(now, gapMs, known)));
      this.#lastHeartbeatAt = now;
      if (gapMs === 0) this.#isInterrupted = false;
    } catch (error) {
      this.#isInterrupted = true;
      this.#onFailure(error);
    }
  }
}

/** How much of the time from `start` to `end` was lost to `outages`, and to reconnecting after them. */
export function downtime(outages: readonly Outage[], start: number, end: number): number {
  let [total, counted] = [0, start];
  for (const [from, to] of outages) {
    const back = Math.min(end, to + Math.min(to - from, LONGEST_RECONNECT_MS));
    total += Math.max(0, back - Math.max(from, counted));
    counted = Math.max(counted, back);
  }
  return total;
}
