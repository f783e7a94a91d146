import { GridwrightError } from '../../../core/error.js';
import { isRefusal, refuse, type Refusal } from '../../../core/game/refusal.js';
import type { RecordFault } from '../../../records/format.js';
import type { Item, WrittenMove, WrittenSetup } from '../../../records/portable/items.js';
import { colorToMove, pieceOn, sameBoard, type Board } from '../generator/board.js';
import { rowOf, type Square } from '../generator/layout.js';
import { parseSetup } from '../notation/fen.js';
import { parsePath } from '../notation/moves.js';
import { Referee } from '../rules/referee.js';
import { boardAfter, routesMatching, spellsOut, type Route } from '../rules/routes.js';
import { gameOver, stateFrom } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { sceneOf } from '../scene.js';

/** How many readings of ambiguous captures are followed at once. */
const MOST_READINGS = 16;
const MOST_HOPS = 25;

type Path = readonly Square[];

/** The squares that a record gives for one move. */
interface WrittenPaths {
  /** More than one where each hop of a capture is written as a move of its own. */
  readonly written: readonly [WrittenMove, ...WrittenMove[]];
  /** More than one where the move gives only the file that it starts from. */
  readonly paths: readonly Path[];
}

/** A move of a record, as it was played. */
export interface Step extends WrittenPaths {
  /** The one of `paths` that it took. */
  readonly path: Path;
  readonly before: Board;
  readonly route: Route;
  readonly after: Board;
}

export interface ReplayedLine {
  /** The moves before the fault, if there is one. */
  readonly steps: readonly Step[];
  readonly fault?: RecordFault;
  /** The first capture that the later moves leave ambiguous. The line is legal either way. */
  readonly doubt?: Step;
}

/** One way to understand the moves so far. */
interface Reading {
  readonly board: Board;
  readonly step?: Step;
  readonly previous?: Reading;
  readonly plies: number;
  /** The plies before the first capture whose other meaning no later move can rule out. */
  readonly certainPlies: number;
}

type Readings = readonly [Reading, ...Reading[]];

/**
 * Plays one line, leaving its variations aside. Every meaning of an ambiguous capture is followed
 * until the later moves rule out all but one.
 */
export function replayLine(variant: Variant, start: Board, items: readonly Item[]): ReplayedLine {
  const plays = items.filter((item) => item.kind === 'move' || item.kind === 'setup');
  let readings: Readings = [{ board: start, plies: 0, certainPlies: Infinity }];
  let index = 0;
  for (let item = plays[0]; item && readings.length <= MOST_READINGS; item = plays[index]) {
    const next: Readings | Refusal =
      item.kind === 'setup'
        ? setUp(variant, readings, item)
        : advance(variant, readings, pathsFrom(variant, item, plays, index));
    if (isRefusal(next))
      return stopAt(variant, stepsOf(readings[0]), readings[0].board, item, next);
    readings = next;
    index += readings[0].step?.written.length ?? 1;
  }

  const reading = readings.reduce(merge);
  const steps = stepsOf(reading);
  const doubt = steps[reading.certainPlies];
  const last = steps.at(-1);
  if (index >= plays.length || !last) return { steps, doubt };
  const { before, written } = doubt ?? last;
  const certain = steps.slice(0, doubt ? reading.certainPlies : -1);
  return stopAt(variant, certain, before, written[0], ambiguityOf(variant, doubt ?? last));
}

export function ambiguityOf(variant: Variant, { before, paths }: Step): Refusal {
  const routes = paths.flatMap((path) => routesMatching(variant, before, path));
  return new Referee(variant, before).ambiguous(routes);
}

/**
 * What a move may stand for, likeliest first. Nobody can move the piece that the opponent has just
 * moved, so a move that starts where the last one ended carries on the same capture.
 */
function pathsFrom(
  variant: Variant,
  move: WrittenMove,
  plays: readonly Item[],
  index: number,
): WrittenPaths[] | Refusal {
  const path = parsePath(variant, move.text);
  if (isRefusal(path)) {
    const paths = parseShortMove(variant, move.text);
    return paths.length > 0 ? [{ written: [move], paths }] : path;
  }
  const alone: WrittenPaths = { written: [move], paths: [path] };
  let [written, joined] = [alone.written, path];
  while (written.length < MOST_HOPS) {
    const next = plays[index + written.length];
    if (next?.kind !== 'move') break;
    const more = parsePath(variant, next.text);
    if (isRefusal(more) || more[0] !== joined.at(-1)) break;
    [written, joined] = [
      [...written, next],
      [...joined, ...more.slice(1)],
    ];
  }
  return joined === path ? [alone] : [{ written, paths: [joined] }, alone];
}

