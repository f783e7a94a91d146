/** Checks what clients send. Only the fields that are named here go any further. */
import * as v from 'valibot';
import { printable } from '../../core/text/wording.js';
import { TOKEN } from '../client/links.js';
import type { Requests } from '../client/protocol.js';
import { ClientError } from './errors.js';
import { DAY_MS } from './limits.js';

const LONGEST_NAME = 60;
const BAD_NAME = `A name may have ${LONGEST_NAME} characters at most.`;
const BAD_CLOCK =
  'A clock is like { initialMs: 300000, incrementMs: 3000 }, and gives a year at most.';

/** JSON has no `undefined`, so a client may send `null` for it. */
const maybe = <Value>(schema: v.GenericSchema<unknown, Value>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const token = v.pipe(v.string(), v.regex(TOKEN));
const flag = maybe(v.boolean());
const revision = v.strictTuple([whole, whole]);
const position = v.object({ row: whole, col: whole, area: maybe(v.string()) });
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(365 * DAY_MS));
const clock = v.object({ initialMs: v.pipe(time, v.gtValue(0)), incrementMs: v.optional(time, 0) });
const name = v.pipe(
  v.string(),
  v.transform((text) => text.trim().replaceAll(/\s+/g, ' ')),
  v.maxLength(LONGEST_NAME),
  v.transform((text) => printable(text) || undefined),
);

const gestures = [
  v.object({ type: v.literal('text'), text: v.string() }),
  v.object({ type: v.literal('path'), path: v.array(position) }),
  v.object({
    type: v.literal('transfers'),
    transfers: v.array(v.object({ from: position, to: position, as: maybe(v.string()) })),
  }),
] as const;
const action = v.variant('type', [
  ...gestures,
  v.object({ type: v.picklist(['undo-step', 'confirm']) }),
  v.object({ type: v.picklist(['resign', 'draw', 'take-back', 'decline']) }),
  v.object({ type: v.picklist(['rematch', 'claim', 'leave']) }),
  v.object({ type: v.literal('seat-bot'), seat: whole, bot: maybe(v.string()) }),
]);

const game = {
  game: v.string(),
  options: maybe(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
};
const place = { table: token, secret: maybe(token) };

const schemas: { readonly [Type in keyof Requests]: v.GenericSchema<unknown, Requests[Type]> } = {
  games: v.object({}),
  list: v.object({}),
  sides: v.object(game),
  open: v.object({
    ...game,
    secret: token,
    name: maybe(name),
    clock: maybe(clock),
    seat: maybe(whole),
    bots: maybe(v.record(v.string(), v.string())),
    listed: flag,
  }),
  join: v.object({
    ...place,
    sit: flag,
    name: maybe(name),
    board: flag,
    away: flag,
    seen: maybe(revision),
  }),
  peek: v.object(place),
  act: v.object({ sender: token, count: whole, seen: revision, action }),
  preview: v.object({ gesture: v.variant('type', gestures) }),
  presence: v.object({ away: v.boolean() }),
  record: v.object({}),
};

export function isRequestType(type: unknown): type is keyof Requests {
  return typeof type === 'string' && Object.hasOwn(schemas, type);
}

/** Throws a `ClientError` that names the field at fault. */
export function parseRequest<Type extends keyof Requests>(
  type: Type,
  fields: unknown,
): Requests[Type] {
  const schema: v.GenericSchema<unknown, Requests[Type]> = schemas[type];
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue) ?? 'request';
  if (path.startsWith('clock')) throw new ClientError('bad-option', BAD_CLOCK);
  if (path === 'name' && issue.type === 'max_length') throw new ClientError('bad-name', BAD_NAME);
  throw new ClientError('bad-message', printable(`The "${path}" is wrong. ${issue.message}.`));
}
