// oxlint-disable no-non-null-assertion -- the tables cover every pair of squares and every move
import { countBits, ODD } from '../generator/layout.js';
import type { MoveStack } from '../generator/move-stack.js';

const SQUARES = 2 * ODD;
const CERTAINTY = 4096;
const LEARNING_SHIFT = 5;
const TRIED = -1;
const FIRST = 1 << 29;

/** Hands out the moves of a ply, likeliest to cut the search short first. */
export class MoveOrder {
  readonly #moves: MoveStack;
  /** For each colour and pair of squares, how often that move has lately been the best. */
  readonly #success = new Int16Array(2 * SQUARES * SQUARES).fill(CERTAINTY / 2);
  /** Runs beside the move stack. */
  #promise = new Int32Array(1024);

  constructor(moves: MoveStack) {
    this.#moves = moves;
  }

  /** Rates the moves from index `first` to the top of the stack. */
  rate(whiteToMove: number, first: number, favourite: number): void {
    const moves = this.#moves;
    if (moves.length > this.#promise.length) {
      const larger = new Int32Array(2 * moves.length);
      larger.set(this.#promise);
      this.#promise = larger;
    }
    for (let move = first; move < moves.length; move++) {
      const haul = moves.isCapture(move)
        ? countBits(moves.takenEven(move), moves.takenOdd(move))
        : 0;
      this.#promise[move] =
        move === favourite
          ? FIRST
          : haul * CERTAINTY + this.#success[this.#keyOf(whiteToMove, move)]!;
    }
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

  /** Credits the move that proved best, at the cost of those that were tried before it. */
  learn(whiteToMove: number, first: number, end: number, best: number): void {
    for (let move = first; move < end; move++) {
      if (this.#promise[move] !== TRIED) continue;
      const key = this.#keyOf(whiteToMove, move);
      this.#success[key]! +=
        ((move === best ? CERTAINTY : 0) - this.#success[key]!) >> LEARNING_SHIFT;
    }
  }

  #keyOf(whiteToMove: number, move: number): number {
    return (whiteToMove * SQUARES + this.#moves.from(move)) * SQUARES + this.#moves.to(move);
  }
}
