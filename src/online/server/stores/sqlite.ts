import { closeSync, openSync } from 'node:fs';
import Database from 'libsql';
import { GridwrightError } from '../../../core/error.js';
import { isRecord } from '../../../core/json.js';
import { causeOf } from '../../../node/files.js';
import type { Store } from './store.js';

/** "grid" in ASCII, by which a file is known to be ours. */
const APPLICATION_ID = 0x67_72_69_64;
const VERSION = 1;
const SCHEMA = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS entries (
    table_id TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (table_id, position));
  CREATE TABLE IF NOT EXISTS unfinished (table_id TEXT PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS by_due_at ON unfinished (due_at);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
  COMMIT`;
const LENGTH = '(SELECT coalesce(max(position) + 1, 0) FROM entries WHERE table_id = ?1)';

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
  #waiting: Write[] = [];

  constructor(file: string) {
    try {
      // Only its owner may read it: it holds the racks and the bags of games in play.
      if (file !== ':memory:') closeSync(openSync(file, 'a', 0o600));
      this.#database = new Database(file, { timeout: 1000 });
      this.#prepareFile(file);
    } catch (error) {
      if (error instanceof GridwrightError) throw error;
      throw new GridwrightError('bad-store', `Cannot keep tables here: ${causeOf(error)}.`, {
        file,
      });
    }
  }

  append(table: string, length: number, entry: string, dueAt?: number): Promise<boolean> {
    return this.#write(() => {
      if (
        !this.#run(
          `INSERT INTO entries SELECT ?1, ?2, ?3 WHERE ?2 = ${LENGTH}`,
          table,
          length,
          entry,
        )
      )
        return false;
      if (dueAt === undefined) this.#run('DELETE FROM unfinished WHERE table_id = ?1', table);
      else this.#run('INSERT OR REPLACE INTO unfinished VALUES (?1, ?2)', table, dueAt);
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
      this.#run('DELETE FROM entries WHERE table_id = ?1', table);
      this.#run('DELETE FROM unfinished WHERE table_id = ?1', table);
      return true;
    });
  }

  async postpone(table: string, dueAt: number, length = -1): Promise<void> {
    const sql = `UPDATE unfinished SET due_at = ?2 WHERE table_id = ?1 AND ?3 IN (-1, ${LENGTH})`;
    await this.#write(() => this.#run(sql, table, dueAt, length));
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

  async close(): Promise<void> {
    this.#commit();
    // The driver keeps the file open until its statements are collected, so it would not do this.
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#statements.clear();
    this.#database.close();
  }

  #prepareFile(file: string): void {
    const isEmpty = this.#value('SELECT count(*) FROM sqlite_schema') === 0;
    if (!isEmpty && this.#value('PRAGMA application_id') !== APPLICATION_ID) {
      throw new GridwrightError('bad-store', 'This database belongs to another program.', { file });
    }
    const version = isEmpty ? VERSION : Number(this.#value('PRAGMA user_version'));
    if (version !== VERSION) {
      const message = `These tables are in format version ${version}, and this release reads version ${VERSION}.`;
      throw new GridwrightError('unsupported-version', message, { file });
    }
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (isEmpty) this.#database.exec(SCHEMA);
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
      for (const [index, write] of batch.entries()) write.resolve(results[index] ?? false);
    } catch (error) {
      for (const write of batch) write.reject(error);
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
