import type { ScoredPlay } from '../types.js';

export interface RankedPlay {
  readonly move: ScoredPlay;
  readonly value: number;
  /** Of two plays that are worth the same, the one with the lower number comes first. */
  readonly order: number;
}

/** Takes plays from the generator. */
export interface Collector {
  /** A play must be worth this much to be wanted, so most need never be made. */
  readonly threshold: number;
  add(play: RankedPlay): void;
}

function byRank(first: RankedPlay, second: RankedPlay): number {
  return second.value - first.value || Math.sign(first.order - second.order);
}

export class BestPlays implements Collector {
  threshold = -Infinity;
  readonly #capacity: number;
  #ranked: RankedPlay[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(play: RankedPlay): void {
    if (this.#capacity === 1) {
      const [best] = this.#ranked;
      if (!best || byRank(play, best) < 0) this.#ranked[0] = play;
      this.threshold = play.value;
      return;
    }
    // Waiting for twice the capacity keeps the cost of each play small, whatever that is.
    const length = this.#ranked.push(play);
    if (length !== this.#capacity && length < 2 * this.#capacity) return;
    this.#ranked = this.ranked();
    this.threshold = this.#ranked.at(-1)?.value ?? -Infinity;
  }

  ranked(): RankedPlay[] {
    return this.#ranked.toSorted(byRank).slice(0, this.#capacity);
  }
}

/** Thousands of plays share a few dozen scores, and those of one score come nearly in order. */
export class AllPlays implements Collector {
  readonly threshold = -Infinity;
  readonly #byScore = new Map<number, { moves: ScoredPlay[]; orders: number[] }>();

  add({ move, order }: RankedPlay): void {
    let equals = this.#byScore.get(move.score);
    if (!equals) this.#byScore.set(move.score, (equals = { moves: [], orders: [] }));
    equals.moves.push(move);
    equals.orders.push(order);
  }

  ranked(): ScoredPlay[] {
    const groups = [...this.#byScore].toSorted(([first], [second]) => second - first);
    const plays: ScoredPlay[] = [];
    for (const [, { moves, orders }] of groups) {
      const places = orders
        .map((_, place) => place)
        .toSorted((first, second) => Math.sign((orders[first] ?? 0) - (orders[second] ?? 0)));
      for (const place of places) {
        const move = moves[place];
        if (move) plays.push(move);
      }
    }
    return plays;
  }
}
