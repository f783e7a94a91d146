/** What Review keeps between visits: a file's bytes in one store, and the rest as saved work. */
import {
  isJsonArray,
  isJsonObject,
  isRecord,
  type Json,
  type JsonObject,
} from '../../../core/json.js';
import { FileStore } from '../storage/file-store.js';
import { badStoredState } from '../storage/stored-item.js';
import type { Address } from './address.js';
import type { GameText } from './game-text.js';
import { RecordFile, type Source } from './record-file.js';

/** Another tab may have stored a file that its saved work does not name yet. */
const GRACE_MS = 600_000;

const files = new FileStore('records');

/** A file, and a place in it. */
export interface Bookmark {
  readonly file: RecordFile;
  readonly index: number;
  readonly address: Address;
}

export function newSource(name: string, bytes: Uint8Array, settings: JsonObject = {}): Source {
  return { name, bytes, settings, key: `${Date.now()} ${name}` };
}

export function storedForm({ file, index, address }: Bookmark): Json {
  const { name, key, settings } = file.source;
  const edits = Array.from(file.edits, ([game, edit]) => ({ game, ...edit }));
  return { name, key, settings, edits, index, address };
}

/** `open` is the file on show, which need not be read again if only its notes differ. */
export async function readStored(
  data: unknown,
  read: (source: Source) => Promise<RecordFile>,
  open?: RecordFile,
): Promise<Bookmark> {
  const { name, key, settings, edits, index, address } = fieldsOf(data);
  if (typeof name !== 'string' || typeof key !== 'string' || !isJsonObject(settings))
    throw badStoredState();
  if (typeof index !== 'number' || !isJsonArray(edits) || !isAddress(address))
    throw badStoredState();
  const isOpen =
    open?.source.key === key && JSON.stringify(open.source.settings) === JSON.stringify(settings);
  const file = isOpen ? open : await read({ name, key, settings, bytes: await files.read(key) });
  for (const edit of edits) {
    const { game } = fieldsOf(edit);
    if (typeof game !== 'number' || !file.games[game] || !isGameText(edit)) throw badStoredState();
    if (file.edits.get(game)?.text !== edit.text) await file.change(game, edit);
  }
  return { file, index, address };
}

/** Stores a file, and lets go of those that no saved work names any more. */
export async function storeBytes(
  { key, bytes }: Source,
  savedWork: readonly string[],
): Promise<void> {
  for (const other of await files.names()) {
    const isNamed = savedWork.some((json) => json.includes(JSON.stringify(other)));
    if (!isNamed && Date.now() - parseInt(other, 10) > GRACE_MS) await files.remove(other);
  }
  await files.write(key, bytes);
}

export function fieldsOf(data: unknown): JsonObject {
  // oxlint-disable-next-line no-unsafe-type-assertion -- it came from JSON.parse
  return isRecord(data) ? (data as JsonObject) : {};
}

export function isAddress(value: Json | undefined): value is Address {
  return isJsonArray(value) && value.every((item) => typeof item === 'string');
}

export function isGameText(value: Json): value is GameText {
  const { name, text, settings } = fieldsOf(value);
  return typeof name === 'string' && typeof text === 'string' && isJsonObject(settings);
}
