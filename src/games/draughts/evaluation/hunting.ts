import type { Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';
import type { Evaluation } from './learned.js';

const MOST_MEN = 3;

/**
 * Kings that step need dozens of plies to hunt down a smaller force. The quick games of training
 * seldom manage it, so there the hand-written evaluation, which closes in and trades, takes over.
 */
export class WithHunting implements Evaluation {
  readonly #learned: Evaluation;
  readonly #byHand: Evaluation;

  constructor(learned: Evaluation, byHand: Evaluation) {
    this.#learned = learned;
    this.#byHand = byHand;
  }

  evaluate(board: Board): number {
    return isHunt(board) ? this.#byHand.evaluate(board) : this.#learned.evaluate(board);
  }
}

function isHunt({ ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd }: Board): boolean {
  if ((kingsEven | kingsOdd) === 0) return false;
  const men = countBits((ownEven | foeEven) ^ kingsEven, (ownOdd | foeOdd) ^ kingsOdd);
  return men <= MOST_MEN && countBits(ownEven, ownOdd) !== countBits(foeEven, foeOdd);
}
