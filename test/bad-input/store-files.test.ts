import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSqliteStore } from "@codereach/store-sqlite";
import { DatabaseSync } from "@photostructure/sqlite";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { dump, dumpOf, idOf, publish, unit } from "../contract/rows.js";
import { runs } from "../support/mutations.js";
import { scratch } from "../support/projects.js";
import { runSql } from "../support/sqlite.js";

const version = (word: string) =>
  Array.from({ length: 12 }, (_, n) =>
    unit(`f${n}.ts`, {
      text: `${word} ${n}\n`.repeat(40),
      declares: [word, "other"],
      uses: [{ from: word, to: idOf("f0.ts", "other") }],
    }),
  );
const [OLD, NEW] = [version("older"), version("newer")];
const noise = (seed: number, bytes: number) =>
  createHash("shake256", { outputLength: bytes }).update(`${seed}`).digest();

/** A store as a killed process leaves it: the old graph in the file, and the new one in the write-ahead log. */
let saved: { file: string; log: Buffer };
beforeAll(async () => {
  const live = join(scratch(), "live.db");
  let store = openSqliteStore(live);
  await publish(store, OLD);
  await store.close();
  store = openSqliteStore(live);
  await publish(store, NEW);
  saved = { file: `${live}.copy`, log: readFileSync(`${live}-wal`) };
  copyFileSync(live, saved.file);
  await store.close();
});

function storeOf(bytes: Buffer, log?: Buffer) {
  const file = join(scratch(), "index.db");
  writeFileSync(file, bytes);
  if (log) writeFileSync(`${file}-wal`, log);
  return file;
}

async function currentGraph(file: string) {
  const store = openSqliteStore(file);
  try {
    const [app] = await store.repositories();
    if (!app?.current) return null;
    const pin = { repo: "app", generation: app.current.number, overlay: null };
    const files = await store.read([pin]).files("app");
    await store.contents(files.map(({ contentHash }) => contentHash!));
    return await dump(store, pin);
  } finally {
    await store.close();
  }
}

test("a file that is cut short or has a page of noise gives its whole graph, or the remedy", async () => {
  const good = readFileSync(saved.file);
  const pageSize = good.readUInt16BE(16);
  let refused = 0;
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom("cut", "noise", "zeros"), async (seed, harm) => {
    const at = (seed % (good.length / pageSize)) * pageSize;
    const bytes = Buffer.from(harm === "cut" ? good.subarray(0, at + 100) : good);
    if (harm !== "cut") bytes.fill(harm === "noise" ? noise(seed, pageSize) : 0, at, at + pageSize);
    const outcome = await currentGraph(storeOf(bytes)).catch((error) => error);
    if (!(outcome instanceof Error)) return void expect(outcome).toEqual(dumpOf(OLD));
    expect(outcome).toMatchObject({ code: "STORE_DAMAGED", message: expect.stringContaining("codereach index") });
    refused++;
  });
  await fc.assert(property, runs(60));
  expect(refused).toBeGreaterThan(10);
});

test("a damaged write-ahead log leaves the graph before it", async () => {
  const good = readFileSync(saved.file);
  expect(await currentGraph(storeOf(good, saved.log))).toEqual(dumpOf(NEW));
  const property = fc.asyncProperty(fc.nat(saved.log.length - 64), fc.boolean(), async (at, cut) => {
    const log = cut ? saved.log.subarray(0, at) : Buffer.from(saved.log).fill(noise(at, 64), at, at + 64);
    expect(await currentGraph(storeOf(good, log))).toEqual(dumpOf(OLD));
  });
  await fc.assert(property, runs(15));
});

test("once the file is moved aside, the log that it left does no harm", async () => {
  const file = storeOf(noise(1, 5000), saved.log);
  renameSync(file, `${file}.damaged`);
  const store = openSqliteStore(file);
  expect(await dump(store, await publish(store, NEW))).toEqual(dumpOf(NEW));
  expect(await store.check()).toEqual([]);
  await store.close();
});

test("no column that cannot be decoded, and no missing table, gives an error without the remedy", async () => {
  const good = readFileSync(saved.file);
  const schema = new DatabaseSync(storeOf(good), { returnArrays: true });
  const harms = schema
    .prepare(
      `SELECT 'DROP TABLE ' || name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'
       UNION ALL SELECT format('UPDATE OR IGNORE %s SET "%s" = CAST(substr("%s", 2) AS %s)', t.name, c.name, c.name, c.type)
       FROM pragma_table_list t, pragma_table_info(t.name) c
       WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND c.type IN ('TEXT', 'BLOB')`,
    )
    .all()
    .flat();
  schema.close();
  const errors: string[] = [];
  for (const harm of harms) {
    const file = storeOf(good);
    runSql(file, harm);
    await currentGraph(file).catch(({ code, message }) => errors.push(`${code} after ${harm}: ${message}`));
  }
  expect(errors.filter((error) => !/^STORE_DAMAGED .*`codereach /.test(error))).toEqual([]);
  expect(errors.length).toBeGreaterThan(5);
});
