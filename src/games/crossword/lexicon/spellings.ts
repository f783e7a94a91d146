// oxlint-disable no-non-null-assertion -- indexes are below `count`
import { END } from './graph.js';

const FIRST_CAPACITY = 1024;

/** A growing list of spellings. Typed arrays keep even the largest word list off the heap. */
export class Spellings {
  count = 0;
  #symbols = new Uint8Array(FIRST_CAPACITY);
  #starts: Int32Array = new Int32Array(FIRST_CAPACITY);
  #targets: Int32Array = new Int32Array(FIRST_CAPACITY);
  #symbolCount = 0;

  /** Adds a spelling, whose closing `END` arc is to lead to the node `target`. */
  add(letters: readonly number[], target: number): void {
    if (this.count === this.#starts.length) {
      this.#starts = doubled(this.#starts);
      this.#targets = doubled(this.#targets);
    }
    if (this.#symbolCount + letters.length >= this.#symbols.length) {
      const larger = new Uint8Array(2 * (this.#symbols.length + letters.length));
      larger.set(this.#symbols);
      this.#symbols = larger;
    }
    this.#starts[this.count] = this.#symbolCount;
    this.#targets[this.count++] = target;
    for (const letter of letters) this.#symbols[this.#symbolCount++] = letter;
    this.#symbols[this.#symbolCount++] = END;
  }

  symbolAt(spelling: number, depth: number): number {
    return this.#symbols[this.#starts[spelling]! + depth]!;
  }

  targetOf(spelling: number): number {
    return this.#targets[spelling]!;
  }
}

export function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}
