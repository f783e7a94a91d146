import type { ScoredPlay } from '../types.js';
import { RadixSorter } from './radix-sorter.js';

export interface RankedPlay {
  readonly move: ScoredPlay;
  readonly value: number;
  /** Of two plays that are worth the same, the one with the lower number comes first. */
  readonly order: number;
  /** Likewise for two that differ only in which tiles are blanks. */
  readonly blanked: number;
}

/** Takes plays from the generator. */
export interface Collector {
  /** A play must be worth this much to be wanted, so most need never be made. */
  readonly threshold: number;
  add(move: ScoredPlay, value: number, order: number, blanked: number): void;
}

function byRank(first: RankedPlay, second: RankedPlay): number {
  return (
    second.value - first.value ||
    Math.sign(first.order - second.order) ||
    first.blanked - second.blanked
  );
}

export class BestPlays implements Collector {
  threshold = -Infinity;
  readonly #capacity: number;
  #ranked: RankedPlay[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(move: ScoredPlay, value: number, order: number, blanked: number): void {
    const play = { move, value, order, blanked };
    if (this.#capacity === 1) {
      const [best] = this.#ranked;
      if (!best || byRank(play, best) < 0) this.#ranked[0] = play;
      this.threshold = value;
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

/** Keeps every play. It serves one search after another, so that its arrays are made once. */
export class AllPlays implements Collector {
  readonly threshold = -Infinity;
  #moves: ScoredPlay[] = [];
  readonly #sorter = new RadixSorter();

  add(move: ScoredPlay, _value: number, order: number, blanked: number): void {
    this.#moves.push(move);
    this.#sorter.add(-move.score, order, blanked);
  }

  /** Hands over the plays, highest score first. */
  take(): ScoredPlay[] {
    const moves = this.#moves;
    this.#moves = [];
    const places = this.#sorter.take();
    // oxlint-disable-next-line no-non-null-assertion -- there is a place for each move
    return moves.map((_, rank) => moves[places[rank]!]!);
  }
}
