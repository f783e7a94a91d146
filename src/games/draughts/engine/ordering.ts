// oxlint-disable no-non-null-assertion -- the tables cover every pair of squares and every move
import type { Board } from '../generator/board.js';
import { countBits, masksByOffset, ODD, type Square } from '../generator/layout.js';
import type { MoveStack } from '../generator/move-stack.js';

const SQUARES = 2 * ODD;
const CERTAINTY = 4096;
/** A move is seldom met in the same surroundings, so there it must learn faster. */
const [GENERAL_SHIFT, LOCAL_SHIFT] = [5, 4];
const LOCAL_BITS = 17;
const [TRIED, SKIPPED] = [-1, -2];
const FIRST = 1 << 29;

const SURROUNDINGS = masksByOffset((rows, cols) => Math.abs(rows) <= 2 && Math.abs(cols) <= 2);

/** Hands out the moves of a ply, likeliest to cut the search short first. */
export class MoveOrder {
  readonly #moves: MoveStack;
  /** For each colour and pair of squares, how often that move has lately been the best. */
  readonly #general = new Int16Array(2 * SQUARES * SQUARES).fill(CERTAINTY / 2);
  /** The same, told apart by the pieces around the square that the move reaches. */
  readonly #local = new Int16Array(1 << LOCAL_BITS).fill(CERTAINTY / 2);
  /** Runs beside the move stack. */
  #promise = new Int32Array(1024);

  constructor(moves: MoveStack) {
    this.#moves = moves;
  }

  /** Rates the moves from index `first` to the top of the stack. */
  rate(board: Board, first: number, favourite: number): void {
    const moves = this.#moves;
    if (moves.length > this.#promise.length) {
      const larger = new Int32Array(2 * moves.length);
      larger.set(this.#promise);
      this.#promise = larger;
    }
    const promise = this.#promise;
    const isCapture = moves.isCapture(first);
    for (let move = first; move < moves.length; move++) {
      if (isCapture) {
        promise[move] = countBits(moves.takenEven(move), moves.takenOdd(move));
        continue;
      }
      const key = this.#keyOf(board, move);
      promise[move] = this.#general[key]! + 2 * this.#local[localKey(board, key, moves.to(move))]!;
    }
    if (favourite < moves.length) promise[favourite] = FIRST;
  }

  /** The most promising move that has not been handed out yet. */
  next(first: number, end: number): number {
    const promise = this.#promise;
    let best = first;
    let most = promise[first]!;
    for (let move = first + 1; move < end; move++) {
      // All bits set for a better move. A branch here would often be mispredicted.
      const isBetter = (most - promise[move]!) >> 31;
      best ^= (best ^ move) & isBetter;
      most ^= (most ^ promise[move]!) & isBetter;
    }
    promise[best] = TRIED;
    return best;
  }

  /** A move that was handed out but not searched has shown nothing to learn from. */
  skip(move: number): void {
    this.#promise[move] = SKIPPED;
  }

  /** Credits the move that proved best, at the cost of those that were tried before it. */
  learn(board: Board, first: number, end: number, best: number): void {
    for (let move = first; move < end; move++) {
      if (this.#promise[move] !== TRIED) continue;
      const key = this.#keyOf(board, move);
      const local = localKey(board, key, this.#moves.to(move));
      const result = move === best ? CERTAINTY : 0;
      this.#general[key]! += (result - this.#general[key]!) >> GENERAL_SHIFT;
      this.#local[local]! += (result - this.#local[local]!) >> LOCAL_SHIFT;
    }
  }

  #keyOf({ whiteToMove }: Board, move: number): number {
    return (whiteToMove * SQUARES + this.#moves.from(move)) * SQUARES + this.#moves.to(move);
  }
}

/** A hash of a move's key and of the pieces around `to`, which span fifteen bits of each word. */
function localKey(board: Board, key: number, to: Square): number {
  const even = SURROUNDINGS[2 * to]!;
  const odd = SURROUNDINGS[2 * to + 1]!;
  const shift = Math.max(0, (to & (ODD - 1)) - 7);
  const own = ((board.ownEven & even) >> shift) | (((board.ownOdd & odd) >> shift) << 16);
  const foe = ((board.foeEven & even) >> shift) | (((board.foeOdd & odd) >> shift) << 16);
  const mixed = Math.imul(own, 0x85ebca6b) ^ Math.imul(foe, 0x2c1b3c6d);
  return Math.imul((mixed ^ (mixed >>> 15)) + key, 0x9e3779b1) >>> (32 - LOCAL_BITS);
}

const LATEST = 31;
const REDUCTIONS = Uint8Array.from({ length: 2 << 10 }, (_, index) => {
  const [isNarrow, depth, tried] = [index >> 10, (index >> 5) & LATEST, index & LATEST];
  if (depth < 2 || tried < 2 - isNarrow) return 0;
  return Math.min(depth - 1, 0.5 * isNarrow + 0.6 * Math.log(depth) * Math.log(tried + 1));
});

/** How many plies less a quiet move is first searched, after `tried` others. */
export function reductionOf(depth: number, tried: number, isNarrow: boolean): number {
  const row = (isNarrow ? 1 << 10 : 0) | (Math.min(depth, LATEST) << 5);
  return REDUCTIONS[row | Math.min(tried, LATEST)]!;
}
