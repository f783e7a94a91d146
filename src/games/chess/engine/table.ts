/** What the search has learned of the boards that it has met. */
import type { Board, Move } from '../board.js';

/** What a stored value is of the true one. An exact value is both. */
export const [AT_LEAST, AT_MOST] = [1, 2];

/** 32 bits that stand for a board. Two seeds give two independent keys. */
export function keyOf({ sets, turn, rights }: Board, seed: number): number {
  let key = seed ^ turn ^ (rights << 8);
  for (const set of sets) {
    key = Math.imul(key ^ set, 0x9e3779b1);
    key = Math.imul(key ^ (key >>> 15), 0x85ebca6b);
    key ^= key >>> 13;
  }
  return key;
}

/** One key picks a slot, and a second tells whose it is. The latest board takes the slot. */
export class Table {
  readonly #words: Int32Array;

  /** Room for about this many positions, within 16 MB. */
  constructor(positions: number) {
    this.#words = new Int32Array(4 << Math.max(10, Math.min(20, Math.ceil(Math.log2(positions)))));
  }

  slotOf(key: number): number {
    return (key << 2) & (this.#words.length - 1);
  }

  holds(slot: number, check: number): boolean {
    return this.#words[slot] === check;
  }

  moveAt(slot: number): Move {
    return this.#words[slot + 1] ?? 0;
  }

  valueAt(slot: number): number {
    return this.#words[slot + 2] ?? 0;
  }

  depthAt(slot: number): number {
    return (this.#words[slot + 3] ?? 0) >> 2;
  }

  boundAt(slot: number): number {
    return (this.#words[slot + 3] ?? 0) & 3;
  }

  store(slot: number, check: number, move: Move, value: number, depth: number, bound: number) {
    this.#words[slot] = check;
    this.#words[slot + 1] = move;
    this.#words[slot + 2] = value;
    this.#words[slot + 3] = (depth << 2) | bound;
  }
}
