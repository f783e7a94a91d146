import type { GameBoard } from '../../core/board/board.js';
import { samePosition, type Position } from '../../core/board/position.js';
import { requirePlacement } from './scenario.js';

/** The Stalker on a board of numbers. It walks a fixed route and destroys treasure behind it. */
export class Stalker {
  readonly route: readonly Position[];
  readonly #board: GameBoard<number>;
  readonly #start: Position;
  /** For each turn taken, what the cell it stood on was worth. */
  readonly #worthsLeft: number[] = [];

  constructor(board: GameBoard<number>, start: Position, route: readonly Position[]) {
    requirePlacement('Stalker', board, start, route);
    this.#board = board;
    this.#start = start;
    this.route = route;
  }

  get position(): Position {
    const steps = Math.min(this.#worthsLeft.length, this.route.length);
    return (steps > 0 && this.route[steps - 1]) || this.#start;
  }

  /** Goes to the next cell of its route, or stays if there is none. A treasure it leaves is lost. */
  advance(): void {
    const from = this.position;
    const worth = this.#board.getPiece(from);
    this.#worthsLeft.push(worth);
    if (worth > 0 && !samePosition(from, this.position)) this.#board.replacePiece(0, from);
  }

  /** Takes back its last turn, if it has had one. */
  stepBack(): void {
    const worth = this.#worthsLeft.pop();
    if (worth !== undefined) this.#board.replacePiece(worth, this.position);
  }
}
