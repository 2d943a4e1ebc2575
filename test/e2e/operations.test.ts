import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Product, until } from "../support/product.js";
import { commit, newRepo, scratch, writeFiles } from "../support/projects.js";
import { runSql } from "../support/sqlite.js";

const NOTES = { "note.txt": "A note.\n" };
const saying = (status, text) => ({ status, stderr: expect.stringContaining(text) });

test("npm start indexes a folder named relative to the caller, answers a question about it, and serves", async () => {
  const app = newRepo({
    "round.ts": "export function round() {}\n",
    "pay.ts": 'import { round } from "./round";\nround();\n',
  });
  const script = fileURLToPath(new URL("../../infra/scripts/start.mjs", import.meta.url));
  const env = { ...new Product().env, INIT_CWD: dirname(app) };
  const started = spawn(process.execPath, [script, basename(app), "--port", "0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void started.kill());
  let said = "";
  started.stdout.setEncoding("utf8").on("data", (text) => {
    said += text;
  });

  await until(() => said.includes("/graphql\n") || started.exitCode !== null);
  expect(said).toMatch(/^Indexed app .*\$ codereach impact round\.ts:1 .*pay\.ts:2/s);
  expect((await fetch(`${/http:\S+(?=\/graphql)/.exec(said)}/readyz`)).status).toBe(200);
  started.kill();
  expect((await once(started, "close"))[0]).toBe(0);
});

test("doctor finds a damaged graph, and the repair that it names works", async () => {
  const product = new Product();
  await product.cli(["index", newRepo(NOTES)]);
  runSql(
    join(product.env.CODEREACH_HOME, "index.db"),
    "DELETE FROM contents; DELETE FROM texts; DELETE FROM terms; DELETE FROM trigrams",
  );

  const { status, stdout } = await product.run(["doctor"]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("note.txt")]);
  await product.cli(/Run `codereach (.*)`/.exec(stdout)![1].split(" "));
  expect((await product.json(["doctor"])).findings.filter(({ verdict }) => verdict !== "OK")).toEqual([]);
});

test("a name belongs to one source, but a source that never worked does not keep it", async () => {
  const product = new Product();
  const [app, namesake] = [newRepo(NOTES), newRepo(NOTES)];
  const mistyped = pathToFileURL(join(scratch(), "app.git")).href;
  expect((await product.run(["index", mistyped])).status).toBeGreaterThan(1);
  await product.cli(["index", app]);
  expect(await product.run(["index", namesake])).toMatchObject(saying(2, "--name"));

  await product.cli(["index", "--name", "second"], { cwd: namesake });
  expect(await product.cli(["index"], { cwd: namesake })).toMatch(/^second at \w+ is up to date/);
});

test("an index that passes its time limit fails with the cause, and the last graph stays", async () => {
  const product = new Product();
  const app = newRepo(NOTES);
  const { commit: first } = (await product.json(["index", app])).indexRepository.summary;
  commit(app, { "note.txt": "Another.\n" });
  const env = { CODEREACH_JOB_TIMEOUT_SECONDS: "0.001" };
  expect(await product.run(["index", app], { env })).toMatchObject(saying(3, "CODEREACH_JOB_TIMEOUT_SECONDS"));
  expect((await product.json(["status"])).repositories.nodes).toMatchObject([
    { commit: first, error: { code: "INDEX_FAILED" } },
  ]);
});

test("a worker without Redis says what it needs", async () => {
  expect(await new Product().run(["worker"])).toMatchObject(saying(2, "CODEREACH_REDIS_URL"));
});

test("a query on a fresh index loads no compiler, driver, server or logger", async () => {
  const product = new Product();
  const app = newRepo(NOTES);
  await product.cli(["index", app]);
  const folder = scratch();
  const list = join(folder, "loaded.txt");
  writeFiles(folder, {
    "list.cjs": `const fs = require("fs");
      const { readFileSync } = fs;
      const read = [];
      fs.readFileSync = (file, ...rest) => (String(file).endsWith(".js") && read.push(file), readFileSync(file, ...rest));
      process.on("exit", () => fs.writeFileSync(${JSON.stringify(list)}, [...read, ...Object.keys(require.cache)].join("\\n")));`,
  });
  await product.cli(["tree"], {
    cwd: app,
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "list.cjs"))}` },
  });
  // A file is of a library, or is a chunk that the build has headed with the libraries in it.
  const loaded = readFileSync(list, "utf8")
    .split("\n")
    .flatMap(
      (file) =>
        /.*node_modules\/(.*)/.exec(file)?.[1] ??
        /^\/\/ Libraries: (.*)/m.exec(readFileSync(file, "utf8"))?.[1].split(" ") ??
        [],
    );
  expect(loaded).toEqual(expect.arrayContaining(["@photostructure/sqlite/dist/index.cjs", "commander", "graphql"]));
  const heavy =
    /^(@?ts-morph|tree-sitter|pino|prom-client|bullmq|ioredis|graphql-yoga|neo4j-driver|zod|gpt-tokenizer)\b/;
  expect(loaded.filter((name) => heavy.test(name))).toEqual([]);
});
