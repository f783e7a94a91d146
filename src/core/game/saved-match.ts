import { badArgument } from '../arguments.js';
import { GridwrightError, messageOf } from '../error.js';
import { isJsonArray, isJsonObject, type Json, type JsonObject } from '../json.js';
import { limits, pastLimit } from '../limits.js';
import { readLines, type TextInput } from '../text/lines.js';
import { printable } from '../text/wording.js';

/** Unicode's other line ends may stand inside a JSON string. */
const JSON_LINE_END = /\r\r\n|\r\n|[\n\r]/;

/** A match as it is stored. It holds moves, not states, so loading replays and checks it. */
export interface SavedMatch {
  readonly format: 'gridwright-match';
  readonly version: 1;
  /** The `name` and `settings` of the rules. */
  readonly game: string;
  readonly settings: JsonObject;
  readonly seed: number;
  readonly moves: readonly string[];
  /** Moves that were undone, in the order that redo plays them. */
  readonly undone: readonly string[];
  /** What the dice gave after each ply, by its number from 1. Rolls before any move are under 0. */
  readonly rolls?: Readonly<Record<number, readonly string[]>>;
  /** The numbers that dealt a `secure` match, in place of the seed. */
  readonly draws?: readonly number[];
  /** What a `Session` adds: the seats, the clocks, and an ending that was not on the board. */
  readonly session?: JsonObject;
  /** Whatever the application keeps with the match, such as who is playing. */
  readonly extra?: JsonObject;
}

export function savedMatch(
  { name: game, settings = {} }: { readonly name: string; readonly settings?: JsonObject },
  seed: number,
  moves: readonly string[],
): SavedMatch {
  return { format: 'gridwright-match', version: 1, game, settings, seed, moves, undone: [] };
}

/** Reads a saved match without replaying it, to learn which rules it needs. */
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
  return isText ? parseSavedMatch(input) : checkSavedMatch({ ...input });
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
function checkSavedMatch(json: Json): SavedMatch {
  if (!isJsonObject(json) || json.format !== 'gridwright-match') {
    throw badSave('This is not a saved match: it lacks "format": "gridwright-match".');
  }
  const { version, game, settings = {}, seed = 0, moves, undone = [], extra } = json;
  const { rolls, draws, session } = json;
  if (typeof version !== 'number') throw badField('version', 'a number');
  if (version !== 1) {
    const message = `This match is in format version ${version}, and this release reads version 1.`;
    throw new GridwrightError('unsupported-version', message);
  }
  if (typeof game !== 'string') throw badField('game', 'a name');
  if (!isJsonObject(settings)) throw badField('settings', 'an object');
  if (typeof seed !== 'number' || !Number.isSafeInteger(seed)) throw badField('seed', 'an integer');
  if (!isTextList(moves)) throw badField('moves', 'a list of moves');
  if (!isTextList(undone)) throw badField('undone', 'a list of moves');
  if (extra !== undefined && !isJsonObject(extra)) throw badField('extra', 'an object');
  if (rolls !== undefined && !isRollTable(rolls)) throw badField('rolls', 'lists of rolls by ply');
  if (draws !== undefined && !isDrawList(draws)) throw badField('draws', 'a list of whole numbers');
  if (session !== undefined && !isJsonObject(session)) throw badField('session', 'an object');
  if (moves.length + undone.length > limits.gameLength) {
    throw pastLimit(limits.gameLength, 'plies in a match');
  }
  const optional = {
    ...(rolls && { rolls }),
    ...(draws && { draws }),
    ...(session && { session }),
  };
  return { ...savedMatch({ name: game, settings }, seed, moves), undone, ...optional, extra };
}

export function badSave(message: string, line?: number): GridwrightError {
  return new GridwrightError('bad-save', message, { line });
}

export function badField(name: string, expected: string): GridwrightError {
  return badSave(`The saved match's "${name}" should be ${expected}.`);
}

function isTextList(value: Json | undefined): value is readonly string[] {
  return isJsonArray(value) && value.every((item) => typeof item === 'string');
}

function isRollTable(value: Json): value is Readonly<Record<string, readonly string[]>> {
  return isJsonObject(value) && Object.values(value).every(isTextList);
}

function isDrawList(value: Json): value is readonly number[] {
  return (
    isJsonArray(value) && value.every((item) => Number.isSafeInteger(item) && Number(item) >= 0)
  );
}

function parseJson(input: TextInput): Json {
  const text = wholeText(input);
  requireShallow(text);
  try {
    // oxlint-disable-next-line no-unsafe-type-assertion -- JSON.parse can return nothing else
    return JSON.parse(text) as Json;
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
