import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dump, dumpOf, publish, unit } from "../../../test/contract/rows.js";
import { storeContract } from "../../../test/contract/store-contract.js";
import { scratch } from "../../../test/support/projects.js";
import { runSql } from "../../../test/support/sqlite.js";
import { Database } from "./database.js";
import { MIGRATIONS } from "./format.js";
import { openSqliteStore } from "./index.js";

const newFile = () => join(scratch(), "data", "store.db");
const failsWith = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

describe("the contract", () => storeContract(() => openSqliteStore(newFile())));

test("a later format is reached by migration, and then refused untouched by this one", async () => {
  const file = newFile();
  const store = openSqliteStore(file);
  await publish(store, [unit("a.ts")]);
  await store.close();

  const later = new Database(file, [...MIGRATIONS, "ALTER TABLE units ADD COLUMN extra DEFAULT 7"]);
  expect(later.rows("SELECT path, extra FROM units")).toEqual([["a.ts", 7]]);
  later.close();

  const before = readFileSync(file);
  expect(() => openSqliteStore(file)).toThrow(failsWith("STORE_FORMAT", "Upgrade codereach"));
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a file that is not ours, a damaged one and a folder that cannot be made each name the remedy", () => {
  const folder = scratch();
  runSql(join(folder, "foreign.db"), "CREATE TABLE theirs (x)");
  writeFileSync(join(folder, "damaged.db"), "not a database ".repeat(100));

  expect(() => openSqliteStore(join(folder, "foreign.db"))).toThrow(failsWith("STORE_FORMAT", "another program"));
  expect(() => openSqliteStore(join(folder, "damaged.db"))).toThrow(failsWith("STORE_DAMAGED", "move it aside"));
  expect(() => openSqliteStore(join(folder, "damaged.db", "x.db"))).toThrow(
    failsWith("BAD_SETTINGS", "CODEREACH_HOME"),
  );
});

test("a full disk names the remedy and keeps what was stored", () => {
  const db = new Database(newFile());
  const put = (key, size) =>
    db.write(() => db.run("INSERT INTO records VALUES ('s', ?, ?, NULL)", key, "x".repeat(size)));
  put("small", 1);
  db.pragma(`max_page_count = ${db.column("PRAGMA page_count")}`);

  expect(() => put("large", 100_000)).toThrow(failsWith("STORE_FULL", "Free some space"));
  expect(db.column("SELECT key FROM records")).toEqual(["small"]);
  db.close();
});

test("the file does not grow with the number of updates", async () => {
  const file = newFile();
  const sizeAfter = async (from: number, to: number) => {
    const store = openSqliteStore(file);
    for (let n = from; n < to; n++) {
      const names = Array.from({ length: 40 }, (_, index) => `name${n}x${index}`);
      const written = unit("a.ts", { text: names.join("\n"), declares: names });
      const pin = await publish(store, [written]);
      await store.collect({ now: Date.now(), replacedBefore: Date.now() + 1, putBefore: Date.now() + 1 });
      expect(await dump(store, pin)).toEqual(dumpOf([written]));
    }
    await store.close();
    return statSync(file).size;
  };

  const early = await sizeAfter(100, 130);
  expect(await sizeAfter(130, 400)).toBeLessThan(early * 1.25);
});
