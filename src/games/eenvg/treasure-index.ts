import type { GameBoard } from '../../board/board.js';
import { samePosition, type Position } from '../../board/position.js';

export interface Treasure {
  readonly cell: Position;
  readonly worth: number;
  /** Its place in the Robot's list, which settles ties. */
  readonly order: number;
}

/** The treasures on one row, column or diagonal, best first. Those before `cursor` are gone. */
interface Line {
  readonly treasures: Treasure[];
  cursor: number;
}

/** The listed cells that are worth more than 0, best first. */
export function rankTreasures(board: GameBoard<number>, cells: readonly Position[]): Treasure[] {
  const treasures: Treasure[] = [];
  cells.forEach((cell, order) => {
    const worth = board.getPiece(cell);
    if (worth > 0) treasures.push({ cell, worth, order });
  });
  return treasures.toSorted(bestFirst);
}

function bestFirst(first: Treasure, second: Treasure): number {
  return second.worth - first.worth || first.order - second.order;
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
    this.#lines = Array.from({ length: 6 * board.rows }, () => ({ treasures: [], cursor: 0 }));
    for (const treasure of rankTreasures(board, cells)) {
      for (const line of this.#linesThrough(treasure.cell)) line.treasures.push(treasure);
    }
  }

  /** The best cell in line with `robot`. Her own is passed over for good: leaving makes it 0. */
  bestFrom(robot: Position): Position | undefined {
    let best: Treasure | undefined;
    for (const line of this.#linesThrough(robot)) {
      let treasure = line.treasures[line.cursor];
      while (treasure && this.#isGone(treasure.cell, robot))
        treasure = line.treasures[++line.cursor];
      if (treasure && (!best || bestFirst(treasure, best) < 0)) best = treasure;
    }
    return best?.cell;
  }

  /** Looks at every treasure again, since taking back a round can restore one. */
  rewind(): void {
    for (const line of this.#lines) line.cursor = 0;
  }

  #isGone(cell: Position, robot: Position): boolean {
    return this.#board.getPiece(cell) <= 0 || samePosition(cell, robot);
  }

  #linesThrough(cell: Position): Line[] {
    // oxlint-disable-next-line no-non-null-assertion -- the constructor made every line
    return linesThrough(cell, this.#board.rows).map((number) => this.#lines[number]!);
  }
}
