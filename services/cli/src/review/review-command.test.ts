import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { reviewOf } from "../../../../test/support/review.js";
import { scriptOf } from "./review-command.js";

test("the script fails and names a selected test that has no command", async () => {
  const { review, repo } = await reviewOf(`
    //- it's $odd.test.js
    import test from "ava";
    -| test("adds", () => 1);
    +| test("adds", () => 2);
  `);
  const run = (repo: string) => {
    const script = scriptOf(repo, { ...review, testCommands: review.commands });
    return spawnSync("sh", ["-ec", script], { encoding: "utf8" });
  };
  expect(run(repo)).toMatchObject({ status: 1, stderr: expect.stringContaining("it's $odd.test.js") });
  expect(run("another").status).toBe(0);
});
