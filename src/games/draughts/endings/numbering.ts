// oxlint-disable no-non-null-assertion -- the tables cover every square and up to three of a kind
import type { Board } from '../generator/board.js';
import {
  colOf,
  countBits,
  lowestBit,
  ODD,
  rowOf,
  squareAt,
  squaresOf,
} from '../generator/layout.js';

/** No table has more pieces than this. */
export const MOST_PIECES = 4;

/** Four decimal digits: the mover's kings and men, then the other side's. */
export function materialOf(board: Board): number {
  const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
  return (
    1000 * countBits(ownEven & kingsEven, ownOdd & kingsOdd) +
    100 * countBits(ownEven & ~kingsEven, ownOdd & ~kingsOdd) +
    10 * countBits(foeEven & kingsEven, foeOdd & kingsOdd) +
    countBits(foeEven & ~kingsEven, foeOdd & ~kingsOdd)
  );
}

/**
 * Numbers the positions that have the same material. The board is seen from the mover's seat, and
 * where there are only kings, its mirror images share one number.
 */
export class Numbering {
  /** The number of each square: as Black sees it, as White does, and in each diagonal mirror. */
  readonly #views: readonly Uint8Array[];
  /** How many ways there are to place none, one, two and three pieces. */
  readonly #ways: readonly number[];

  constructor(size: number) {
    const squares = squaresOf(size);
    const last = size - 1;
    const view = (image: (row: number, col: number) => number) => {
      const numbers = new Uint8Array(2 * ODD);
      for (const each of squares) numbers[each] = squares.indexOf(image(rowOf(each), colOf(each)));
      return numbers;
    };
    this.#views = [
      view((row, col) => squareAt(last - row, last - col)),
      view((row, col) => squareAt(row, col)),
      view((row, col) => squareAt(col, row)),
      view((row, col) => squareAt(last - col, last - row)),
    ];
    this.#ways = [1, squares.length, pairsAmong(squares.length), triplesAmong(squares.length)];
  }

  /** One more than the highest number that a position with this material may have. */
  countFor(material: number): number {
    const digits = [1000, 100, 10, 1].map((unit) => Math.floor(material / unit) % 10);
    return digits.reduce((count, pieces) => count * this.#ways[pieces]!, 1);
  }

  numberOf(board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    const hasMen = ((ownEven | foeEven) ^ kingsEven) | ((ownOdd | foeOdd) ^ kingsOdd);
    if (hasMen) return this.#numberIn(this.#views[board.whiteToMove]!, board);
    let lowest = Infinity;
    for (const view of this.#views) lowest = Math.min(lowest, this.#numberIn(view, board));
    return lowest;
  }

  /** The smaller side comes first, which gathers the numbers that mirror images leave in use. */
  #numberIn(view: Uint8Array, board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = board;
    return countBits(ownEven, ownOdd) > countBits(foeEven, foeOdd)
      ? this.#withSide(
          this.#withSide(0, view, board, foeEven, foeOdd),
          view,
          board,
          ownEven,
          ownOdd,
        )
      : this.#withSide(
          this.#withSide(0, view, board, ownEven, ownOdd),
          view,
          board,
          foeEven,
          foeOdd,
        );
  }

  #withSide(number: number, view: Uint8Array, board: Board, even: number, odd: number): number {
    const withMen = this.#withGroup(number, view, even & ~board.kingsEven, odd & ~board.kingsOdd);
    return this.#withGroup(withMen, view, even & board.kingsEven, odd & board.kingsOdd);
  }

  /** Appends the rank of up to three like pieces among all the ways to place them. */
  #withGroup(number: number, view: Uint8Array, even: number, odd: number): number {
    let count = 0;
    let sum = 0;
    let lowest = 2 * ODD;
    let highest = 0;
    for (let word = 0; word <= ODD; word += ODD) {
      for (let rest = word ? odd : even; rest !== 0; rest &= rest - 1) {
        const square = view[word + lowestBit(rest)]!;
        count++;
        sum += square;
        lowest = Math.min(lowest, square);
        highest = Math.max(highest, square);
      }
    }
    const start = number * this.#ways[count]!;
    if (count < 2) return start + sum;
    if (count === 2) return start + lowest + pairsAmong(highest);
    return start + lowest + pairsAmong(sum - lowest - highest) + triplesAmong(highest);
  }
}

function pairsAmong(squares: number): number {
  return (squares * (squares - 1)) >> 1;
}

function triplesAmong(squares: number): number {
  return ((squares * (squares - 1) * (squares - 2)) / 6) | 0;
}
