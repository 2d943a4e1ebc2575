import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { sqliteFileOf } from "@codereach/runtime/stores";
import { readSettings } from "@codereach/settings";
import { openSqliteStore } from "@codereach/store-sqlite";
import { Database } from "@codereach/store-sqlite/database";
import { MIGRATIONS } from "@codereach/store-sqlite/format";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { Product } from "../support/product.js";
import { scratch } from "../support/projects.js";
import { PROJECT, readReleased } from "./released.js";
import { upgradeContract } from "./upgrade-contract.js";

/** Gives the connection that loaded the dump, set up as the first release sets up its own. */
function load(home: string, sources = "/gone") {
  const file = sqliteFileOf(readSettings({ home }, {}));
  mkdirSync(dirname(file), { recursive: true });
  // A defensive connection may not fill the tables behind a full-text index.
  const db = new DatabaseSync(file, { defensive: false, timeout: 5000 });
  db.exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF; PRAGMA journal_size_limit = 8388608");
  db.exec(`BEGIN; ${readReleased("sqlite.sql").replaceAll("/SOURCES", sources)} COMMIT`);
  onTestFinished(() => void (db.isOpen && db.close()));
  return db;
}

upgradeContract(PROJECT.tokens.sqlite, async (home, sources) => {
  load(home, sources).close();
  return {};
});

test("a connection that the release opened before the migration can write nothing after it", async () => {
  const old = load(scratch());
  old.exec("INSERT INTO embeddings (content, model) SELECT id, 'before' FROM contents");
  const tables = ["repositories", "generations", "overlays", "units", "contents", "facts", "records", "embeddings"];
  const writes = tables.flatMap((table) => [
    old.prepare(`REPLACE INTO ${table} SELECT * FROM ${table}`),
    old.prepare(`INSERT OR IGNORE INTO ${table} SELECT * FROM ${table}`),
    old.prepare(`UPDATE ${table} SET rowid = rowid`),
    old.prepare(`DELETE FROM ${table}`),
  ]);
  await openSqliteStore(old.location()!).close();

  for (const write of writes) expect(() => write.run(), write.sourceSQL).toThrow("Upgrade codereach");
  expect(() => new Database(old.location()!, MIGRATIONS.slice(0, 2))).toThrow("Upgrade codereach");
});

test("a migration that is cut short changes nothing, and several processes then run it at once", async () => {
  const home = join(scratch(), "home");
  const old = load(home);
  expect(() => new Database(old.location()!, [...MIGRATIONS, "SELECT interrupted()"])).toThrow("interrupted");
  expect(old.prepare("PRAGMA user_version").get().user_version).toBe(2);

  const product = new Product({ CODEREACH_HOME: home });
  for (const listed of await Promise.all([1, 2, 3].map(() => product.cli(["token", "list"])))) {
    expect(listed).toContain("reader");
  }
  expect(old.prepare("PRAGMA user_version").get().user_version).toBe(MIGRATIONS.length);
});
