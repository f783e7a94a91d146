import { requirePosition, samePosition, type Position } from '../../core/board/position.js';
import { limits, pastLimit } from '../../core/limits.js';
import { GameBoard } from '../../core/board/board.js';
import { OffBoardError } from '../../core/board/board.js';
import { NotInLineError, NotListedError, NotSquareError } from './errors.js';
import { Moves, type MoveNode } from './moves.js';
import { requirePlacement } from './scenario.js';
import { TreasureIndex } from './treasure-index.js';

interface Step {
  readonly from: Position;
  readonly worthLeft: number;
  readonly scoreBefore: number;
  readonly entry: MoveNode<Position>;
}

/** The Robot on a square board of numbers, which she changes as she goes. */
export class Robot {
  /** The cells she may still move to. */
  readonly moves = new Moves<Position>();
  readonly #board: GameBoard<number>;
  readonly #treasures: TreasureIndex;
  readonly #firstEntries: GameBoard<MoveNode<Position>>;
  /** For a cell that is listed more than once, the entry to use after this one. */
  readonly #laterEntries = new Map<MoveNode<Position>, MoveNode<Position>>();
  readonly #steps: Step[] = [];
  #position: Position;
  #score: number;

  constructor(board: GameBoard<number>, start: Position, cells: readonly Position[]) {
    requirePlacement('Robot', board, start, cells);
    if (board.rows !== board.cols) {
      throw new NotSquareError(
        `The Robot needs a square board, not ${board.rows} × ${board.cols}.`,
      );
    }
    this.#board = board;
    this.#position = start;
    this.#score = board.getPiece(start);
    this.#treasures = new TreasureIndex(board, cells);
    this.#firstEntries = new GameBoard(board.rows, board.cols);
    for (const entry of cells.map((cell) => this.moves.append(cell)).toReversed()) {
      const later = this.#firstEntries.pieceAt(entry.value);
      if (later) this.#laterEntries.set(entry, later);
      this.#firstEntries.replacePiece(entry, entry.value);
    }
  }

  get position(): Position {
    return this.#position;
  }

  /** The worth of her starting cell and of each cell she has landed on. */
  get score(): number {
    return this.#score;
  }

  /** The cells she has moved to, in order. */
  path(): Position[] {
    return this.#steps.map((step) => step.entry.value);
  }

  /** Every cell she can move to, once each, in list order. */
  choices(): Position[] {
    const cells: Position[] = [];
    for (const entry of this.moves.nodes()) {
      const cell = entry.value;
      if (this.#isInLine(cell) && this.#firstEntries.pieceAt(cell) === entry) cells.push(cell);
    }
    return cells;
  }

  /** The most valuable cell she can move to, first in the list among equals, if any is above 0. */
  greedyChoice(): Position | undefined {
    return this.#treasures.bestFrom(this.#position);
  }

  /** The error that `moveTo` would throw, if any. */
  objectionTo(cell: Position): OffBoardError | NotListedError | NotInLineError | undefined {
    requirePosition(cell, 'A cell', 'hunt.playRound(at(2, 3))');
    if (!this.#board.contains(cell)) return new OffBoardError(this.#board, cell);
    if (!this.#firstEntries.pieceAt(cell)) return new NotListedError(cell);
    return this.#isInLine(cell) ? undefined : new NotInLineError(this.#position, cell);
  }

  /** Uses up an entry for `cell`, empties the cell she leaves, and adds the worth of the new one. */
  moveTo(cell: Position): void {
    const objection = this.objectionTo(cell);
    if (objection) throw objection;
    const score = this.#score + this.#board.getPiece(cell);
    if (!Number.isSafeInteger(score)) throw pastLimit(limits.integer, 'points in a score');

    const entry = this.#firstEntries.removePiece(cell);
    const later = this.#laterEntries.get(entry);
    if (later) this.#firstEntries.putPiece(later, cell);
    this.moves.unlink(entry);

    const from = this.#position;
    const worthLeft = this.#board.getPiece(from);
    this.#steps.push({ from, worthLeft, scoreBefore: this.#score, entry });
    this.#board.replacePiece(0, from);
    this.#position = entry.value;
    this.#score = score;
  }

  /** Takes back her last move, if she has made one. */
  stepBack(): void {
    const step = this.#steps.pop();
    if (!step) return;
    this.moves.relink(step.entry);
    this.#firstEntries.replacePiece(step.entry, this.#position);
    this.#board.replacePiece(step.worthLeft, step.from);
    this.#treasures.rewind();
    this.#position = step.from;
    this.#score = step.scoreBefore;
  }

  #isInLine(cell: Position): boolean {
    const rows = Math.abs(cell.row - this.#position.row);
    const cols = Math.abs(cell.col - this.#position.col);
    return (rows === 0 || cols === 0 || rows === cols) && !samePosition(cell, this.#position);
  }
}
