import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { CodereachError, codeOf } from "@codereach/model";
import Sqlite from "better-sqlite3";
import { BUSY_TIMEOUT_MS, explain } from "./failures.js";
import { APPLICATION_ID, JOURNAL_LIMIT, MIGRATIONS } from "./format.js";

type Value = string | number | Buffer | null;

/** One connection, with prepared statements kept and SQLite's failures turned into ours. */
export class Database {
  readonly #file: string;
  readonly #statements = new Map<string, Sqlite.Statement<Value[]>>();
  readonly connection: Sqlite.Database;

  constructor(file: string, migrations = MIGRATIONS) {
    this.#file = file;
    this.connection = this.#guarded(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      return new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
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
    return this.#guarded(() => this.#statement(sql).all(...values) as Row[]);
  }

  row<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.#guarded(() => this.#statement(sql).get(...values) as Row | undefined);
  }

  column<T extends Value>(sql: string, ...values: Value[]): T[] {
    return this.rows<[T]>(sql, ...values).map(([value]) => value);
  }

  /** The number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#guarded(() => this.#statement(sql).run(...values).changes);
  }

  /** The new row's id. */
  insert(sql: string, ...values: Value[]): number {
    return this.#guarded(() => Number(this.#statement(sql).run(...values).lastInsertRowid));
  }

  /** Takes the write lock first, since a transaction that upgrades from reading fails instead of waiting. */
  write<T>(work: () => T): T {
    return this.#guarded(() => this.connection.transaction(work).immediate());
  }

  pragma(text: string): unknown {
    return this.#guarded(() => this.connection.pragma(text, { simple: true }));
  }

  /** Gives free pages back to the file system. */
  shrink(): void {
    this.#guarded(() => this.connection.exec("PRAGMA incremental_vacuum"));
  }

  #statement(sql: string): Sqlite.Statement<Value[]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare<Value[]>(sql);
      if (statement.reader) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #prepareFile(migrations: readonly string[]): void {
    const version = this.#format(migrations.length);
    if (version === 0) this.pragma("auto_vacuum = INCREMENTAL");
    this.#enterWalMode();
    this.pragma("synchronous = NORMAL");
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
        this.connection.pragma("journal_mode = WAL");
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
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
