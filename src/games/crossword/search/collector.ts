import type { ScoredPlay } from '../types.js';

export interface RankedPlay {
  readonly move: ScoredPlay;
  readonly value: number;
}

/** Takes plays from the generator. Equal plays rank as they came. */
export interface Collector {
  /** A play must be worth more than this to be wanted, so most need never be made. */
  readonly threshold: number;
  add(move: ScoredPlay, value: number): void;
}

export class BestPlays implements Collector {
  threshold = -Infinity;
  readonly #capacity: number;
  #ranked: RankedPlay[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(move: ScoredPlay, value: number): void {
    if (this.#capacity === 1) {
      this.#ranked[0] = { move, value };
      this.threshold = value;
      return;
    }
    // Waiting for twice the capacity keeps the cost of each play small, whatever that is.
    const length = this.#ranked.push({ move, value });
    if (length !== this.#capacity && length < 2 * this.#capacity) return;
    this.#ranked = this.ranked();
    this.threshold = this.#ranked.at(-1)?.value ?? -Infinity;
  }

  ranked(): RankedPlay[] {
    return this.#ranked
      .toSorted((first, second) => second.value - first.value)
      .slice(0, this.#capacity);
  }
}

/** Thousands of plays share a few dozen scores, so grouping them is far quicker than sorting. */
export class AllPlays implements Collector {
  readonly threshold = -Infinity;
  readonly #byScore = new Map<number, ScoredPlay[]>();

  add(move: ScoredPlay): void {
    const equals = this.#byScore.get(move.score);
    if (equals) equals.push(move);
    else this.#byScore.set(move.score, [move]);
  }

  ranked(): ScoredPlay[] {
    const groups = [...this.#byScore].toSorted(([first], [second]) => second - first);
    const plays: ScoredPlay[] = [];
    return plays.concat(...groups.map(([, equals]) => equals));
  }
}
