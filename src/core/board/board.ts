import { badArgument } from '../arguments.js';
import { GridwrightError, type Place } from '../error.js';
import {
  at,
  directions,
  formatPosition,
  isInside,
  offBoardMessage,
  requireSize,
  step,
  type Position,
  type Size,
} from './position.js';
import { pieceName } from './scene-words.js';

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

/** Somewhere to print to, such as `process.stdout`. */
export interface Writer {
  write(text: string): unknown;
}

/** What a square can hold: anything that can write itself. */
export interface Printable {
  toString(): string;
}

/**
 * A piece: a type and, in most games, a colour. Pieces never change and do not know where they
 * stand, so boards can share them and a printed position is never stale.
 */
export class GamePiece<
  Type extends string = string,
  Color extends string | undefined = string | undefined,
> {
  readonly color: Color;
  readonly type: Type;

  constructor(color: Color, type: Type) {
    this.color = color;
    this.type = type;
  }

  equals(other: GamePiece): boolean {
    return this.color === other.color && this.type === other.type;
  }

  /** `black king`, or `Q` for a piece with no colour. */
  toString(): string {
    return pieceName(this);
  }
}

/** One line for each named piece, as `[black king (0,0)]`. */
export function listPieces(pieces: readonly (readonly [Position, string])[]): string {
  if (pieces.length === 0) return 'The board is empty.\n';
  return pieces.map(([position, name]) => `[${name} ${formatPosition(position)}]\n`).join('');
}

/**
 * A board of any size with at most one `T` on each square. An operation that throws changes
 * nothing. `T` is invariant, so a checker board cannot be passed off as a board of any piece.
 */
export class GameBoard<in out T extends Printable> implements Size, Iterable<[Position, T]> {
  readonly rows: number;
  readonly cols: number;
  #squares: (T | undefined)[];

  constructor(rows: number, cols: number) {
    requireSize({ rows, cols });
    this.rows = rows;
    this.cols = cols;
    // oxlint-disable-next-line no-new-array -- several times faster than Array.from
    this.#squares = new Array<T | undefined>(rows * cols);
  }

  contains(position: Position): boolean {
    if (typeof position !== 'object' || position === null) throw notAPosition(position);
    return isInside(this, position);
  }

  /** The piece on a square, or `undefined` if it is empty or off the board. Never throws. */
  pieceAt(position: Position): T | undefined {
    return this.contains(position) ? this.#squares[this.#indexOf(position)] : undefined;
  }

  /** @throws OffBoardError, OccupiedError */
  putPiece(piece: T, position: Position): void {
    if (this.pieceAt(position) !== undefined) throw new OccupiedError(position);
    this.replacePiece(piece, position);
  }

  /** Puts a piece on a square whether or not it is empty. @throws OffBoardError */
  replacePiece(piece: T, position: Position): void {
    this.#requireSquare(position);
    this.#squares[this.#indexOf(position)] = piece;
  }

  /** @throws OffBoardError, EmptySquareError */
  getPiece(position: Position): T {
    this.#requireSquare(position);
    const piece = this.#squares[this.#indexOf(position)];
    if (piece === undefined) throw new EmptySquareError(position);
    return piece;
  }

  /** @throws OffBoardError, EmptySquareError */
  removePiece(position: Position): T {
    const piece = this.getPiece(position);
    this.#squares[this.#indexOf(position)] = undefined;
    return piece;
  }

  /** @throws OffBoardError, EmptySquareError, OccupiedError */
  movePiece(from: Position, to: Position): void {
    this.#requireSquare(from);
    this.#requireSquare(to);
    this.putPiece(this.getPiece(from), to);
    this.removePiece(from);
  }

  /** The squares of the board that are one step from `position`. */
  neighbours(position: Position, steps: readonly Position[] = directions.all): Position[] {
    return steps.map((direction) => step(position, direction)).filter((to) => this.contains(to));
  }

  /** The squares from `position`, which is left out, to the edge. Pieces do not stop it. */
  *ray(position: Position, direction: Position): Generator<Position> {
    if (direction.row === 0 && direction.col === 0) return;
    for (let to = step(position, direction); this.contains(to); to = step(to, direction)) yield to;
  }

  /** Each piece with its position, in row order. */
  *[Symbol.iterator](): Generator<[Position, T]> {
    for (let index = 0; index < this.#squares.length; index++) {
      const piece = this.#squares[index];
      if (piece !== undefined) yield [at(Math.floor(index / this.cols), index % this.cols), piece];
    }
  }

  /** A board that can change without changing this one. The pieces themselves are shared. */
  clone(): GameBoard<T> {
    const copy = new GameBoard<T>(this.rows, this.cols);
    copy.#squares = this.#squares.slice();
    return copy;
  }

  /** Whether both boards have the same size and equal pieces on the same squares. */
  equals(other: GameBoard<T>, samePiece: (first: T, second: T) => boolean = isSame): boolean {
    if (this.rows !== other.rows || this.cols !== other.cols) return false;
    for (let index = 0; index < this.#squares.length; index++) {
      const [mine, theirs] = [this.#squares[index], other.#squares[index]];
      if (mine === theirs) continue;
      if (mine === undefined || theirs === undefined || !samePiece(mine, theirs)) return false;
    }
    return true;
  }

  /** Writes the title, then the pieces in row order or `The board is empty.` */
  print(title: string, out: Writer): void {
    if (typeof out?.write !== 'function')
      throw badArgument('print() writes to a stream', out, "board.print('Title', process.stdout)");
    const pieces = Array.from(this, ([position, piece]) => [position, piece.toString()] as const);
    out.write(`${title}\n${listPieces(pieces)}`);
  }

  #indexOf({ row, col }: Position): number {
    return row * this.cols + col;
  }

  #requireSquare(position: Position): void {
    if (!this.contains(position)) throw new OffBoardError(this, position);
  }
}

function notAPosition(given: unknown): GridwrightError {
  return badArgument('A square is a position', given, 'board.pieceAt(at(2, 3))');
}

function isSame(first: unknown, second: unknown): boolean {
  return isPiece(first) && isPiece(second) ? first.equals(second) : first === second;
}

function isPiece(value: unknown): value is GamePiece {
  return value instanceof GamePiece;
}
