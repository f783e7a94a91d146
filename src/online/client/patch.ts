/**
 * The difference between two JSON values, so that a host sends only what has changed. Writing and
 * reading JSON costs by the object, so the form has as few as it can.
 */

/**
 * A string, a number, a boolean or `null` takes the old value's place, as does the value in `[value]`,
 * and `[]` removes it. An object has a patch for each field that has changed. A longer list makes a
 * new list out of the old.
 */
export type Patch =
  | string
  | number
  | boolean
  | null
  | readonly unknown[]
  | { readonly [field: string]: Patch | undefined };

type Fields = Readonly<Record<string, unknown>>;

/** How many items may have gone from one place in a list before the rest counts as new. */
const LOOKAHEAD = 8;
/** A list of up to this many numbers is shorter than most patches of it. */
const FEW = 4;

/** The patch that turns `old` into `next`, or `undefined` if they are equal. */
export function diff(old: unknown, next: unknown): Patch | undefined {
  if (old === next) return undefined;
  if (next === undefined) return [];
  if (typeof next === 'string' || typeof next === 'number' || typeof next === 'boolean')
    return next;
  if (isList(old) && isList(next)) return diffLists(old, next);
  return isFields(old) && isFields(next) ? diffFields(old, next) : [next];
}

/** Leaves `old` alone. The result shares with it whatever has not changed. */
export function patched<Value>(old: Value, patch: Patch | undefined): Value {
  // oxlint-disable-next-line no-unsafe-type-assertion -- the patch was made between two such values
  return apply(old, patch) as Value;
}

function diffFields(old: Fields, next: Fields): Patch | undefined {
  let changes: Record<string, Patch> | undefined;
  for (const key in next) {
    const change = diff(old[key], next[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  for (const key in old) if (old[key] !== undefined && !(key in next)) (changes ??= {})[key] = [];
  return changes;
}

/**
 * The new list is told in parts: `start, count` for a run of the old items, `index, patch` for an old
 * item that has changed, and a list for new items.
 */
function diffLists(old: readonly unknown[], next: readonly unknown[]): Patch | undefined {
  if (next.length <= FEW && typeof next[0] !== 'object')
    return isEqual(old, next) ? undefined : [next];
  const parts: unknown[] = [];
  let added: unknown[] | undefined;
  let [cursor, run] = [0, 0];
  for (const value of next) {
    const found = indexNear(old, value, cursor);
    if (found >= 0) {
      if (run > 0 && found === cursor) parts[parts.length - 1] = ++run;
      else parts.push(found, (run = 1));
      cursor = found + 1;
      added = undefined;
      continue;
    }
    run = 0;
    if (old.length === next.length && isLarge(value)) {
      parts.push(cursor, diff(old[cursor++], value));
      added = undefined;
    } else if (added) added.push(value);
    else parts.push((added = [value]));
  }
  if (run === next.length && run === old.length) return undefined;
  return parts.length < 2 ? [next] : parts;
}

function indexNear(list: readonly unknown[], value: unknown, start: number): number {
  const end = Math.min(list.length, start + LOOKAHEAD);
  for (let index = start; index < end; index++) if (isEqual(list[index], value)) return index;
  return -1;
}

/** Whether it holds a list, as a hand or a second board does, and so is worth patching inside. */
function isLarge(value: unknown): boolean {
  if (isFields(value)) for (const key in value) if (isList(value[key])) return true;
  return false;
}

function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (isList(one)) {
    if (!isList(other) || one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++)
      if (!isEqual(one[index], other[index])) return false;
    return true;
  }
  if (!isFields(one) || !isFields(other)) return false;
  for (const key in one) if (!isEqual(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

function apply(old: unknown, patch: unknown): unknown {
  if (patch === undefined) return old;
  if (isList(patch)) return patch.length < 2 ? patch[0] : applyToList(old, patch);
  if (!isFields(patch)) return patch;
  const fields: Record<string, unknown> = isFields(old) ? { ...old } : {};
  for (const key in patch) fields[key] = apply(fields[key], patch[key]);
  return fields;
}

function applyToList(old: unknown, parts: readonly unknown[]): unknown[] {
  const items = isList(old) ? old : [];
  const list: unknown[] = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    if (isList(part)) {
      for (const item of part) list.push(item);
      continue;
    }
    const start = Number(part);
    const change = parts[++at];
    if (typeof change !== 'number') list.push(apply(items[start], change));
    else for (let index = start; index < start + change; index++) list.push(items[index]);
  }
  return list;
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !isList(value);
}
