import { badArgument, requireOptions } from '../../core/arguments.js';
import { GridwrightError, type Warning } from '../../core/error.js';
import { textSetting } from '../../core/json.js';
import type { Size } from '../../core/board/position.js';
import { Match } from '../../core/game/match.js';
import type { Game, Outcome } from '../../core/game/rules.js';
import type { TextInput, TextOptions } from '../../core/text/lines.js';
import { capitalise } from '../../core/text/wording.js';
import { withoutComments, type RecordedGame, type RecordFormat } from '../format.js';
import { recordedGame } from '../recorded-game.js';
import { Study, type StudyRules } from '../study.js';
import { MoveNode } from '../tree.js';
import type { Tags, WrittenGame, WrittenMove, WrittenRecord, PortableSyntax } from './items.js';
import { contradicts, formatResult, winnerAtEnd, winnerIn, winnerOf } from './result.js';
import { splitGames } from './split.js';
import { factsOf, isTagLine, resultOf, tagFault, tagsOf } from './tags.js';
import { itemsOf, treeOf } from './tree.js';
import { formatRecord, requireTags } from './writer.js';

const SIDES = ['White', 'Black'];
/** The tags that come first in every record, as they are written when nothing is known. */
const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' };

/** How a game of White against Black is written in the manner of PGN. */
export interface PortableDialect<State, Move> extends PortableSyntax {
  /** The board's, for the squares of arrows. */
  readonly size: Size;
  /** Matches a line that no other notation of the family would hold. */
  readonly telltale: RegExp;
  /** How a record with these tags is played. Throws `unsupported-variant` or `bad-position`. */
  rulesOf(tags: Readonly<Record<string, string>>): Omit<StudyRules<State, Move>, 'write'> & {
    /** What is odd about the `FEN` tag. */
    readonly warnings?: readonly Warning[];
  };
  /** The tags that a game from this start needs, such as `FEN`. */
  tagsOf(start: State): Readonly<Record<string, string>>;
  /** The number of the move to be made. */
  numberOf(state: State): number;
}

/** A format of PGN's family, with its two ends as plain functions too. */
export interface PortableFormat<State, Move> extends RecordFormat<State, Move> {
  readonly read: (input: TextInput, options?: TextOptions) => Generator<RecordedGame>;
  readonly format: (match: Match<State, Move>, tags?: Readonly<Record<string, string>>) => string;
}

/** Makes the reader and the writer of a game's records. */
export function portableFormat<State, Move>(
  dialect: PortableDialect<State, Move>,
): PortableFormat<State, Move> {
  const extension = dialect.name.toLowerCase();
  function* read(input: TextInput, options: TextOptions = {}): Generator<RecordedGame> {
    requireOptions(options, "{ encoding: 'latin1' }");
    for (const written of splitGames(input, dialect, options)) yield replayed(dialect, written);
  }
  return {
    extension,
    firstTag: /^\[Event "/,
    evidence: (firstLines) => {
      const lines = withoutComments(firstLines);
      return (
        lines.filter(isTagLine).length +
        2 * lines.filter((line) => dialect.telltale.test(line)).length
      );
    },
    open: (settings) => ({
      read: (input) => read(input, { encoding: textSetting(settings, 'encoding') }),
    }),
    write: (_game, match, facts) => writeMatch(dialect, match, tagsOf(facts, SIDES), facts.outcome),
    read,
    format(match, tags = {}) {
      const example = `format${capitalise(extension)}(match, { Round: '1' })`;
      if (!(match instanceof Match)) {
        throw badArgument(
          'A record is written from a Match',
          match,
          `${example}, or game.format() for a game that was read`,
        );
      }
      requireTags(tags, example);
      return writeMatch(dialect, match, { ...tagsOf({ players: [] }, SIDES), ...tags });
    },
  };
}

function replayed<State, Move>(dialect: PortableDialect<State, Move>, written: WrittenGame) {
  const { tags } = written;
  let { fault } = written;
  let rules: StudyRules<State, Move> | undefined;
  // What is odd in a game that we cannot play is no news.
  let warnings: readonly Warning[] = [];
  try {
    const given = dialect.rulesOf(tags);
    const line = written.tagLines.get('FEN');
    rules = Object.assign(
      { write: (study: Study<State, Move>) => writeStudy(dialect, study, written) },
      given,
    );
    warnings = written.warnings.concat(given.warnings?.map((one) => ({ ...one, line })) ?? []);
  } catch (error) {
    const isOfVariant = error instanceof GridwrightError && error.code !== 'bad-position';
    fault = tagFault(written, isOfVariant && tags.Variant ? 'Variant' : 'FEN', error);
  }
  // Named one by one, since a spread here costs as much as replaying ten moves.
  const { players, event, date, result, winner } = factsOf(written, SIDES);
  return recordedGame({
    players,
    event,
    date,
    result,
    winner,
    source: written.source,
    line: written.line,
    rules,
    fault,
    warnings,
    tree: () => treeOf(written, dialect.size),
    details: { variant: rules?.game.name, tags },
  });
}

function writeMatch<State, Move>(
  dialect: PortableDialect<State, Move>,
  match: Match<State, Move>,
  given: Tags,
  outcome?: Outcome,
): string {
  const { name } = dialect.rulesOf({}).game;
  if (match.rules.name !== name) {
    throw badArgument(
      `${dialect.name} records a match of ${name}`,
      match.rules.name,
      `new Match(${name}())`,
    );
  }
  const rules = dialect.rulesOf(dialect.tagsOf(match.start));
  const root = new MoveNode();
  match.history.reduce((node, { text }) => node.add({ move: text }), root);
  const played: Partial<Game<State, Move>> = match.rules;
  const result = formatResult(winnerIn(outcome ?? played.outcome?.(match.state)));
  const record = { tags: given, body: [], result };
  return new Study(
    { ...rules, write: (study) => writeStudy(dialect, study, record) },
    root,
  ).format();
}

function writeStudy<State, Move>(
  dialect: PortableDialect<State, Move>,
  study: Study<State, Move>,
  record: WrittenRecord,
): string {
  const { game, start } = study.rules;
  const moveOf = (node: MoveNode): WrittenMove => {
    const { before, text, refusal } = study.stepAt(node);
    if (refusal) return { kind: 'move', text, number: node.number };
    const isReply = game.turn(before) === 1;
    return { kind: 'move', text, number: dialect.numberOf(before), isReply };
  };
  const body = itemsOf(study.root, dialect.size, moveOf);
  const recorded = winnerOf(resultOf(record)) ?? winnerOf(record.result);
  const result = formatResult(study.hasOtherLine ? winnerAtEnd(study) : recorded);
  // The standard has four results. Any other that the record gives is kept in a tag of its own.
  const other = [resultOf(record), record.result].find((given) => contradicts(given, result));
  const tags = { ...ROSTER, Result: '*', ...record.tags, ...dialect.tagsOf(start) };
  const header = { ...tags, Result: result, ...(other && { OtherResult: other }) };
  return formatRecord({ preamble: record.preamble, tags: header, body, result }, dialect);
}
