import type { Warning } from '../../../core/error.js';
import type { Match } from '../../../core/game/match.js';
import type { Outcome } from '../../../core/game/rules.js';
import { textSetting } from '../../../core/json.js';
import { withoutComments, type RecordFormat } from '../../../records/format.js';
import type { Tags, WrittenGame, WrittenRecord } from '../../../records/portable/items.js';
import { formatResult, winnerIn } from '../../../records/portable/result.js';
import { factsOf, isTagLine, tagFault, tagsOf } from '../../../records/portable/tags.js';
import { recordedGame, type ParsedGame } from '../../../records/recorded-game.js';
import { Study } from '../../../records/study.js';
import { MoveNode } from '../../../records/tree.js';
import { sameBoard } from '../generator/board.js';
import { formatBoard, type Setup } from '../notation/fen.js';
import type { DraughtsMove } from '../rules/move.js';
import { startBoard } from '../rules/routes.js';
import { outcomeOf, playerNames, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import { gamesIn, type ArchivedGame } from './archive.js';
import { rulesOf, setupOf, treeUnder } from './study.js';
import { withHopsJoined } from './written-moves.js';

const MOVE_LINE =
  /^\s*(?![012]-[012]\s*$)(?:\d+\.[\s.]*)?(?:\d\d?[-x:] ?\d\d?|[a-h][1-8]?[-x:]?[a-h][1-8])(?![\d-])/i;

/** PDN as the command line and the playground see it. */
export const pdnFormat: RecordFormat<DraughtsState, DraughtsMove> = {
  extension: 'pdn',
  evidence: (lines) =>
    withoutComments(lines).filter((line) => isTagLine(line) || MOVE_LINE.test(line)).length,
  write: (game, match, facts) => formatMatch(match, tagsOf(facts, game.players), facts.outcome),
  open(settings) {
    const name = textSetting(settings, 'variant');
    const chosen = name === undefined ? name : variantNamed(name);
    const encoding = textSetting(settings, 'encoding');
    return {
      *read(input) {
        for (const game of gamesIn(input, chosen, { encoding })) yield recordedGame(parsed(game));
      },
    };
  },
};

export function parsed(game: ArchivedGame): ParsedGame<DraughtsState, DraughtsMove> {
  const { written, variant, inferred } = game;
  const { source, line, fault, warnings, tags } = written;
  const facts = factsOf(written, variant ? playerNames(variant) : ['White', 'Black']);
  // The replay fills in `plies`, which keeps this place among the fields.
  const details = { variant: variant?.name, inferred, plies: 0, tags };
  const unplayed = () => ({
    ...facts,
    source,
    line,
    fault,
    warnings,
    details,
    tree: () => new MoveNode(),
  });
  if (!variant) return unplayed();
  let setup: Setup;
  try {
    setup = setupOf(variant, written);
  } catch (error) {
    return { ...unplayed(), fault: tagFault(written, 'FEN', error) };
  }
  // A list of games does not need their moves read.
  let known: WrittenGame | undefined;
  const record = () => (known ??= readThrough(variant, written, setup));
  // Named one by one, since a spread here costs as much as replaying ten moves.
  const { players, event, date, result, winner } = facts;
  return {
    players,
    event,
    date,
    result,
    winner,
    source,
    line,
    fault,
    details,
    rules: rulesOf(variant, written, setup, inferred),
    playsPastDraws: true,
    tree: () => treeUnder(variant, record(), setup),
    get warnings() {
      return record().warnings;
    },
  };
}

/** A game with the hops of each capture joined, and with every warning about its text. */
function readThrough(variant: Variant, written: WrittenGame, setup: Setup): WrittenGame {
  let split: Warning | undefined;
  const body = withHopsJoined(variant, written.body, ({ line, column }) => {
    const message = 'Hops that are written as moves of their own were read as one capture.';
    split ??= { code: 'split-capture', message, line, column };
  });
  const line = written.tagLines.get('FEN');
  const ofSetup = setup.warnings.map((warning) => ({ ...warning, line }));
  return { ...written, body, warnings: written.warnings.concat(ofSetup, split ?? []) };
}

export function formatGame(variant: Variant, given: WrittenRecord, isInferred = false): string {
  const record = { ...given, body: withHopsJoined(variant, given.body) };
  const setup = setupOf(variant, record);
  return new Study(
    rulesOf(variant, record, setup, isInferred),
    treeUnder(variant, record, setup),
  ).format();
}

export function formatMatch(
  match: Match<DraughtsState, DraughtsMove>,
  given: Tags,
  outcome?: Outcome,
): string {
  const { board, variant: name } = match.start;
  const variant = variantNamed(name);
  const tags = { ...given };
  if (!sameBoard(board, startBoard(variant))) tags.FEN = formatBoard(variant, board);
  const body = match.history.map(({ text }) => ({ kind: 'move', text }) as const);
  const result = formatResult(winnerIn(outcome ?? outcomeOf(variant, match.state)));
  return formatGame(variant, { tags, body, result });
}
