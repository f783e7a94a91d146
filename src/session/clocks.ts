import { badArgument } from '../core/arguments.js';
import type { Budget } from '../bots/bot.js';
import type { Player } from '../core/game/rules.js';
import type { ClockReading, TimeControl } from './types.js';

/** A timer set for longer than this fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A time control, and in a match that is under way what each player has left. */
type ClockSetting = TimeControl & { readonly remainingMs?: readonly number[] };

/** The clocks as they will stand `elapsedMs` later, if nobody moves. */
export function clocksAfter(reading: ClockReading, elapsedMs: number): ClockReading {
  const remainingMs = reading.remainingMs.map((ms, player) =>
    reading.ticking.includes(player) ? Math.max(0, ms - elapsedMs) : ms,
  );
  return { ...reading, remainingMs };
}

/** A clock for each player. Those of the players who are due run, unless they are paused. */
export class Clocks {
  readonly #initialMs: number;
  readonly #incrementMs: number;
  readonly #now: () => number;
  readonly #alarm: (() => void) | undefined;
  readonly #paused = new Set<Player>();
  #bankedMs: readonly number[];
  #due: readonly Player[] = [];
  #ticking: readonly Player[] = [];
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `alarm` rings when a clock has run down, unless the caller tells the time with `now`. */
  constructor(setting: ClockSetting, players: number, alarm: () => void, now?: () => number) {
    const { initialMs, incrementMs = 0, remainingMs } = setting;
    const example = '{ initialMs: 300_000, incrementMs: 3000 }';
    if (!(Number.isFinite(initialMs) && initialMs > 0)) {
      throw badArgument('"initialMs" is a number above 0', initialMs, example);
    }
    if (!(Number.isFinite(incrementMs) && incrementMs >= 0)) {
      throw badArgument('"incrementMs" is a number from 0 up', incrementMs, example);
    }
    this.#initialMs = initialMs;
    this.#incrementMs = incrementMs;
    this.#bankedMs = Array.from({ length: players }, (_, at) => remainingMs?.[at] ?? initialMs);
    this.#now = now ?? (() => Math.round(performance.now()));
    this.#alarm = now ? undefined : alarm;
  }

  get setting(): Required<ClockSetting> {
    const { remainingMs } = this.reading;
    return { initialMs: this.#initialMs, incrementMs: this.#incrementMs, remainingMs };
  }

  get reading(): ClockReading {
    const ticking = this.#ticking;
    const remainingMs = this.#leftMs.map((ms) => Math.max(0, ms));
    return { remainingMs, ticking };
  }

  /** The players whose clocks have run down, and of those only the ones whose did so first. */
  get flagged(): readonly Player[] {
    const leftMs = this.#leftMs;
    const least = Math.min(0, ...this.#ticking.map((player) => leftMs[player] ?? 0));
    return this.#ticking.filter((player) => leftMs[player] === least);
  }

  budgetFor(player: Player): Pick<Budget, 'clock'> {
    const remainingMs = this.reading.remainingMs[player] ?? 0;
    return { clock: { remainingMs, incrementMs: this.#incrementMs } };
  }

  /** Stops the clocks that run, and starts those of `due`. */
  run(due: readonly Player[]): void {
    this.#bankedMs = this.#leftMs;
    this.#since = this.#now();
    this.#due = due;
    this.#ticking = due.filter((player) => !this.#paused.has(player));
    this.#setAlarm();
  }

  setPaused(players: readonly Player[], isPaused: boolean): void {
    for (const player of players) {
      if (isPaused) this.#paused.add(player);
      else this.#paused.delete(player);
    }
    this.run(this.#due);
  }

  addIncrement(player: Player): void {
    this.#bankedMs = this.#bankedMs.with(player, (this.#bankedMs[player] ?? 0) + this.#incrementMs);
  }

  /** It goes below 0, so that flags fall in order however late they are noticed. */
  get #leftMs(): number[] {
    const elapsedMs = Math.max(0, this.#now() - this.#since);
    return this.#bankedMs.map((ms, at) => (this.#ticking.includes(at) ? ms - elapsedMs : ms));
  }

  #setAlarm(): void {
    clearTimeout(this.#timer);
    const alarm = this.#alarm;
    if (!alarm || this.#ticking.length === 0) return;
    const { remainingMs } = this.reading;
    const left = this.#ticking.map((player) => remainingMs[player] ?? 0);
    const ring = () => (this.flagged.length === 0 ? this.#setAlarm() : alarm());
    this.#timer = setTimeout(ring, Math.min(...left, LONGEST_TIMER_MS));
  }
}
