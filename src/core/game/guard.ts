import { GridwrightError, messageOf } from '../error.js';
import { printable } from '../text/wording.js';

const LONGEST_ARGUMENT = 200;

type Member = (...args: unknown[]) => unknown;

/** A plain copy of a game, even of a class's instance, whose methods still run on the original. */
export function copyOfGame<Members extends object>(
  game: Members,
  wrap: (method: Member, name: string) => Member = (method) => method,
): Members {
  const copy = { ...game };
  for (const name of memberNames(game)) {
    const member: unknown = Reflect.get(game, name);
    Reflect.set(copy, name, isMember(member) ? wrap(member.bind(game), name) : member);
  }
  return copy;
}

/**
 * The same game, but whatever a member throws becomes `broken-game` and names the call. The first
 * number of `pulse` goes up as each call starts and ends, so another thread can tell that one hangs.
 */
export function guardGame<Members extends object>(
  game: Members,
  file?: string,
  pulse: Int32Array = new Int32Array(1),
): Members {
  return copyOfGame(game, (method, name) => (...args) => {
    pulse[0] = (pulse[0] ?? 0) + 1;
    try {
      return method(...args);
    } catch (cause) {
      const message = `${name}(${args.map(showArgument).join(', ')}) threw: ${messageOf(cause)}`;
      throw Object.assign(new GridwrightError('broken-game', message, { file }), { cause });
    } finally {
      pulse[0] += 1;
    }
  });
}

export function isBrokenGame(error: unknown): error is GridwrightError<'broken-game'> {
  return error instanceof GridwrightError && error.code === 'broken-game';
}

function isMember(value: unknown): value is Member {
  return typeof value === 'function';
}

function memberNames(game: object): Set<string> {
  const names = new Set<string>();
  let holder: object | null = game;
  for (; holder && holder !== Object.prototype; holder = Reflect.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
  }
  names.delete('constructor');
  return names;
}

function showArgument(value: unknown): string {
  let text: string;
  try {
    text = JSON.stringify(value) ?? String(value);
  } catch {
    // It holds a cycle or a BigInt.
    text = String(value);
  }
  return printable(text.length > LONGEST_ARGUMENT ? `${text.slice(0, LONGEST_ARGUMENT)}…` : text);
}
