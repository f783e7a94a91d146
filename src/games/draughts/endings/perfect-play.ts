/** The solved endings: their tables, and the exact values that a search takes from them. */
import { unpackBytes, type PackedEnding } from '../data/packing.js';
import { MOST_PLIES, WIN, type LineOfPlay } from '../engine/line-of-play.js';
import type { Board } from '../generator/board.js';
import type { MoveGenerator } from '../generator/generator.js';
import { countBits } from '../generator/layout.js';
import { drawCounterOf, type DrawCounter } from '../rules/draw-counter.js';
import { materialOf, MOST_PIECES, Numbering } from './numbering.js';
import type { Variant } from '../rules/variants.js';

/** What is known of the positions with one material, by their numbers. Final zeros are left off. */
export interface Ending {
  /** One more than the plies to the end of the game, or 0 for a draw. An odd count is a win. */
  readonly lengths: Uint8Array;
  /**
   * How many of those plies the winner need not fit into the running draw count, because it can
   * have the count started again. It is left out where one side has no king, and so no count runs.
   */
  readonly spared?: Uint8Array;
}

const DRAWN = -1;

/** The solved endings of a variant. They say nothing of a position with a capture to make. */
export class EndingTables {
  readonly #numbering: Numbering;
  readonly #endings = new Map<number, Ending>();

  constructor({ size }: Variant, endings: readonly PackedEnding[]) {
    this.#numbering = new Numbering(size);
    for (const [material, lengths, spared] of endings) {
      this.#endings.set(material, {
        lengths: unpackBytes(lengths),
        spared: spared === undefined ? spared : unpackBytes(spared),
      });
    }
  }

  covers(board: Board): boolean {
    const pieces = countBits(board.ownEven | board.foeEven, board.ownOdd | board.foeOdd);
    return pieces <= MOST_PIECES && this.#endings.has(materialOf(board));
  }

  /** The plies to the end with best play, or `DRAWN`, if the count allows `pliesLeft` more. */
  pliesToEnd(board: Board, pliesLeft: number): number {
    const ending = this.#endings.get(materialOf(board));
    const number = this.#numbering.numberOf(board);
    const plies = (ending?.lengths[number] ?? 0) - 1;
    return ending?.spared && plies - (ending.spared[number] ?? 0) > pliesLeft ? DRAWN : plies;
  }
}

/** The exact values of a line's positions once it has reached the tables, under its draw counts. */
export class PerfectPlay {
  readonly #tables: EndingTables;
  readonly #counter: DrawCounter;
  readonly #positionalRules: number;
  readonly #generator: MoveGenerator;
  readonly #line: LineOfPlay;

  constructor(variant: Variant, tables: EndingTables, generator: MoveGenerator, line: LineOfPlay) {
    this.#tables = tables;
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
