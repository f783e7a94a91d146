import { closeSync, existsSync, openSync, realpathSync } from 'node:fs';
import Database from 'libsql';
import { GridwrightError } from '../../../core/error.js';
import { isRecord } from '../../../core/json.js';
import { causeOf } from '../../../node/files.js';
import { OUTAGES_KEPT, parseOutage, type Indexes, type Outage, type Store } from './store.js';

/** "grid" in ASCII, by which a file is known to be ours. */
const APPLICATION_ID = 0x67_72_69_64;
const VERSION = 2;
/** This also brings a file of version 1 up to date: that has only `entries` and `unfinished`. */
const SCHEMA = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS entries (
    table_id TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (table_id, position));
  CREATE TABLE IF NOT EXISTS unfinished (table_id TEXT PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS by_due_at ON unfinished (due_at);
  CREATE TABLE IF NOT EXISTS listed (table_id TEXT NOT NULL UNIQUE, listing TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS outages (ended_at INTEGER PRIMARY KEY, began_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS heartbeat AS SELECT 0 AS at;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
  COMMIT`;
const LENGTH = '(SELECT coalesce(max(position) + 1, 0) FROM entries WHERE table_id = ?1)';
/** At a wrong length the position is null, and so is ignored. `INSERT … SELECT` takes twice as long. */
const APPEND = `INSERT OR IGNORE INTO entries VALUES (?1, (SELECT ?2 WHERE ?2 = ${LENGTH}), ?3)`;
const DUE_SOONER =
  'INSERT INTO unfinished VALUES (?1, ?2) ON CONFLICT DO UPDATE SET due_at = ?2 WHERE ?2 < due_at';
/** After this long without a move, the write-ahead log is copied into the file itself. */
const IDLE_MS = 50;

interface Write {
  run(): boolean;
  resolve(result: boolean): void;
  reject(error: unknown): void;
}

/** Tables in one SQLite file. All the writes of one turn of the event loop share a sync to disk. */
export class SqliteStore implements Store {
  readonly isShared = false;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  /** Tables that the file is known to have as due by these times. */
  readonly #dueBy = new Map<string, number>();
  #lock: Database.Database | undefined;
  #waiting: Write[] = [];
  #hasNewMoves = false;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(file: string) {
    try {
      if (file !== ':memory:') this.#lock = lock(file);
      this.#database = new Database(file, { timeout: 1000 });
      this.#prepareFile(file);
    } catch (error) {
      this.#unlock();
      if (error instanceof GridwrightError) throw error;
      throw new GridwrightError('bad-store', `Cannot keep tables here: ${causeOf(error)}.`, {
        file,
      });
    }
  }

  append(
    table: string,
    length: number,
    entries: readonly string[],
    { dueAt, listing }: Indexes,
  ): Promise<boolean> {
    return this.#write(() => {
      if (!entries.every((entry, index) => this.#run(APPEND, table, length + index, entry)))
        return false;
      this.#setDue(table, dueAt);
      this.#hasNewMoves = true;
      if (listing === null) this.#run('DELETE FROM listed WHERE table_id = ?1', table);
      else if (listing) this.#run('INSERT OR REPLACE INTO listed VALUES (?1, ?2)', table, listing);
      return true;
    });
  }

  async read(table: string, from: number): Promise<string[]> {
    return this.#column(
      'SELECT entry AS item FROM entries WHERE table_id = ?1 AND position >= ?2 ORDER BY position',
      table,
      from,
    );
  }

  remove(table: string, length: number): Promise<boolean> {
    return this.#write(() => {
      if (this.#value(`SELECT ${LENGTH}`, table) !== length) return false;
      this.#dueBy.delete(table);
      for (const name of ['entries', 'unfinished', 'listed'])
        this.#run(`DELETE FROM ${name} WHERE table_id = ?1`, table);
      return true;
    });
  }

  async postpone(table: string, dueAt: number, length = -1): Promise<void> {
    const sql = `UPDATE unfinished SET due_at = ?2 WHERE table_id = ?1 AND ?3 IN (-1, ${LENGTH})`;
    await this.#write(() => {
      this.#dueBy.delete(table);
      return this.#run(sql, table, dueAt, length);
    });
  }

  async due(now: number, most: number): Promise<string[]> {
    return this.#column(
      `SELECT table_id AS item FROM unfinished WHERE due_at <= ?1 ORDER BY due_at LIMIT ?2`,
      now,
      most,
    );
  }

  async countUnfinished(): Promise<number> {
    return Number(this.#value('SELECT count(*) FROM unfinished'));
  }

  async listed(most: number): Promise<[string, string][]> {
    const sql = `SELECT table_id || ' ' || listing AS item FROM listed ORDER BY rowid DESC LIMIT ?1`;
    return this.#column(sql, most).map((row) => {
      const space = row.indexOf(' ');
      return [row.slice(0, space), row.slice(space + 1)];
    });
  }

  async heartbeat(now: number, gapMs: number, since: number): Promise<Outage[]> {
    await this.#write(() => {
      // It writes the pages that a move would, so it fails whenever a move would.
      this.#run(`INSERT INTO entries VALUES ('', 0, '')`);
      this.#run(`DELETE FROM entries WHERE table_id = ''`);
      const outage =
        'INSERT OR IGNORE INTO outages SELECT ?1, at FROM heartbeat WHERE ?1 - at > ?2';
      if (this.#run(outage, now, gapMs)) {
        const oldest = 'SELECT ended_at FROM outages ORDER BY ended_at DESC LIMIT 1 OFFSET ?1';
        this.#run(`DELETE FROM outages WHERE ended_at <= (${oldest})`, OUTAGES_KEPT);
      }
      return this.#run('UPDATE heartbeat SET at = ?1', now);
    });
    const sql = `SELECT began_at || ' ' || ended_at AS item FROM outages WHERE ended_at > ?1 ORDER BY ended_at`;
    return this.#column(sql, since).map(parseOutage);
  }

  async close(): Promise<void> {
    if (!this.#database.open) return;
    this.#commit();
    // The driver keeps the file open until its statements are collected, so it would not do this.
    this.#checkpoint('TRUNCATE');
    this.#statements.clear();
    this.#database.close();
    this.#unlock();
  }

  /** A table that comes due too soon is postponed then, which saves a write for most moves. */
  #setDue(table: string, dueAt: number | undefined): void {
    if (dueAt === undefined) {
      this.#run('DELETE FROM unfinished WHERE table_id = ?1', table);
      this.#dueBy.delete(table);
    } else if (dueAt < (this.#dueBy.get(table) ?? Infinity)) {
      this.#run(DUE_SOONER, table, dueAt);
      this.#dueBy.set(table, dueAt);
    }
  }

  #checkpointWhenIdle(): void {
    this.#hasNewMoves = false;
    (this.#idleTimer ??= setTimeout(() => this.#checkpoint('PASSIVE'), IDLE_MS).unref()).refresh();
  }

  #checkpoint(mode: 'PASSIVE' | 'TRUNCATE'): void {
    try {
      if (this.#database.open) this.#database.exec(`PRAGMA wal_checkpoint(${mode})`);
    } catch {
      // The disk is full. The moves stay in the write-ahead log, which the next start reads.
    }
  }

  #unlock(): void {
    this.#lock?.exec('ROLLBACK');
    this.#lock?.close();
  }

  #prepareFile(file: string): void {
    const isEmpty = this.#value('SELECT count(*) FROM sqlite_schema') === 0;
    if (!isEmpty && this.#value('PRAGMA application_id') !== APPLICATION_ID) {
      throw new GridwrightError('bad-store', 'This database belongs to another program.', { file });
    }
    const version = isEmpty ? 0 : Number(this.#value('PRAGMA user_version'));
    if (version > VERSION) {
      const message = `These tables are in format version ${version}, and this release reads up to version ${VERSION}.`;
      throw new GridwrightError('unsupported-version', message, { file });
    }
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (version < VERSION) this.#database.exec(SCHEMA);
  }

  #write(run: () => boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ run, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const batch = this.#waiting;
    if (batch.length === 0) return;
    this.#waiting = [];
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      const results = batch.map((write) => write.run());
      this.#database.exec('COMMIT');
      if (this.#hasNewMoves) this.#checkpointWhenIdle();
      for (const [index, write] of batch.entries()) write.resolve(results[index] ?? false);
    } catch (error) {
      for (const write of batch) write.reject(error);
      this.#dueBy.clear();
      // A statement that failed is left half run, and would go on with its old values.
      this.#statements.clear();
      if (this.#database.open && this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** Whether it changed a row. */
  #run(sql: string, ...values: (string | number)[]): boolean {
    return this.#statement(sql).run(values).changes > 0;
  }

  #value(sql: string, ...values: (string | number)[]): unknown {
    const row = this.#statement(sql).get(values);
    return isRecord(row) ? Object.values(row)[0] : undefined;
  }

  /** Fetched as one value, since the driver's row sets hold native memory until they are collected. */
  #column(sql: string, ...values: (string | number)[]): string[] {
    const lines = this.#value(`SELECT group_concat(item, char(10)) FROM (${sql})`, ...values);
    return typeof lines === 'string' ? lines.split('\n') : [];
  }
}

/**
 * Holds a transaction on an empty database beside `file`. The system lets go of it however the
 * process ends, and `file` itself stays open to backups.
 */
function lock(file: string): Database.Database {
  // Only its owner may read it: it holds the secrets of games in play.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const database = new Database(`${realpathSync(file)}-lock`, { timeout: 500 });
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    if (!isRecord(error) || error.code !== 'SQLITE_BUSY') throw error;
    const message = 'Another host is using this file. To share tables, give both hosts one Redis.';
    throw new GridwrightError('store-in-use', message, { file });
  }
}
