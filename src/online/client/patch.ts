/** The difference between two JSON values, so that a host sends only what has changed. */

/** `[value]` replaces a value and `[]` removes it. The other forms go inside a list or an object. */
export type Patch =
  | readonly [value?: unknown]
  | { readonly items: readonly Item[] }
  | { readonly fields: Readonly<Record<string, Patch>> };

/** A run of the old items, a new item, or an old item that has changed. */
type Item =
  | readonly [start: number, count: number]
  | readonly [value: unknown]
  | { readonly at: number; readonly patch: Patch };

type Fields = Readonly<Record<string, unknown>>;

/** How many items may have gone from one place in a list before the rest counts as new. */
const LOOKAHEAD = 8;

/** The patch that turns `old` into `next`, or `undefined` if they are equal. */
export function diff(old: unknown, next: unknown): Patch | undefined {
  if (old === next) return undefined;
  if (next === undefined) return [];
  if (isList(old) && isList(next)) return diffLists(old, next);
  return isFields(old) && isFields(next) ? diffFields(old, next) : [next];
}

/** Leaves `old` alone. The result shares with it whatever has not changed. */
export function patched<Value>(old: Value, patch: Patch | undefined): Value {
  // oxlint-disable-next-line no-unsafe-type-assertion -- the patch was made between two such values
  return patch ? (apply(old, patch) as Value) : old;
}

function diffFields(old: Fields, next: Fields): Patch | undefined {
  let changes: Record<string, Patch> | undefined;
  for (const key in next) {
    const change = diff(old[key], next[key]);
    if (change) (changes ??= {})[key] = change;
  }
  for (const key in old) if (!(key in next) && old[key] !== undefined) (changes ??= {})[key] = [];
  return changes && { fields: changes };
}

function diffLists(old: readonly unknown[], next: readonly unknown[]): Patch | undefined {
  const items: Item[] = [];
  let run: [start: number, count: number] | undefined;
  let cursor = 0;
  for (const value of next) {
    const found = indexNear(old, value, cursor);
    if (found >= 0) {
      if (run && found === cursor) run[1]++;
      else items.push((run = [found, 1]));
      cursor = found + 1;
      continue;
    }
    run = undefined;
    const patch = isLarge(value) && old.length === next.length && diff(old[cursor], value);
    items.push(patch ? { at: cursor++, patch } : [value]);
  }
  if (old.length === next.length && (run?.[1] ?? 0) === next.length) return undefined;
  return items.every((item) => isList(item) && item.length === 1) ? [next] : { items };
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
  if (isList(one))
    return (
      isList(other) &&
      one.length === other.length &&
      one.every((item, index) => isEqual(item, other[index]))
    );
  if (!isFields(one) || !isFields(other)) return false;
  for (const key in one) if (!isEqual(one[key], other[key])) return false;
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

function apply(old: unknown, patch: Patch): unknown {
  if ('items' in patch) return applyToList(isList(old) ? old : [], patch.items);
  if (!('fields' in patch)) return patch[0];
  const fields: Record<string, unknown> = isFields(old) ? { ...old } : {};
  for (const [key, change] of Object.entries(patch.fields))
    fields[key] = apply(fields[key], change);
  return fields;
}

function applyToList(old: readonly unknown[], items: readonly Item[]): unknown[] {
  const list: unknown[] = [];
  for (const item of items) {
    if ('patch' in item) list.push(apply(old[item.at], item.patch));
    else if (item.length === 1) list.push(item[0]);
    else for (let index = 0; index < item[1]; index++) list.push(old[item[0] + index]);
  }
  return list;
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !isList(value);
}
