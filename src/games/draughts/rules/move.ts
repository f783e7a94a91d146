import { isInside, offBoardMessage, type Position } from '../../../core/board/position.js';
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import { NOWHERE, type Square } from '../generator/layout.js';
import { geometryOf } from '../notation/geometry.js';
import type { Route } from './routes.js';
import type { Variant } from './variants.js';

/** A move of one piece. */
export interface DraughtsMove {
  /** The square that it leaves, then each square that it lands on. */
  readonly path: readonly Position[];
  /** The squares of the pieces that it takes, in order. */
  readonly captures: readonly Position[];
}

export function moveOf(variant: Variant, { squares, victims }: Route): DraughtsMove {
  const geometry = geometryOf(variant);
  const positionOf = (square: Square) => geometry.positionOf(square);
  return { path: squares.map(positionOf), captures: victims.map(positionOf) };
}

export function routeOf(variant: Variant, { path, captures }: DraughtsMove): Route {
  const geometry = geometryOf(variant);
  const squareAt = (position: Position) => geometry.squareAt(position) ?? NOWHERE;
  return { squares: path.map(squareAt), victims: captures.map(squareAt) };
}

/** Where squares have numbers, a light one has none, so it is named by its neighbour in the row. */
function lightSquareName(variant: Variant, { row, col }: Position): string {
  if (variant.notation !== 'numeric') return `${'abcdefghijkl'.charAt(col)}${variant.size - row}`;
  const geometry = geometryOf(variant);
  const names = [col - 1, col + 1].flatMap((beside) => {
    const square =
      beside < 0 || beside >= variant.size ? undefined : geometry.squareAt({ row, col: beside });
    return square === undefined ? [] : geometry.nameOf(square);
  });
  return `The square ${names.length > 1 ? 'between' : 'beside'} ${names.join(' and ')}`;
}

/** The squares of a path that came from outside, and so may hold anything. */
export function squaresAt(variant: Variant, path: readonly Position[]): Square[] | Refusal {
  if (path.length < 2) {
    return refuse('bad-arguments', 'A move needs a square to leave and a square to reach.', path);
  }
  const size = { rows: variant.size, cols: variant.size };
  const squares: Square[] = [];
  for (const position of path) {
    if (!isInside(size, position)) {
      return refuse('off-board', offBoardMessage(size, position), [position]);
    }
    const square = geometryOf(variant).squareAt(position);
    if (square === undefined) {
      const light = `${lightSquareName(variant, position)} is a light square`;
      return squares.length === 0
        ? refuse('empty-square', `${light}, where no piece ever stands.`, [position])
        : refuse('not-diagonal', `${light}, and pieces keep to the dark diagonals.`, [position]);
    }
    squares.push(square);
  }
  return squares;
}
