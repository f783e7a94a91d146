/** Checks what clients send. Only the fields that are named here go any further. */
import { GridwrightError } from '../../core/error.js';
import { isRecord, type JsonObject } from '../../core/json.js';
import type { Position } from '../../core/board/position.js';
import type { LaidTile } from '../../core/game/rules.js';
import { TOKEN } from '../client/links.js';
import type { Requests } from '../client/protocol.js';
import type { TableAction } from '../client/types.js';
import type { TimeControl } from '../../session/types.js';
import { printable } from '../../core/text/wording.js';
import { DAY_MS } from './limits.js';

const LONGEST_NAME = 60;
const LONGEST_CLOCK_MS = 365 * DAY_MS;

type Fields = Readonly<Record<string, unknown>>;
type Reader<Value> = (value: unknown, name: string) => Value;

export const requestReaders: {
  readonly [Type in keyof Requests]: (fields: Fields) => Requests[Type];
} = {
  games: () => ({}),
  open: (fields) => ({
    secret: token(fields.secret, 'secret'),
    game: text(fields.game, 'game'),
    name: maybe(playerName, fields.name, 'name'),
    options: maybe(plainValues, fields.options, 'options'),
    clock: maybe(timeControl, fields.clock, 'clock'),
    seat: maybe(whole, fields.seat, 'seat'),
  }),
  join: (fields) => ({
    ...requestReaders.peek(fields),
    sit: fields.sit === true,
    name: maybe(playerName, fields.name, 'name'),
    board: fields.board === true,
  }),
  peek: (fields) => ({
    table: token(fields.table, 'table'),
    secret: maybe(token, fields.secret, 'secret'),
  }),
  act: (fields) => ({
    sender: token(fields.sender, 'sender'),
    count: whole(fields.count, 'count'),
    action: action(record(fields.action, 'action')),
  }),
  preview: (fields) => ({ tiles: listOf(tile, fields.tiles, 'tiles') }),
  record: () => ({}),
};

export function isRequestType(type: unknown): type is keyof Requests {
  return typeof type === 'string' && Object.hasOwn(requestReaders, type);
}

export function malformed(name: string, expected: string): GridwrightError {
  return new GridwrightError('bad-message', `The "${name}" should be ${expected}.`);
}

function action(fields: Fields): TableAction {
  const { type } = fields;
  switch (type) {
    case 'text':
      return { type, text: text(fields.text, 'text') };
    case 'path':
      return { type, path: listOf(position, fields.path, 'path') };
    case 'tiles':
      return { type, tiles: listOf(tile, fields.tiles, 'tiles') };
    case 'exchange':
      return { type, letters: listOf(text, fields.letters, 'letters') };
    case 'resign':
    case 'draw':
    case 'take-back':
    case 'decline':
    case 'rematch':
      return { type };
    default:
      throw malformed(
        'type',
        'text, path, tiles, exchange, resign, draw, take-back, decline or rematch',
      );
  }
}

function maybe<Value>(read: Reader<Value>, value: unknown, name: string): Value | undefined {
  return value === undefined || value === null ? undefined : read(value, name);
}

function listOf<Value>(read: Reader<Value>, value: unknown, name: string): Value[] {
  if (Array.isArray(value)) return value.map((item, index) => read(item, `${name}[${index}]`));
  throw malformed(name, 'a list');
}

function record(value: unknown, name: string): Fields {
  if (isRecord(value)) return value;
  throw malformed(name, 'an object');
}

function text(value: unknown, name: string): string {
  if (typeof value === 'string') return value;
  throw malformed(name, 'text');
}

function token(value: unknown, name: string): string {
  if (typeof value === 'string' && TOKEN.test(value)) return value;
  throw malformed(name, 'a code of 22 characters');
}

function whole(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw malformed(name, 'a whole number from 0 up');
}

function position(value: unknown, name: string): Position {
  const { row, col } = record(value, name);
  return { row: whole(row, `${name}.row`), col: whole(col, `${name}.col`) };
}

function tile(value: unknown, name: string): LaidTile {
  const { letter, blank } = record(value, name);
  return {
    ...position(value, name),
    letter: text(letter, `${name}.letter`),
    blank: blank === true,
  };
}

function playerName(value: unknown, name: string): string | undefined {
  const trimmed = text(value, name).trim().replaceAll(/\s+/g, ' ');
  if (trimmed.length <= LONGEST_NAME) return printable(trimmed) || undefined;
  throw new GridwrightError('bad-name', `A name may have ${LONGEST_NAME} characters at most.`);
}

function plainValues(value: unknown, name: string): JsonObject {
  const entries = Object.entries(record(value, name)).map(([option, given]) => {
    if (typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean')
      return [option, given] as const;
    throw malformed(`${name}.${printable(option)}`, 'text, a number, true or false');
  });
  return Object.fromEntries(entries);
}

function timeControl(value: unknown): TimeControl {
  const { initialMs, incrementMs = 0 } = isRecord(value) ? value : {};
  if (isTime(initialMs) && initialMs > 0 && isTime(incrementMs)) return { initialMs, incrementMs };
  const message =
    'A clock is like { initialMs: 300000, incrementMs: 3000 }, and gives a year at most.';
  throw new GridwrightError('bad-option', message);
}

function isTime(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= LONGEST_CLOCK_MS;
}
