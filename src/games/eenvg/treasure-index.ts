import type { GameBoard } from '../../core/board/board.js';
import { at, samePosition, type Position } from '../../core/board/position.js';

export interface Treasure {
  readonly cell: Position;
  readonly worth: number;
  /** The index of its cell, in row order. */
  readonly square: number;
}

/**
 * The treasures on one row, column or diagonal, best first. They are plain numbers, since on a
 * large board the time goes in fetching memory. Those before `cursor` are gone.
 */
interface Line {
  /** Each treasure's place among all treasures, and the index of its square. */
  readonly ranks: number[];
  readonly squares: number[];
  cursor: number;
}

/** The listed cells that are worth more than 0: best first, and in list order among equals. */
export function rankTreasures(board: GameBoard<number>, cells: readonly Position[]): Treasure[] {
  const treasures: Treasure[] = [];
  for (const cell of cells) {
    const worth = board.getPiece(cell);
    if (worth > 0) treasures.push({ cell, worth, square: cell.row * board.cols + cell.col });
  }
  return treasures.toSorted((first, second) => second.worth - first.worth);
}

/** Numbers for the row, the column and the two diagonals through a cell, all below `6 * side`. */
export function linesThrough({ row, col }: Position, side: number): number[] {
  return [row, side + col, 2 * side + row + col, 5 * side + row - col];
}

/**
 * Finds the best treasure in line with a cell without scanning the list. A treasure keeps its
 * worth until it becomes 0, so each line is sorted once and after that only walked forwards.
 */
export class TreasureIndex {
  readonly #board: GameBoard<number>;
  readonly #lines: Line[];

  constructor(board: GameBoard<number>, cells: readonly Position[]) {
    this.#board = board;
    this.#lines = Array.from({ length: 6 * board.rows }, () => ({
      ranks: [],
      squares: [],
      cursor: 0,
    }));
    for (const [rank, { square }] of rankTreasures(board, cells).entries()) {
      for (const line of this.#linesThrough(this.#cellOf(square))) {
        line.ranks.push(rank);
        line.squares.push(square);
      }
    }
  }

  /** The best cell in line with `robot`. Her own is passed over for good: leaving makes it 0. */
  bestFrom(robot: Position): Position | undefined {
    let bestRank = Infinity;
    let bestSquare: number | undefined;
    for (const line of this.#linesThrough(robot)) {
      while (this.#isGone(line.squares[line.cursor], robot)) line.cursor++;
      const rank = line.ranks[line.cursor] ?? Infinity;
      if (rank >= bestRank) continue;
      bestRank = rank;
      bestSquare = line.squares[line.cursor];
    }
    return bestSquare === undefined ? undefined : this.#cellOf(bestSquare);
  }

  /** Looks at every treasure again, since taking back a round can restore one. */
  rewind(): void {
    for (const line of this.#lines) line.cursor = 0;
  }

  #isGone(square: number | undefined, robot: Position): boolean {
    if (square === undefined) return false;
    const cell = this.#cellOf(square);
    return this.#board.getPiece(cell) <= 0 || samePosition(cell, robot);
  }

  #cellOf(square: number): Position {
    return at(Math.floor(square / this.#board.cols), square % this.#board.cols);
  }

  #linesThrough(cell: Position): Line[] {
    // oxlint-disable-next-line no-non-null-assertion -- the constructor made every line
    return linesThrough(cell, this.#board.rows).map((number) => this.#lines[number]!);
  }
}
