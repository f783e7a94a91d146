import { textSetting } from '../../../core/json.js';
import type { RecordedGame, RecordFormat } from '../../../records/format.js';
import { factsOf, isTagLine, tagsOf } from '../../../records/portable/facts.js';
import { formatSource } from '../../../records/portable/writer.js';
import type { DraughtsMove } from '../rules/move.js';
import { playerNames, type DraughtsState } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { judgeGames } from './archive.js';
import type { JudgedGame } from './judge.js';
import { positionsOf, studyOf } from './study.js';
import { formatGame, formatMatch } from './writer.js';

const MOVE_LINE =
  /^\s*(?![012]-[012]\s*$)(?:\d+\.[\s.]*)?(?:\d\d?[-x:] ?\d\d?|[a-h][1-8]?[-x:]?[a-h][1-8])(?![\d-])/i;

/** PDN as the command line and the playground see it. */
export const pdnFormat: RecordFormat<DraughtsState, DraughtsMove> = {
  extension: 'pdn',
  evidence: (lines) => lines.filter((line) => isTagLine(line) || MOVE_LINE.test(line)).length,
  write: (game, match, facts) => formatMatch(match, tagsOf(facts, game.players), facts.outcome),
  open(settings) {
    const name = textSetting(settings, 'variant');
    const chosen = name === undefined ? name : variantNamed(name);
    const encoding = textSetting(settings, 'encoding');
    return {
      *read(input) {
        for (const game of judgeGames(input, chosen, { encoding })) yield asRecorded(game);
      },
    };
  },
};

/** The steps are not held on to, since a page keeps every game of a file. */
function asRecorded(game: JudgedGame): RecordedGame {
  const { written, variant, inferred, start, steps, fault, warnings } = game;
  return {
    ...factsOf(written, variant ? playerNames(variant) : ['White', 'Black']),
    fault,
    warnings,
    details: { variant: variant?.name, inferred, plies: steps.length, tags: written.tags },
    positions: positionsOf(game),
    format: () =>
      fault || !variant ? formatSource(written.source) : formatGame(variant, written, inferred),
    study: async () => studyOf({ written, variant, start, inferred }),
  };
}
