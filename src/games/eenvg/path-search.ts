import { samePosition, type Position } from '../../core/board/position.js';
import type { Hunt } from './hunt.js';
import { linesThrough, rankTreasures, type Treasure } from './treasure-index.js';

/** Dead ends are remembered by an exact key, which is only worth building for short paths. */
const LONGEST_REMEMBERED_PATH = 48;
const MOST_REMEMBERED = 500_000;

/** A winning path, a proof that there is none, or neither because the search was stopped. */
export type SearchResult = readonly Position[] | 'none' | 'stopped';

/** Searches depth first for a win within so many rounds, playing and undoing rounds of `hunt`. */
export class PathSearch {
  readonly #hunt: Hunt;
  readonly #treasures: readonly Treasure[];
  /** For a state that cannot win, the most rounds that were tried from it. */
  readonly #deadEnds = new Map<string, number>();

  constructor(hunt: Hunt) {
    this.#hunt = hunt;
    this.#treasures = rankTreasures(hunt.board, reachableCells(hunt));
  }

  /** The rounds a win would take if the Robot could always reach the best treasure left. */
  fewestRoundsConceivable(): number {
    let missing = this.#hunt.scenario.target - this.#hunt.score;
    const last = this.#treasures.findIndex(({ worth }) => (missing -= worth) <= 0);
    return last < 0 ? Infinity : last + 1;
  }

  /** Yields before each round it tries, and stops if the answer is `true`. Leaves `hunt` as it was. */
  *winWithin(rounds: number): Generator<undefined, SearchResult, boolean> {
    const hunt = this.#hunt;
    // A stack of our own, since a path can be far longer than the call stack is deep.
    const triedAtDepth: number[] = [];
    let tried = 0;
    try {
      for (;;) {
        if (hunt.ending === 'target-reached') return hunt.robot.path();
        if (yield) return 'stopped';
        const cell = this.#choiceNumber(tried, rounds - triedAtDepth.length);
        if (cell) {
          triedAtDepth.push(tried + 1);
          tried = 0;
          hunt.playRound(cell);
          continue;
        }
        const triedBefore = triedAtDepth.pop();
        if (triedBefore === undefined) return 'none';
        tried = triedBefore;
        hunt.undoRound();
      }
    } finally {
      for (let depth = triedAtDepth.length; depth > 0; depth--) hunt.undoRound();
    }
  }

  /** The next cell to try from here after `tried` have failed, if any is left. */
  #choiceNumber(tried: number, roundsLeft: number): Position | undefined {
    if (roundsLeft === 0 || this.#hunt.ending) return undefined;
    const key = this.#key();
    if (key !== undefined && (this.#deadEnds.get(key) ?? 0) >= roundsLeft) return undefined;
    const cell = this.#promisingChoices(roundsLeft)[tried];
    if (!cell && key !== undefined && this.#deadEnds.size < MOST_REMEMBERED) {
      this.#deadEnds.set(key, roundsLeft);
    }
    return cell;
  }

  /** The cells from which the best treasures left could still make up the target, best first. */
  #promisingChoices(roundsLeft: number): Position[] {
    const { board, robot, scenario } = this.#hunt;
    const missing = scenario.target - robot.score;
    const [bestOfAll, bestAfterThis] = this.#bestHauls(roundsLeft);
    if (bestOfAll < missing) return [];
    return robot
      .choices()
      .filter((cell) => board.getPiece(cell) + bestAfterThis >= missing)
      .toSorted((first, second) => board.getPiece(second) - board.getPiece(first));
  }

  /** The most that `rounds` rounds could collect, and the most that one round fewer could. */
  #bestHauls(rounds: number): [number, number] {
    const { board, robot, stalker } = this.#hunt;
    let [haul, taken] = [0, 0];
    for (const { cell, worth } of this.#treasures) {
      // What the Stalker stands on is lost either way: she hits it, or it leaves and destroys it.
      const occupied = samePosition(cell, robot.position) || samePosition(cell, stalker.position);
      if (occupied || board.getPiece(cell) <= 0) continue;
      if (++taken === rounds) return [haul + worth, haul];
      haul += worth;
    }
    return [haul, haul];
  }

  /** The cells visited fix the board and the Stalker, in whatever order they were visited. */
  #key(): string | undefined {
    const { board, robot, rounds } = this.#hunt;
    if (rounds > LONGEST_REMEMBERED_PATH) return undefined;
    const visited = robot.path().map(({ row, col }) => row * board.cols + col);
    const here = visited.pop();
    return [robot.score, here, ...visited.toSorted((first, second) => first - second)].join();
  }
}

/** Each listed cell that some chain of moves leads to, once. */
function reachableCells({ board, robot }: Hunt): Position[] {
  const cellsOnLine = new Map<number, Position[]>();
  for (const cell of robot.moves) {
    for (const line of linesThrough(cell, board.rows)) {
      const cells = cellsOnLine.get(line);
      if (cells) cells.push(cell);
      else cellsOnLine.set(line, [cell]);
    }
  }
  const seen = new Uint8Array(board.rows * board.cols);
  const reached = [robot.position];
  seen[robot.position.row * board.cols + robot.position.col] = 1;
  for (const from of reached) {
    for (const line of linesThrough(from, board.rows)) {
      for (const cell of cellsOnLine.get(line) ?? []) {
        const index = cell.row * board.cols + cell.col;
        if (seen[index] === 0) reached.push(cell);
        seen[index] = 1;
      }
      cellsOnLine.delete(line);
    }
  }
  return reached.slice(1);
}
