import { badArgument } from '../core/arguments.js';
import type { Budget } from '../bots/bot.js';
import type { Player } from '../core/game/rules.js';
import type { SessionStatus, TimeControl } from './types.js';

/** A timer set for longer than this fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A time control, and in a match that is under way what each player has left. */
export type ClockSetting = TimeControl & { readonly remainingMs?: readonly number[] };

/** A clock for each player, of which at most one runs. */
export class Clocks {
  readonly #initialMs: number;
  readonly #incrementMs: number;
  readonly #bankedMs: number[];
  readonly #now: () => number;
  readonly #alarm: (() => void) | undefined;
  #running: Player | undefined;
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

  get reading(): NonNullable<SessionStatus['clocks']> {
    const remainingMs = this.#bankedMs.map((_, player) => this.#remainingFor(player));
    const running = this.#running;
    return { remainingMs, running, ticking: running === undefined ? [] : [running] };
  }

  /** The player whose clock has run down, if one has. */
  get flagged(): Player | undefined {
    const player = this.#running;
    return player !== undefined && this.#remainingFor(player) === 0 ? player : undefined;
  }

  budgetFor(player: Player): Pick<Budget, 'clock'> {
    return { clock: { remainingMs: this.#remainingFor(player), incrementMs: this.#incrementMs } };
  }

  /** Stops the clock that runs, and starts that of `player`. */
  run(player: Player | undefined): void {
    if (this.#running !== undefined)
      this.#bankedMs[this.#running] = this.#remainingFor(this.#running);
    [this.#running, this.#since] = [player, this.#now()];
    this.#setAlarm();
  }

  addIncrement(player: Player): void {
    this.#bankedMs[player] = (this.#bankedMs[player] ?? 0) + this.#incrementMs;
  }

  #remainingFor(player: Player): number {
    const spent = player === this.#running ? Math.max(0, this.#now() - this.#since) : 0;
    return Math.max(0, (this.#bankedMs[player] ?? 0) - spent);
  }

  #setAlarm(): void {
    clearTimeout(this.#timer);
    const [alarm, player] = [this.#alarm, this.#running];
    if (!alarm || player === undefined) return;
    const ring = () => (this.flagged === undefined ? this.#setAlarm() : alarm());
    this.#timer = setTimeout(ring, Math.min(this.#remainingFor(player), LONGEST_TIMER_MS));
  }
}
