import { textSetting } from '../../../kit/game-kit.js';
import type { RecordedGame, RecordFormat } from '../../../records/format.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { judgeGames } from './archive.js';
import type { JudgedGame } from './judge.js';
import { formatPdn } from './pdn.js';
import { reviewOf } from './review.js';
import { tagValue } from './tags.js';
import { formatRecord, formatSource } from './writer.js';

const TAG_LINE = /^\s*\[\s*\p{L}+\s+["“”„]/u;
const MOVE_LINE = /^\s*(?:\d+\.[\s.]*)?(?:\d\d?[-x:] ?\d\d?|[a-h][1-8][-x:]?[a-h][1-8])(?![\d-])/i;

/** PDN as the command line and the playground see it. */
export const pdnFormat: RecordFormat<DraughtsState, DraughtsMove> = {
  extension: 'pdn',
  evidence: (lines) => lines.filter((line) => TAG_LINE.test(line) || MOVE_LINE.test(line)).length,
  write: (game, match, { players }) =>
    formatPdn(
      match,
      Object.fromEntries(game.players.map((color, at) => [color, players[at] ?? '?'])),
    ),
  async open(settings) {
    const name = textSetting(settings, 'variant');
    const chosen = name === undefined ? name : variantNamed(name);
    const encoding = textSetting(settings, 'encoding');
    return {
      *read(input) {
        for (const game of judgeGames(input, chosen, { encoding })) yield recordedGame(game);
      },
    };
  },
};

function recordedGame(game: JudgedGame): RecordedGame {
  const { written, variant, inferred, steps, fault, warnings } = game;
  return {
    players: playersOf(game),
    event: tagValue(written.tags, 'Event'),
    date: written.tags.Date,
    result: tagValue(written.tags, 'Result'),
    study: async () => undefined,
    fault,
    warnings,
    details: { variant: variant?.name, inferred, plies: steps.length, tags: written.tags },
    format: () =>
      fault || !variant ? formatSource(written.source) : formatRecord(variant, written),
    review: () => reviewOf(game),
  };
}

function playersOf({ written: { tags }, variant }: JudgedGame): string[] {
  const colors: ('Black' | 'White')[] =
    variant?.firstToMove === 'black' ? ['Black', 'White'] : ['White', 'Black'];
  return colors.map((color) => tagValue(tags, color) ?? color);
}
