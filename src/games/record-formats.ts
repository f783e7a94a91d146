import type { JsonObject } from '../base/json.js';
import type { Host } from '../game/host.js';
import { RecordLibrary } from '../records/library.js';
import { builtInDefinitions } from './built-in.js';

/** A reader for the records of every built-in game that has them. */
export async function openRecordLibrary(settings: JsonObject, host: Host): Promise<RecordLibrary> {
  const formats = (await builtInDefinitions()).flatMap(({ records }) => records ?? []);
  return RecordLibrary.open(formats, settings, host);
}
