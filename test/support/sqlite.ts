import { DatabaseSync } from "@photostructure/sqlite";

/** Changes a store behind the product's back, as another SQLite client would. */
export function runSql(file: string, sql: string): void {
  const db = new DatabaseSync(file, { timeout: 5000 });
  db.exec(sql);
  db.close();
}
