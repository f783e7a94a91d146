/** An analysed game, move by move: as columns for the terminal and the page, and as JSON. */
import type { JsonObject } from '../../core/json.js';
import type { Analysis } from '../../records/analysis.js';
import type { RecordedGame } from '../../records/format.js';
import type { Assessment } from '../../records/hindsight.js';
import { dropOf, isBlamed, lossOf, type Opinion } from '../../records/opinion.js';
import type { Step, Study } from '../../records/study.js';
import type { MoveNode } from '../../records/tree.js';
import { moveLabel, nameOf, signed, valueText } from '../../records/wording.js';

/** A game with what its judge made of it. */
export interface Report extends Analysis {
  readonly record: RecordedGame;
  readonly study: Study;
  /** Where there are no verdicts, the line that says why, and how to get them. */
  readonly excuse?: string;
}

export interface Column {
  readonly title: string;
  readonly cells: readonly string[];
  readonly isFigure?: boolean;
}

type Cell = (step: Step<unknown, unknown>, assessment: Assessment, node: MoveNode) => string;

/** Empty columns are left out. */
export function columnsOf({ record, study, scale, assessments }: Report): Column[] {
  const column = (title: string, cell: Cell, isFigure = false): Column => {
    const cells = Array.from(assessments, ([node, each]) => cell(study.stepAt(node), each, node));
    return { title, cells, isFigure };
  };
  // In a duel only a marked move's rival has had a search of its own. The rest are often no better.
  const ifBettered =
    (cell: (opinion: Opinion) => string): Cell =>
    (_, { opinion }) =>
      opinion && lossOf(opinion) > 0 && (!scale.isDuel || isBlamed(opinion)) ? cell(opinion) : '';
  const lost: Cell = (_, { opinion }) =>
    isBlamed(opinion) ? `−${Math.round(100 * dropOf(opinion))}%` : '';
  const ahead: Cell = (_, { advantage }) =>
    advantage === undefined ? '' : valueText(advantage, scale.decided);
  return [
    column('Player', ({ player }) => nameOf(record, player)),
    column('Rack', ({ rack }) => rack ?? ''),
    column('Played', (_step, _assessment, node) => moveLabel(study, node)),
    column('Score', ({ score }) => (score === undefined ? '' : signed(score)), true),
    column('Total', ({ total }) => String(total ?? ''), true),
    column(
      'Best',
      ifBettered(({ candidates }) => candidates[0]?.move ?? ''),
    ),
    column(
      'Cost',
      ifBettered((opinion) => String(lossOf(opinion))),
      true,
    ),
    column('Chances', lost, true),
    column('Advantage', ahead, true),
    column('', (_, { isTurningPoint, isBigMistake }) => {
      if (isTurningPoint) return 'turning point';
      return isBigMistake ? 'big mistake' : '';
    }),
  ].filter(({ cells }) => cells.some(Boolean));
}

/** The lines of `analyze --json`: one for each move, and for each event such as a penalty. */
export function jsonLinesOf({ record, study, scale, assessments }: Report): JsonObject[] {
  const shown = [...assessments].filter(([node]) => study.stepAt(node).text !== '');
  return shown.map(([node, { advantage, isBigMistake, isTurningPoint, ...rest }], index) => {
    const { before, move, text, number, player, rack, score, total } = study.stepAt(node);
    const isEvent = move === undefined;
    const opinion = rest.isUnjudged ? undefined : rest.opinion;
    return {
      ply: index + 1,
      number: isEvent ? undefined : number,
      player: nameOf(record, player),
      move: isEvent ? (node.move ?? text) : study.rules.game.formatMove(before, move),
      text,
      rack,
      score,
      total,
      best: opinion?.candidates[0]?.move ?? null,
      loss: lossOf(opinion),
      chancesLost: dropOf(opinion),
      advantage: advantage ?? null,
      mistake: isBigMistake,
      turningPoint: isTurningPoint || undefined,
      judge: opinion && (scale.name ?? 'the built-in engine'),
      depth: opinion?.depth,
      candidates: opinion?.candidates.map((candidate) => ({
        ...candidate,
        numberedLine: undefined,
      })),
    };
  });
}
