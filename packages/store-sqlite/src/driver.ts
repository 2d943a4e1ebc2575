// The driver ships its binaries, so it installs without a script or a compiler. This file makes up for its gaps.
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";

export type Value = string | number | Uint8Array | null;

interface Prepared {
  statement: StatementSyncInstance;
  /** The columns in which bytes stand for a text that holds a NUL. */
  texts: number[];
}

/** A parameter, or a literal or a comment in which a question mark is none. */
const PARAMETER = /'[^']*'|"[^"]*"|--.*|\?/g;
const QUERY = /^\s*(SELECT|WITH)\b/i;

const holdsNul = (value: Value | undefined): value is string => typeof value === "string" && value.includes("\0");

/**
 * A connection whose rows are arrays. The driver ends a text at its first NUL, in both directions, so such a text crosses
 * as bytes and SQLite casts it. That sets two rules: parameters are bare question marks, and a query returns bytes only
 * from a column that is declared as a BLOB. What `RETURNING` or a pragma gives is not protected.
 */
export class Driver {
  readonly #native: DatabaseSyncInstance;
  readonly #prepared = new Map<string, Prepared>();

  constructor(file: string, timeout: number) {
    this.#native = new DatabaseSync(file, { timeout, returnArrays: true, allowExtension: true });
  }

  get inTransaction(): boolean {
    return this.#native.isTransaction;
  }

  rows(sql: string, values: Value[]): Value[][] {
    const [{ statement, texts }, bound] = this.#bind(sql, values);
    const rows: Value[][] = statement.all(...bound);
    for (const row of rows) {
      for (const column of texts) {
        const cell = row[column];
        if (typeof cell === "object" && cell !== null) row[column] = Buffer.from(cell).toString();
      }
    }
    return rows;
  }

  run(sql: string, values: Value[]): ReturnType<StatementSyncInstance["run"]> {
    const [{ statement }, bound] = this.#bind(sql, values);
    return statement.run(...bound);
  }

  /** Any number of statements, without parameters. */
  exec(sql: string): void {
    this.#native.exec(sql);
  }

  define(name: string, body: (...values: never[]) => Value): void {
    this.#native.function(name, body as (...values: unknown[]) => Value);
  }

  loadExtension(file: string): void {
    this.#native.enableLoadExtension(true);
    this.#native.loadExtension(file);
    this.#native.enableLoadExtension(false);
  }

  /** Statements cannot be finalized, so SQLite lets go of the file only when they have been collected. */
  close(): void {
    this.#prepared.clear();
    if (this.#native.isOpen) this.#native.close();
  }

  #bind(sql: string, values: Value[]): [Prepared, Value[]] {
    if (!values.some(holdsNul)) return [this.#prepare(sql), values];
    let at = 0;
    const cast = sql.replace(PARAMETER, (found) =>
      found === "?" && holdsNul(values[at++]) ? "CAST(? AS TEXT)" : found,
    );
    // It is not kept, since each pattern of such values has a statement of its own.
    return [this.#compile(cast), values.map((value) => (holdsNul(value) ? Buffer.from(value) : value))];
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      prepared = this.#compile(sql);
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }

  #compile(sql: string): Prepared {
    const statement = this.#native.prepare(sql);
    const types = QUERY.test(sql) ? statement.columns().map(({ type }) => type) : [];
    const texts = types.flatMap((type, column) => (type === "INTEGER" || type === "BLOB" ? [] : [column]));
    if (texts.length === 0) return { statement, texts };
    const names = types.map((_, column) => `cell${column}`);
    const cells = names.map((name, column) =>
      texts.includes(column) ? `iif(instr(${name}, char(0)), CAST(${name} AS BLOB), ${name})` : name,
    );
    // With an OFFSET on it, SQLite runs a subquery as it is written and hands its rows on in order.
    const whole = `WITH answer (${names}) AS (SELECT * FROM (${sql}\n) LIMIT -1 OFFSET 0) SELECT ${cells} FROM answer`;
    return { statement: this.#native.prepare(whole), texts };
  }
}
