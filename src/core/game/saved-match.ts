import * as v from 'valibot';
import { badArgument } from '../arguments.js';
import { GridwrightError, messageOf } from '../error.js';
import { isRecord, type JsonObject } from '../json.js';
import { limits, pastLimit } from '../limits.js';
import { readLines, type TextInput } from '../text/lines.js';
import { printable, quote } from '../text/wording.js';
import { fromVersion1 } from './migration.js';
import type { Player } from './rules.js';

/** Unicode's other line ends may stand inside a JSON string. */
const JSON_LINE_END = /\r\r\n|\r\n?/g;

/** Something about some of the plies, by their number from 1. */
type ByPly<Value> = Readonly<Record<number, Value>>;

/** A match as it is stored. It holds moves, not states, so loading replays and checks it. */
export interface SavedMatch {
  readonly format: 'gridwright-match';
  readonly version: 2;
  /** The `name` and `settings` of the rules. */
  readonly game: string;
  readonly settings: JsonObject;
  readonly seed: number;
  readonly moves: readonly string[];
  /** Moves that were undone, in the order that redo plays them. */
  readonly undone: readonly string[];
  /** What the dice gave after each ply. Rolls before any move are under 0. */
  readonly rolls?: ByPly<readonly string[]>;
  /** The numbers that dealt a `secure` match, in place of the seed. */
  readonly draws?: readonly number[];
  /** Who moved, where several were due and it was not the first of them. */
  readonly movers?: ByPly<Player>;
  /**
   * The numbers that reshuffled the secrets before a ply that followed a take-back. The first is 1 if
   * the other players, all bots, were dealt new hands, and otherwise 0.
   */
  readonly shuffles?: ByPly<readonly number[]>;
  /** How many take-backs there have been. Each gives a seeded match fresh chance. */
  readonly takeBacks?: number;
  /** Players who left by the game's own rule. */
  readonly departures?: readonly Departure[];
  /** In a match that began under version 1, how many plies were made then. */
  readonly formerPlies?: number;
  /** What a `Session` adds: the seats, the clocks, and an ending that was not on the board. */
  readonly session?: JsonObject;
  /** Whatever the application keeps with the match, such as who is playing. */
  readonly extra?: JsonObject;
}

/** The chance that went into one change of a match, which a replay has to repeat. */
export interface Luck {
  readonly rolls?: readonly string[];
  readonly shuffle?: readonly number[];
}

/** What a replay of one ply needs beside its notation. */
export interface PlyNotes extends Luck {
  readonly player?: Player;
  /** Whether it was made under format version 1. */
  readonly former?: boolean;
}

