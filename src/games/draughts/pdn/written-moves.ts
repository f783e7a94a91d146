/** What the text of a recorded move means, where that takes more than the move itself to tell. */
import { GridwrightError } from '../../../core/error.js';
import { isRefusal, refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Item, WrittenMove } from '../../../records/portable/items.js';
import { colorToMove, pieceOn, sameBoard, type Board } from '../generator/board.js';
import { rowOf, type Square } from '../generator/layout.js';
import { parseSetup } from '../notation/fen.js';
import { geometryOf } from '../notation/geometry.js';
import { parsePath } from '../notation/moves.js';
import { Referee } from '../rules/referee.js';
import { boardAfter, routesMatching, spellsOut, type Route } from '../rules/routes.js';
import { gameOver, stateFrom } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';

/** How many readings of an ambiguous capture are followed at once, and how far. */
const MOST_READINGS = 16;
const MOST_PLIES_AHEAD = 400;
const MOST_HOPS = 25;

type Path = readonly Square[];

/** A move as it is played. */
export interface Meaning {
  readonly route: Route;
  /** Set where the later moves are as legal after another route. */
  readonly doubt?: string;
}

/** Every meaning of an ambiguous move is followed, until the `later` moves rule out all but one. */
export function meaningOf(
  variant: Variant,
  board: Board,
  text: string,
  later: () => Iterable<string>,
): Meaning | Refusal {
  const paths = pathsOf(variant, text);
  if (isRefusal(paths)) return paths;
  const routes = routesAlong(variant, board, paths);
  const [first] = routes;
  if (!first) {
    return (
      gameOver(variant, stateFrom(variant, board)) ??
      new Referee(variant, board).whyIllegal(likeliest(board, paths))
    );
  }
  if (routes.length === 1) return { route: first };
  const ambiguity = new Referee(variant, board).ambiguous(routes);
  const [route, rival] = survivors(variant, board, routes, later());
  if (!route) return ambiguity;
  // A single jump has no longer form, so text that spells it out means it.
  const isSpelledOut = paths.length === 1 && paths.some((path) => spellsOut(route, path));
  if (!rival || isSpelledOut) return { route };
  return { route, doubt: `${ambiguity.message} No later move tells which.` };
}

/** The routes after which the most of the later moves are legal. None, if too many stay open. */
function survivors(variant: Variant, start: Board, routes: Route[], later: Iterable<string>) {
  let readings = routes.map((route) => ({ route, board: boardAfter(variant, start, route) }));
  let plies = 0;
  for (const text of later) {
    if (readings.length > MOST_READINGS) return [];
    const paths = pathsOf(variant, text);
    if (isRefusal(paths) || ++plies > MOST_PLIES_AHEAD) break;
    const next: typeof readings = [];
    for (const { route, board: before } of readings) {
      for (const reply of routesAlong(variant, before, paths)) {
        const board = boardAfter(variant, before, reply);
        const isKnown = next.some((one) => one.route === route && sameBoard(one.board, board));
        if (!isKnown) next.push({ route, board });
      }
    }
    if (next.length > 0) readings = next;
    if (next.every(({ route }) => route === next[0]?.route)) break;
  }
  return [...new Set(readings.map(({ route }) => route))];
}

function routesAlong(variant: Variant, board: Board, paths: readonly Path[]): Route[] {
  const [only] = paths;
  if (only && paths.length === 1) return routesMatching(variant, board, only);
  return paths.flatMap((path) => routesMatching(variant, board, path));
}

/** One path, or all that `cd4` may stand for: to d4, from any square of the c-file. */
function pathsOf(variant: Variant, text: string): Path[] | Refusal {
  const path = parsePath(variant, text);
  if (!isRefusal(path)) return [path];
  if (!/^\D{2,3}\d$/.test(text)) return path;
  const paths = Array.from({ length: variant.size }, (_, rank) =>
    parsePath(variant, `${text.charAt(0)}${rank + 1}${text.slice(1)}`),
  ).flatMap((one) => (isRefusal(one) ? [] : [one]));
  return paths.length > 0 ? paths : path;
}

