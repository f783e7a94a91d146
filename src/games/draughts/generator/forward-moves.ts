import type { Variant } from '../rules/variants.js';
import type { Board } from './board.js';
import {
  aboveEven,
  allIfNone,
  belowOdd,
  boardMask,
  countBits,
  DOWN_LEFT,
  jumpsDown,
  jumpsUp,
  lowestBit,
  neighbour,
  ODD,
  rowMask,
  UP_LEFT,
} from './layout.js';
import type { MoveStack } from './move-stack.js';

const ALL = -1;

/** How much of the truth `find` has found. */
export const SOME_MOVES = 0;
/** Some jumps go on, but none forks, so there are exactly as many moves as first jumps. */
const START_OF_EACH_MOVE = 1;
export const ALL_MOVES = 2;

/**
 * The steps and single jumps of men, found for the whole board at once. In most positions
 * these are all the moves there are, and then there is next to no branch to mispredict. The
 * shifts are those of the table in layout.ts.
 */
export class ForwardMoves {
  // The men that can go each way.
  #leftEven = 0;
  #rightEven = 0;
  #leftOdd = 0;
  #rightOdd = 0;
  /** All bits set if they step, and none if they jump. */
  #stepping = 0;

  // Starting as numbers keeps these fields unboxed.
  readonly #squares: number = 0;
  readonly #capturesBackwards: number = 0;
  readonly #kingsAreSpecialPrey: number = 0;
  readonly #crowningTop: number = 0;
  readonly #crowningBottom: number = 0;
  readonly #whenUnforked: number = 0;

  constructor(variant: Variant) {
    const { size, menCaptureBackwards, menCaptureKings, priorities, crownsMidCapture } = variant;
    this.#squares = boardMask(size);
    this.#capturesBackwards = menCaptureBackwards ? ALL : 0;
    this.#kingsAreSpecialPrey = !menCaptureKings || priorities.includes('most-kings') ? ALL : 0;
    this.#crowningTop = crownsMidCapture ? rowMask(size, 0) : 0;
    this.#crowningBottom = crownsMidCapture ? rowMask(size, size - 1) : 0;
    // Going forwards on the small board, a man jumps at most three times, so forks at most twice.
    const anyLengthWillDo =
      size === 8 && !menCaptureBackwards && !priorities.includes('most-pieces');
    this.#whenUnforked = anyLengthWillDo ? START_OF_EACH_MOVE : SOME_MOVES;
  }

  /** Finds the jumps, or the steps if there are none, and tells how much of the truth they are. */
  find(board: Board): number {
    const special = this.#kingsAreSpecialPrey;
    const kings =
      (board.kingsEven & (board.ownEven | special)) | (board.kingsOdd & (board.ownOdd | special));
    if (kings !== 0) return SOME_MOVES;
    return board.whiteToMove ? this.#findUp(board) : this.#findDown(board);
  }

  /** Finds the steps, whatever else there is. */
  findSteps(board: Board): void {
    const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    const menEven = ownEven & ~kingsEven;
    const menOdd = ownOdd & ~kingsOdd;
    const white = board.whiteToMove;
    this.#leftEven = menEven & (white ? vacantOdd << 6 : vacantOdd);
    this.#rightEven = menEven & (white ? vacantOdd << 5 : vacantOdd >> 1);
    this.#leftOdd = menOdd & (white ? vacantEven << 1 : vacantEven >> 5);
    this.#rightOdd = menOdd & (white ? vacantEven : vacantEven >> 6);
    this.#stepping = ALL;
  }