/** A player's leaving, after so many plies. */
export interface Departure extends Luck {
  readonly player: Player;
  readonly after: number;
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const texts = v.array(v.string());
const numbers = v.array(wholeNumber);
const object = v.custom<JsonObject>(isRecord);
const byPly = <Item>(item: v.GenericSchema<Item>) =>
  v.optional(v.pipe(v.unknown(), v.check(isRecord), v.record(v.string(), item)));

const savedMatchSchema = v.object({
  format: v.literal('gridwright-match'),
  version: v.literal(2),
  game: v.string(),
  settings: v.optional(object, {}),
  seed: v.optional(v.pipe(v.number(), v.safeInteger()), 0),
  moves: texts,
  undone: v.optional(texts, []),
  rolls: byPly(texts),
  draws: v.optional(numbers),
  movers: byPly(wholeNumber),
  shuffles: byPly(numbers),
  takeBacks: v.optional(wholeNumber),
  departures: v.optional(
    v.array(
      v.object({
        player: wholeNumber,
        after: wholeNumber,
        rolls: v.optional(texts),
        shuffle: v.optional(numbers),
      }),
    ),
  ),
  formerPlies: v.optional(wholeNumber),
  session: v.optional(object),
  extra: v.optional(object),
});

const EXPECTED = {
  version: 'a number',
  game: 'a name',
  settings: 'an object',
  seed: 'an integer',
  moves: 'a list of moves',
  undone: 'a list of moves',
  rolls: 'lists of rolls by ply',
  draws: 'a list of whole numbers',
  movers: 'players by ply',
  shuffles: 'lists of whole numbers by ply',
  takeBacks: 'a whole number',
  departures: 'a list of { player, after }',
  formerPlies: 'a whole number',
  session: 'an object',
  extra: 'an object',
};

export function savedMatch(
  { name: game, settings = {} }: { readonly name: string; readonly settings?: JsonObject },
  seed: number,
  moves: readonly string[],
): SavedMatch {
  return { format: 'gridwright-match', version: 2, game, settings, seed, moves, undone: [] };
}

/** The notes of ply number `ply`, counted from 1. */
export function notesIn(saved: SavedMatch, ply: number): PlyNotes {
  return {
    player: saved.movers?.[ply],
    rolls: saved.rolls?.[ply],
    shuffle: saved.shuffles?.[ply],
    former: ply <= (saved.formerPlies ?? 0),
  };
}

/** Reads a saved match of any version without replaying it, to learn which rules it needs. */
export function parseSavedMatch(input: TextInput): SavedMatch {
  return checkSavedMatch(parseJson(input));
}

/** A save that may still be text. */
export function savedMatchIn(input: TextInput | SavedMatch): SavedMatch {
  if (typeof input !== 'string' && Object(input) !== input) {
    throw badArgument(
      'A saved match is the text of save()',
      input,
      'Match.load(game, match.save())',
    );
  }
  const isText = typeof input === 'string' || Symbol.iterator in input;
  return isText ? parseSavedMatch(input) : checkSavedMatch(input);
}

export function formatSavedMatch(saved: SavedMatch): string {
  const text = `${JSON.stringify(saved)}\n`;
  // Better refused now than when it is all that is left of the match.
  if (text.length > limits.recordLength) {
    throw pastLimit(limits.recordLength, 'characters in a saved match');
  }
  return text;
}

/** Checks the fields of a save that is JSON already, and fills in those that may be left out. */
function checkSavedMatch(json: unknown): SavedMatch {
  if (!v.is(object, json) || json.format !== 'gridwright-match') {
    throw badSave('This is not a saved match: it lacks "format": "gridwright-match".');
  }
  const { version } = json;
  if (typeof version === 'number' && version !== 1 && version !== 2) {
    const message = `This match is in format version ${version}, and this release reads versions 1 and 2.`;
    throw new GridwrightError('unsupported-version', message);
  }
  const saved = parseFields(savedMatchSchema, version === 1 ? fromVersion1(json) : json, EXPECTED);
  if (saved.moves.length + saved.undone.length > limits.gameLength) {
    throw pastLimit(limits.gameLength, 'plies in a match');
  }
  return saved;
}

/** Throws `bad-save` for the first field at fault, with what is `expected` of it. */
export function parseFields<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  json: JsonObject,
  expected: Readonly<Record<string, string>>,
  prefix = '',
): Fields {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const name = String(result.issues[0].path?.[0].key);
  throw badSave(`The saved match's "${prefix}${name}" should be ${expected[name]}.`);
}

/** A save is whole, but the rules that were given differ from its own in one setting. */
export class OtherSettingError extends GridwrightError<'bad-save'> {
  readonly setting: string;

  constructor(setting: string) {
    super('bad-save', `The match was saved with another setting for ${quote(setting)}.`);
    this.setting = setting;
  }
}

export function badSave(message: string, line?: number): GridwrightError {
  return new GridwrightError('bad-save', message, { line });
}

function parseJson(input: TextInput): unknown {
  const text = wholeText(input);
  requireShallow(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = offset === undefined ? offset : text.slice(0, Number(offset)).split('\n').length;
    throw badSave(`This is not a saved match: ${printable(messageOf(error))}.`, line);
  }
}

function wholeText(input: TextInput): string {
  const lines: string[] = [];
  let length = 0;
  const options = { maxLineLength: limits.longLineLength, lineEnd: JSON_LINE_END };
  for (const { text, number } of readLines(input, options)) {
    length += text.length + 1;
    if (length > limits.recordLength) {
      throw pastLimit(limits.recordLength, 'characters in a saved match', { line: number });
    }
    lines.push(text);
  }
  return lines.join('\n');
}

/** Deep nesting would overflow the stack of whatever walks the settings later. */
function requireShallow(text: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    if (depth > limits.nesting) throw pastLimit(limits.nesting, 'levels of nesting');
  }
}
