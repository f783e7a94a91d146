import { MOST_PLIES, WIN, type LineOfPlay } from '../engine/line-of-play.js';
import type { MoveGenerator } from '../generator/generator.js';
import { drawCounterOf, type DrawCounter } from '../rules/draw-counter.js';
import type { Variant } from '../rules/variants.js';
import { DRAWN, endingTablesOf, type EndingTables } from './tables.js';

/** The exact values of a line's positions once it has reached the tables, under its draw counts. */
export class PerfectPlay {
  readonly #tables: EndingTables;
  readonly #counter: DrawCounter;
  readonly #positionalRules: number;
  readonly #generator: MoveGenerator;
  readonly #line: LineOfPlay;

  constructor(variant: Variant, generator: MoveGenerator, line: LineOfPlay) {
    this.#tables = endingTablesOf(variant);
    this.#counter = drawCounterOf(variant);
    this.#positionalRules = this.#counter.rulesThat((rule) => rule.isPositional === true);
    this.#generator = generator;
    this.#line = line;
  }

  covers(ply: number): boolean {
    return this.#tables.covers(this.#line.boardAt(ply));
  }

  /** Captures are played out, and so is a win that a count unknown to the tables may cut short. */
  valueAt(ply: number, alpha: number, beta: number): number {
    if (ply >= MOST_PLIES - 1 || this.#line.isDrawn(ply, 2)) return 0;
    const board = this.#line.boardAt(ply);
    const { moves, captures } = this.#generator;
    const first = moves.length;
    if (!captures.push(board)) {
      if (!this.#generator.canStep(board)) return ply - WIN;
      const running = this.#counter.runningIn(board);
      const pliesLeft = this.#line.pliesLeft(ply, running & ~this.#positionalRules);
      const plies = this.#tables.pliesToEnd(board, pliesLeft);
      if (plies === DRAWN) return 0;
      const value = plies % 2 === 1 ? WIN - ply - plies : ply + plies - WIN;
      if ((running & this.#positionalRules) === 0) return value;
      this.#generator.pushQuiet(board);
    }
    const end = moves.length;
    let best = -WIN;
    for (let move = first; move < end && best < beta; move++) {
      this.#line.play(ply, move);
      best = Math.max(best, 0 - this.valueAt(ply + 1, 0 - beta, 0 - Math.max(alpha, best)));
    }
    moves.length = first;
    return best;
  }

  /** The best of the moves from index `first` to the top of the stack. */
  bestMove(ply: number, first: number): number {
    let [best, bestValue] = [first, -WIN];
    for (let move = first; move < this.#generator.moves.length; move++) {
      this.#line.play(ply, move);
      const value = -this.valueAt(ply + 1, -WIN, 0 - bestValue);
      if (value > bestValue) [best, bestValue] = [move, value];
    }
    return best;
  }
}