/** Of paths that are all illegal, the shortest that starts at a piece of the mover's. */
function likeliest(board: Board, paths: readonly Path[]): Path {
  const sorted = paths.toSorted((first, second) => rowsCrossed(first) - rowsCrossed(second));
  const own = sorted.find(([from = 0]) => pieceOn(board, from)?.color === colorToMove(board));
  return own ?? sorted[0] ?? [];
}

function rowsCrossed([from = 0, to = 0]: Path): number {
  return Math.abs(rowOf(from) - rowOf(to));
}

/**
 * Nobody can move the piece that the opponent has just moved, so a jump that starts where the last
 * one ended carries on the same capture. `onJoin` is told of each move that takes in another.
 */
export function withHopsJoined(
  variant: Variant,
  items: readonly Item[],
  onJoin?: (move: WrittenMove) => void,
): Item[] {
  const joined: Item[] = [];
  let last: { index: number; move: WrittenMove; path: Path } | undefined;
  for (const item of items) {
    if (item.kind !== 'move') {
      if (item.kind === 'setup') last = undefined;
      const isLine = item.kind === 'variation';
      joined.push(isLine ? { ...item, items: withHopsJoined(variant, item.items, onJoin) } : item);
      continue;
    }
    const path = parsePath(variant, item.text);
    const isJump = !isRefusal(path) && rowsCrossed(path) > 1;
    if (isJump && last && last.path.at(-1) === path[0] && last.path.length <= MOST_HOPS) {
      const squares = [...last.path, ...path.slice(1)];
      const text = squares.map((square) => geometryOf(variant).nameOf(square)).join('x');
      const move = { ...last.move, text, strength: last.move.strength ?? item.strength };
      onJoin?.(move);
      joined[last.index] = move;
      last = { index: last.index, move, path: squares };
    } else {
      last = isJump ? { index: joined.length, move: item, path } : undefined;
      joined.push(item);
    }
  }
  return joined;
}

/** The moves of a line as far as they are legal, each with its place in `items`. */
export function* legalMovesIn(variant: Variant, start: Board, items: readonly Item[]) {
  let before = start;
  for (const [index, item] of items.entries()) {
    if (item.kind === 'setup') {
      const board = boardOfSetup(variant, item.fen);
      if (isRefusal(board)) return;
      before = board;
    }
    if (item.kind !== 'move') continue;
    const meaning = meaningOf(variant, before, item.text, () => textsAfter(items, index));
    if (isRefusal(meaning)) return;
    const after = boardAfter(variant, before, meaning.route);
    yield { index, before, after };
    before = after;
  }
}

function* textsAfter(items: readonly Item[], index: number): Generator<string> {
  for (let next = index + 1; next < items.length; next++) {
    const item = items[next];
    if (item?.kind === 'setup') return;
    if (item?.kind === 'move') yield item.text;
  }
}

/** Marks each variation that goes on from the move before it, where it should replace that move. */
export function withContinuations(
  variant: Variant,
  start: Board,
  items: readonly Item[],
): readonly Item[] {
  if (!items.some(({ kind }) => kind === 'variation')) return items;
  const steps = new Map(
    Array.from(legalMovesIn(variant, start, items), (step) => [step.index, step]),
  );
  let last: { before: Board; after?: Board } | undefined = { before: start };
  return items.map((item, index) => {
    if (item.kind === 'move' || item.kind === 'setup') last = steps.get(index);
    if (item.kind !== 'variation' || !last) return item;
    const first = item.items.find((one) => one.kind === 'move');
    const instead = first && meaningOf(variant, last.before, first.text, () => []);
    const from = isRefusal(instead) && instead.code === 'not-your-turn' ? last.after : undefined;
    const line = withContinuations(variant, from ?? last.before, item.items);
    return { ...item, items: line, continues: from !== undefined };
  });
}

export function boardOfSetup(variant: Variant, fen: string): Board | Refusal {
  try {
    return parseSetup(variant, fen).board;
  } catch (error) {
    if (error instanceof GridwrightError) return refuse(error.code, error.message);
    throw error;
  }
}
