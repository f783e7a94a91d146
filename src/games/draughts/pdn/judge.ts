import { GridwrightError, type Warning } from '../../../core/error.js';
import { isRefusal } from '../../../core/game/refusal.js';
import type { RecordFault } from '../../../records/format.js';
import { resultOf } from '../../../records/portable/facts.js';
import type { WrittenRecord, WrittenGame } from '../../../records/portable/items.js';
import { winnerOf } from '../../../records/portable/result.js';
import { contradiction } from '../../../records/recorded-game.js';
import { colorToMove, pieceOn, withTurnPassed, type Board } from '../generator/board.js';
import { parseSetup, type Setup } from '../notation/fen.js';
import { parsePath } from '../notation/moves.js';
import { hasMoves, startOf } from '../rules/routes.js';
import { startBoard } from '../rules/setup.js';
import { outcomeOf, stateFrom } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { replayWithVariations, type PlayedLine } from './lines.js';
import { ambiguityOf, type Step } from './replay.js';

/** A game with its verdict. */
export interface JudgedGame {
  readonly written: WrittenGame;
  /** Left out where the variant is not supported. */
  readonly variant?: Variant;
  readonly inferred: boolean;
  /** Left out where there is no board to start from. */
  readonly start?: Board;
  readonly steps: readonly Step[];
  readonly fault?: RecordFault;
  readonly warnings: readonly Warning[];
}

export function judge(written: WrittenGame, variant: Variant): JudgedGame {
  let setup: Setup;
  try {
    setup = setupOf(variant, written);
  } catch (error) {
    return { ...refused(written, 'FEN', error), variant };
  }
  const line = replayWithVariations(variant, setup.board, written.body);
  const warnings = [
    ...written.warnings,
    ...setup.warnings.map((warning) => ({ ...warning, line: written.tagLines.get('FEN') })),
    ...splitCaptures(line.steps),
    ...(line.doubt ? [unsettled(variant, line.doubt)] : []),
    ...faultsInVariations(line),
    ...(line.fault ? [] : contradictedResult(variant, written, line.steps.at(-1))),
  ];
  const fault = written.fault ?? line.fault;
  return {
    written,
    variant,
    inferred: false,
    start: setup.board,
    steps: line.steps,
    fault,
    warnings,
  };
}

/** The verdict on a game that one of its tags rules out. */
export function refused(written: WrittenGame, tagName: string, error: unknown): JudgedGame {
  if (!(error instanceof GridwrightError)) throw error;
  const line = written.tagLines.get(tagName) ?? written.line;
  const code = String(error.code);
  const fault = written.fault ?? { code, message: error.message, line, column: 1 };
  return { written, inferred: false, steps: [], fault, warnings: written.warnings };
}

/** Where a record starts. If its FEN leaves the turn open, the first move shows whose it is. */
export function setupOf(variant: Variant, { tags, body }: WrittenRecord): Setup {
  if (!tags.FEN?.trim()) {
    return { board: startBoard(variant), turnUnknown: false, extraFields: [], warnings: [] };
  }
  const setup = parseSetup(variant, tags.FEN);
  const move = setup.turnUnknown ? body.find((item) => item.kind === 'move') : undefined;
  const path = move && parsePath(variant, move.text);
  if (!path || isRefusal(path)) return setup;
  const { board } = setup;
  const isTheirs = pieceOn(board, startOf({ squares: path }))?.color === colorToMove(board);
  return { ...setup, board: isTheirs ? board : withTurnPassed(board), turnUnknown: false };
}

/** Only a side with no move left has certainly lost: play may go on past a draw. */
function contradictedResult(variant: Variant, written: WrittenGame, last?: Step): Warning[] {
  if (!last || hasMoves(variant, last.after)) return [];
  const outcome = outcomeOf(variant, stateFrom(variant, last.after));
  const result = resultOf(written);
  return contradiction({ result, winner: winnerOf(result), line: written.line }, outcome);
}

function splitCaptures(steps: readonly Step[]): Warning[] {
  const [move] = steps.find(({ written }) => written.length > 1)?.written ?? [];
  if (!move) return [];
  const message = 'Hops that are written as moves of their own were read as one capture.';
  return [{ code: 'split-capture', message, line: move.line, column: move.column }];
}

function unsettled(variant: Variant, step: Step): Warning {
  const [{ line, column }] = step.written;
  const message = `${ambiguityOf(variant, step).message} No later move tells which.`;
  return { code: 'ambiguous-move', message, line, column };
}

function faultsInVariations(played: PlayedLine, found: Warning[] = []): Warning[] {
  for (const variation of played.variations.values()) {
    if (variation.fault) {
      const { message, line, column } = variation.fault;
      found.push({ code: 'bad-variation', message: `In a variation: ${message}`, line, column });
    }
    faultsInVariations(variation, found);
  }
  return found;
}
