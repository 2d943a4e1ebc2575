import { CodereachError } from "@codereach/model";
import {
  awaitJob,
  type JobQueue,
  type Outcome,
  type Runner,
  type RunOptions,
  repoOf,
  type Surroundings,
  type Task,
} from "@codereach/queue";
import { expect, test } from "vitest";
import { until } from "../support/product.js";

export const RETRIES = { attempts: 3, firstDelayMs: 10 };

export interface Run extends RunOptions {
  task: Task;
  finish(relink?: string[]): void;
  fail(error: Error): void;
}

/** A runner whose tasks end when the test says so. */
export function heldRunner() {
  const runs: Run[] = [];
  const runner: Runner = {
    run: (task, options) =>
      new Promise<Outcome>((resolve, fail) => {
        options?.signal?.addEventListener("abort", () => fail(options.signal?.reason));
        runs.push({ task, ...options, finish: (relink = []) => resolve({ result: null, relink }), fail });
      }),
    close: async () => {},
  };
  return { runner, runs, run: (index: number) => until(() => runs[index]) };
}

export const sync = (repo: string): Task => ({ kind: "sync", repo });
export const done = (queue: JobQueue, id: string) => awaitJob(queue, id, Number.POSITIVE_INFINITY);

/**
 * What both queues promise. `open` gives an empty one whose jobs go to the runner, `concurrency` of each lane at once.
 * A repository named HOST-NAME lies on that host.
 */