  count(): number {
    return countBits(this.#leftEven, this.#leftOdd) + countBits(this.#rightEven, this.#rightOdd);
  }

  push(board: Board, moves: MoveStack): void {
    const left = board.whiteToMove ? UP_LEFT : DOWN_LEFT;
    this.#pushEach(moves, this.#leftEven, this.#leftOdd, left);
    this.#pushEach(moves, this.#rightEven, this.#rightOdd, left + 1);
  }

  #findUp(board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    const leftEven = (foeOdd << 6) & (vacantEven << 7);
    const rightEven = (foeOdd << 5) & (vacantEven << 5);
    const leftOdd = (foeEven << 1) & (vacantOdd << 7);
    const rightOdd = foeEven & (vacantOdd << 5);
    const landsEven = ((ownEven & leftEven) >> 7) | ((ownEven & rightEven) >> 5);
    const landsOdd = ((ownOdd & leftOdd) >> 7) | ((ownOdd & rightOdd) >> 5);

    const stepping = allIfNone(landsEven | landsOdd);
    this.#stepping = stepping;
    this.#leftEven = ownEven & (leftEven | (stepping & (vacantOdd << 6)));
    this.#rightEven = ownEven & (rightEven | (stepping & (vacantOdd << 5)));
    this.#leftOdd = ownOdd & (leftOdd | (stepping & (vacantEven << 1)));
    this.#rightOdd = ownOdd & (rightOdd | (stepping & vacantEven));

    if (this.#capturesBackwards && this.#jumpsBack(board, landsEven, landsOdd)) return SOME_MOVES;
    const goOn =
      (landsEven & (leftEven | rightEven | this.#crowningTop)) | (landsOdd & (leftOdd | rightOdd));
    if (goOn === 0) return ALL_MOVES;
    const forks =
      (leftEven & rightEven & andBeyondUp(landsEven)) |
      (leftOdd & rightOdd & andBeyondUp(landsOdd));
    return forks === 0 ? this.#whenUnforked : SOME_MOVES;
  }

  #findDown(board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    const leftEven = foeOdd & (vacantEven >> 5);
    const rightEven = (foeOdd >> 1) & (vacantEven >> 7);
    const leftOdd = (foeEven >> 5) & (vacantOdd >> 5);
    const rightOdd = (foeEven >> 6) & (vacantOdd >> 7);
    const landsEven = ((ownEven & leftEven) << 5) | ((ownEven & rightEven) << 7);
    const landsOdd = ((ownOdd & leftOdd) << 5) | ((ownOdd & rightOdd) << 7);

    const stepping = allIfNone(landsEven | landsOdd);
    this.#stepping = stepping;
    this.#leftEven = ownEven & (leftEven | (stepping & vacantOdd));
    this.#rightEven = ownEven & (rightEven | (stepping & (vacantOdd >> 1)));
    this.#leftOdd = ownOdd & (leftOdd | (stepping & (vacantEven >> 5)));
    this.#rightOdd = ownOdd & (rightOdd | (stepping & (vacantEven >> 6)));

    if (this.#capturesBackwards && this.#jumpsBack(board, landsEven, landsOdd)) return SOME_MOVES;
    const goOn =
      (landsEven & (leftEven | rightEven)) |
      (landsOdd & (leftOdd | rightOdd | this.#crowningBottom));
    if (goOn === 0) return ALL_MOVES;
    const forks =
      (leftEven & rightEven & andBeyondDown(landsEven)) |
      (leftOdd & rightOdd & andBeyondDown(landsOdd));
    return forks === 0 ? this.#whenUnforked : SOME_MOVES;
  }

  /** Whether a man can jump backwards, from where it stands or from where it lands. */
  #jumpsBack(board: Board, landsEven: number, landsOdd: number): boolean {
    const { ownEven, ownOdd, foeEven, foeOdd, whiteToMove } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    const even = whiteToMove
      ? jumpsDown(foeOdd, vacantEven)
      : jumpsUp(aboveEven(foeOdd), vacantEven);
    const odd = whiteToMove ? jumpsDown(belowOdd(foeEven), vacantOdd) : jumpsUp(foeEven, vacantOdd);
    return (((ownEven | landsEven) & even) | ((ownOdd | landsOdd) & odd)) !== 0;
  }

  /** One loop for both words, since the end of each loop costs a misprediction. */
  #pushEach(moves: MoveStack, even: number, odd: number, direction: number): void {
    while ((even | odd) !== 0) {
      const onOdd = allIfNone(even);
      const from = lowestBit(even | (odd & onOdd)) + (ODD & onOdd);
      even &= even - 1;
      odd &= odd + onOdd;
      const next = neighbour(from, direction);
      const victim = ~this.#stepping & (1 << next);
      const to = this.#stepping ? next : neighbour(next, direction);
      moves.push(from, to, victim & onOdd, victim & ~onOdd);
    }
  }
}

/** Some squares, and those one jump further on. */
function andBeyondUp(squares: number): number {
  return squares | (squares >> 5) | (squares >> 7);
}

function andBeyondDown(squares: number): number {
  return squares | (squares << 5) | (squares << 7);
}
