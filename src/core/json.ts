import { GridwrightError } from './error.js';

/** Anything that survives `JSON.stringify` and a trip to a worker. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. Members that are `undefined` are left out when it is written. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** Whether `value` is an object with named members, as opposed to an array or a primitive. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a JSON value is an object. */
export function isJsonObject(value: Json | undefined): value is JsonObject {
  return isRecord(value);
}

/** Whether a JSON value is an array. `Array.isArray` alone would widen its items to `any`. */
export function isJsonArray(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

/** Whether two values would be stored alike, whatever the order of their keys. */
export function sameJson(first: Json | undefined, second: Json | undefined): boolean {
  if (isJsonArray(first) && isJsonArray(second)) {
    return first.length === second.length && first.every((item, at) => sameJson(item, second[at]));
  }
  if (isJsonObject(first) && isJsonObject(second)) {
    return Object.keys({ ...first, ...second }).every((key) => sameJson(first[key], second[key]));
  }
  return JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
}

/** Equality of anything that can be sent to a worker, as states can. */
export function sameData(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
  if (isCollection(first) && isCollection(second)) return sameData([...first], [...second]);
  return Object.keys({ ...first, ...second }).every((key) =>
    sameData(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

function isCollection(value: object): value is Iterable<unknown> {
  return value instanceof Map || value instanceof Set;
}

/** A setting that must be text if it is given. */
export function textSetting(settings: JsonObject, name: string): string | undefined {
  const value = settings[name];
  if (value === undefined || typeof value === 'string') return value;
  throw new GridwrightError('bad-option', `The setting "${name}" should be text.`);
}
