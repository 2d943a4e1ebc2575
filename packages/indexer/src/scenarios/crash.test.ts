import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { indexProject, wholeGraph } from "../../../../test/support/indexed.js";
import { commit, writeFiles } from "../../../../test/support/projects.js";
import { checkGraph } from "../index.js";

const version = (name: string) => ({
  "lib.go": `package app\nfunc ${name}() {}\n`,
  "app.go": `package app\nfunc run() { ${name}() }\n`,
});

test.each([
  ["beginGeneration", "old"],
  ["putContents", "old"],
  ["putFacts", "old"],
  ["write", "old"],
  ["publish", "new"],
  ["collect", "new"],
  ["putOverlay", "new"],
])("kill -9 after %s leaves the %s graph whole, and the next query finishes the update", async (stage, visible) => {
  const app = await indexProject({ ...version("old"), "gone.go": "package app\nfunc gone() {}\n" });
  commit(app.folder, { ...version("new"), "gone.go": null });
  const committed = await indexProject(app.folder);
  writeFiles(app.folder, version("draft"));

  const script = ["--import", "tsx", "test/support/dying-indexer.ts", app.settings.home, stage];
  expect(spawnSync(process.execPath, script, { encoding: "utf8" })).toMatchObject({ signal: "SIGKILL", stderr: "" });

  const survivor = await app.at({ kind: "indexed" });
  expect(await wholeGraph(survivor, "app")).toEqual(
    await wholeGraph((visible === "old" ? app : committed).graph, "app"),
  );
  expect([...(await checkGraph(app.store, survivor.pin("app"))), ...(await app.store.check())]).toEqual([]);
  expect(await wholeGraph(await app.at(), "app")).toEqual(await wholeGraph(await committed.at(), "app"));
});
