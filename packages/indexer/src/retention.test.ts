import { afterEach, expect, test, vi } from "vitest";
import { indexProject } from "../../../test/support/indexed.js";
import { commit, git, writeFiles } from "../../../test/support/projects.js";
import { collect } from "./retention.js";

afterEach(() => vi.restoreAllMocks());

function clock() {
  const now = Date.now.bind(Date);
  let ahead = 0;
  vi.spyOn(Date, "now").mockImplementation(() => now() + ahead);
  return (minutes: number) => {
    ahead += minutes * 60_000;
  };
}

test("a long series of edits keeps only its last few overlays, and the latest outlives a pause", async () => {
  const pass = clock();
  const app = await indexProject({ "a.md": "committed" });
  const pins = [];
  const kept = async () => (await app.store.snapshots(pins)).map(Boolean);
  for (let edit = 0; edit < 4; edit++) {
    pass(6);
    writeFiles(app.folder, { "a.md": `draft ${edit}` });
    pins.push((await app.at()).pin("app"));
  }
  expect(await kept()).toEqual([false, false, true, true]);
  pass(120);
  await collect(app);
  expect(await kept()).toEqual([false, false, false, true]);

  commit(app.folder);
  await app.at();
  pass(6);
  await collect(app);
  expect(await kept()).toEqual([false, false, false, false]);
});

test("the overlays of an idle repository go when any other is indexed", async () => {
  const pass = clock();
  const idle = await indexProject({ "a.md": "1" }, { name: "idle" });
  const busy = await indexProject({ "b.md": "1" }, { name: "busy", into: idle });
  git(idle.folder, "tag", "v1");
  commit(idle.folder, { "a.md": "2" });
  writeFiles(idle.folder, { "a.md": "draft" });
  const pins = [(await idle.at()).pin("idle"), (await idle.at("v1")).pin("idle")];
  pass(25 * 60);
  expect((await busy.indexer.sync("busy")).changed).toBe(false);
  expect(await idle.store.snapshots(pins)).toEqual([null, null]);
});
