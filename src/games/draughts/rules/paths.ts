/** The ways in which a player may trace one move on the board. */
import { pieceOn, type Board } from '../generator/board.js';
import { colOf, rowOf, type Square } from '../generator/layout.js';
import { moveKey, routesMatching, squaresBetween, type Route } from './routes.js';
import type { Variant } from './variants.js';

type Path = readonly Square[];

/**
 * A flying king may stop anywhere between two pieces that it takes along one diagonal, and a ring
 * of captures may be gone round either way.
 */
export function pathsOf(variant: Variant, board: Board, route: Route): Path[] {
  const { squares } = route;
  const isSameMove = (path: Path) =>
    routesMatching(variant, board, path).some((other) => moveKey(other) === moveKey(route));
  const reversed = squares.toReversed();
  const isRing = squares.length > 3 && squares[0] === reversed[0];
  let paths = isRing && isSameMove(reversed) ? [squares, reversed] : [squares];
  for (let index = 1; index < squares.length - 1; index++) {
    paths = paths.flatMap((path) => {
      const others = otherStops(board, path.slice(index - 1));
      return [path, ...others.map((square) => path.with(index, square)).filter(isSameMove)];
    });
  }
  return paths;
}

/** The free squares on either side of `stop`, if the way from `from` to `to` runs straight on. */
function otherStops(board: Board, [from = 0, stop = 0, to = 0]: Path): Square[] {
  const [rows, cols] = [rowOf(to) - rowOf(from), colOf(to) - colOf(from)];
  const isDiagonal = rows !== 0 && Math.abs(rows) === Math.abs(cols);
  if (!isDiagonal || !squaresBetween(from, to).includes(stop)) return [];
  return [from, to].flatMap((end) => {
    const squares = squaresBetween(stop, end);
    const blocked = squares.findIndex((square) => pieceOn(board, square));
    return blocked < 0 ? squares : squares.slice(0, blocked);
  });
}
