// oxlint-disable no-non-null-assertion -- indexes are below the lengths that they are checked against
import { bitCount } from '../lexicon/graph.js';
import { RACK_SIZE } from '../rules/standard.js';
import type { ScoredPlay } from '../types.js';
import { SLOT_SETS } from './rack-slots.js';

/** What each set of a rack's slots is worth if it is kept. A play's value is that plus its score. */
export type KeepValues = readonly number[];

export interface RankedPlay {
  readonly move: ScoredPlay;
  readonly value: number;
}

/** Keeps the best `capacity` plays that it is offered. Of equals, the first offered is the better. */
export class Collector {
  /** A play must be worth more than this to be wanted, so most are never even made. */
  threshold = -Infinity;
  readonly keepValues: KeepValues;
  /** The best of `keepValues` for each number of tiles played. */
  readonly bestKeepValues: number[] = Array.from({ length: RACK_SIZE + 1 }, () => -Infinity);

  readonly #capacity: number;
  #ranked: RankedPlay[] = [];

  constructor(rackSize: number, capacity: number, keepValues: KeepValues = worthless()) {
    this.#capacity = capacity;
    this.keepValues = keepValues;
    for (let kept = 0; kept < 1 << rackSize; kept++) {
      const played = rackSize - bitCount(kept);
      this.bestKeepValues[played] = Math.max(this.bestKeepValues[played]!, keepValues[kept]!);
    }
  }

  add(move: ScoredPlay, value: number): void {
    // Trimming only at twice the capacity keeps the cost of each play small, whatever that is.
    if (this.#ranked.push({ move, value }) < 2 * this.#capacity) return;
    this.#ranked = this.best();
    this.threshold = this.#ranked.at(-1)!.value;
  }

  best(): RankedPlay[] {
    return this.#ranked
      .toSorted((first, second) => second.value - first.value)
      .slice(0, this.#capacity);
  }
}

function worthless(): KeepValues {
  return Array.from({ length: SLOT_SETS }, () => 0);
}