export function queueContract(
  open: (runner: Runner, concurrency: number, surroundings: Surroundings) => Promise<JobQueue>,
): void {
  async function setUp(concurrency = 1) {
    const held = heldRunner();
    const servers = { down: false };
    const surroundings: Surroundings = {
      hostOf: async (task) => /^(\w+)-/.exec(repoOf(task) ?? "")?.[1] ?? null,
      isDown: async () => servers.down,
    };
    return { ...held, servers, queue: await open(held.runner, concurrency, surroundings) };
  }

  test("a pull request has one review at a time, which holds up neither another's nor the jobs that it waits for", async () => {
    const { queue, runs, run } = await setUp(2);
    const review = (number: number): Task => ({ kind: "review", repo: "app", number });
    const pin: Task = { kind: "pin", repo: "app", revision: { kind: "commit", rev: "main" } };
    await queue.add(review(1));
    await run(0);
    await queue.add(review(1));
    await queue.add(review(2));
    expect((await run(1)).task).toEqual(review(2));
    await queue.add(pin);
    expect((await run(2)).task).toEqual(pin);
    for (const held of runs.slice()) held.finish();
    expect((await run(3)).task).toEqual(review(1));
    runs[3].finish();
  });

  test("requests made during a job share one later job, which never runs beside it", async () => {
    const { queue, runs, run } = await setUp(3);
    const first = await queue.add(sync("app"));
    await run(0);
    const later = await Promise.all([1, 2, 3].map(() => queue.add(sync("app"))));
    expect(new Set(later).size).toBe(1);
    expect(later[0]).not.toBe(first);

    // Another repository passes the held-back job, which shows that it had its chance to start.
    await queue.add(sync("other"));
    expect((await run(1)).task).toEqual(sync("other"));
    expect(await queue.add(sync("app"))).toBe(later[0]);

    runs[0].finish();
    await done(queue, first);
    expect((await queue.get(later[0]))?.state).not.toBe("DONE");
    (await run(2)).finish();
    await done(queue, later[0]);
    expect(runs.map(({ task }) => task)).toEqual([sync("app"), sync("other"), sync("app")]);
  });

  test("a passing fault is retried, and a later success clears it", async () => {
    const { queue, run } = await setUp();
    const id = await queue.add(sync("app"));
    (await run(0)).fail(new CodereachError("UNAVAILABLE", "The store is down."));
    const second = await run(1);
    expect(await queue.get(id)).toMatchObject({ state: "RUNNING", attempts: 2, error: { code: "UNAVAILABLE" } });
    second.finish();
    expect(await done(queue, id)).toMatchObject({ state: "DONE", attempts: 2, error: null });
  });

  test("retries end after the set number of attempts", async () => {
    const { queue, run } = await setUp();
    const id = await queue.add(sync("app"));
    for (const index of [0, 1, 2]) (await run(index)).fail(new CodereachError("TIMEOUT", `Slow ${index}.`));
    await expect(done(queue, id)).rejects.toMatchObject({ code: "TIMEOUT", message: "Slow 2." });
    expect(await queue.get(id)).toMatchObject({ state: "FAILED", attempts: 3 });
  });

  test("a lasting fault fails at once with its cause, and does not hold up the next request", async () => {
    const { queue, run } = await setUp();
    const id = await queue.add(sync("app"));
    const first = await run(0);
    const next = await queue.add(sync("app"));
    first.fail(new CodereachError("GIT_FAILED", "No such branch:\nmain."));
    await expect(done(queue, id)).rejects.toMatchObject({ code: "GIT_FAILED", message: "No such branch:\nmain." });
    expect((await queue.get(id))?.attempts).toBe(1);
    (await run(1)).finish();
    await done(queue, next);
  });

  test("a quick job does not wait behind indexes", async () => {
    const { queue, run } = await setUp();
    await queue.add(sync("big"));
    await queue.add(sync("bigger"));
    await run(0);
    const id = await queue.add({ kind: "pin", repo: "app", revision: { kind: "commit", rev: "topic" } });
    const quick = await run(1);
    expect(quick.task.kind).toBe("pin");
    quick.finish();
    await done(queue, id);
    expect(await queue.depth()).toEqual({ waiting: 1, running: 1, retrying: 0 });
  });

  test("an outage uses no attempts, and the job says what it waits for", async () => {
    const { queue, run, servers } = await setUp();
    servers.down = true;
    const id = await queue.add(sync("app"));
    for (const index of [0, 1, 2, 3]) (await run(index)).fail(new CodereachError("UNAVAILABLE", "The store is down."));
    const last = await run(4);
    expect(await queue.get(id)).toMatchObject({ attempts: 1, error: { message: "The store is down." } });
    last.finish();
    expect(await done(queue, id)).toMatchObject({ attempts: 1, error: null });
  });

  test("neither a repository nor a host whose jobs hang takes a whole lane", async () => {
    const { queue, runs } = await setUp();
    const pin = (repo, rev = "main"): Task => ({ kind: "pin", repo, revision: { kind: "commit", rev } });
    for (const task of [pin("far-a", "topic"), pin("far-a"), pin("far-b"), pin("far-c")]) await queue.add(task);
    for (const repo of ["far-d", "far-e", "far-f"]) await queue.add(sync(repo));
    const others = [await queue.add(pin("near-a")), await queue.add(sync("near-b"))];
    for (const repo of ["near-a", "near-b"])
      (await until(() => runs.find(({ task }) => repoOf(task) === repo))).finish();
    for (const id of others) await done(queue, id);
    const started = runs.map(({ task }) => repoOf(task)).filter((repo) => repo?.startsWith("far-"));
    expect(new Set(started).size).toBe(started.length);
    expect(started.length).toBeLessThanOrEqual(4);
  });

  test("a job shows its progress, and names the jobs that relink its dependents", async () => {
    const { queue, run } = await setUp();
    const id = await queue.add(sync("lib"));
    const running = await run(0);
    running.onProgress?.({ phase: "LINK", done: 1, total: 2 });
    expect(await until(async () => (await queue.get(id))?.progress)).toEqual({ phase: "LINK", done: 1, total: 2 });
    running.finish(["app"]);
    const { followUps } = await done(queue, id);
    expect((await queue.get(followUps[0]))?.task).toEqual(sync("app"));
  });

  test("a wait that runs out leaves the job running", async () => {
    const { queue, run } = await setUp();
    const id = await queue.add(sync("app"));
    await expect(awaitJob(queue, id, 0)).rejects.toMatchObject({ code: "TIMEOUT" });
    (await run(0)).finish();
    expect((await done(queue, id)).state).toBe("DONE");
  });

  test("an id that was never given out names no job", async () => {
    const { queue } = await setUp();
    for (const id of ["", "meta", "1", `index-${"0".repeat(36)}`]) expect(await queue.get(id)).toBeNull();
  });
}
