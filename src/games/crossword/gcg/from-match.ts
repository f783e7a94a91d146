import { badArgument } from '../../../core/arguments.js';
import type { Match } from '../../../core/game/match.js';
import type { Player } from '../../../core/game/rules.js';
import { hasResult, standings } from '../../../core/game/standings.js';
import type { MatchFacts } from '../../../records/format.js';
import { printable, withNames } from '../../../core/text/wording.js';
import { formatCgp } from '../cgp.js';
import { isEmptyBoard } from '../rules/board.js';
import { isOver } from '../rules/ending.js';
import { Equipment, requireGame } from '../rules/equipment.js';
import { layoutAsJson, nameOfLayout } from '../rules/layouts.js';
import type { Ruleset } from '../rules/referee.js';
import { nameOfTileSet } from '../tiles/tile-sets.js';
import type {
  ChallengeGame,
  ChallengeMove,
  CrosswordGame,
  CrosswordMove,
  CrosswordState,
} from '../types.js';
import { entriesOfPly, skippedTurns } from './ply-events.js';
import { LAYOUT_PRAGMA, POSITION_PRAGMA, pragma, TILES_PRAGMA } from './pragmas.js';
import { isTurn } from './roster.js';
import type { GcgEvent, GcgGame, GcgPragma } from './types.js';

type AnyCrossword = CrosswordGame<ChallengeMove> & Partial<Pick<ChallengeGame, 'challenge'>>;
type AnyMatch = Match<CrosswordState, ChallengeMove>;

/** `gcgFromMatch` for a game with challenges. */
export function gcgFromMatch(
  game: ChallengeGame,
  match: Match<CrosswordState, ChallengeMove>,
  names?: readonly string[],
): Pick<GcgGame, 'entries'>;
/** A match as a record for `formatGcg`. It shows every rack that was played from. */
export function gcgFromMatch(
  game: CrosswordGame,
  match: Match<CrosswordState, CrosswordMove>,
  names?: readonly string[],
): Pick<GcgGame, 'entries'>;
export function gcgFromMatch(
  game: AnyCrossword,
  match: Pick<AnyMatch, 'history' | 'start'>,
  names?: readonly string[],
): Pick<GcgGame, 'entries'> {
  const example = "gcgFromMatch(game, match, ['North', 'South'])";
  requireGame(game, example);
  if (!Array.isArray(match?.history)) throw badArgument('The match is a Match', match, example);
  if (names !== undefined && !Array.isArray(names))
    throw badArgument('The names are a list', names, example);
  return { entries: entriesOf(game, match, { players: names ?? game.players }) };
}

/** A record for download. While the game goes on it closes with a rack, and keeps others secret. */
export function recordOfMatch(
  game: AnyCrossword,
  match: AnyMatch,
  facts: MatchFacts,
): (GcgEvent | GcgPragma)[] {
  const { state, history } = match;
  if (isOver(state)) return entriesOf(game, match, { ...facts, viewer: undefined });
  const { outcome, viewer } = facts;
  const entries = entriesOf(game, match, { ...facts, viewer: outcome ? undefined : viewer });
  if (outcome) {
    const seats = fullNamesOf(game, facts).map((name) => ({ name }));
    const ending = withNames(outcome.message, game.players, seats);
    const ranks = standings(game, outcome).map(({ rank }) => rank);
    const result = hasResult(outcome) ? `#result ${outcome.reason} ${ranks.join(' ')}` : '';
    // MAGPIE refuses a note before the first event.
    if (history.length === 0)
      return [...entries, pragma('description', `${ending} ${result}`.trim())];
    return [...entries, pragma('note', ending), ...(result ? [pragma('note', result)] : [])];
  }
  const holder = viewer ?? state.turn;
  const rack = state.racks[holder];
  return rack ? [...entries, pragma(`rack${holder + 1}`, rack)] : entries;
}

export function rulesOf(game: AnyCrossword): Ruleset {
  const { lexicon, challenge = 'void', ending = 'standard' } = game;
  return { equipment: new Equipment(game), lexicon, challenge, ending };
}

function entriesOf(
  game: AnyCrossword,
  { history, start }: Pick<AnyMatch, 'history' | 'start'>,
  facts: MatchFacts,
) {
  const fullNames = fullNamesOf(game, facts);
  const nicknames = nicknamesFor(fullNames);
  const recorder = { rules: rulesOf(game), nicknames, viewer: facts.viewer };
  let lastToMove: Player | undefined;
  return [
    ...fullNames.map((name, at) => pragma(`player${at + 1}`, `${nicknames[at]} ${name}`)),
    ...headingPragmas(game, start, facts),
    ...history.flatMap((ply) => {
      const entries = entriesOfPly(recorder, ply);
      if (!entries.some((entry) => entry.kind === 'event' && isTurn(entry))) return entries;
      const skipped =
        lastToMove === undefined ? [] : skippedTurns(recorder, ply.before, lastToMove);
      lastToMove = ply.before.turn;
      return [...skipped, ...entries];
    }),
  ];
}

function fullNamesOf(game: AnyCrossword, facts: MatchFacts): string[] {
  return game.players.map((name, player) => oneLine(facts.players[player] ?? '') || name);
}

/** MAGPIE refuses a pragma that it does not know, so the date goes in the description. */
function headingPragmas(
  { lexicon, tileSet, layout }: AnyCrossword,
  start: CrosswordState,
  { event, date }: MatchFacts,
) {
  const tiles = nameOfTileSet(tileSet);
  const isSuper = nameOfLayout(layoutAsJson(layout)) === 'super';
  const isUsualStart = isEmptyBoard(start.board) && start.scores.every((score) => score === 0);
  const texts = {
    title: event,
    description: date && `Played on ${date}.`,
    lexicon: lexicon.name,
    [TILES_PRAGMA]: tiles === 'english' && !isSuper ? undefined : tiles,
    [LAYOUT_PRAGMA]: isSuper ? 'standard21' : undefined,
    [POSITION_PRAGMA]: isUsualStart
      ? undefined
      : formatCgp({ ...start, racks: start.racks.map(() => '') }),
  };
  return Object.entries(texts).flatMap(([name, text]) =>
    text ? [pragma(name, oneLine(text))] : [],
  );
}

function oneLine(name: string): string {
  return printable(name.replace(/\s+/g, ' ').trim());
}

/** A nickname is one word with no colon, and tells the players apart. */
function nicknamesFor(names: readonly string[]): string[] {
  const words = names.map((name) => name.replace(/[^\p{L}\p{N}.-]/gu, '_'));
  const areDistinct = new Set(words).size === words.length;
  return areDistinct ? words : words.map((word, player) => `${word}_${player + 1}`);
}
