import type { Warning } from '../../../core/error.js';
import type { Player } from '../../../core/game/rules.js';
import type { RecordFault } from '../../../records/format.js';
import type { CrosswordPosition, CrosswordState, Play } from '../types.js';

/** A `#name text` line. The text of a note may run over several lines. */
export interface GcgPragma {
  readonly kind: 'pragma';
  readonly name: string;
  readonly text: string;
  readonly line?: number;
}

/** What happened in an event. `tiles` of an exchange may be only their number, such as `4`. */
export type GcgAction =
  | Play
  | { readonly kind: 'exchange' | 'end-rack'; readonly tiles: string }
  | { readonly kind: 'pass' | 'withdrawal' | 'challenge' | 'time' };

/** A `>nickname: RACK action score total` line. */
export interface GcgEvent {
  readonly kind: 'event';
  readonly nickname: string;
  /** As much of the rack as was recorded. */
  readonly rack: string;
  readonly action: GcgAction;
  readonly score: number;
  readonly total: number;
  /** Whatever follows the total, which is usually the cross-words. */
  readonly remark?: string;
  readonly line?: number;
}

/** An event as it was read, when its total may be missing. */
export type WrittenEvent = Omit<GcgEvent, 'total'> & { readonly total?: number };

/** One game of a GCG file, replayed up to its fault if it has one. */
export interface GcgGame {
  /** Its pragmas and events, in order. */
  readonly entries: readonly (GcgPragma | GcgEvent)[];
  /** Full names, in the order of the `#player` lines. */
  readonly players: readonly string[];
  /** Where the replay ended. Its `scores` are the totals, and its racks those of `#rack` lines. */
  readonly position: CrosswordPosition;
  readonly warnings: readonly Warning[];
  readonly fault?: RecordFault;
}

/** How far a record has come. */
export interface Progress {
  /** Its racks and bag are hidden tiles, as many as the players must hold. */
  readonly state: CrosswordState;
  /** Whether those numbers are known. With an empty bag, a position does not say who has what. */
  readonly hasRackSizes: boolean;
  /** Either player may take the first turn. */
  readonly hasBegun: boolean;
  /** Who made the last play that stands. */
  readonly lastToPlay?: Player;
  /** The rack that was recorded for the last turn. */
  readonly lastRack?: string;
  /** Whose rack, or bonus for going out, has been counted. */
  readonly counted: readonly Player[];
}
