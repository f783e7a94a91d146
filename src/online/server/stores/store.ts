export const DEFAULT_DATA_FILE = 'gridwright-tables.db';

/** Where the logs of tables are kept. Whatever it rejects with means that it is down or full. */
export interface Store {
  /** Whether other processes write to it too. */
  readonly isShared: boolean;

  /**
   * Compare-and-swap: adds `entry` only if the log has `length` entries, and resolves once that is
   * stored. `dueAt` is when `due` should next name the table, and is left out once it is finished.
   */
  append(table: string, length: number, entry: string, dueAt?: number): Promise<boolean>;
  /** The entries from index `from` on. */
  read(table: string, from: number): Promise<string[]>;
  /** Deletes a table, if its log still has `length` entries. */
  remove(table: string, length: number): Promise<boolean>;
  /** Sets when an unfinished table is due, if its log still has `length` entries or none is given. */
  postpone(table: string, dueAt: number, length?: number): Promise<void>;
  /** Up to `most` tables whose time has come. */
  due(now: number, most: number): Promise<string[]>;
  countUnfinished(): Promise<number>;
  close(): Promise<void>;
}
