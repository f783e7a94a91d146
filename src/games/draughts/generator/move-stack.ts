// oxlint-disable no-non-null-assertion -- callers only pass the indexes of moves that were pushed
import type { Square } from './layout.js';

const FIELDS = 4;
const FIRST_CAPACITY = 256;

/**
 * The moves of every ply under way, in one typed array. A ply pushes its moves and, when it is
 * done with them, sets `length` back.
 */
export class MoveStack {
  length = 0;
  #fields = new Int32Array(FIRST_CAPACITY * FIELDS);

  push(from: Square, to: Square, takenEven: number, takenOdd: number): void {
    const start = this.length++ * FIELDS;
    if (start === this.#fields.length) this.#grow();
    const fields = this.#fields;
    fields[start] = from;
    fields[start + 1] = to;
    fields[start + 2] = takenEven;
    fields[start + 3] = takenOdd;
  }

  from(move: number): Square {
    return this.#fields[move * FIELDS]!;
  }

  to(move: number): Square {
    return this.#fields[move * FIELDS + 1]!;
  }

  takenEven(move: number): number {
    return this.#fields[move * FIELDS + 2]!;
  }

  takenOdd(move: number): number {
    return this.#fields[move * FIELDS + 3]!;
  }

  isCapture(move: number): boolean {
    return (this.takenEven(move) | this.takenOdd(move)) !== 0;
  }

  /** Removes the moves from index `first` on, and tells how many they were. */
  dropFrom(first: number): number {
    const count = this.length - first;
    this.length = first;
    return count;
  }

  /** Whether a move from index `first` on has these ends and takes these pieces. */
  includes(first: number, from: Square, to: Square, takenEven: number, takenOdd: number): boolean {
    for (let move = first; move < this.length; move++) {
      const sameVictims = this.takenEven(move) === takenEven && this.takenOdd(move) === takenOdd;
      if (sameVictims && this.from(move) === from && this.to(move) === to) return true;
    }
    return false;
  }

  #grow(): void {
    const larger = new Int32Array(this.#fields.length * 2);
    larger.set(this.#fields);
    this.#fields = larger;
  }
}
