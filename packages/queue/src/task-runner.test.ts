import { expect, onTestFinished, test } from "vitest";
import { startGithub } from "../../../test/support/github.js";
import { install } from "../../../test/support/indexed.js";
import { openTaskRunner } from "./task-runner.js";

test("a first index that is refused leaves nothing behind, unless its source was corrected meanwhile", async () => {
  const github = await startGithub();
  github.add("app", { "a.txt": "a" });
  const { store, settings } = install();
  const runner = openTaskRunner({ store, settings });
  onTestFinished(() => runner.close());
  const track = (branch: string | null) =>
    store.register("app", { kind: "url", location: github.cloneUrl("app"), branch });
  const sync = () => runner.run({ kind: "sync", repo: "app" });

  await track("mistyped");
  await expect(sync()).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
  expect(await store.repositories()).toEqual([]);

  await track("mistyped");
  github.intercept = () => void track(null);
  await expect(sync()).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
  expect((await sync()).result).toMatchObject({ changed: true });
});
