/** The generator's moves as objects, for everything that is not an inner loop. */
import { emptyBoard, pieceOn, type Board, boardWith, type Piece } from '../generator/board.js';
import { type CaptureRoute, rankMask } from '../generator/captures.js';
import { MoveGenerator } from '../generator/generator.js';
import {
  colOf,
  evenBit,
  oddBit,
  rowOf,
  squareAt,
  type Square,
  squaresOf,
} from '../generator/layout.js';
import type { MoveStack } from '../generator/move-stack.js';
import { oncePerVariant, type Variant } from './variants.js';

/** One way to make a move. Routes with the same ends and the same victims are the same move. */
export interface Route {
  readonly squares: readonly Square[];
  readonly victims: readonly Square[];
}

const generatorOf = oncePerVariant((variant) => new MoveGenerator(variant));

export function startOf({ squares }: Pick<Route, 'squares'>): Square {
  return squares[0] ?? NaN;
}

export function endOf({ squares }: Pick<Route, 'squares'>): Square {
  return squares.at(-1) ?? NaN;
}

export function hasMoves(variant: Variant, board: Board): boolean {
  return generatorOf(variant).count(board) > 0;
}

/** Every complete capture, whether or not another has priority. */
export function captureRoutes(variant: Variant, board: Board): CaptureRoute[] {
  return generatorOf(variant).captures.routes(board);
}

export function withPriority(variant: Variant, routes: readonly CaptureRoute[]): CaptureRoute[] {
  const mask = rankMask(variant);
  const best = routes.reduce((most, { rank }) => Math.max(most, rank & mask), 0);
  return routes.filter(({ rank }) => (rank & mask) === best);
}

/** One route for each legal move, in the order of the generator. */
export function legalRoutes(variant: Variant, board: Board): Route[] {
  const captures = captureRoutes(variant, board);
  return captures.length > 0
    ? distinct(withPriority(variant, captures))
    : quietRoutes(variant, board);
}

/** How many legal routes make the same move as this one. */
export function countRoutes(variant: Variant, board: Board, route: Route): number {
  const generator = new MoveGenerator(variant, { paths: true });
  generator.push(board);
  const { moves } = generator;
  const keys = Array.from({ length: moves.length }, (_, move) => keyOfStacked(moves, move));
  return keys.filter((key) => key === moveKey(route)).length;
}

/** The legal moves that `path` may stand for. One that it spells out in full comes first. */
export function routesMatching(variant: Variant, board: Board, path: readonly Square[]): Route[] {
  const captures = captureRoutes(variant, board);
  if (captures.length === 0) {
    const [from, to] = path;
    return path.length === 2 ? quietRoutes(variant, board, from, to) : [];
  }
  const matching = withPriority(variant, captures).filter((route) => follows(board, route, path));
  const inFull = matching.filter((route) => spellsOut(route, path));
  return distinct(inFull.length > 0 && path.length > 2 ? inFull : [...inFull, ...matching]);
}

export function spellsOut({ squares }: Route, path: readonly Square[]): boolean {
  return squares.length === path.length && squares.every((square, index) => square === path[index]);
}

/** Whether a route has the ends of `path`, and crosses the squares between them in order. */
export function follows(board: Board, route: Route, path: readonly Square[]): boolean {
  if (startOf(route) !== path[0] || endOf(route) !== path.at(-1)) return false;
  if (path.length === 2) return true;
  const crossed = route.squares
    .flatMap((to, hop) => [...squaresBetween(route.squares[hop - 1] ?? to, to), to])
    .slice(1, -1)
    .filter((square) => square === path[0] || !pieceOn(board, square));
  let next = 1;
  for (const square of crossed) if (square === path[next]) next++;
  return next >= path.length - 1;
}

/** The squares strictly between two on one diagonal. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [rows, cols] = [rowOf(to) - rowOf(from), colOf(to) - colOf(from)];
  return Array.from({ length: Math.abs(rows) - 1 }, (_, index) =>
    squareAt(
      rowOf(from) + Math.sign(rows) * (index + 1),
      colOf(from) + Math.sign(cols) * (index + 1),
    ),
  );
}

/** Equal for two routes exactly when they are the same move. */
export function moveKey(route: Route): string {
  return [startOf(route), endOf(route), ...takenBy(route)].join();
}

/** The `moveKey` of a move on a generator's stack. */
export function keyOfStacked(moves: MoveStack, move: number): string {
  return [moves.from(move), moves.to(move), moves.takenEven(move), moves.takenOdd(move)].join();
}

export function boardAfter(variant: Variant, board: Board, route: Route): Board {
  const generator = generatorOf(variant);
  const after = emptyBoard();
  const [takenEven, takenOdd] = takenBy(route);
  generator.moves.push(startOf(route), endOf(route), takenEven, takenOdd);
  generator.play(board, 0, after);
  generator.moves.length = 0;
  return after;
}

function takenBy({ victims }: Route): [even: number, odd: number] {
  let [even, odd] = [0, 0];
  for (const victim of victims) {
    even |= evenBit(victim);
    odd |= oddBit(victim);
  }
  return [even, odd];
}

/** The quiet moves, or only the one between two given squares. */
function quietRoutes(variant: Variant, board: Board, from?: Square, to?: Square): Route[] {
  const generator = generatorOf(variant);
  const { moves } = generator;
  const routes: Route[] = [];
  generator.pushQuiet(board);
  for (let move = 0; move < moves.length; move++) {
    if (from !== undefined && (moves.from(move) !== from || moves.to(move) !== to)) continue;
    routes.push({ squares: [moves.from(move), moves.to(move)], victims: [] });
  }
  moves.length = 0;
  return routes;
}

/** The first route of each move. */
export function distinct(routes: Route[]): Route[] {
  if (routes.length < 2) return routes;
  const byMove = new Map<string, Route>();
  for (const route of routes) {
    const key = moveKey(route);
    if (!byMove.has(key)) byMove.set(key, route);
  }
  return [...byMove.values()];
}

/** The usual start: men on every row but the middle two. */
export const startBoard = oncePerVariant(({ size, firstToMove }): Board => {
  const men = squaresOf(size).flatMap((square): [Square, Piece][] => {
    if (rowOf(square) < size / 2 - 1) return [[square, { color: 'black', type: 'man' }]];
    return rowOf(square) > size / 2 ? [[square, { color: 'white', type: 'man' }]] : [];
  });
  return boardWith(firstToMove, men);
});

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
