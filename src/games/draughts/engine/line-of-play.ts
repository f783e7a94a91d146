// oxlint-disable no-non-null-assertion -- the search stops short of MOST_PLIES
import { emptyBoard, isKing, sameBoard, type Board } from '../generator/board.js';
import type { MoveGenerator } from '../generator/generator.js';
import { pliesUntilDraw, type DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';

export const MOST_PLIES = 120;

/** The positions from the root of a search to where it stands, and the draws that they lead to. */
export class LineOfPlay {
  readonly #generator: MoveGenerator;
  /** The game's earlier positions, the root, then one to write to for each ply. */
  readonly #boards;
  readonly #root: number;
  /** For each ply, how many king moves in a row led to it, and how many more would draw. */
  readonly #kingMoves = new Int32Array(MOST_PLIES + 1);
  readonly #pliesLeft = new Int32Array(MOST_PLIES + 1);
  readonly #freshCount: number;

  constructor(variant: Variant, state: DraughtsState, generator: MoveGenerator) {
    this.#generator = generator;
    const past = [...state.earlier, state.board].map((board) => Object.assign(emptyBoard(), board));
    this.#boards = [...past, ...Array.from({ length: MOST_PLIES }, () => emptyBoard())];
    this.#root = state.earlier.length;
    this.#kingMoves[0] = state.earlier.length;
    this.#pliesLeft[0] = pliesUntilDraw(variant, state);
    this.#freshCount =
      2 * Math.min(...variant.draws.filter((rule) => !rule.runsIn).map((rule) => rule.moves));
  }

  boardAt(ply: number): Board {
    return this.#boards[this.#root + ply]!;
  }

  /** Makes the position after a move that of the next ply. */
  play(ply: number, move: number): void {
    const { moves } = this.#generator;
    const board = this.boardAt(ply);
    const reversible = !moves.isCapture(move) && isKing(board, moves.from(move));
    this.#kingMoves[ply + 1] = reversible ? this.#kingMoves[ply]! + 1 : 0;
    this.#pliesLeft[ply + 1] = reversible ? this.#pliesLeft[ply]! - 1 : this.#freshCount;
    this.#generator.play(board, move, this.#boards[this.#root + ply + 1]!);
  }

  /** One repetition is enough: whoever gains by it can bring about the second. */
  isDrawn(ply: number): boolean {
    const board = this.boardAt(ply);
    if (this.#pliesLeft[ply]! <= 0) return this.#generator.count(board) > 0;
    for (let back = 4; back <= this.#kingMoves[ply]!; back += 2) {
      if (sameBoard(board, this.boardAt(ply - back))) return true;
    }
    return false;
  }
}
