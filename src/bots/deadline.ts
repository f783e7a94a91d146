import type { Budget } from './bot.js';

const DEFAULT_TIME_MS = 1000;
const BREATH_MS = 20;

/** Keeps a search to the time and the signal of its budget. */
export class Deadline {
  readonly #signal: AbortSignal | undefined;
  readonly #end: number;
  #nextBreath: number;

  constructor({ timeMs, depth, iterations, signal }: Budget) {
    const boundedOtherwise = depth !== undefined || iterations !== undefined;
    const now = performance.now();
    this.#signal = signal;
    this.#end = now + (timeMs ?? (boundedOtherwise ? Infinity : DEFAULT_TIME_MS));
    this.#nextBreath = now + BREATH_MS;
  }

  get expired(): boolean {
    return this.#signal?.aborted === true || performance.now() >= this.#end;
  }

  /** A signal can only fire while we are not running, so a long search awaits this now and then. */
  async breathe(): Promise<void> {
    if (!this.#signal || performance.now() < this.#nextBreath) return;
    await new Promise((resolve) => {
      setTimeout(resolve, 0);
    });
    this.#nextBreath = performance.now() + BREATH_MS;
  }
}
