import type { Warning } from '../../../core/error.js';
import { isRecord, type JsonObject } from '../../../core/json.js';
import { samePosition, type Position } from '../../../core/board/position.js';
import { pastLimit } from '../../../core/limits.js';
import { assertScenario, scenarioJson, type Scenario } from '../scenario.js';

/** What a page can draw: rows of a board, and cells in the Robot's list or the Stalker's route. */
const MOST_ROWS = 40;
const LONGEST_LIST = 20_000;

/** A scenario that is being edited. */
export interface Draft {
  readonly scenario: Scenario;
  /** Her list with the unticked cells still in it, since a cell's place there breaks ties. */
  readonly order: readonly Position[];
  /** What was odd about the files that it came from. */
  readonly warnings?: readonly Warning[];
}

/** Throws unless `scenario` is sound, and small enough to draw. */
export function draftOf(scenario: unknown, order?: readonly Position[]): Draft {
  assertScenario(scenario);
  drawableSize(scenario.board.length);
  if (Math.max(scenario.moves.length, scenario.route.length) > LONGEST_LIST) {
    throw pastLimit(LONGEST_LIST, 'cells in a list in the playground');
  }
  return { scenario, order: order ?? scenario.moves };
}

export function drawableSize(size: number): number {
  if (size > MOST_ROWS) {
    throw pastLimit(MOST_ROWS, 'rows on a board in the playground');
  }
  return size;
}

/** A list that is given whole sets the order anew. */
export function edited({ scenario, order }: Draft, change: Partial<Scenario>): Draft {
  return draftOf({ ...scenario, ...change }, change.moves ?? order);
}

/** Takes a cell off her list, or puts it back where it was. A new cell goes at the end. */
export function toggled({ scenario, order }: Draft, cell: Position): Draft {
  const isCell = (other: Position) => samePosition(other, cell);
  if (scenario.moves.some(isCell)) {
    return draftOf({ ...scenario, moves: scenario.moves.filter((other) => !isCell(other)) }, order);
  }
  const fullOrder = order.some(isCell) ? order : [...order, cell];
  const isTicked = (entry: Position) =>
    isCell(entry) || scenario.moves.some((other) => samePosition(other, entry));
  return draftOf({ ...scenario, moves: fullOrder.filter(isTicked) }, fullOrder);
}

export function draftJson({ scenario, order }: Draft): JsonObject {
  const hasUnticked = order.length > scenario.moves.length;
  return {
    ...scenarioJson(scenario),
    order: hasUnticked ? order.map(({ row, col }) => ({ row, col })) : undefined,
  };
}

export function readDraft(data: unknown): Draft {
  const { scenario } = draftOf(data);
  const order = isRecord(data) ? data.order : undefined;
  return draftOf(scenario, draftOf({ ...scenario, moves: order ?? scenario.moves }).order);
}

export function titleOf({ scenario: { board, target } }: Draft): string {
  return `${board.length} × ${board.length}, target ${target}`;
}
