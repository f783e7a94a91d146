import { badArgument } from '../base/arguments.js';
import type { Player } from '../game/rules.js';
import type { TimeControl } from './types.js';

/** A clock for each player, of which at most one runs. The caller tells the time. */
export class Clocks {
  readonly control: Required<TimeControl>;
  readonly #bankedMs: number[];
  #running: Player | undefined;
  #since = 0;

  constructor(control: TimeControl, players: number, remainingMs?: readonly number[]) {
    const { initialMs, incrementMs = 0 } = control;
    const example = '{ initialMs: 300_000, incrementMs: 3000 }';
    if (!(Number.isFinite(initialMs) && initialMs > 0)) {
      throw badArgument('"initialMs" is a number above 0', initialMs, example);
    }
    if (!(Number.isFinite(incrementMs) && incrementMs >= 0)) {
      throw badArgument('"incrementMs" is a number from 0 up', incrementMs, example);
    }
    this.control = { initialMs, incrementMs };
    this.#bankedMs = Array.from({ length: players }, (_, at) => remainingMs?.[at] ?? initialMs);
  }

  get running(): Player | undefined {
    return this.#running;
  }

  remainingMs(now: number): number[] {
    return this.#bankedMs.map((_, player) => this.remainingFor(player, now));
  }

  remainingFor(player: Player, now: number): number {
    const spent = player === this.#running ? Math.max(0, now - this.#since) : 0;
    return Math.max(0, (this.#bankedMs[player] ?? 0) - spent);
  }

  /** Stops the clock that runs, and starts that of `player`. */
  run(player: Player | undefined, now: number): void {
    if (this.#running !== undefined) {
      this.#bankedMs[this.#running] = this.remainingFor(this.#running, now);
    }
    [this.#running, this.#since] = [player, now];
  }

  addIncrement(player: Player): void {
    this.#bankedMs[player] = (this.#bankedMs[player] ?? 0) + this.control.incrementMs;
  }
}
