import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../test/support/projects.js";
import { openSandboxPool } from "./sandbox-pool.js";

// A sandbox whose tasks do what their repository's name says.
const SCRIPT = `
  import { CodereachError } from "@codereach/model";
  import { serveTasks } from "./sandbox-child.js";
  const kept = [];
  const run = async ({ repo }, { onProgress }) => {
    onProgress({ phase: "READ", done: 0, total: process.pid });
    if (repo === "spin") for (;;);
    if (repo === "heap") for (;;) kept.push(new Array(1e5).fill(repo));
    if (repo === "native") for (kept.push(Buffer.alloc(2e8, 1)); ; );
    if (repo === "once-only" && kept.push(repo) > 1) for (;;) kept.push(new Array(1e5).fill(repo));
    if (repo === "crash") await new Promise(() => setTimeout(() => { throw new Error("bad grammar"); }));
    if (repo === "refuse") throw new CodereachError("BAD_SOURCE", "No.");
    if (repo === "warmed") return { result: signal?.aborted, relink: [] };
    return { result: process.pid, relink: [] };
  };
  let signal;
  const warmUp = async (given) => {
    signal = given;
    throw new Error("no grammar");
  };
  serveTasks(async () => ({ run, warmUp }), () => process.exit());`;

const file = join(scratch(), "sandbox.mjs");
const resolveDir = fileURLToPath(new URL(".", import.meta.url));
buildSync({ stdin: { contents: SCRIPT, resolveDir }, bundle: true, format: "esm", platform: "node", outfile: file });

function open(limits = {}) {
  const runner = openSandboxPool({
    entry: pathToFileURL(file),
    config: {},
    memoryMb: 96,
    timeoutSeconds: 100,
    ...limits,
  });
  onTestFinished(() => runner.close());
  return runner;
}

function pool(limits = {}, runner = open(limits)) {
  return async (repo, options?) => (await runner.run({ kind: "sync", repo }, options)).result;
}

test("each repository goes back to the sandbox that has it warm, also after an error", async () => {
  const run = pool();
  const [a, b] = await Promise.all([run("a"), run("b")]);
  expect(new Set([a, b, process.pid]).size).toBe(3);
  expect([await run("a"), await run("b"), await run("a")]).toEqual([a, b, a]);
  await expect(run("refuse")).rejects.toMatchObject({ code: "BAD_SOURCE", message: "No." });
  expect([a, b]).toContain(await run("c"));
});

test("the first task gets the sandbox that was started ahead, ends its warm-up, and is unharmed if that failed", async () => {
  const runner = open();
  await runner.warmUp?.();
  expect(await pool({}, runner)("warmed")).toBe(true);
});

test("a task that blocks its event loop is ended at the time limit", async () => {
  await expect(pool({ timeoutSeconds: 0.3 })("spin")).rejects.toMatchObject({
    code: "INDEX_FAILED",
    message: expect.stringContaining("CODEREACH_JOB_TIMEOUT_SECONDS"),
  });
});

test.each(process.platform === "linux" ? ["heap", "native"] : ["heap"])("%s memory is limited", async (repo) => {
  const run = pool();
  await expect(run(repo)).rejects.toThrow("memory limit of 96 MB");
  expect(await run("next")).toBeTypeOf("number");
});

test("a task that fills a used sandbox gets a new one", async () => {
  const run = pool();
  expect(await run("once-only")).not.toBe(await run("once-only"));
});

test("a crash is a lasting fault with its cause, and a kill from outside a passing one", async () => {
  const run = pool();
  await expect(run("crash")).rejects.toMatchObject({
    code: "INDEX_FAILED",
    message: expect.stringContaining("bad grammar"),
  });
  const onProgress = ({ total: pid }) => process.kill(pid, "SIGKILL");
  await expect(run("spin", { onProgress })).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await run("next")).toBeTypeOf("number");
});

test("an abort ends the task with its reason", async () => {
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error("Stopping."));
  await expect(pool()("spin", { onProgress, signal: stop.signal })).rejects.toThrow("Stopping.");
});
