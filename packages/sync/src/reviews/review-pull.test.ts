import { inlineRunner, sandboxRunner } from "@codereach/runtime/jobs/runners";
import { openRuntime, type Runtime } from "@codereach/runtime/runtime";
import { readSettings } from "@codereach/settings";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { type Forge, SHOP, startForge } from "../../../../test/support/forges.js";
import { scratch } from "../../../../test/support/projects.js";
import { parseSyncFile } from "../file.js";
import { planSync } from "../plan.js";
import { runSync } from "../run.js";
import { operationsOf } from "../schedule.js";
import { queueMissedReviews } from "./catch-up.js";
import { reviewPull } from "./review-pull.js";
import { readRules, writeRules } from "./rules.js";

describe.each([
  ["github", { running: "pending", failed: "failure", error: "error" }],
  ["gitlab", { running: "running", failed: "failed", error: "failed" }],
] as const)("on %s", (kind, { running, failed, error }) => {
  let forge: Forge;
  let runtime: Runtime;
  let inline;
  let number = 0;

  const fileOf = (keys: string) => parseSyncFile(`repositories: [{ ${kind}: acme, ${keys} }]`, "sync.yaml");
  async function setRules(keys: string) {
    const forges = runtime.settings;
    await writeRules(runtime.store.records, forges, fileOf(keys), await planSync(fileOf(keys), [], { forges }));
    return (await readRules(runtime.store.records)).map(({ repo }) => repo);
  }
  const propose = (files) => forge.propose("acme/money", number, files);
  const review = (runner = inline) => reviewPull(runtime, { task: { kind: "review", repo: "money", number }, runner });
  const states = () => forge.statuses.map(({ state }) => state);
  async function missed() {
    const add = vi.fn();
    await queueMissedReviews({ ...runtime, queue: { ...runtime.queue, add } }, console, new AbortController().signal);
    return add.mock.calls.map(([task]) => task.number);
  }

  beforeAll(async () => {
    forge = await startForge(kind);
    forge.add("acme/money", SHOP.money);
    forge.add("acme/billing", SHOP.billing);
    runtime = await openRuntime(readSettings({ home: scratch() }, forge.settings), { lifetime: "command" });
    inline = await inlineRunner(runtime.settings, runtime.store);
    await runSync(fileOf(""), operationsOf(runtime), { forges: runtime.settings });
  });
  beforeEach(async () => {
    number++;
    Object.assign(forge, { pulls: [], comments: [], statuses: [], intercept: undefined });
    await setRules("review: money, visible: bill*");
  });
  afterAll(async () => {
    await inline.close();
    await runtime.close();
  });

  test("a service is named only while it is listed, and nobody else's comment is touched", async () => {
    propose(SHOP.breaking);
    await review();
    const [ours] = forge.comments;
    expect(ours.body).toMatch(/Broken.*invoice\.go:5 \(billing\)/s);
    const copy = ours.body;
    const author = { id: 6, login: "reader", type: "Bot" };
    forge.comments.unshift(...[11, 12].map((id) => ({ id, number, body: copy, author })));
    await review();
    expect([states(), await missed()]).toEqual([[running, failed], []]);

    await setRules("review: money");
    expect(await missed()).toEqual([number]);
    await review();
    expect(forge.comments.map(({ body }) => body === copy)).toEqual([true, true, false]);
    expect(ours.body).toContain("did not look at other repositories");
    expect(JSON.stringify([ours.body, forge.statuses.at(-1)])).not.toMatch(/billing|invoice|Total|Broken/);
    expect(forge.statuses.at(-1)).toMatchObject({ state: "success", target_url: expect.stringContaining(forge.url) });
  });

  test("a push during a review wins, and a rate limit is waited out", async () => {
    propose(SHOP.breaking);
    let newest = "";
    forge.intercept = (asked) => {
      if (newest || !asked.includes("/statuses/")) return undefined;
      newest = propose(SHOP.harmless);
      return [429, {}, { "retry-after": "0" }];
    };
    await review();
    expect(forge.comments.map(({ body }) => /\w+ risk/.exec(body)?.[0])).toEqual(["No risk"]);
    expect(states()).toEqual([running, error, running, "success"]);
    expect(forge.statuses.at(-1)?.sha).toBe(newest);
  });

  test("a review that fails takes the old verdict back, says so once, and is caught up", async () => {
    propose(SHOP.harmless);
    await review();
    forge.pulls[0].base = "gone";
    for (const _ of [1, 2]) await expect(review()).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
    expect(states()).toEqual([running, "success", running, error]);
    expect(forge.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/No review.*UNKNOWN_REVISION/s)]);
    expect(await missed()).toEqual([number]);
  });

  test.runIf(kind === "github")(
    "a comparison that passes the limits of a job ends its sandbox, and gives no pass",
    async () => {
      propose(SHOP.harmless);
      const tight = await sandboxRunner({ ...runtime.settings, jobTimeoutSeconds: 0.01 }, runtime.store);
      await expect(review(tight)).rejects.toThrow(/Reviewing a change to "money" passed the time limit/);
      await tight.close();
      expect(forge.statuses.at(-1)).toMatchObject({
        state: error,
        description: expect.stringContaining("INDEX_FAILED"),
      });
    },
  );

  test("a comment whose answer is lost gives no pass, and an interrupted review goes on", async () => {
    const sha = propose(SHOP.harmless);
    forge.statuses.push({ sha, state: running, description: "" });
    forge.intercept = (asked) => (/^POST .*(comments|notes)$/.test(asked) ? [502, {}] : undefined);
    forge.requests.length = 0;
    await expect(review()).rejects.toMatchObject({ code: "UNAVAILABLE" });
    expect(forge.requests.filter((asked) => /^POST .*(comments|notes)$/.test(asked))).toHaveLength(1);
    expect(states().at(-1)).toBe(error);
    forge.intercept = undefined;
    await review();
    expect([forge.comments.length, states().at(-1)]).toEqual([1, "success"]);
  });

  test("the schedule leaves closed and dormant pull requests alone", async () => {
    const head = propose(SHOP.harmless);
    const pull = { path: "acme/money", head, base: "main", open: true, updated: new Date() };
    forge.pulls[0].open = false;
    forge.pulls.push(
      { ...pull, number: 101, updated: new Date(0) },
      { ...pull, number: 102 },
      { ...pull, number: 103 },
    );
    expect(await missed()).toEqual([102, 103]);
    await review();
    expect(states()).toEqual([]);
  });

  test("rules follow the file, and outlast a failed listing only while their entry is unchanged", async () => {
    expect(await setRules("review: no")).toEqual([]);
    expect(await setRules("review: true, visible: '*'")).toEqual(["money", "billing"]);
    forge.intercept = () => [403, {}];
    expect(await setRules("review: true, visible: '*'")).toEqual(["money", "billing"]);
    expect(await setRules("review: true")).toEqual([]);
  });

  test("a status joins the request's own pipeline, on a forge that has those", async () => {
    const sha = propose(SHOP.harmless);
    forge.pulls[0].pipeline = { id: 77, sha, project_id: 1 };
    await review();
    const pipeline = kind === "gitlab" ? 77 : undefined;
    expect(forge.statuses.map((status) => status.pipeline_id)).toEqual([pipeline, pipeline]);
  });

  test("a personal account is listed with its private repositories", async () => {
    for (const name of ["a", "b", "c"]) forge.add(`me/${name}`, { "notes.txt": name });
    const file = parseSyncFile(`repositories: [{ ${kind}: me }]`, "sync.yaml");
    const { wanted, failures } = await planSync(file, [], { forges: runtime.settings });
    expect([wanted.map(({ name }) => name), failures]).toEqual([["a", "b", "c"], []]);
  });
});