/** Every path that `cd4` may stand for: to d4, from any square of the c-file. */
function parseShortMove(variant: Variant, text: string): Path[] {
  if (!/^\D{2,3}\d$/.test(text)) return [];
  return Array.from({ length: variant.size }, (_, rank) =>
    parsePath(variant, `${text.charAt(0)}${rank + 1}${text.slice(1)}`),
  ).flatMap((path) => (isRefusal(path) ? [] : [path]));
}

function advance(
  variant: Variant,
  readings: Readings,
  meanings: WrittenPaths[] | Refusal,
): Readings | Refusal {
  if (isRefusal(meanings)) return meanings;
  for (const { written, paths } of meanings) {
    const next: Reading[] = [];
    for (const previous of readings) {
      const { board: before, plies, certainPlies } = previous;
      for (const path of paths) {
        for (const route of routesMatching(variant, before, path)) {
          const after = boardAfter(variant, before, route);
          const step = { written, paths, path, before, route, after };
          addReading(next, { board: after, step, previous, plies: plies + 1, certainPlies });
        }
      }
    }
    if (isNotEmpty(next)) return next;
  }
  const [{ board }] = readings;
  return (
    gameOver(variant, stateFrom(variant, board)) ??
    new Referee(variant, board).whyIllegal(likeliest(board, meanings.at(-1)?.paths ?? []))
  );
}

/** Of paths that are all illegal, the shortest that starts at a piece of the mover's. */
function likeliest(board: Board, paths: readonly Path[]): Path {
  const length = ([from = 0, to = 0]: Path) => Math.abs(rowOf(from) - rowOf(to));
  const sorted = paths.toSorted((first, second) => length(first) - length(second));
  const own = sorted.find(([from = 0]) => pieceOn(board, from)?.color === colorToMove(board));
  return own ?? sorted[0] ?? [];
}

function setUp(variant: Variant, readings: Readings, { fen }: WrittenSetup): Readings | Refusal {
  const board = boardOfSetup(variant, fen);
  if (isRefusal(board)) return board;
  const previous = readings.reduce(merge);
  return [{ ...previous, board, step: undefined, previous }];
}

export function boardOfSetup(variant: Variant, fen: string): Board | Refusal {
  try {
    return parseSetup(variant, fen).board;
  } catch (error) {
    if (error instanceof GridwrightError) return refuse(error.code, error.message);
    throw error;
  }
}

function addReading(readings: Reading[], reading: Reading): void {
  const index = readings.findIndex(({ board }) => sameBoard(board, reading.board));
  const twin = index < 0 ? undefined : readings[index];
  if (twin) readings[index] = merge(twin, reading);
  else readings.push(reading);
}

/** Keeps the first of two readings that nothing will tell apart, and notes where they parted. */
function merge(kept: Reading, dropped: Reading): Reading {
  let [ours, theirs] = [kept, dropped];
  while (ours.previous && theirs.previous && ours.previous !== theirs.previous) {
    [ours, theirs] = [ours.previous, theirs.previous];
  }
  // A single jump has no longer form, so text that spells it out means it.
  const { step } = ours;
  if (!step || (step.paths.length === 1 && spellsOut(step.route, step.path))) return kept;
  return { ...kept, certainPlies: Math.min(kept.certainPlies, ours.plies - 1) };
}

function stepsOf(last: Reading): Step[] {
  const steps: Step[] = [];
  for (let reading: Reading | undefined = last; reading; reading = reading.previous) {
    if (reading.step) steps.push(reading.step);
  }
  return steps.toReversed();
}

function stopAt(
  variant: Variant,
  steps: readonly Step[],
  board: Board,
  { line = 1, column }: WrittenMove | WrittenSetup,
  { code, message, squares }: Refusal,
): ReplayedLine {
  const scene = sceneOf(variant, board);
  return { steps, fault: { code, message, line, column, ply: steps.length + 1, scene, squares } };
}

function isNotEmpty(readings: readonly Reading[]): readings is Readings {
  return readings.length > 0;
}
