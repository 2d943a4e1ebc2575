import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { CodereachError } from "@codereach/model";
import { Driver, type Value } from "./driver.js";
import { BUSY_TIMEOUT_MS, explain, isBusy } from "./failures.js";
import { APPLICATION_ID, JOURNAL_LIMIT, MIGRATIONS } from "./format.js";

/** The page cache, in KiB. With the default of 2,000, writing a graph reads its indexes again and again. */
const CACHE_KIB = 16_000;

/** One connection, with its file in the current format and SQLite's failures turned into ours. */
export class Database {
  readonly #file: string;
  readonly connection: Driver;

  constructor(file: string, migrations = MIGRATIONS) {
    this.#file = file;
    this.connection = this.#guarded(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      return new Driver(file, BUSY_TIMEOUT_MS);
    });
    try {
      this.#guarded(() => this.#prepareFile(migrations));
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  /** Rows are arrays, in the order of the selected columns. */
  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.#guarded(() => this.connection.rows(sql, values) as Row[]);
  }

  row<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.rows<Row>(sql, ...values)[0];
  }

  column<T extends Value>(sql: string, ...values: Value[]): T[] {
    return this.rows<[T]>(sql, ...values).map(([value]) => value);
  }

  /** The number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#guarded(() => this.connection.run(sql, values).changes);
  }

  /** The new row's id. */
  insert(sql: string, ...values: Value[]): number {
    return this.#guarded(() => Number(this.connection.run(sql, values).lastInsertRowid));
  }

  /** Takes the write lock first, since a transaction that upgrades from reading fails instead of waiting. */
  write<T>(work: () => T): T {
    if (this.connection.inTransaction) return work();
    return this.#guarded(() => {
      this.run("BEGIN IMMEDIATE");
      try {
        const result = work();
        this.run("COMMIT");
        return result;
      } finally {
        // After some failures, SQLite has rolled back by itself.
        if (this.connection.inTransaction) this.run("ROLLBACK");
      }
    });
  }

  pragma(text: string): void {
    this.#guarded(() => this.connection.exec(`PRAGMA ${text}`));
  }

  /** Gives free pages back to the file system. */
  shrink(): void {
    this.pragma("incremental_vacuum");
  }

  /** Empties the log into the file, unless another process is using it. The driver may close too late to do that. */
  close(): void {
    try {
      this.connection.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // On a full or damaged disk the log stays, and the next connection reads it.
    }
    this.connection.close();
  }

  #prepareFile(migrations: readonly string[]): void {
    const version = this.#format(migrations.length);
    if (version === 0) this.pragma("auto_vacuum = INCREMENTAL");
    this.#enterWalMode();
    this.pragma("synchronous = NORMAL");
    this.pragma(`cache_size = -${CACHE_KIB}`);
    this.pragma(`journal_size_limit = ${JOURNAL_LIMIT + migrations.length}`);
    if (version === migrations.length) return;
    this.write(() => {
      for (const step of migrations.slice(this.#format(migrations.length))) this.connection.exec(step);
      this.pragma(`application_id = ${APPLICATION_ID}`);
      this.pragma(`user_version = ${migrations.length}`);
    });
  }

  /** Only reads, so that a file which we refuse stays untouched. */
  #format(newest: number): number {
    const [owner, version = 0, tables] =
      this.row<[number, number, number]>(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
      ) ?? [];
    if (owner !== APPLICATION_ID && tables !== 0) {
      throw new CodereachError(
        "STORE_FORMAT",
        `${this.#file} belongs to another program. Choose another CODEREACH_HOME.`,
      );
    }
    if (version > newest) {
      throw new CodereachError(
        "STORE_FORMAT",
        `${this.#file} has format ${version}, and this codereach reads up to ${newest}. Upgrade codereach, or choose another CODEREACH_HOME.`,
      );
    }
    return version;
  }

  /** SQLite does not apply its busy time-out to this switch, which two first runs may attempt together. */
  #enterWalMode(): void {
    for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
      try {
        this.connection.exec("PRAGMA journal_mode = WAL");
        return;
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      }
    }
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explain(error, this.#file);
    }
  }
}
