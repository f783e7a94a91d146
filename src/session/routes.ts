import { at, samePosition, step, type Position } from '../core/board/position.js';
import { includes, startsWith, type Path } from '../core/board/path.js';

/**
 * A game lists one path for each move, but a player may take another: stop elsewhere between the
 * same two pieces of a straight run, or go round a ring the other way. The game has the last word.
 */
export function routesOf(path: Path, pieces: Path, isLegal: (route: Path) => boolean): Path[] {
  const reversed = path.toReversed();
  const isRing = path.length > 3 && startsWith(reversed, path.slice(0, 1));
  let routes = isRing && isLegal(reversed) ? [path, reversed] : [path];
  for (let index = 1; index < path.length - 1; index++) {
    routes = routes.flatMap((route) => {
      const others = otherStops(route.slice(index - 1), pieces);
      return [route, ...others.map((square) => route.with(index, square)).filter(isLegal)];
    });
  }
  return routes;
}

/** The free squares on either side of `stop`, if the way from `from` to `to` runs straight on. */
function otherStops([from, stop, to]: Path, pieces: Path): Position[] {
  if (!from || !stop || !to || !includes(squaresBetween(from, to), stop)) return [];
  return [from, to].flatMap((end) => {
    const squares = squaresBetween(stop, end);
    const blocked = squares.findIndex((square) => includes(pieces, square));
    return blocked < 0 ? squares : squares.slice(0, blocked);
  });
}

/** The squares between two that share a row, a column or a diagonal, or else none. */
function squaresBetween(from: Position, to: Position): Position[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const direction = at(Math.sign(down), Math.sign(across));
  const distance = Math.max(Math.abs(down), Math.abs(across));
  if (!samePosition(step(from, direction, distance), to)) return [];
  return Array.from({ length: distance - 1 }, (_, index) => step(from, direction, index + 1));
}
