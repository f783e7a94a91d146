// oxlint-disable no-non-null-assertion -- every slot is masked to lie within the table
import type { Board } from '../generator/board.js';

const FIELDS = 2;
/** The first field of a slot is a signature, but for these bits. */
const AGE_BITS = 0b11;
const FIRST_SALT = 0x9e3779b1 | 0;
const SECOND_SALT = 0x85ebca6b | 0;
const DEPTH_BITS = 0x7f;
const MOVE_BITS = 0x7f;

/** What a stored value proves: that the true one is at least it, at most it, or both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** In place of a move's index. */
export const NO_MOVE = MOVE_BITS;

/**
 * What the search has learnt of each position. An entry is one integer that packs a value, a depth,
 * a bound and the index of the best move. Of a pair of slots one keeps the deepest entry of the
 * present search and the other the newest.
 */
export class TranspositionTable {
  readonly #slots: Int32Array;
  readonly #pairMask: number = 0;
  readonly #hash = new Hash();
  #age = 0;

  /** It has room for `2 ** bits` entries. */
  constructor(bits: number) {
    this.#slots = new Int32Array(FIELDS << bits);
    this.#pairMask = (1 << bits) - 2;
  }

  /** What is stored so far can still be found, but gives way to anything new. */
  growOlder(): void {
    this.#age = (this.#age + 1) & AGE_BITS;
  }

  /** The entry for a position, or 0 if there is none. */
  find(board: Board): number {
    const slots = this.#slots;
    const deepest = this.#locate(board);
    if (this.#holds(deepest)) return slots[deepest + 1]!;
    return this.#holds(deepest + FIELDS) ? slots[deepest + FIELDS + 1]! : 0;
  }

  store(board: Board, entry: number): void {
    const slots = this.#slots;
    const deepest = this.#locate(board);
    const isOld = (slots[deepest]! & AGE_BITS) !== this.#age;
    const replaces =
      isOld || this.#holds(deepest) || depthOf(entry) >= depthOf(slots[deepest + 1]!);
    const slot = replaces ? deepest : deepest + FIELDS;
    slots[slot] = (this.#hash.signature & ~AGE_BITS) | this.#age;
    slots[slot + 1] = entry;
  }

  /** Gives a position's first slot, and notes the signature that tells it from others there. */
  #locate(board: Board): number {
    return (this.#hash.read(board) & this.#pairMask) * FIELDS;
  }

  #holds(slot: number): boolean {
    return ((this.#slots[slot]! ^ this.#hash.signature) & ~AGE_BITS) === 0;
  }
}

/** Two hashes of a position: one says where it goes in a table, and one tells it from others there. */
export class Hash {
  signature = 0;

  read(board: Board): number {
    // Two chains, which the processor can work on at once.
    let first = mix(board.whiteToMove << 30, board.ownEven, FIRST_SALT);
    let second = mix(0, board.ownOdd, SECOND_SALT);
    first = mix(mix(first, board.foeOdd, FIRST_SALT), board.kingsEven, FIRST_SALT);
    second = mix(mix(second, board.foeEven, SECOND_SALT), board.kingsOdd, SECOND_SALT);
    this.signature = (mix(0, first, SECOND_SALT) + second) | 0;
    return first ^ second;
  }
}

function mix(hash: number, word: number, salt: number): number {
  const product = Math.imul(hash ^ word, salt);
  return product ^ (product >>> 15);
}

export function packEntry(value: number, depth: number, bound: number, move: number): number {
  return (value << 16) | (depth << 9) | (bound << 7) | Math.min(move, NO_MOVE);
}

export function valueOf(entry: number): number {
  return entry >> 16;
}

export function depthOf(entry: number): number {
  return (entry >> 9) & DEPTH_BITS;
}

export function boundOf(entry: number): number {
  return (entry >> 7) & (AT_LEAST | AT_MOST);
}

export function bestMoveOf(entry: number): number {
  return entry === 0 ? NO_MOVE : entry & MOVE_BITS;
}
