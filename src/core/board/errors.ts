import { GridwrightError, type Place } from '../error.js';
import { formatPosition, offBoardMessage, type Position, type Size } from './position.js';

/** A position is not a square of the board. */
export class OffBoardError extends GridwrightError<'off-board'> {
  readonly position: Position;

  constructor(size: Size, position: Position, place?: Place) {
    super('off-board', offBoardMessage(size, position), place);
    this.position = position;
  }
}

/** A piece was sent to a square that already holds one. */
export class OccupiedError extends GridwrightError<'occupied'> {
  readonly position: Position;

  constructor(position: Position) {
    super('occupied', `${formatPosition(position)} already holds a piece.`);
    this.position = position;
  }
}

/** A piece was expected on a square that holds none. */
export class EmptySquareError extends GridwrightError<'empty-square'> {
  readonly position: Position;

  constructor(position: Position) {
    super('empty-square', `There is no piece on ${formatPosition(position)}.`);
    this.position = position;
  }
}
