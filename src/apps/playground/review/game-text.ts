/** One game as text, which is how it is stored, shared and sent to a worker. */
import * as v from 'valibot';
import { GridwrightError } from '../../../core/error.js';
import { isRecord, type JsonObject } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { RecordedGame } from '../../../records/format.js';
import { RecordLibrary } from '../../../records/library.js';
import { browserHost, loadDefinition, loadDefinitions } from '../games.js';

export const gameText = v.object({
  /** A file name, for its ending. */
  name: v.string(),
  text: v.string(),
  settings: v.custom<JsonObject>(isRecord),
});

export type GameText = v.InferOutput<typeof gameText>;

/** What a worker or a lent engine is sent. With the name of its `game`, it need load no other. */
export interface SentGame {
  readonly game: string;
  readonly record: GameText;
}

let last: { readonly key: string; readonly library: RecordLibrary } | undefined;

/** Without one of them, its files would be called unknown, so a failure to load is thrown. */
export function allDefinitions(): Promise<GameDefinition[]> {
  return loadDefinitions((error) => {
    throw error;
  });
}

/** The last library is kept, and with it any word list that it has loaded. */
export async function openLibrary(settings: JsonObject, game?: string): Promise<RecordLibrary> {
  const key = JSON.stringify([settings, game]);
  if (last?.key === key) return last.library;
  const definitions = game === undefined ? await allDefinitions() : [await loadDefinition(game)];
  const library = new RecordLibrary(definitions, settings, browserHost);
  last = { key, library };
  return library;
}

export async function readGameText(
  { name, text, settings }: GameText,
  game?: string,
): Promise<{ record: RecordedGame; definition: GameDefinition }> {
  const library = await openLibrary({ ...settings, encoding: 'utf-8' }, game);
  const { games, definition } = await library.read([new TextEncoder().encode(text)], name);
  const [record] = games;
  if (!record) throw new GridwrightError('no-games', 'There is no game in this file.');
  return { record, definition };
}
