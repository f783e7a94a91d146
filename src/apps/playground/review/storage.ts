/** What Review keeps between visits: a file's bytes in one store, and the rest as saved work. */
import * as v from 'valibot';
import { isRecord, type Json, type JsonObject } from '../../../core/json.js';
import { packTree } from '../../../records/packed-tree.js';
import type { Address } from '../../../records/study.js';
import { FileStore } from '../storage/file-store.js';
import { badStoredState } from '../storage/stored-item.js';
import { forgetLists, type Source } from './game-list.js';
import { gameText, readGameText, type GameText } from './game-text.js';
import type { RecordFile } from './record-file.js';

/** Another tab may have stored a file that its saved work does not name yet. */
const GRACE_MS = 600_000;

const files = new FileStore('records');

const place = {
  name: v.string(),
  key: v.string(),
  settings: v.custom<JsonObject>(isRecord),
  index: v.number(),
  address: v.array(v.string()),
};

/** Version 2 keeps a changed game as its tree. Version 1, which has no number, kept its text. */
const storedWork = v.union([
  v.object({
    ...place,
    version: v.literal(2),
    edits: v.array(v.object({ game: v.number(), tree: v.custom<Json>(Array.isArray) })),
  }),
  v.object({ ...place, edits: v.array(v.object({ game: v.number(), ...gameText.entries })) }),
]);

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
  const edits = Array.from(file.notes, ([game, tree]) => ({ game, tree }));
  return { version: 2, name, key, settings, edits, index, address };
}

/** `open` lists the games of a source. */
export async function readStored(
  data: unknown,
  open: (source: Source) => Promise<RecordFile>,
): Promise<Bookmark> {
  const read = v.safeParse(storedWork, data);
  if (!read.success) throw badStoredState();
  const { name, key, settings, edits, index, address } = read.output;
  const file = await open({ name, key, settings, bytes: await files.read(key) });
  for (const edit of edits) {
    if (!file.games[edit.game]) throw badStoredState();
    await file.setNotes(edit.game, 'tree' in edit ? edit.tree : await treeIn(edit));
  }
  return { file, index, address };
}

async function treeIn(text: GameText): Promise<Json> {
  const study = await (await readGameText(text)).record.study();
  if (!study) throw badStoredState();
  return packTree(study.root);
}

/** Stores a file, and lets go of those that no saved work names any more. */
export async function storeBytes(
  { key, bytes }: Source,
  savedWork: readonly string[],
): Promise<void> {
  const isUnwanted = (other: string) =>
    !savedWork.some((json) => json.includes(JSON.stringify(other))) &&
    Date.now() - parseInt(other, 10) > GRACE_MS;
  for (const other of await files.names()) if (isUnwanted(other)) await files.remove(other);
  await forgetLists(isUnwanted).catch(() => {});
  await files.write(key, bytes);
}
