/** What the search has learned of the boards that it has met. */
import type { Board, Move } from '../board.js';
import { enPassantOf } from '../generator.js';

/** What a stored value is of the true one. An exact value is both. */
export const [AT_LEAST, AT_MOST] = [1, 2];

/** Odd numbers with their bits well mixed, two for each of a board's sets. */
const FACTORS = Int32Array.from({ length: 28 }, (_, index) => mix(mix(index + 1)) | 1);

function mix(word: number): number {
  const product = Math.imul(word ^ (word >>> 16), 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** One key picks a slot, and a second tells whose it is. */
export class Table {
  /** The second key of the board that was last looked for. */
  check = 0;
  readonly #words: Int32Array;
  #age = 0;

  /** Room for about this many positions, within 16 MB. */
  constructor(positions: number) {
    this.#words = new Int32Array(4 << Math.max(10, Math.min(20, Math.ceil(Math.log2(positions)))));
  }

  /** What is stored so far stays of use, but gives way to anything new. */
  age(): void {
    this.#age = (this.#age + 1) & 0xffff;
  }

  /** Gives a board's slot, and sets `check`. */
  slotOf(board: Board): number {
    const { sets, turn, rights, passed } = board;
    let key = mix((rights << 15) | (turn << 7) | (passed < 0 ? 0 : enPassantOf(board) + 1));
    let check = mix(key);
    for (let index = 0; index < 14; index++) {
      const word = mix(sets[index] ?? 0);
      key = (key + Math.imul(word, FACTORS[index] ?? 0)) | 0;
      check = (check + Math.imul((word << 16) | (word >>> 16), FACTORS[14 + index] ?? 0)) | 0;
    }
    this.check = check;
    return (key >>> 10) & (this.#words.length - 4);
  }

  holds(slot: number, check: number): boolean {
    return this.#words[slot] === check;
  }

  moveAt(slot: number): Move {
    return (this.#words[slot + 1] ?? 0) & 0xffff;
  }

  evaluationAt(slot: number): number {
    return (this.#words[slot + 1] ?? 0) >> 16;
  }

  valueAt(slot: number): number {
    return this.#words[slot + 2] ?? 0;
  }

  depthAt(slot: number): number {
    return ((this.#words[slot + 3] ?? 0) >> 2) & 0xff;
  }

  boundAt(slot: number): number {
    return (this.#words[slot + 3] ?? 0) & 3;
  }

  /** A bound does not push out what was found at a much greater depth, unless that is stale. */
  store(
    slot: number,
    check: number,
    move: Move,
    evaluation: number,
    value: number,
    depth: number,
    bound: number,
  ): void {
    const words = this.#words;
    const isOfUse = words[slot] === check || (words[slot + 3] ?? 0) >> 10 === this.#age;
    if (isOfUse && this.depthAt(slot) > 2 * depth && (bound !== 3 || depth === 0)) return;
    words[slot] = check;
    words[slot + 1] = (evaluation << 16) | move;
    words[slot + 2] = value;
    words[slot + 3] = (this.#age << 10) | (depth << 2) | bound;
  }
}
