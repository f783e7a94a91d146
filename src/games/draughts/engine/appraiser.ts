// oxlint-disable no-non-null-assertion -- every slot is masked to lie within the cache
import type { Evaluation } from '../evaluation/learned.js';
import type { Board } from '../generator/board.js';
import { Hash } from './table.js';

/** A larger table would not stay in the processor's cache. */
const MOST_BITS = 14;
const FIELDS = 2;
/** One correction in ten is larger in endings, and few before. Allowing for them won no more games. */
const REACH = 180;
/** In place of a correction that nobody has needed yet. */
const UNKNOWN = -0x8000;

/** Evaluates for a search. It remembers values, and asks the network only where that may matter. */
export class Appraiser {
  readonly #evaluation: Evaluation;
  readonly #hash = new Hash();
  /** A signature, then the plain value in the high half and its correction in the low. */
  readonly #slots: Int32Array;
  readonly #mask: number = 0;

  constructor(evaluation: Evaluation, tableBits: number) {
    const bits = Math.min(tableBits, MOST_BITS);
    this.#evaluation = evaluation;
    this.#slots = new Int32Array(FIELDS << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** A value that lies far outside the range from `low` to `high` is left uncorrected. */
  valueOf(board: Board, low: number, high: number): number {
    const slots = this.#slots;
    const slot = (this.#hash.read(board) & this.#mask) * FIELDS;
    if (slots[slot] !== this.#hash.signature) {
      slots[slot] = this.#hash.signature;
      slots[slot + 1] = (this.#evaluation.evaluate(board) << 16) | (UNKNOWN & 0xffff);
    }
    const value = slots[slot + 1]! >> 16;
    const { network } = this.#evaluation;
    if (!network || value < low - REACH || value > high + REACH) return value;
    let correction = (slots[slot + 1]! << 16) >> 16;
    if (correction === UNKNOWN) {
      correction = network.correction(board);
      slots[slot + 1] = (value << 16) | (correction & 0xffff);
    }
    return value + correction;
  }
}
