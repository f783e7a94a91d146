import { badArgument } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import { listOf, quote } from '../../core/text/wording.js';

/** The bounds that a host keeps. Each is a number above 0. */
export interface HostLimits {
  /** Messages from one connection in ten seconds. */
  readonly messages: number;
  /** New tables from one address in an hour. */
  readonly newTables: number;
  /** Connections from one address to one process. */
  readonly connections: number;
  /** Connections to one process. */
  readonly allConnections: number;
  /** Tables that are not finished. */
  readonly openTables: number;
  /** Spectators at one table. */
  readonly spectators: number;
  /** Offers and answers from one seat in one game. */
  readonly offers: number;
  /** Days until a table that never filled is deleted. */
  readonly waitingDays: number;
  /** Days until an unfinished game in which nobody does anything is deleted. */
  readonly idleDays: number;
  /** The least wait after a claim, where strangers met or where the others would play on. */
  readonly claimMinutes: number;
  /** The least wait after a claim that would end a game between two friends. */
  readonly claimDays: number;
  /** Threads on which bots think. */
  readonly botThreads: number;
  /** Seconds until a game module that has not answered is stopped. */
  readonly gameSeconds: number;
}

export const defaultLimits: HostLimits = {
  messages: 400,
  newTables: 500,
  connections: 1000,
  allConnections: 10_000,
  openTables: 100_000,
  spectators: 200,
  offers: 200,
  waitingDays: 7,
  idleDays: 90,
  claimMinutes: 10,
  claimDays: 1,
  botThreads: 2,
  gameSeconds: 5,
};

export const DAY_MS = 86_400_000;

export function limitsWith(changes: Partial<HostLimits> = {}): HostLimits {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(defaultLimits, name)) {
      throw new GridwrightError(
        'bad-option',
        `There is no limit ${quote(name)}. There are ${listOf(Object.keys(defaultLimits))}.`,
      );
    }
    if (!(Number.isFinite(value) && value > 0)) {
      throw badArgument(
        `The limit "${name}" is a number above 0`,
        value,
        'limits: { newTables: 50 }',
      );
    }
  }
  return { ...defaultLimits, ...Object.fromEntries(given) };
}

/** A rate limit: it holds `capacity` tokens, and refills from empty in `periodMs`. */
export class TokenBucket {
  readonly #capacity: number;
  readonly #tokensPerMs: number;
  #tokens: number;
  #refilledAt = performance.now();

  constructor(capacity: number, periodMs: number) {
    this.#capacity = this.#tokens = capacity;
    this.#tokensPerMs = capacity / periodMs;
  }

  get isFull(): boolean {
    return this.#refill() === this.#capacity;
  }

  /** Takes a token, if there is one. */
  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#tokens--;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    const added = (now - this.#refilledAt) * this.#tokensPerMs;
    this.#refilledAt = now;
    return (this.#tokens = Math.min(this.#capacity, this.#tokens + added));
  }
}
