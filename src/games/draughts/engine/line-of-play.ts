// oxlint-disable no-non-null-assertion -- the search stops short of MOST_PLIES
import { emptyBoard, isKing, sameBoard, type Board } from '../generator/board.js';
import type { MoveGenerator } from '../generator/generator.js';
import { lowestBit } from '../generator/layout.js';
import { drawCounterOf, type DrawCounter } from '../rules/draw-counter.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';

export const MOST_PLIES = 120;
const RULES = 8;

/** The value of winning on the spot. Each ply of delay takes one off. */
export const WIN = 30_000;
/** From here up, a value counts the plies to a forced win. */
export const SURE_WIN = WIN - 1000;

/** The positions from the root of a search to where it stands, and the draws that they lead to. */
export class LineOfPlay {
  readonly #generator: MoveGenerator;
  readonly #counter: DrawCounter;
  /** The root, then a board to write to for each ply. */
  readonly #boards = Array.from({ length: MOST_PLIES + 1 }, () => emptyBoard());
  #earlier: readonly Board[] = [];
  /** For each ply, how many king moves in a row led to it. */
  readonly #kingMoves = new Int32Array(MOST_PLIES + 1);
  /** For each ply, the set of rules whose counts are above zero, and those counts. */
  readonly #counted = new Int32Array(MOST_PLIES + 1);
  readonly #counts = new Int32Array((MOST_PLIES + 1) * RULES);
  readonly #limits: Int32Array;

  constructor(variant: Variant, generator: MoveGenerator) {
    this.#generator = generator;
    this.#counter = drawCounterOf(variant);
    this.#limits = Int32Array.from(variant.draws, ({ moves }) => 2 * moves);
  }

  begin(state: DraughtsState): void {
    Object.assign(this.#boards[0]!, state.board);
    this.#earlier = state.earlier;
    this.#kingMoves[0] = state.earlier.length;
    this.#counted[0] = (1 << state.drawCounts.length) - 1;
    this.#counts.set(state.drawCounts);
  }

  boardAt(ply: number): Board {
    return this.#boards[ply]!;
  }

  /** Makes the position after a move that of the next ply. */
  play(ply: number, move: number): void {
    const { moves } = this.#generator;
    const board = this.#boards[ply]!;
    const after = this.#boards[ply + 1]!;
    this.#generator.play(board, move, after);
    if ((board.kingsEven | board.kingsOdd) === 0) {
      this.#kingMoves[ply + 1] = this.#counted[ply + 1] = 0;
      return;
    }
    const reversible = !moves.isCapture(move) && isKing(board, moves.from(move));
    this.#kingMoves[ply + 1] = reversible ? this.#kingMoves[ply]! + 1 : 0;
    const counted = (this.#counted[ply + 1] = this.#counter.countedBy(board, after));
    for (let rest = counted; rest !== 0; rest &= rest - 1) {
      const rule = lowestBit(rest);
      this.#counts[(ply + 1) * RULES + rule] = this.#count(ply, rule) + 1;
    }
  }

  /** How many more plies the first of a set of rules allows. */
  pliesLeft(ply: number, rules: number): number {
    let left = MOST_PLIES;
    for (let rest = rules; rest !== 0; rest &= rest - 1) {
      const rule = lowestBit(rest);
      left = Math.min(left, this.#limits[rule]! - this.#count(ply, rule));
    }
    return left;
  }

  /** Whether a count has run out, or the position has been seen `repeats` times before. */
  isDrawn(ply: number, repeats: number): boolean {
    if (this.#counted[ply] === 0) return false;
    const board = this.#boards[ply]!;
    if (this.pliesLeft(ply, this.#counted[ply]!) <= 0) return this.#generator.count(board) > 0;
    let seen = 0;
    for (let back = 4; back <= this.#kingMoves[ply]!; back += 2) {
      const other = back <= ply ? this.#boards[ply - back] : this.#earlier.at(ply - back);
      if (sameBoard(board, other!) && ++seen === repeats) return true;
    }
    return false;
  }

  #count(ply: number, rule: number): number {
    return (this.#counted[ply]! >> rule) & 1 ? this.#counts[ply * RULES + rule]! : 0;
  }
}
