import { GridwrightError, type Place, type UnreadableFileError } from '../../core/error.js';
import type { OffBoardError } from '../../core/board/board.js';
import { formatPosition, type Position } from '../../core/board/position.js';

/** Something other than an integer stands where one belongs. */
export class NotAnIntegerError extends GridwrightError<'not-an-integer'> {
  constructor(message: string, place?: Place) {
    super('not-an-integer', message, place);
  }
}

/** The board's values do not make a square. */
export class NotSquareError extends GridwrightError<'not-square'> {
  constructor(message: string, place?: Place) {
    super('not-square', message, place);
  }
}

/** Half a pair, or not exactly one pair for a start. */
export class BadCoordinatesError extends GridwrightError<'bad-coordinates'> {
  constructor(message: string, place?: Place) {
    super('bad-coordinates', message, place);
  }
}

/** The Robot and the Stalker start on one cell. */
export class SameStartError extends GridwrightError<'same-start'> {
  constructor(cell: Position, place?: Place) {
    const fault = `The Robot and the Stalker both start on ${formatPosition(cell)}`;
    super('same-start', `${fault}. Give them different cells.`, place);
  }
}

/** The target is missing, or is not exactly one integer. */
export class BadTargetError extends GridwrightError<'bad-target'> {
  constructor(message: string, place?: Place) {
    super('bad-target', message, place);
  }
}

/** A round was asked for after the game had ended. */
export class GameOverError extends GridwrightError<'game-over'> {
  constructor(ending: string) {
    super('game-over', `The game is over. ${ending}`);
  }
}

/** The Robot was sent to a cell that is not on her list, or whose entries are used up. */
export class NotListedError extends GridwrightError<'not-listed'> {
  constructor(cell: Position) {
    super('not-listed', `${formatPosition(cell)} is not among the cells left on the Robot's list.`);
  }
}

/** The Robot was sent to her own cell, or to one off her row, column and diagonals. */
export class NotInLineError extends GridwrightError<'not-in-line'> {
  constructor(from: Position, to: Position) {
    const rule = 'she moves to another cell on her row, her column or a diagonal';
    const fault = `The Robot cannot go from ${formatPosition(from)} to ${formatPosition(to)}`;
    super('not-in-line', `${fault}: ${rule}.`);
  }
}

/** The errors of loading a scenario. Narrow by `code` or by `instanceof`. */
export type ScenarioError =
  | UnreadableFileError
  | NotAnIntegerError
  | NotSquareError
  | BadCoordinatesError
  | OffBoardError
  | SameStartError
  | BadTargetError;

/** The errors of playing a round. Narrow by `code` or by `instanceof`. */
export type RoundError = GameOverError | OffBoardError | NotListedError | NotInLineError;
