import { textSetting } from '../../../base/json.js';
import type { RecordedGame, RecordFormat } from '../../../records/format.js';
import type { Line } from '../../../text/lines.js';
import { printable } from '../../../text/wording.js';
import { readLexicon } from '../host-lexicon.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { Equipment } from '../rules/equipment.js';
import type { CrosswordGame, CrosswordMove, CrosswordState } from '../types.js';
import { formatGcg } from './format.js';
import { gcgFromMatch } from './from-match.js';
import { replayGames, type ReplayedGame } from './read.js';
import { recordScene, reviewOf } from './review.js';

const GCG_LINE = /^\s*(?:>[^:]{1,100}:|#(?:player\d|rack\d|character-encoding|lexicon|note)\b)/i;

export const gcgFormat: RecordFormat<CrosswordState, CrosswordMove> = {
  extension: 'gcg',
  evidence: (firstLines) => firstLines.filter((line) => GCG_LINE.test(line)).length,
  write: (game: CrosswordGame, match, { players }) => formatGcg(gcgFromMatch(game, match, players)),
  async open(settings, host) {
    const encoding = textSetting(settings, 'encoding');
    const file = textSetting(settings, 'lexicon');
    const lexicon = file === undefined ? undefined : await readLexicon(host, file);
    let loading = lexicon && Promise.resolve(lexicon);
    const lexiconForAnalysis = () => (loading ??= readLexicon(host, undefined));
    return {
      *read(input) {
        for (const replayed of replayGames(input, { encoding, lexicon })) {
          yield recordedGame(replayed, lexiconForAnalysis);
        }
      },
    };
  },
};

function recordedGame(replayed: ReplayedGame, lexicon: () => Promise<Lexicon>): RecordedGame {
  const { game, lines, replay } = replayed;
  const { fault, players, position, warnings } = game;
  const scene = fault?.squares?.length ? recordScene(new Equipment(), game, position) : undefined;
  const plays = replay.steps.filter(({ event }) => event.action.kind === 'play').length;
  return {
    players,
    study: async () => undefined,
    fault: fault && { ...fault, scene },
    warnings,
    details: { players, totals: position.scores, plays },
    format: () => (fault ? asWritten(lines) : formatGcg(game)),
    review: () => reviewOf(replayed, lexicon),
  };
}

/** The gaps in the lines' numbers are the blank lines. */
function asWritten(lines: readonly Line[]): string {
  const breaksAfter = (line: Line, next?: Line) =>
    '\n'.repeat(next ? next.number - line.number : 1);
  return lines.map((line, at) => printable(line.text) + breaksAfter(line, lines[at + 1])).join('');
}
