export const DEFAULT_DATA_FILE = 'gridwright-tables.db';
/** A store remembers this many outages. */
export const OUTAGES_KEPT = 10_000;

/** A time in which no host could take a move, in milliseconds since 1970. */
export type Outage = readonly [from: number, to: number];

export function parseOutage(text: string): Outage {
  const [from = 0, to = 0] = text.split(' ').map(Number);
  return [from, to];
}

/** What a store keeps about a table beside its log. */
export interface Indexes {
  /** `due` names the table by this time. It is left out once the game is finished. */
  readonly dueAt?: number;
  /** Its line in the list of open tables. `null` takes it off, and `undefined` changes nothing. */
  readonly listing?: string | null;
}

/** Where the logs of tables are kept. Whatever it rejects with means that it is down or full. */
export interface Store {
  /** Whether other processes write to it too. */
  readonly isShared: boolean;

  /** Compare-and-swap: adds all of `entries` if the log has `length`, and resolves once they are stored. */
  append(
    table: string,
    length: number,
    entries: readonly string[],
    indexes: Indexes,
  ): Promise<boolean>;
  /** The entries from index `from` on. */
  read(table: string, from: number): Promise<string[]>;
  /** Deletes a table, if its log still has `length` entries. */
  remove(table: string, length: number): Promise<boolean>;
  /** Sets when an unfinished table is due, if its log still has `length` entries or none is given. */
  postpone(table: string, dueAt: number, length?: number): Promise<void>;
  /** Up to `most` tables whose time has come. */
  due(now: number, most: number): Promise<string[]>;
  countUnfinished(): Promise<number>;
  /** Up to `most` listed tables, newest first. */
  listed(most: number): Promise<(readonly [table: string, listing: string])[]>;
  /**
   * Records that a move could be stored at `now`, and fails if not. More than `gapMs` since the last
   * heartbeat of any process is an outage. Resolves to the outages that ended after `since`, in order.
   */
  heartbeat(now: number, gapMs: number, since: number): Promise<Outage[]>;
  close(): Promise<void>;
}
