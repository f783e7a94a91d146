import { textSetting } from '../../../core/json.js';
import { withoutComments, type RecordFacts, type RecordFormat } from '../../../records/format.js';
import { LazyRecord, type RecordVerdict } from '../../../records/recorded-game.js';
import type { Line } from '../../../core/text/lines.js';
import { openLexicon, readTileSet } from '../files.js';
import { stemOf } from '../lexicon/lexicon.js';
import { layoutNamed } from '../rules/layouts.js';
import { boardScene } from '../rules/scene.js';
import { tileSetOfLexicon } from '../tiles/tile-sets.js';
import type { ChallengeGame, ChallengeMove, CrosswordState } from '../types.js';
import { formatGcg } from './entries.js';
import { recordOfMatch } from './from-match.js';
import { eventsOf, pragmaNamed, RESULT_NOTE } from './pragmas.js';
import { readGame, replayGame, type ReplayedGame } from './read.js';
import { splitGames } from './split-games.js';
import { StudyGames } from './study/study-games.js';
import { studyOf } from './study/study.js';

const GCG_LINE = /^\s*(?:>[^:]{1,100}:|#(?:player\d|rack\d|character-encoding|lexicon|note)\b)/i;

export const gcgFormat: RecordFormat<CrosswordState, ChallengeMove> = {
  extension: 'gcg',
  evidence: (lines) => withoutComments(lines).filter((line) => GCG_LINE.test(line)).length,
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
        for (const lines of splitGames(input, options)) {
          const read = readGame(lines);
          // A list of many games must not hold their boards, so each use replays afresh.
          const replay = () => replayGame(read, options);
          yield new LazyRecord(
            Object.assign(factsOf(read), { source: sourceOf(lines), line: lines[0]?.number ?? 1 }),
            {
              verdict: () => verdictOn(replay()),
              format: () => formatGcg(replay().game),
              async study() {
                const replayed = replay();
                return studyOf(replayed, await studyGames.gameFor(replayed, file));
              },
            },
          );
        }
      },
    };
  },
};

/** A game has a result once its racks are counted, or where a note of ours names its winner. */
function factsOf({ parsed, pragmas, roster }: ReturnType<typeof readGame>): RecordFacts {
  const players = roster.names;
  const said = (name: string) => pragmaNamed(pragmas, name)?.text;
  const date = /\b\d{4}-\d\d-\d\d\b/.exec(said('description') ?? '')?.[0];
  const facts = { players, event: said('title'), date };
  const events = eventsOf(parsed.entries);
  const totals = roster.totalsAfter(events);

  const note = pragmas.map(({ text }) => RESULT_NOTE.exec(text)).findLast(Boolean);
  const [, result, places] = note ?? [];
  const given = places?.split(' ').map(Number);
  const isCounted = events.some(({ action }) => action.kind === 'end-rack');
  if (given?.length !== players.length && !isCounted) return facts;
  const ranks =
    given?.length === players.length
      ? given
      : totals.map((total) => 1 + totals.filter((other) => other > total).length);
  return Object.assign(facts, {
    result: isCounted ? totals.join('–') : result,
    winner: ranks.lastIndexOf(1) === ranks.indexOf(1) ? ranks.indexOf(1) : ('draw' as const),
    ranks: players.length > 2 ? ranks : undefined,
  });
}

function verdictOn({ game, equipment, steps }: ReplayedGame): RecordVerdict {
  const { fault, players, warnings, position } = game;
  const { board, scores } = equipment.read.state(position);
  const totals = players.map((name, player) => `${name}: ${scores[player]}`).join(', ');
  const scene = fault?.squares?.length ? boardScene(equipment, board, totals) : undefined;
  const plays = steps.filter(({ event }) => event.action.kind === 'play').length;
  return {
    fault: fault && { ...fault, scene },
    warnings,
    details: { players, totals: scores, plays },
  };
}

/** The gaps in the lines' numbers are the blank lines. */
function sourceOf(lines: readonly Line[]): string {
  const breaksAfter = (line: Line, next?: Line) =>
    '\n'.repeat(next ? next.number - line.number : 1);
  return lines.map((line, at) => line.text + breaksAfter(line, lines[at + 1])).join('');
}
