// oxlint-disable no-non-null-assertion -- every slot is masked to lie within the table
import type { Board } from '../generator/board.js';

const FIELDS = 2;
const ADDRESS_SALT = 0x9e3779b1 | 0;
const SIGNATURE_SALT = 0x85ebca6b | 0;
const DEPTH_BITS = 0x7f;
const MOVE_BITS = 0x7f;

/** What a stored value proves: that the true one is at least it, at most it, or both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** In place of a move's index. */
export const NO_MOVE = MOVE_BITS;

/**
 * What the search has learnt of each position. An entry is one integer that packs a value, a depth,
 * a bound and the index of the best move. Of a pair of slots one keeps the deepest entry and the
 * other the newest.
 */
export class TranspositionTable {
  readonly #slots: Int32Array;
  readonly #pairMask: number = 0;

  /** It has room for `2 ** bits` entries. */
  constructor(bits: number) {
    this.#slots = new Int32Array(FIELDS << bits);
    this.#pairMask = (1 << bits) - 2;
  }

  /** The entry for a position, or 0 if there is none. */
  find(board: Board): number {
    const slots = this.#slots;
    const deepest = this.#pairOf(board);
    const signature = hashBoard(board, SIGNATURE_SALT);
    if (slots[deepest] === signature) return slots[deepest + 1]!;
    return slots[deepest + FIELDS] === signature ? slots[deepest + FIELDS + 1]! : 0;
  }

  store(board: Board, entry: number): void {
    const slots = this.#slots;
    const deepest = this.#pairOf(board);
    const signature = hashBoard(board, SIGNATURE_SALT);
    const replaces = slots[deepest] === signature || depthOf(entry) >= depthOf(slots[deepest + 1]!);
    const slot = replaces ? deepest : deepest + FIELDS;
    slots[slot] = signature;
    slots[slot + 1] = entry;
  }

  #pairOf(board: Board): number {
    return (hashBoard(board, ADDRESS_SALT) & this.#pairMask) * FIELDS;
  }
}

/** One of two independent hashes of a board, chosen by `salt`, which must be odd. */
function hashBoard(board: Board, salt: number): number {
  let hash = mix(board.whiteToMove << 30, board.ownEven, salt);
  hash = mix(hash, board.ownOdd, salt);
  hash = mix(hash, board.foeEven, salt);
  hash = mix(hash, board.foeOdd, salt);
  hash = mix(hash, board.kingsEven, salt);
  return mix(hash, board.kingsOdd, salt);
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
