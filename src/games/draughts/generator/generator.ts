import type { PerftOptions } from '../../../core/game/rules.js';
import type { Variant } from '../rules/variants.js';
import { countMobile, emptyBoard, isKing, type Board, type WritableBoard } from './board.js';
import { CaptureFinder } from './captures.js';
import { ALL_MOVES, ForwardMoves, SOME_MOVES } from './forward-moves.js';
import {
  boardMask,
  DOWN_RIGHT,
  evenBit,
  has,
  lowestBit,
  neighbour,
  ODD,
  oddBit,
  rowMask,
  rowOf,
  UP_LEFT,
  type Square,
} from './layout.js';
import { MoveStack } from './move-stack.js';

/** Lists, counts and plays moves without allocating. Perft, the referee and the engine share it. */
export class MoveGenerator {
  readonly moves = new MoveStack();
  readonly captures: CaptureFinder;
  readonly #forward: ForwardMoves;
  readonly #kingsFly: boolean;
  readonly #crownsMidCapture: boolean;
  readonly #squares: number = 0;
  readonly #lastRow: number = 0;
  readonly #topRow: number = 0;
  readonly #bottomRow: number = 0;
  readonly #rowBelowTop: number = 0;
  readonly #rowAboveBottom: number = 0;

  constructor(variant: Variant, { paths = false }: PerftOptions = {}) {
    const { size, kingsFly, crownsMidCapture } = variant;
    this.captures = new CaptureFinder(variant, this.moves, paths);
    this.#forward = new ForwardMoves(variant);
    this.#kingsFly = kingsFly;
    this.#crownsMidCapture = crownsMidCapture;
    this.#squares = boardMask(size);
    this.#lastRow = size - 1;
    this.#topRow = rowMask(size, 0);
    this.#bottomRow = rowMask(size, size - 1);
    this.#rowBelowTop = rowMask(size, 1);
    this.#rowAboveBottom = rowMask(size, size - 2);
  }

  /** Pushes the legal moves onto `moves`. */
  push(board: Board): void {
    if (this.#forward.find(board) === ALL_MOVES) this.#forward.push(board, this.moves);
    else if (!this.captures.push(board)) this.pushQuiet(board);
  }

  /** Pushes the moves that are legal if there is no capture. */
  pushQuiet(board: Board): void {
    const { ownEven, ownOdd, kingsEven, kingsOdd } = board;
    const vacantEven = this.#squares & ~(ownEven | board.foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | board.foeOdd);
    this.#forward.findSteps(board);
    this.#forward.push(board, this.moves);
    for (let rest = ownEven & kingsEven; rest !== 0; rest &= rest - 1) {
      this.#pushKingMoves(lowestBit(rest), vacantEven, vacantOdd);
    }
    for (let rest = ownOdd & kingsOdd; rest !== 0; rest &= rest - 1) {
      this.#pushKingMoves(ODD + lowestBit(rest), vacantEven, vacantOdd);
    }
  }

  /** The number of legal moves, without listing them where that can be helped. */
  count(board: Board): number {
    return this.#forward.find(board) === SOME_MOVES
      ? this.#countByListing(board)
      : this.#forward.count();
  }

  /** Whether there is a move that is legal if there is no capture. */
  canStep(board: Board): boolean {
    return countMobile(board, this.#squares, true) > 0;
  }

  /** Whether the move at an index of `moves` takes a man into the last three rows. */
  nearsCrown(board: Board, move: number): boolean {
    const row = rowOf(this.moves.to(move));
    const rowsLeft = board.whiteToMove ? row : this.#lastRow - row;
    return rowsLeft < 3 && !isKing(board, this.moves.from(move));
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
    let crowned = whiteToMove ? toEven & this.#topRow : toOdd & this.#bottomRow;
    if (this.#crownsMidCapture) crowned |= this.#touchesFarRow(before, move);
    const endsAsKing = (crowned | (kingsEven & fromEven) | (kingsOdd & fromOdd)) === 0 ? 0 : -1;

    after.whiteToMove = whiteToMove ^ 1;
    after.ownEven = before.foeEven ^ takenEven;
    after.ownOdd = before.foeOdd ^ takenOdd;
    after.foeEven = before.ownEven ^ fromEven ^ toEven;
    after.foeOdd = before.ownOdd ^ fromOdd ^ toOdd;
    after.kingsEven = (kingsEven & ~(takenEven | fromEven)) | (toEven & endsAsKing);
    after.kingsOdd = (kingsOdd & ~(takenOdd | fromOdd)) | (toOdd & endsAsKing);
  }

  /** A man that takes a piece next to the far row is on its way there, unless it set out from it. */
  #touchesFarRow({ whiteToMove }: Board, move: number): number {
    const { moves } = this;
    const from = moves.from(move);
    const taken = whiteToMove
      ? moves.takenOdd(move) & this.#rowBelowTop
      : moves.takenEven(move) & this.#rowAboveBottom;
    const leaves = whiteToMove ? evenBit(from) & this.#topRow : oddBit(from) & this.#bottomRow;
    return leaves === 0 ? taken : taken & (taken - 1);
  }

  #countByListing(board: Board): number {
    const first = this.moves.length;
    if (!this.captures.push(board)) this.pushQuiet(board);
    return this.moves.dropFrom(first);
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

/** Perft, counting the moves of the last ply and remembering no counts. Draws end no line. */
export function countLeaves(
  variant: Variant,
  board: Board,
  depth: number,
  options?: PerftOptions,
): number {
  if (depth < 1) return 1;
  const generator = new MoveGenerator(variant, options);
  const boards = Array.from({ length: depth + 1 }, () => emptyBoard());
  return depth === 1 ? generator.count(board) : leavesBelow(generator, boards, board, depth);
}

function leavesBelow(
  generator: MoveGenerator,
  boards: readonly WritableBoard[],
  board: Board,
  depth: number,
): number {
  const { moves } = generator;
  // oxlint-disable-next-line no-non-null-assertion -- there is a board for every depth
  const next = boards[depth]!;
  const first = moves.length;
  generator.push(board);
  const end = moves.length;
  let leaves = 0;
  for (let move = first; move < end; move++) {
    generator.play(board, move, next);
    leaves += depth > 2 ? leavesBelow(generator, boards, next, depth - 1) : generator.count(next);
  }
  moves.length = first;
  return leaves;
}
