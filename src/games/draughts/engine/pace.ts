import type { Budget } from '../../../bots/bot.js';
import { Deadline, requireBudget, thinkingTime } from '../../../bots/deadline.js';
import type { Ranking } from './deepening.js';

/** With one legal move, the search only has to put a value on it. */
const DEPTH_WHEN_FORCED = 6;
/** In shares of the clock: when to begin no more depths, calm or worried, and when to break off. */
const [CALM, WORRIED, AT_MOST] = [0.6, 1.5, 2.5];
const WORRYING_FALL = 15;

/** Decides when a move has had enough thought. Time that is saved on a clock is there for later. */
export class Pace {
  readonly deadline: Deadline;
  readonly #budget: Budget;
  readonly #start = performance.now();
  readonly #share: number = Infinity;
  #last: Ranking | undefined;

  constructor(budget: Budget) {
    requireBudget(budget);
    const { clock, timeMs = Infinity, signal } = budget;
    this.#budget = budget;
    if (clock) this.#share = thinkingTime({ clock });
    const longest = clock && Math.min(timeMs, AT_MOST * this.#share, clock.remainingMs / 3);
    this.deadline = new Deadline(clock ? { timeMs: longest, signal } : budget);
  }

  /** Asked after each depth. A change of mind, or a falling value, earns more time. */
  isEnough(ranking: Ranking, choices: number): boolean {
    const [now] = ranking.rated;
    const [before = now] = this.#last?.rated ?? [];
    this.#last = ranking;
    const mayHurry = choices === 1 && this.#budget.depth === undefined;
    if (mayHurry && ranking.depth >= DEPTH_WHEN_FORCED) return true;
    const isWorried = now.move !== before.move || now.value < before.value - WORRYING_FALL;
    return performance.now() - this.#start > this.#share * (isWorried ? WORRIED : CALM);
  }
}
