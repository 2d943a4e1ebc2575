import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../test/support/projects.js";
import { Database } from "./database.js";

function open(file = join(scratch(), "store.db")) {
  const db = new Database(file, ["CREATE TABLE t (id INTEGER PRIMARY KEY, text TEXT, data BLOB)"]);
  onTestFinished(() => db.close());
  return db;
}
const TEXTS = ["a\0b", "a\0c", "a", "\0", "", "\uFEFFé\0🦆\0"];

test("a text with a NUL is stored whole, as text, and is found and read whole", () => {
  const db = open();
  for (const text of TEXTS) db.run("INSERT INTO t (data, text) VALUES (?, ?)", Buffer.from(text), text);

  // This is how the first release's driver stored them.
  expect(db.column("SELECT count(*) FROM t WHERE typeof(text) = 'text' AND CAST(text AS BLOB) = data")).toEqual([6]);
  expect(db.rows("SELECT text, data FROM t ORDER BY id DESC")).toEqual(
    TEXTS.toReversed().map((text) => [text, new TextEncoder().encode(text)]),
  );
  expect(db.rows("SELECT '?', id, ? || text, 0.5, NULL FROM t WHERE text = ? -- why?", "x", "a\0c")).toEqual([
    ["?", 2, "xa\0c", 0.5, null],
  ]);
  const listed = "SELECT DISTINCT text FROM json_each(?) CROSS JOIN t ON text = value ORDER BY 1 LIMIT 3";
  expect(db.column(listed, JSON.stringify(TEXTS))).toEqual(["", "\0", "a"]);
});

test("a failure among the rows of a statement is explained, and its transaction is undone", () => {
  const db = open();
  db.pragma(`max_page_count = ${db.column("PRAGMA page_count")}`);
  const fill = () => db.rows("INSERT INTO t (data) VALUES (zeroblob(100000)) RETURNING id");
  const failing = (work) => () => db.write(() => [db.run("INSERT INTO t (text) VALUES ('lost')"), work()]);

  expect(failing(fill)).toThrow(expect.objectContaining({ code: "STORE_FULL" }));
  expect(failing(() => db.rows("SELECT ? ->> 1", "[1,"))).toThrow(expect.objectContaining({ code: "STORE_DAMAGED" }));
  expect(db.column("SELECT text FROM t")).toEqual([]);
});

test("a lock that another connection holds is explained", () => {
  const file = join(scratch(), "store.db");
  const [first, second] = [open(file), open(file)];
  second.pragma("busy_timeout = 0");

  first.write(() => {
    for (const call of [() => second.write(() => {}), () => second.rows("DELETE FROM t RETURNING id")]) {
      expect(call).toThrow(expect.objectContaining({ code: "UNAVAILABLE" }));
    }
  });
});

test("once it is closed, the file holds everything without its log", () => {
  const file = join(scratch(), "store.db");
  const db = open(file);
  db.run("INSERT INTO t (text) VALUES ('kept')");
  db.close();
  copyFileSync(file, `${file}.copy`);

  expect(open(`${file}.copy`).column("SELECT text FROM t")).toEqual(["kept"]);
});
