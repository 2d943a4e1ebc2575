import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, runOperation } from "@codereach/api";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test } from "vitest";
import { SHOP } from "../../../../test/support/forges.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { openRuntime } from "../runtime.js";
import { localCheckout, remoteLocator } from "./checkouts.js";
import { portableSides } from "./review-sides.js";

async function installed(env = {}) {
  const runtime = await openRuntime(readSettings({ home: scratch() }, env), { lifetime: "command" });
  onTestFinished(() => runtime.close());
  const { indexing } = runtime.services;
  async function index(request) {
    for await (const _ of indexing.watch((await indexing.index(request)).id));
  }
  const ask = async (checkout, field) =>
    (await runOperation(createContext(runtime.services, { checkout }), `{ it: ${field} }`)).it;
  const sources = async () => (await runtime.store.repositories()).map(({ name, source }) => [name, source.worktree]);
  async function enter(cwd) {
    const checkout = await localCheckout(runtime, { cwd });
    await ask(checkout, "tree { path }");
    return checkout;
  }
  return { runtime, index, ask, sources, enter };
}

function cloneOf(origin, name = "app") {
  const clone = join(scratch(), name);
  git(origin, "clone", "-q", origin, clone);
  return clone;
}

test("a first question in a task's worktree is about that worktree, and the main checkout is tracked", async () => {
  const { enter, sources } = await installed();
  const [app, task] = [newRepo({ "a.md": "1" }), join(scratch(), "task")];
  git(app, "worktree", "add", "-q", task);
  expect(await enter(task)).toMatchObject({ repo: "app", revision: { directory: task } });
  expect(await sources()).toEqual([["app", app]]);
});

test("a second clone gets a name of its own, and a moved checkout keeps its name", async () => {
  const { enter, sources } = await installed();
  const first = newRepo({ "a.md": "1" });
  const [second, moved] = [cloneOf(first), join(scratch(), "renamed")];
  for (const folder of [first, second]) await enter(folder);
  renameSync(first, moved);
  await enter(moved);
  expect(await sources()).toEqual([
    ["app", moved],
    ["app-2", second],
  ]);
});

test("a repository that is gone is noted only where it is asked for", async () => {
  const { enter, ask } = await installed();
  const [app, gone] = [newRepo({ "a.md": "1" }), newRepo({ "b.md": "2" }, "gone")];
  await enter(gone);
  const here = await enter(app);
  rmSync(gone, { recursive: true });
  expect((await ask(here, "cycles { caveats { code } }")).caveats).not.toContainEqual({ code: "SOURCE_UNREACHABLE" });
  const { caveats } = await ask(here, `grep(pattern: "2", within: ["*"]) { caveats { code } }`);
  expect(caveats).toEqual([{ code: "SOURCE_UNREACHABLE" }]);
});

test("a deleted second clone of a library is no second provider, and adds no note", async () => {
  const { enter, ask } = await installed();
  const money = newRepo(SHOP.money, "money");
  const second = cloneOf(money, "money");
  const [here, , user] = [await enter(money), await enter(second), await enter(newRepo(SHOP.billing, "billing"))];
  const callees = () => ask(user, `callees(target: "Total") { caveats { code } }`);
  expect((await callees()).caveats).toContainEqual({ code: "SEVERAL_PROVIDERS" });
  rmSync(second, { recursive: true });
  expect((await callees()).caveats).toEqual([]);
  const { uses, caveats } = await ask(
    here,
    `callers(target: "Round", within: ["*"]) { caveats { code } uses { totalCount } }`,
  );
  expect([uses.totalCount, caveats]).toEqual([1, [{ code: "SOURCE_UNREACHABLE" }]]);
});

test("after failed updates of a URL, answers say since when, until one succeeds", async () => {
  const { index, ask } = await installed();
  const origin = newRepo({ "a.md": "1" });
  await index({ source: pathToFileURL(origin).href, branch: "main" });
  const caveats = async () =>
    (await ask(undefined, `read(path: "a.md", repo: "app") { caveats { code message } }`)).caveats;
  git(origin, "branch", "-m", "main", "trunk");
  await index({ name: "app" });
  const first = await caveats();
  expect(first).toEqual([
    { code: "UPDATE_FAILED", message: expect.stringMatching(/since \d{4}-.*has no branch "main"/) },
  ]);
  await index({ name: "app" });
  expect(await caveats()).toEqual(first);
  git(origin, "branch", "-m", "trunk", "main");
  await index({ name: "app" });
  expect(await caveats()).toEqual([]);
});

test("a branch that was deleted upstream travels as a patch on an older commit, in a review too", async () => {
  const { runtime, index, enter, ask } = await installed();
  const origin = newRepo({ "a.md": "1" });
  const base = git(origin, "rev-parse", "HEAD");
  await index({ source: pathToFileURL(origin).href });
  const clone = cloneOf(origin);
  git(clone, "update-ref", "refs/remotes/origin/topic", commit(clone, { "b.md": "topic" }));
  const checkout = await enter(clone);
  expect(checkout.revision.rev).toBe(base);
  expect((await ask(checkout, `read(path: "b.md") { text }`)).text).toContain("topic");
  const trial = (rev) => runtime.services.views.ensureView({ repo: "app", revision: { kind: "commit", rev } });
  const sidesOf = (head) => portableSides({ cwd: clone, head, own: checkout.revision, trial }, runtime.settings);
  const patched = { rev: base, patch: expect.stringContaining("b.md") };
  expect((await sidesOf(undefined)).base).toEqual(patched);
  expect(await sidesOf("origin/topic")).toEqual({ base: { rev: base }, head: patched });
  git(origin, "fetch", "-q", clone, "HEAD:topic");
  expect((await sidesOf("origin/topic")).head).toEqual({ rev: git(clone, "rev-parse", "HEAD") });
});

test("data files that are too large to send are left out and named, and code that is too large is refused", async () => {
  const { runtime, index, ask } = await installed({ CODEREACH_MAX_BODY_BYTES: "10000" });
  const origin = newRepo({ "a.md": "1" });
  const location = pathToFileURL(origin).href;
  await index({ source: location });
  const cwd = writeFiles(cloneOf(origin), { "runs/big.csv": "1,2\n".repeat(5000), "notes.md": "kept\n" });
  const known = [{ name: "app", kind: "url", location, commit: git(origin, "rev-parse", "HEAD") }];
  const locate = remoteLocator(known, { cwd }, runtime.settings, async () => {});
  expect(await ask(await locate(), `read(path: "notes.md") { text caveats { code message } }`)).toEqual({
    text: expect.stringContaining("kept"),
    caveats: [{ code: "FILES_NOT_SENT", message: expect.stringContaining("runs/big.csv") }],
  });
  writeFiles(cwd, { "huge.py": "x = 1\n".repeat(5000) });
  await expect(locate()).rejects.toMatchObject({ code: "LIMIT_EXCEEDED", message: expect.stringContaining("huge.py") });
});
