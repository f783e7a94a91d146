// oxlint-disable no-non-null-assertion -- slots are masked to the size of the table
import { mix } from '../move-ids.js';

const WORD = 2 ** 32;
/** Keys have 53 bits, the most that a number holds. */
const HIGH_BITS = 2 ** 21 - 1;
const FIELDS = 5;
const [FIRST_SLOTS, GROWTH] = [2 ** 9, 4];

/** What earlier searches learned of states. Of two slots, one keeps the deeper and one the newer. */
export class TranspositionTable {
  /** The fields of the entry that `find` last found. */
  depth = 0;
  atLeast = 0;
  atMost = 0;
  bestIndex = 0;
  #entries = new Float64Array(FIELDS * FIRST_SLOTS);
  #mask = FIRST_SLOTS - 2;
  #stores = 0;
  readonly #size: number;

  /** It grows to hold about `size` states. Most searches need far fewer, and memory is slow to clear. */
  constructor(size: number) {
    this.#size = size;
  }

  find(key: number): boolean {
    const entries = this.#entries;
    let at = this.#slotOf(key);
    if (entries[at] !== key || entries[at + 1] === 0) at += FIELDS;
    if (entries[at] !== key || entries[at + 1] === 0) return false;
    this.depth = entries[at + 1]!;
    this.atLeast = entries[at + 2]!;
    this.atMost = entries[at + 3]!;
    this.bestIndex = entries[at + 4]!;
    return true;
  }

  /** `depth` is 1 or more, and `Infinity` for bounds that hold to the end of the game. */
  store(key: number, depth: number, atLeast: number, atMost: number, bestIndex: number): void {
    if (2 * ++this.#stores > this.#mask && this.#mask + 2 < this.#size) this.#grow();
    const entries = this.#entries;
    let at = this.#slotOf(key);
    if (entries[at] !== key && entries[at + 1]! > depth) at += FIELDS;
    entries[at] = key;
    entries[at + 1] = depth;
    entries[at + 2] = atLeast;
    entries[at + 3] = atMost;
    entries[at + 4] = bestIndex;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Float64Array(GROWTH * old.length);
    this.#mask = this.#entries.length / FIELDS - 2;
    this.#stores = 0;
    for (let at = 0; at < old.length; at += FIELDS) {
      if (old[at + 1]! > 0)
        this.store(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!, old[at + 4]!);
    }
  }

  #slotOf(key: number): number {
    return FIELDS * (mix(mix(0, key | 0), (key / WORD) | 0) & this.#mask);
  }
}

/** A game's `hash` as a number. */
export function keyOfHash(hash: number | string): number {
  if (typeof hash === 'number') return Number.isInteger(hash) ? hash : keyOfHash(String(hash));
  let low = 1;
  let high = 2;
  for (let at = 0; at < hash.length; at++) {
    low = mix(low, hash.charCodeAt(at));
    high = mix(high, low);
  }
  return (high & HIGH_BITS) * WORD + (low >>> 0);
}

/** A key for the moves that led to a state, which stands in where a game has no `hash`. */
export function extendPath(path: number, moveIndex: number): number {
  const low = mix(mix(path | 0, moveIndex + 1), (path / WORD) | 0);
  return (mix((path / WORD) | 0, low + moveIndex) & HIGH_BITS) * WORD + (low >>> 0);
}
