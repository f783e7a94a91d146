import { GridwrightError, type Warning } from '../../../base/error.js';
import { isRefusal } from '../../../game/refusal.js';
import type { RecordFault } from '../../../records/format.js';
import { parseSetup, type Setup } from '../notation/fen.js';
import { colorToMove, pieceOn, withTurnPassed, type Board } from '../generator/board.js';
import { parsePath } from '../notation/moves.js';
import { startOf } from '../rules/routes.js';
import { startBoard } from '../rules/setup.js';
import type { Variant } from '../rules/variants.js';
import { replayWithVariations, type PlayedLine } from './lines.js';
import type { PdnRecord, WrittenGame } from './record.js';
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
export function setupOf(variant: Variant, { tags, body }: PdnRecord): Setup {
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
