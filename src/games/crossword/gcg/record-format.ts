import { textSetting } from '../../../core/json.js';
import type { RecordedGame, RecordFormat } from '../../../records/format.js';
import type { Line } from '../../../core/text/lines.js';
import { printable } from '../../../core/text/wording.js';
import { openLexicon, readTileSet } from '../files.js';
import { stemOf } from '../lexicon/lexicon.js';
import { layoutNamed } from '../rules/layouts.js';
import { boardScene } from '../rules/scene.js';
import { tileSetOfLexicon } from '../tiles/tile-sets.js';
import type { ChallengeGame, ChallengeMove, CrosswordState } from '../types.js';
import { formatGcg } from './format.js';
import { recordOfMatch } from './from-match.js';
import { pragmaNamed, pragmasOf } from './pragmas.js';
import { replayGames, type ReplayedGame } from './read.js';
import { StudyGames } from './study/study-games.js';
import { studyOf } from './study/study.js';

const GCG_LINE = /^\s*(?:>[^:]{1,100}:|#(?:player\d|rack\d|character-encoding|lexicon|note)\b)/i;

export const gcgFormat: RecordFormat<CrosswordState, ChallengeMove> = {
  extension: 'gcg',
  evidence: (firstLines) => firstLines.filter((line) => GCG_LINE.test(line)).length,
  write: (game: ChallengeGame, match, facts) =>
    formatGcg({ entries: recordOfMatch(game, match, facts) }),
  async open(settings, host) {
    const [encoding, tiles, board, lexicon, leaves] = [
      'encoding',
      'tiles',
      'board',
      'lexicon',
      'leaves',
    ].map((name) => textSetting(settings, name));
    const options = {
      encoding,
      layout: layoutNamed(board ?? ''),
      tileSet: tiles === undefined ? undefined : await readTileSet(host, tiles),
      lexiconTiles: tileSetOfLexicon(stemOf(lexicon ?? '')),
      lexiconFor: lexicon === undefined ? undefined : await openLexicon(host, lexicon),
    };
    const studyGames = new StudyGames(host, { tiles, lexicon, leaves }, options.lexiconFor);
    return {
      *read(input, file) {
        for (const replayed of replayGames(input, options)) {
          yield {
            ...verdictOn(replayed),
            study: async () => studyOf(replayed, await studyGames.gameFor(replayed, file)),
          };
        }
      },
    };
  },
};

function verdictOn({
  game,
  lines,
  equipment,
  start,
  steps,
}: ReplayedGame): Omit<RecordedGame, 'study'> {
  const { fault, players, warnings, entries } = game;
  const { state, counted } = steps.at(-1)?.after ?? start;
  const { board, scores } = state;
  const totals = players.map((name, player) => `${name}: ${scores[player]}`).join(', ');
  const scene = fault?.squares?.length ? boardScene(equipment, board, totals) : undefined;
  const plays = steps.filter(({ event }) => event.action.kind === 'play').length;
  const said = (name: string) => pragmaNamed(pragmasOf(entries), name)?.text;
  const leaders = scores.flatMap((score, player) =>
    score === Math.max(...scores) ? [player] : [],
  );
  return {
    players,
    event: said('title'),
    date: /\b\d{4}-\d\d-\d\d\b/.exec(said('description') ?? '')?.[0],
    ...(counted.length > 0 &&
      !fault && { result: scores.join('–'), winner: leaders.length > 1 ? 'draw' : leaders[0] }),
    fault: fault && { ...fault, scene },
    warnings,
    details: { players, totals: scores, plays },
    format: () => (fault ? asWritten(lines) : formatGcg(game)),
  };
}

/** The gaps in the lines' numbers are the blank lines. */
function asWritten(lines: readonly Line[]): string {
  const breaksAfter = (line: Line, next?: Line) =>
    '\n'.repeat(next ? next.number - line.number : 1);
  return lines.map((line, at) => printable(line.text) + breaksAfter(line, lines[at + 1])).join('');
}
