/** All that a page may ask of an engine that its server lends: a position, and a budget. */
import * as v from 'valibot';
import { isRecord, type JsonObject } from '../core/json.js';

const DEEPEST_LEVEL = 5;
const LONGEST_MOVE_MS = 30_000;

const amount = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

/** A game as the text of a record, and the moves that lead to a place in it. */
const place = {
  record: v.strictObject({
    name: v.string(),
    text: v.string(),
    settings: v.custom<JsonObject>(isRecord),
  }),
  address: v.array(v.string()),
};

const budget = v.strictObject({
  timeMs: amount(LONGEST_MOVE_MS),
  clock: v.optional(
    v.strictObject({ remainingMs: v.number(), incrementMs: amount(Number.MAX_SAFE_INTEGER) }),
  ),
});

const look = v.strictObject({
  level: v.pipe(amount(DEEPEST_LEVEL), v.integer()),
  isDoubted: v.optional(v.boolean()),
});

export const engineRequest = v.variant('job', [
  v.strictObject({ job: v.literal('scale'), game: v.string(), ...place }),
  v.strictObject({
    job: v.picklist(['judgeMove', 'judgePosition']),
    game: v.string(),
    ...place,
    look,
  }),
  v.strictObject({ job: v.literal('reply'), game: v.string(), ...place, budget }),
  v.strictObject({ job: v.literal('play'), game: v.string(), match: v.string(), budget }),
]);

export type EngineRequest = v.InferInput<typeof engineRequest>;
