/** The stored form of a table: a log that only grows, and that any process can replay. */
import { createHash } from 'node:crypto';
import { GridwrightError } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import type { Player } from '../../core/game/rules.js';
import type { SavedMatch } from '../../core/game/saved-match.js';
import type { Stamp } from '../client/protocol.js';
import type { TimeControl } from '../../session/types.js';

export const TABLE_FORMAT = { format: 'gridwright-table', version: 1 } as const;

export interface Sitter {
  readonly name?: string;
  /** The hash of the ticket's secret, which is itself never stored. */
  readonly ticket: string;
}

/** `at` is in milliseconds since 1970, by the host's clock. */
interface Timed {
  readonly at: number;
}

/** The first entry of every log. */
export interface Opening extends Timed, Readonly<typeof TABLE_FORMAT> {
  readonly game: string;
  readonly options: JsonObject;
  /** Those of the options that a client chose, and that everyone may see. */
  readonly chosen: JsonObject;
  readonly clock?: TimeControl;
  /** The match before its first move, with the numbers that dealt it. */
  readonly deal: SavedMatch;
  readonly sitters: readonly (Sitter | null)[];
}

type StoredAction =
  | { readonly type: 'move'; readonly text: string; readonly rolls?: readonly string[] }
  | { readonly type: 'resign' | 'draw' | 'take-back' | 'decline' }
  | { readonly type: 'rematch'; readonly next?: string };

export type SeatEntry = Timed & Stamp & StoredAction & { readonly player: Player };

export type Entry =
  | SeatEntry
  | (Timed & Sitter & { readonly type: 'sit'; readonly player: Player })
  | (Timed & { readonly type: 'out-of-time' | 'broken' });

export function hashOfTicket(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The same for the same secret, so that an `open` that is sent twice makes one table. */
export function tableOpenedBy(secret: string): string {
  return hashOfTicket(`table of ${secret}`).slice(0, 22);
}

/* oxlint-disable no-unsafe-type-assertion -- only a host writes these, and replaying checks them */
export function parseOpening(line: string): Opening {
  const opening = JSON.parse(line) as Omit<Opening, 'version'> & { readonly version: number };
  if (opening.version === TABLE_FORMAT.version) return opening as Opening;
  const message = `The table is in format version ${opening.version}, and this release reads version ${TABLE_FORMAT.version}.`;
  throw new GridwrightError('unsupported-version', message);
}

export function parseEntry(line: string): Entry {
  return JSON.parse(line) as Entry;
}
