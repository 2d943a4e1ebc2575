import { createContext, runOperation } from "@codereach/api";
import { readSettings } from "@codereach/settings";
import { expect, onTestFinished, test, vi } from "vitest";
import { commit, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { runSql } from "../../../../test/support/sqlite.js";
import { openRuntime } from "../runtime.js";
import { sqliteFileOf } from "../stores.js";

async function installed(...sources: string[]) {
  const runtime = await openRuntime(readSettings({ home: scratch() }, {}), { lifetime: "command" });
  onTestFinished(() => runtime.close());
  const { indexing } = runtime.services;
  async function index(request) {
    for await (const { error } of indexing.watch((await indexing.index(request)).id)) expect(error).toBeNull();
  }
  for (const source of sources) await index({ source });
  const text = async (field) =>
    (await runOperation<{ it: { text: string } }>(createContext(runtime.services), `{ it: ${field} { text } }`)).it
      .text;
  return { runtime, index, text };
}

test("a question about text checks only the working trees that it draws on", async () => {
  const [app, other] = [newRepo({ "a.md": "old\n" }), newRepo({ "b.md": "old\n" }, "other")];
  const { runtime, text } = await installed(app, other);
  for (const folder of [app, other]) writeFiles(folder, { "new.md": "fresh\n" });
  const queued = vi.spyOn(runtime.queue, "add");

  expect(await text(`grep(pattern: "fresh", repo: "app")`)).toContain("new.md");
  expect(queued.mock.calls.map(([task]) => "repo" in task && task.repo)).toEqual(["app"]);
  for (const [word, scope] of [
    ["one", `repo: "app", within: ["other"]`],
    ["two", `repo: "app", within: ["*"]`],
    ["three", ""],
  ]) {
    writeFiles(other, { "new.md": `${word}\n` });
    expect(await text(`grep(pattern: "${word}", ${scope})`)).toContain("new.md");
  }
});

test("checking many working trees reads the list of repositories no more often than checking one", async () => {
  const files = { "requirements.txt": "flask\n" };
  const { runtime } = await installed(...["a", "b", "c"].map((name) => newRepo(files, name)));
  const reads = vi.spyOn(runtime.store, "repositories");
  async function listingsFor(only?: string[]) {
    reads.mockClear();
    await runtime.services.views.ensureView({ repo: "a", only });
    return reads.mock.calls.filter(([names]) => names === undefined).length;
  }
  expect([await listingsFor([]), await listingsFor()]).toEqual([2, 2]);
});

test("a query that has seen a new generation shares no check with one that began before it", async () => {
  const [app, lib] = ["app", "lib"].map((name) => newRepo({ "a.md": "old\n" }, name));
  const { runtime, index } = await installed(app, lib);
  const view = () => runtime.services.views.ensureView({ repo: "app" });
  const list = runtime.store.repositories;
  const release = await new Promise<() => Promise<unknown>>((held) => {
    const reads = vi.spyOn(runtime.store, "repositories").mockImplementation(async (names) => {
      if (names) {
        reads.mockRestore();
        await new Promise<void>((resume) => held(() => Promise.all([resume(), earlier])));
      }
      return list(names);
    });
    const earlier = view();
  });
  commit(lib, { "a.md": "new\n" });
  await index({ source: lib });
  expect((await view()).repositories.map(({ generation }) => generation)).toEqual([1, 2]);
  await release();
});

test("a rebuild mends a missing text", async () => {
  const { runtime, index, text } = await installed(newRepo({ "a.md": "words\n" }));
  runSql(sqliteFileOf(runtime.settings), "DELETE FROM texts");
  const read = `read(path: "a.md", repo: "app")`;
  await expect(text(read)).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  await index({ name: "app", rebuild: true });
  expect(await text(read)).toContain("words");
  expect(await text(`grep(pattern: "words")`)).toContain("a.md");
});
