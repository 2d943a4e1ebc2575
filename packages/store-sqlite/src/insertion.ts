import type { Database } from "./database.js";

export type Values = (string | number)[];

/** A call into SQLite costs more than the row that it inserts. */
const ROWS_PER_CALL = 50;

/** `values` holds the rows one after another. */
export function insertRows(db: Database, table: string, columns: number, values: Values): void {
  if (values.length === 0) return;
  const row = `(${Array(columns).fill("?")})`;
  let at = 0;
  for (const rows of [ROWS_PER_CALL, 1]) {
    // Without OR FAIL, SQLite would keep a journal to undo the one statement; the whole transaction is undone anyway.
    const sql = `INSERT OR FAIL INTO ${table} VALUES ${Array(rows).fill(row)}`;
    for (const size = rows * columns; at + size <= values.length; at += size)
      db.run(sql, ...values.slice(at, at + size));
  }
}
