import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createTokens, findToken } from "@codereach/access/tokens";
import { openSqliteStore } from "@codereach/store-sqlite";
import { expect, test } from "vitest";
import { apiOf } from "../support/api.js";
import { indexProject, install } from "../support/indexed.js";
import { COMMAND, Product } from "../support/product.js";
import { commit, newRepo, scratch, writeFiles } from "../support/projects.js";
import { runSql } from "../support/sqlite.js";

const NOTES = { "note.txt": "the first note\n" };
const large = () => ({ "large.txt": randomBytes(300_000).toString("base64").replace(/.{76}/g, "$&\n") });
const saying = (status: number, pattern: RegExp) => ({ status, stderr: expect.stringMatching(pattern) });
const storeOf = (product: Product) => join(product.env.CODEREACH_HOME, "index.db");

/** A limit on the size of a file stands in for a full disk. */
const ON_SMALL_DISK = "trap '' XFSZ; ulimit -f 128; exec";

test("a full disk fails the update, keeps the last graph, and is over once there is room", async () => {
  const product = new Product();
  const app = newRepo(NOTES);
  await product.cli(["index", app]);
  commit(app, large());
  const args = ["-c", `${ON_SMALL_DISK} "$@"`, "sh", process.execPath, COMMAND, "index", app];
  expect(spawnSync("sh", args, { env: product.env, encoding: "utf8" })).toMatchObject(saying(3, /Free some space/));

  const { store, open } = install({ home: product.env.CODEREACH_HOME }, openSqliteStore(storeOf(product)));
  const last = await open("app", { kind: "indexed" });
  expect((await last.reader.files("app")).map(({ path }) => path)).toEqual(["note.txt"]);
  expect(await store.check()).toEqual([]);
  await store.close();
  expect(await product.cli(["glob", "*.txt"], { cwd: app })).toContain("large.txt");
});

test("a mirror that cannot be written blames the disk, not the URL", async () => {
  const url = pathToFileURL(newRepo(large())).href;
  const blocked = install({ home: writeFiles(scratch(), { mirrors: "a file, where the folder should be" }) });
  await expect(blocked.add(url)).rejects.toMatchObject({
    code: "BAD_SETTINGS",
    message: expect.stringContaining("CODEREACH_HOME"),
  });

  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const programs = writeFiles(scratch(), { git: `#!/bin/sh\n${ON_SMALL_DISK} "${git}" "$@"\n` });
  chmodSync(join(programs, "git"), 0o755);
  const [installation, path] = [install(), process.env.PATH];
  process.env.PATH = programs + delimiter + path;
  const failure = await installation.add(url).catch((error) => error);
  process.env.PATH = path;
  expect(failure).toMatchObject({ code: "STORE_FULL", message: expect.stringContaining("Free some space") });
  expect((await installation.add(url)).generation.totals.files).toBe(1);
});

test.each([
  ["cut short", (pack: Buffer) => pack.subarray(0, 1000)],
  ["overwritten", (pack: Buffer) => pack.fill(7, 5000, 6000)],
])("a mirror that is %s is named, and fetched again once it is deleted", async (_, harmed) => {
  const { add, indexer, settings } = install();
  await add(pathToFileURL(newRepo(large())).href);
  const name = readdirSync(settings.home, { recursive: true, encoding: "utf8" }).find((it) => it.endsWith(".pack"));
  const pack = join(settings.home, name!);
  chmodSync(pack, 0o644);
  writeFileSync(pack, harmed(readFileSync(pack)));

  const rebuild = () => indexer.sync("app", undefined, { rebuild: true });
  const { code, message } = await rebuild().catch((error) => error);
  const mirror = resolve(pack, "../../..");
  expect([code, message]).toEqual(["GIT_FAILED", expect.stringMatching(`^git cannot read ${mirror}: .* delete it`)]);
  rmSync(mirror, { recursive: true });
  expect((await rebuild()).generation.totals.problems).toEqual({});
});

test("damage under a gateway reaches its callers with the remedy, and the remedy works", async () => {
  const product = new Product();
  const app = newRepo(NOTES);
  await product.cli(["index", app]);
  runSql(storeOf(product), "UPDATE generations SET snapshot = substr(snapshot, 2)");
  const gateway = await product.serve();

  const { errors } = await gateway.post('{ glob(pattern: "*") { text } }');
  expect(errors).toMatchObject([{ extensions: { code: "STORE_DAMAGED" }, message: expect.stringContaining("aside") }]);
  await gateway.process.stop();
  truncateSync(storeOf(product), 5000);
  expect(await product.run(["glob", "*"], { cwd: app })).toMatchObject(saying(3, /is damaged .* move it aside/));

  renameSync(storeOf(product), `${storeOf(product)}.damaged`);
  expect(await product.cli(["glob", "*"], { cwd: app })).toContain("note.txt");
});

test("a data folder that cannot be used is a wrong setting", async () => {
  const home = join(scratch(), "home");
  writeFileSync(home, "a file");
  expect(await new Product({ CODEREACH_HOME: home }).run(["status"])).toMatchObject(saying(2, /Set CODEREACH_HOME/));
});

test("a damaged session starts afresh, and a damaged token is refused until it is revoked", async () => {
  const app = await indexProject(NOTES);
  const { records } = app.store;
  const read = () => apiOf(app).query('{ read(path: "note.txt", session: "s") { text } }');
  const tokens = createTokens(records);
  const { secret, token } = await tokens.create({ name: "ci", admin: true });
  const first = await read();
  runSql(join(app.settings.home, "graph.db"), "UPDATE records SET value = substr(value, 2)");

  expect(await read()).toEqual(first);
  await expect(findToken(records, secret)).rejects.toThrow(`codereach token revoke ${token.id}`);
  await tokens.revoke(token.id);
  expect([await findToken(records, secret), await tokens.list()]).toEqual([null, []]);
});
