/** The stored form of a table: a log that only grows, and that any process can replay. */
import { createHash } from 'node:crypto';
import { GridwrightError } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import type { Player } from '../../../core/game/rules.js';
import type { Departure, Luck, SavedMatch } from '../../../core/game/saved-match.js';
import type { Gesture, TimeControl } from '../../../session/types.js';
import type { Stamp } from '../../client/protocol.js';

export const TABLE_FORMAT = { format: 'gridwright-table', version: 2 } as const;

export interface Person {
  readonly name?: string;
  /** The hash of the ticket's secret, which is itself never stored. */
  readonly ticket: string;
}

export type Sitter = Person | { readonly bot: string };

/** The first entry of every log. */
export interface Opening {
  readonly format: typeof TABLE_FORMAT.format;
  readonly version: number;
  readonly at: number;
  readonly game: string;
  readonly options: JsonObject;
  /** Those of the options that a client chose, and that everyone may see. */
  readonly chosen: JsonObject;
  readonly clock?: TimeControl;
  readonly listed?: boolean;
  /** The match before its first move, with the numbers that dealt it. */
  readonly deal: SavedMatch;
  readonly sitters: readonly (Sitter | null)[];
}

/** What one seat does. A bot's move has no stamp. */
export type SeatEvent = Partial<Stamp> & { readonly player: Player } & (
    | ({ readonly type: 'move'; readonly text: string } & Luck)
    /** The last step of a turn, which waits to be confirmed. */
    | { readonly type: 'hold'; readonly gesture: Gesture }
    | { readonly type: 'undo-step' | 'resign' | 'draw' | 'take-back' | 'decline' | 'leave' }
    | { readonly type: 'rematch'; readonly next?: string }
    | { readonly type: 'seat-bot'; readonly seat: Player; readonly bot?: string }
    | {
        readonly type: 'claim';
        readonly against: readonly Player[];
        /** Those of them who were not there, and so need only come back. */
        readonly away: readonly Player[];
        readonly waitMs: number;
      }
  );

export type TableEvent =
  | SeatEvent
  | (Person & { readonly type: 'sit'; readonly player: Player })
  | { readonly type: 'arrive'; readonly players: readonly Player[] }
  | { readonly type: 'out-of-time' | 'abandoned' | 'broken' }
  /** In a log that began under an earlier version, the entries after this are of `version`. */
  | { readonly type: 'upgrade'; readonly version: number };

export type Entry = TableEvent & {
  /** In milliseconds since 1970, by the host's clock. */
  readonly at: number;
  /** How much of the time since the last entry was charged to nobody. */
  readonly freeMs?: number;
  /** The chance that went into anyone's leaving. */
  readonly departures?: readonly Departure[];
};

export function hashOfTicket(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The same for the same secret, so that an `open` that is sent twice makes one table. */
export function tableOpenedBy(secret: string): string {
  return hashOfTicket(`table of ${secret}`).slice(0, 22);
}

export function requireKnownVersion(version: number): void {
  if (version <= TABLE_FORMAT.version) return;
  const message = `The table is in format version ${version}, and this release reads up to version ${TABLE_FORMAT.version}.`;
  throw new GridwrightError('unsupported-version', message);
}

/* oxlint-disable no-unsafe-type-assertion -- only a host writes these, and replaying checks them */
export function parseOpening(line: string): Opening {
  const opening = JSON.parse(line) as Opening;
  requireKnownVersion(opening.version);
  return opening;
}

export function parseEntry(line: string): Entry {
  return JSON.parse(line) as Entry;
}
