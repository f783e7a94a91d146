/** Small choices that outlast a reload, such as the theme. Of two tabs, the last to choose wins. */
import type { Json } from '../../../core/json.js';
import { StoredItem } from './stored-item.js';

const items = new Map<string, StoredItem>();

export function preference(name: string): unknown {
  return itemOf(name).read(({ data }) => data);
}

export function setPreference(name: string, value: Json): void {
  itemOf(name).write(value);
}

function itemOf(name: string): StoredItem {
  const item = items.get(name) ?? new StoredItem(`preference.${name}`);
  items.set(name, item);
  return item;
}
