import { at, isInside, type Position } from '../../../core/board/position.js';
import { capitalise, listOf } from '../../../core/text/wording.js';
import { colorToMove, isKing, type Board } from '../generator/board.js';
import { colOf, rowOf, squareAt, squaresOf, type Square } from '../generator/layout.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';

const FILES = 'abcdefghij';

/**
 * What the squares of a variant are called and where they are drawn. The generator knows nothing
 * of this: a mirrored board plays like any other.
 */
class Geometry {
  /** In the order of their numbers. */
  readonly squares: readonly Square[];
  readonly #variant: Variant;
  readonly #positions: Position[] = [];
  readonly #names: string[] = [];
  readonly #byName = new Map<string, Square>();

  constructor(variant: Variant) {
    const { size, mirrored, firstToMove, numberedFrom, notation } = variant;
    this.#variant = variant;
    const squares = squaresOf(size);
    for (const square of squares) {
      const col = mirrored ? size - 1 - colOf(square) : colOf(square);
      this.#positions[square] = at(rowOf(square), col);
    }
    const readingOrder = (square: Square) => rowOf(square) * size + this.positionOf(square).col;
    const fromWhite = (firstToMove === 'white') === (numberedFrom === 'first');
    this.squares = squares.toSorted(
      (first, second) => (readingOrder(first) - readingOrder(second)) * (fromWhite ? -1 : 1),
    );
    this.squares.forEach((square, index) => {
      const number = String(index + 1);
      const coordinates = this.#coordinatesOf(this.positionOf(square));
      this.#names[square] = notation === 'numeric' ? number : coordinates;
      this.#byName.set(number, square).set(number.padStart(2, '0'), square);
      this.#byName.set(coordinates, square).set(coordinates.toUpperCase(), square);
    });
  }

  /** The names of the squares, to end a sentence. */
  get extent(): string {
    return this.#variant.notation === 'numeric'
      ? `squares are numbered 1 to ${this.squares.length}`
      : 'play is on the dark squares from a1 to h8';
  }

  positionOf(square: Square): Position {
    return this.#positions[square] ?? at(-1, -1);
  }

  nameOf(square: Square): string {
    return this.#names[square] ?? '?';
  }

  /** Numbers and coordinates are both understood in every variant. */
  squareNamed(name: string): Square | undefined {
    return this.#byName.get(name);
  }

  /** The square at a position, unless that is light or off the board. */
  squareAt(position: Position): Square | undefined {
    const { size, mirrored } = this.#variant;
    if (!isInside({ rows: size, cols: size }, position)) return undefined;
    const col = mirrored ? size - 1 - position.col : position.col;
    return (position.row + col) % 2 === 1 ? squareAt(position.row, col) : undefined;
  }

  /** Coordinates are read from the seat of the player who moves first. */
  #coordinatesOf({ row, col }: Position): string {
    const { size, firstToMove } = this.#variant;
    return firstToMove === 'white'
      ? `${FILES.charAt(col)}${size - row}`
      : `${FILES.charAt(size - 1 - col)}${row + 1}`;
  }
}

export const geometryOf = oncePerVariant((variant) => new Geometry(variant));

/** "Black" or "White". */
export function moverName(board: Board): string {
  return capitalise(colorToMove(board));
}

/** "the man on 18", "the men on 18 and 26 and the king on 27". */
export function piecesOn(variant: Variant, board: Board, squares: readonly Square[]): string {
  const geometry = geometryOf(variant);
  const group = (kings: boolean, one: string, many: string) => {
    const names = squares
      .filter((square) => isKing(board, square) === kings)
      .map((square) => geometry.nameOf(square));
    return names.length === 0 ? [] : [`the ${names.length > 1 ? many : one} on ${listOf(names)}`];
  };
  return listOf([...group(false, 'man', 'men'), ...group(true, 'king', 'kings')]);
}
