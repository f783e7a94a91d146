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
