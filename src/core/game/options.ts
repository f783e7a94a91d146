/** The options of a game: what they may be, and how typed or stored values are checked. */
import { describeValue, requireOptions } from '../arguments.js';
import { GridwrightError } from '../error.js';
import type { Json, JsonObject } from '../json.js';
import type { Host } from './host.js';
import { plainCharacters } from '../text/typed.js';
import { listOf, printable, quote } from '../text/wording.js';

interface OptionOf<Type extends string, Value extends Json> {
  readonly type: Type;
  /** A few words for help and for the set-up form. */
  readonly help?: string;
  /** Without one, the game gets `undefined`. Saves rely on it, so it must never change. */
  readonly default?: Value;
  /** What a new game in the playground or online starts with, in place of the default. */
  readonly preferred?: Value | ((seed: number) => Value);
  /** Turns typed text into the value, in place of the usual reading. */
  read?(text: string, host: Host): Value | Promise<Value>;
}

interface Range {
  readonly min?: number;
  readonly max?: number;
}

/**
 * One option. A `file` is a name for the host to read, unless it is among the `choices`. `data` is
 * any JSON, which has no field on a form and is checked by the game.
 */
export type GameOption =
  | (OptionOf<'choice', string> & { readonly choices: readonly string[] })
  | (OptionOf<'integer' | 'number', number> & Range)
  | OptionOf<'boolean', boolean>
  | OptionOf<'text', string>
  | (OptionOf<'file', string> & { readonly choices?: readonly string[] })
  | OptionOf<'data', Json>;

/** A game's options, by name. */
export type GameOptions = Readonly<Record<string, GameOption>>;

type ValueOf<Option extends GameOption> = Option extends {
  type: 'choice';
  choices: readonly (infer Name)[];
}
  ? Name
  : {
      integer: number;
      number: number;
      boolean: boolean;
      text: string;
      file: string;
      choice: string;
      data: Json;
    }[Option['type']];

/** The checked values of `Options`. */
export type OptionValues<Options extends GameOptions> = {
  readonly [Name in keyof Options]:
    ValueOf<Options[Name]> | (Options[Name] extends { default: unknown } ? never : undefined);
};

const YES = ['true', 'yes', 'on', '1'];
const NO = ['false', 'no', 'off', '0'];

/** What an option may be, to follow "should be": `a whole number from 2 to 19`. */
export function allowedValues(option: GameOption): string {
  switch (option.type) {
    case 'choice':
      return listOf(option.choices, 'or');
    case 'file':
      return listOf([...(option.choices ?? []), 'a file'], 'or');
    case 'boolean':
      return 'true or false';
    case 'text':
      return 'text';
    case 'data':
      return 'a path';
    default:
      return `${option.type === 'integer' ? 'a whole number' : 'a number'}${rangeOf(option)}`;
  }
}

function rangeOf({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? '' : ` up to ${max}`;
  return max === undefined ? ` from ${min} up` : ` from ${min} to ${max}`;
}

/** Every option's value: the one `given`, as typed or as stored, or else its default. */
export async function resolveOptions(
  { name: game, options = {} }: { readonly name: string; readonly options?: GameOptions },
  given: JsonObject,
  host: Host,
): Promise<JsonObject> {
  requireKnown(game, options, given);
  const values: Record<string, Json | undefined> = {};
  for (const [name, option] of Object.entries(options)) {
    const value = given[name];
    values[name] = value === undefined ? option.default : await resolve(name, option, value, host);
  }
  return values;
}

/**
 * For a function that makes a game without its definition: the values `given`, checked against
 * `options`, with defaults filled in. Throws `bad-option`.
 */
export function checkOptions<Options extends GameOptions>(
  game: string,
  options: Options,
  given: { readonly [Name in keyof Options]?: Json } = {},
): OptionValues<Options> {
  requireOptions(given, `{ ${Object.keys(options).join(', ')} }`);
  requireKnown(game, options, given);
  const values = Object.entries(options).map(([name, option]) => {
    const value: Json | undefined = given[name];
    if (value === undefined || fits(option, value)) return [name, value ?? option.default];
    throw badValue(name, option, value);
  });
  // oxlint-disable-next-line no-unsafe-type-assertion -- each value was checked against its option
  return Object.fromEntries(values) as OptionValues<Options>;
}

function requireKnown(game: string, options: GameOptions, given: object): void {
  const names = Object.keys(options);
  const [stranger] =
    Object.entries(given).find(([name, value]) => value !== undefined && !names.includes(name)) ??
    [];
  if (stranger === undefined) return;
  const known = names.length > 0 ? `It has ${listOf(names)}.` : 'It has none.';
  throw new GridwrightError(
    'bad-option',
    `${printable(game)} has no option ${quote(stranger)}. ${known}`,
  );
}

/** The options that a new game in the playground or online starts with. */
export function preferredOptions(options: GameOptions | undefined, seed: number): JsonObject {
  const entries = Object.entries(options ?? {}).flatMap(([name, { preferred }]) => {
    if (preferred === undefined) return [];
    return [[name, typeof preferred === 'function' ? preferred(seed) : preferred] as const];
  });
  return Object.fromEntries(entries);
}

async function resolve(name: string, option: GameOption, given: Json, host: Host): Promise<Json> {
  let value: Json | undefined = given;
  if (typeof given === 'string') {
    value = option.read ? await option.read(given, host) : fromText(option, given);
  }
  if (value !== undefined && fits(option, value)) return value;
  throw badValue(name, option, given);
}

function badValue(name: string, option: GameOption, given: Json): GridwrightError {
  const shown = typeof given === 'string' ? quote(given) : describeValue(given);
  return new GridwrightError(
    'bad-option',
    `The option "${name}" should be ${allowedValues(option)}, not ${shown}.`,
  );
}

function fromText(option: GameOption, text: string): Json | undefined {
  const word = plainCharacters(text).trim().toLowerCase();
  switch (option.type) {
    case 'integer':
    case 'number':
      return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(word) ? Number(word) + 0 : undefined;
    case 'boolean':
      return YES.includes(word) || (NO.includes(word) ? false : undefined);
    case 'choice':
    case 'file':
      return option.choices?.find((choice) => choice.toLowerCase() === word) ?? text;
    default:
      return text;
  }
}

function fits(option: GameOption, value: Json): boolean {
  switch (option.type) {
    case 'integer':
    case 'number': {
      const { type, min = -Infinity, max = Infinity } = option;
      const isOfType = type === 'integer' ? Number.isSafeInteger(value) : Number.isFinite(value);
      return isOfType && Number(value) >= min && Number(value) <= max;
    }
    case 'choice':
      return option.choices.some((choice) => choice === value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'data':
      return true;
    default:
      return typeof value === 'string';
  }
}

/** What is wrong with an option as a game declares it, if anything is. */
export function faultInOption(option: GameOption): string | undefined {
  const types = ['choice', 'integer', 'number', 'boolean', 'text', 'file', 'data'];
  if (!types.includes(option?.type)) return `needs a "type": ${listOf(types, 'or')}`;
  if (option.type === 'choice' && !(option.choices?.length > 0)) return 'needs "choices"';
  if (option.default === undefined || fits(option, option.default)) return undefined;
  return `has a default that is not ${allowedValues(option)}`;
}
