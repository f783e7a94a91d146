import type { JsonObject } from '../../core/json.js';
import { nameOf } from '../../records/wording.js';
import type { Report } from './page.js';

/** The lines of `analyze --json`: one for each move, and for each event such as a penalty. */
export function jsonLinesOf({ record, study, assessments }: Report): JsonObject[] {
  const shown = [...assessments].filter(([node]) => study.stepAt(node).text !== '');
  return shown.map(([node, { opinion, loss, advantage, isBigMistake, isTurningPoint }], index) => {
    const { before, move, text, number, player, rack, score, total } = study.stepAt(node);
    const isEvent = move === undefined;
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
      loss,
      advantage,
      mistake: isBigMistake,
      turningPoint: isTurningPoint || undefined,
      depth: opinion?.depth,
      candidates: opinion?.candidates.map((candidate) => ({
        ...candidate,
        numberedLine: undefined,
      })),
    };
  });
}
