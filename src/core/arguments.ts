/** Checks for the public edge, where JavaScript callers can pass anything. */
import { GridwrightError } from './error.js';
import { isRecord } from './json.js';

const LONGEST_SHOWN = 40;

/** A value as an error names it: `"11-15"`, `NaN`, `an array`, `a Promise`. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_SHOWN));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind === 'Object' || kind === 'Array') return `an ${kind.toLowerCase()}`;
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** The error for a wrong argument: "`rule`, not `given`. Write: `example`". */
export function badArgument(rule: string, given: unknown, example: string): GridwrightError {
  const message = `${rule}, not ${describeValue(given)}. Write: ${example}`;
  return new GridwrightError('bad-option', message);
}

/** Throws `bad-option` unless `options` is an object or is left out. */
export function requireOptions(options: unknown, example: string): void {
  if (options === undefined || (isRecord(options) && !(options instanceof Promise))) return;
  throw badArgument('The options are an object', options, example);
}

/** Throws `bad-option` unless `value` is a string. `what` begins a sentence: "A move". */
export function requireText(value: unknown, what: string, example: string): void {
  if (typeof value !== 'string') throw badArgument(`${what} is a string`, value, example);
}

/**
 * Runs the first use of a value that only a game can judge, such as a move or a state. The game's
 * own `TypeError` would say what broke, and not that the call was wrong.
 */
export function blamingArgument<Result>(
  rule: string,
  given: unknown,
  example: string,
  use: () => Result,
): Result {
  try {
    return use();
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    const error = badArgument(rule, given, example);
    throw Object.assign(error, { message: `${error.message} (${cause.message})`, cause });
  }
}
