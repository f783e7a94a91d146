import type { Path } from '../../../core/board/path.js';
import { samePosition, type Position } from '../../../core/board/position.js';

/** An arrow that a player is drawing, by a drag or by touching its two ends. */
export class Sketch {
  readonly #report: (squares: Path) => void;
  /** Its tail, and its head once that is elsewhere. */
  squares: Path = [];

  constructor(report: (squares: Path) => void) {
    this.#report = report;
  }

  /** Starts an arrow, or ends the one that was started. */
  touch(square: Position): void {
    const isStarted = this.squares.length > 0;
    this.aim(square);
    if (isStarted) this.finish();
  }

  aim(square: Position): void {
    const [tail = square] = this.squares;
    this.squares = samePosition(tail, square) ? [tail] : [tail, square];
  }

  finish(): void {
    const { squares } = this;
    this.squares = [];
    if (squares.length > 0) this.#report(squares);
  }
}
