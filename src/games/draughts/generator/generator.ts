import type { PerftOptions } from '../../../game/rules.js';
import type { Variant } from '../variants.js';
import { countMobile, type Board, type WritableBoard } from './board.js';
import { CaptureFinder } from './captures.js';
import {
  aboveEven,
  belowOdd,
  boardMask,
  countBits,
  DOWN_LEFT,
  DOWN_RIGHT,
  evenBit,
  has,
  lowestBit,
  neighbour,
  ODD,
  oddBit,
  rowMask,
  UP_LEFT,
  UP_RIGHT,
  type Square,
} from './layout.js';
import { MoveStack } from './move-stack.js';

/** Lists, counts and plays moves without allocating. Perft, the referee and the engine share it. */
export class MoveGenerator {
  readonly moves = new MoveStack();
  readonly captures: CaptureFinder;
  readonly #kingsFly: boolean;
  readonly #squares: number;
  readonly #topRow: number;
  readonly #bottomRow: number;
  // Where crowning comes in mid-capture, a man has been on the far row if it took a piece here.
  readonly #rowBelowTop: number;
  readonly #rowAboveBottom: number;

  constructor(variant: Variant, { paths = false }: PerftOptions = {}) {
    const { size, kingsFly, crownsMidCapture } = variant;
    this.captures = new CaptureFinder(variant, this.moves, paths);
    this.#kingsFly = kingsFly;
    this.#squares = boardMask(size);
    this.#topRow = rowMask(size, 0);
    this.#bottomRow = rowMask(size, size - 1);
    this.#rowBelowTop = crownsMidCapture ? rowMask(size, 1) : 0;
    this.#rowAboveBottom = crownsMidCapture ? rowMask(size, size - 2) : 0;
  }

  /** Pushes the legal moves onto `moves`. */
  push(board: Board): void {
    if (!this.captures.push(board)) this.pushQuiet(board);
  }

  /** Pushes the moves that are legal if there is no capture. */
  pushQuiet(board: Board): void {
    const { ownEven, ownOdd, kingsEven, kingsOdd, whiteToMove } = board;
    const vacantEven = this.#squares & ~(ownEven | board.foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | board.foeOdd);
    const [menEven, menOdd] = [ownEven & ~kingsEven, ownOdd & ~kingsOdd];
    if (whiteToMove) {
      const above = aboveEven(vacantOdd);
      this.#pushSteps(menEven & (above << 1), menOdd & (vacantEven << 1), UP_LEFT);
      this.#pushSteps(menEven & above, menOdd & vacantEven, UP_RIGHT);
    } else {
      const below = belowOdd(vacantEven);
      this.#pushSteps(menEven & vacantOdd, menOdd & below, DOWN_LEFT);
      this.#pushSteps(menEven & (vacantOdd >> 1), menOdd & (below >> 1), DOWN_RIGHT);
    }
    for (let rest = ownEven & kingsEven; rest !== 0; rest &= rest - 1) {
      this.#pushKingMoves(lowestBit(rest), vacantEven, vacantOdd);
    }
    for (let rest = ownOdd & kingsOdd; rest !== 0; rest &= rest - 1) {
      this.#pushKingMoves(ODD + lowestBit(rest), vacantEven, vacantOdd);
    }
  }

  /** The number of legal moves. The steps of men are counted without being listed. */
  count(board: Board): number {
    const { moves } = this;
    const first = moves.length;
    if (!this.captures.push(board)) {
      const { ownEven, ownOdd } = board;
      if (((ownEven & board.kingsEven) | (ownOdd & board.kingsOdd)) === 0) {
        return this.#countSteps(board);
      }
      this.pushQuiet(board);
    }
    const count = moves.length - first;
    moves.length = first;
    return count;
  }

  /** Whether there is a move that is legal if there is no capture. */
  canStep(board: Board): boolean {
    return countMobile(board, this.#squares, true) > 0;
  }

  /** Writes into `after` the position that the move at an index of `moves` leads to. */
  play(before: Board, move: number, after: WritableBoard): void {
    const { moves } = this;
    const from = moves.from(move);
    const to = moves.to(move);
    const takenEven = moves.takenEven(move);
    const takenOdd = moves.takenOdd(move);
    const { whiteToMove, kingsEven, kingsOdd } = before;
    const fromEven = evenBit(from);
    const fromOdd = oddBit(from);
    const toEven = evenBit(to);
    const toOdd = oddBit(to);
    const crowned = whiteToMove
      ? (toEven & this.#topRow) | (takenOdd & this.#rowBelowTop)
      : (toOdd & this.#bottomRow) | (takenEven & this.#rowAboveBottom);
    const endsAsKing = (crowned | (kingsEven & fromEven) | (kingsOdd & fromOdd)) === 0 ? 0 : -1;

    after.whiteToMove = !whiteToMove;
    after.ownEven = before.foeEven ^ takenEven;
    after.ownOdd = before.foeOdd ^ takenOdd;
    after.foeEven = before.ownEven ^ fromEven ^ toEven;
    after.foeOdd = before.ownOdd ^ fromOdd ^ toOdd;
    after.kingsEven = (kingsEven & ~(takenEven | fromEven)) | (toEven & endsAsKing);
    after.kingsOdd = (kingsOdd & ~(takenOdd | fromOdd)) | (toOdd & endsAsKing);
  }

  #countSteps({ ownEven, ownOdd, foeEven, foeOdd, whiteToMove }: Board): number {
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    if (whiteToMove) {
      const above = aboveEven(vacantOdd);
      return (
        countBits(ownEven & (above << 1), ownOdd & (vacantEven << 1)) +
        countBits(ownEven & above, ownOdd & vacantEven)
      );
    }
    const below = belowOdd(vacantEven);
    return (
      countBits(ownEven & vacantOdd, ownOdd & below) +
      countBits(ownEven & (vacantOdd >> 1), ownOdd & (below >> 1))
    );
  }

  #pushSteps(even: number, odd: number, direction: number): void {
    for (let rest = even; rest !== 0; rest &= rest - 1) {
      const from = lowestBit(rest);
      this.moves.push(from, neighbour(from, direction), 0, 0);
    }
    for (let rest = odd; rest !== 0; rest &= rest - 1) {
      const from = ODD + lowestBit(rest);
      this.moves.push(from, neighbour(from, direction), 0, 0);
    }
  }

  #pushKingMoves(from: Square, vacantEven: number, vacantOdd: number): void {
    for (let direction = UP_LEFT; direction <= DOWN_RIGHT; direction++) {
      let to = neighbour(from, direction);
      while (has(vacantEven, vacantOdd, to)) {
        this.moves.push(from, to, 0, 0);
        if (!this.#kingsFly) break;
        to = neighbour(to, direction);
      }
    }
  }
}
