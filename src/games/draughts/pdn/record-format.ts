import { textSetting } from '../../../kit/game-kit.js';
import type { RecordedGame, RecordFormat } from '../../../records/format.js';
import { variantNamed } from '../rules/variants.js';
import { judgeGames } from './archive.js';
import type { JudgedGame } from './judge.js';
import { reviewOf } from './review.js';
import { tagValue } from './tags.js';
import { formatRecord, formatSource } from './writer.js';

const TAG_LINE = /^\s*\[\s*\p{L}+\s+["“”„]/u;
const MOVE_LINE = /^\s*(?:\d+\.[\s.]*)?(?:\d\d?[-x:] ?\d\d?|[a-h][1-8][-x:]?[a-h][1-8])(?![\d-])/i;

/** PDN as the command line and the playground see it. */
export const pdnFormat: RecordFormat = {
  extension: 'pdn',
  evidence: (lines) => lines.filter((line) => TAG_LINE.test(line) || MOVE_LINE.test(line)).length,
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
    title: titleOf(game),
    fault,
    warnings,
    details: { variant: variant?.name, inferred, plies: steps.length, tags: written.tags },
    format: () =>
      fault || !variant ? formatSource(written.source) : formatRecord(variant, written),
    review: () => reviewOf(game),
  };
}

function titleOf({ written: { tags }, variant }: JudgedGame): string {
  const players = [tagValue(tags, 'White'), tagValue(tags, 'Black')];
  if (players.includes(undefined)) return tagValue(tags, 'Event') ?? 'Untitled game';
  return (variant?.firstToMove === 'black' ? players.toReversed() : players).join(' – ');
}
