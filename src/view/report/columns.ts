import type { RecordFacts } from '../../records/format.js';
import type { Assessment } from '../../records/hindsight.js';
import type { Scale } from '../../records/opinion.js';
import type { Step, Study } from '../../records/study.js';
import type { MoveNode } from '../../records/tree.js';
import { moveLabel, nameOf, signed, valueText } from '../../records/wording.js';

export interface Column {
  readonly title: string;
  readonly cells: readonly string[];
  readonly isFigure?: boolean;
}

type Cell = (step: Step<unknown, unknown>, assessment: Assessment, node: MoveNode) => string;

/** The table of an analysed game, for the terminal and the page. Empty columns are left out. */
export function columnsOf(
  study: Study,
  facts: RecordFacts,
  { decided }: Scale,
  assessments: ReadonlyMap<MoveNode, Assessment>,
): Column[] {
  const column = (title: string, cell: Cell, isFigure = false): Column => {
    const cells = Array.from(assessments, ([node, each]) => cell(study.stepAt(node), each, node));
    return { title, cells, isFigure };
  };
  return [
    column('Player', ({ player }) => nameOf(facts, player)),
    column('Rack', ({ rack }) => rack ?? ''),
    column('Played', (_step, _assessment, node) => moveLabel(study, node)),
    column('Score', ({ score }) => (score === undefined ? '' : signed(score)), true),
    column('Total', ({ total }) => String(total ?? ''), true),
    column('Better', (_, { loss, opinion }) => (loss > 0 && opinion?.candidates[0]?.move) || ''),
    column('Cost', (_, { loss }) => String(loss || ''), true),
    column('Advantage', (_, { advantage }) => valueText(advantage, decided), true),
    column('', (_, { isTurningPoint, isBigMistake }) => {
      if (isTurningPoint) return 'turning point';
      return isBigMistake ? 'big mistake' : '';
    }),
  ].filter(({ cells }) => cells.some(Boolean));
}
