// oxlint-disable no-non-null-assertion -- indexes are sets of slots, or counts of rack tiles
import { bitCount } from '../lexicon/graph.js';
import { RACK_SIZE } from '../rules/standard.js';
import type { ScoredPlay } from '../types.js';
import { SLOT_SETS } from './rack-slots.js';

/** What each set of a rack's slots is worth if it is kept. A play's value is that plus its score. */
export type KeepValues = Float64Array;

export interface RankedPlay {
  readonly move: ScoredPlay;
  readonly value: number;
  readonly anchor: number;
}

/** Takes plays from the generator. Equal plays rank by their anchors, and then as they came. */
export abstract class Collector {
  /** A play must be worth this much to be wanted, so most need never be made. */
  threshold = -Infinity;
  readonly keepValues: KeepValues;
  /** The best of `keepValues` for each number of tiles played. */
  readonly bestKeepValues = new Float64Array(RACK_SIZE + 1).fill(-Infinity);

  constructor(rackSize: number, keepValues: KeepValues = new Float64Array(SLOT_SETS)) {
    this.keepValues = keepValues;
    for (let kept = 0; kept < 1 << rackSize; kept++) {
      const played = rackSize - bitCount(kept);
      this.bestKeepValues[played] = Math.max(this.bestKeepValues[played]!, keepValues[kept]!);
    }
  }

  abstract add(move: ScoredPlay, value: number): void;
}

export class BestPlays extends Collector {
  readonly #capacity: number;
  #ranked: RankedPlay[] = [];
  #anchor = 0;

  constructor(capacity: number, rackSize: number, keepValues?: KeepValues) {
    super(rackSize, keepValues);
    this.#capacity = capacity;
  }

  /** Anchors may come in any order, so this is told whose plays come next. */
  beginAnchor(anchor: number): void {
    this.#anchor = anchor;
    if (this.#ranked.length > this.#capacity) this.#trim();
  }

  add(move: ScoredPlay, value: number): void {
    // Waiting for twice the capacity keeps the cost of each play small, whatever that is.
    const length = this.#ranked.push({ move, value, anchor: this.#anchor });
    if (length === this.#capacity || length >= 2 * this.#capacity) this.#trim();
  }

  ranked(): RankedPlay[] {
    return this.#ranked
      .toSorted((first, second) => second.value - first.value || first.anchor - second.anchor)
      .slice(0, this.#capacity);
  }

  #trim(): void {
    this.#ranked = this.ranked();
    this.threshold = this.#ranked.at(-1)!.value;
  }
}

/** Thousands of plays share a few dozen scores, so grouping them is far quicker than sorting. */
export class AllPlays extends Collector {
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
