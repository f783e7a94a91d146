import { GridwrightError } from '../../../base/error.js';
import { isRefusal, refuse, type Refusal } from '../../../game/refusal.js';
import type { RecordFault } from '../../../records/format.js';
import { parseSetup } from '../notation/fen.js';
import { sameBoard, type Board } from '../generator/board.js';
import type { Square } from '../generator/layout.js';
import { parsePath } from '../notation/moves.js';
import { Referee } from '../rules/referee.js';
import { boardAfter, routesMatching, spellsOut, type Route } from '../rules/routes.js';
import { sceneOf } from '../scene.js';
import { gameOver, stateFrom } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import type { PdnItem, PdnMove, PdnSetup } from './record.js';

/** How many readings of ambiguous captures are followed at once. */
const MOST_READINGS = 16;
const MOST_HOPS = 25;

/** The squares that a record gives for one move. */
interface WrittenPath {
  /** More than one where each hop of a capture is written as a move of its own. */
  readonly written: readonly [PdnMove, ...PdnMove[]];
  readonly path: readonly Square[];
}

/** A move of a record, as it was played. */
export interface Step extends WrittenPath {
  readonly before: Board;
  readonly route: Route;
  readonly after: Board;
}

export interface Replay {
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
export function replayLine(variant: Variant, start: Board, items: readonly PdnItem[]): Replay {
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

export function ambiguityOf(variant: Variant, { before, path }: Step): Refusal {
  return new Referee(variant, before).ambiguous(routesMatching(variant, before, path));
}

/**
 * What a move may stand for, likeliest first. Nobody can move the piece that the opponent has just
 * moved, so a move that starts where the last one ended carries on the same capture.
 */
function pathsFrom(
  variant: Variant,
  move: PdnMove,
  plays: readonly PdnItem[],
  index: number,
): WrittenPath[] | Refusal {
  const path = parsePath(variant, move.text);
  if (isRefusal(path)) return path;
  const alone: WrittenPath = { written: [move], path };
  let joined = alone;
  while (joined.written.length < MOST_HOPS) {
    const next = plays[index + joined.written.length];
    if (next?.kind !== 'move') break;
    const more = parsePath(variant, next.text);
    if (isRefusal(more) || more[0] !== joined.path.at(-1)) break;
    joined = { written: [...joined.written, next], path: [...joined.path, ...more.slice(1)] };
  }
  return joined === alone ? [alone] : [joined, alone];
}

function advance(
  variant: Variant,
  readings: Readings,
  paths: WrittenPath[] | Refusal,
): Readings | Refusal {
  if (isRefusal(paths)) return paths;
  for (const { written, path } of paths) {
    const next: Reading[] = [];
    for (const previous of readings) {
      const { board: before, plies, certainPlies } = previous;
      for (const route of routesMatching(variant, before, path)) {
        const after = boardAfter(variant, before, route);
        const step = { written, path, before, route, after };
        addReading(next, { board: after, step, previous, plies: plies + 1, certainPlies });
      }
    }
    if (isNotEmpty(next)) return next;
  }
  const [{ board }] = readings;
  return (
    gameOver(variant, stateFrom(variant, board)) ??
    new Referee(variant, board).whyIllegal(paths.at(-1)?.path ?? [])
  );
}

function setUp(variant: Variant, readings: Readings, { fen }: PdnSetup): Readings | Refusal {
  try {
    const previous = readings.reduce(merge);
    return [{ ...previous, board: parseSetup(variant, fen).board, step: undefined, previous }];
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
  if (!ours.step || spellsOut(ours.step.route, ours.step.path)) return kept;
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
  { line = 1, column }: PdnMove | PdnSetup,
  { code, message, squares }: Refusal,
): Replay {
  const scene = sceneOf(variant, board);
  return { steps, fault: { code, message, line, column, ply: steps.length + 1, scene, squares } };
}

function isNotEmpty(readings: readonly Reading[]): readings is Readings {
  return readings.length > 0;
}
