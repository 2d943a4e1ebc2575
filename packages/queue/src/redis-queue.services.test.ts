import { randomUUID } from "node:crypto";
import { Queue } from "bullmq";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { done, heldRunner, queueContract, RETRIES, sync } from "../../../test/contract/queue-contract.js";
import { recordsContract } from "../../../test/contract/records.js";
import { until } from "../../../test/support/product.js";
import { ownRedis } from "../../../test/support/servers.js";
import { RedisConnection } from "./redis-connection.js";
import { openRedisQueue } from "./redis-queue.js";
import { redisRecords } from "./redis-records.js";
import { startWorkers } from "./redis-workers.js";

const redis = await ownRedis();
const url = redis.env.CODEREACH_REDIS_URL;

function installation(address = url) {
  const prefix = `test:${randomUUID()}`;
  const connection = new RedisConnection(address);
  const queue = openRedisQueue({ connection, prefix, retries: RETRIES });
  onTestFinished(() => queue.close().finally(() => connection.close()));
  function work(runner, concurrency = 1) {
    const quiet = { onEvent: () => {}, onFault: () => {} };
    const workers = startWorkers({
      url,
      prefix,
      connection,
      queue,
      runner,
      concurrency,
      retries: RETRIES,
      stallMs: 6000,
      ...quiet,
    });
    onTestFinished(() => workers.close(0));
    return workers;
  }
  return { prefix, connection, queue, work };
}

queueContract(async (runner, concurrency) => {
  const { queue, work } = installation();
  work(runner, concurrency);
  return queue;
});

describe("records", () => {
  let records;
  beforeEach(() => {
    const { connection, prefix } = installation();
    records = redisRecords(connection, prefix);
  });
  recordsContract(() => records);
});

test("a job waits for a worker, and workers of another installation do not count", async () => {
  const other = installation();
  other.work(heldRunner().runner);
  await until(() => other.queue.workers());
  const { queue, work } = installation();
  const id = await queue.add(sync("app"));
  expect([await queue.workers(), (await queue.get(id))?.state]).toEqual([0, "WAITING"]);

  const { runner, run } = heldRunner();
  work(runner);
  (await run(0)).finish();
  await done(queue, id);
  expect(await until(() => queue.workers())).toBe(1);
});

test("a payload is validated by the producer and again by the worker", async () => {
  const { prefix, connection, queue, work } = installation();
  await expect(queue.add(sync("../up"))).rejects.toMatchObject({ code: "BAD_INPUT" });

  const { runner, runs } = heldRunner();
  work(runner);
  await queue.ping();
  const newer = new Queue("index", { connection: connection.client, prefix });
  onTestFinished(() => newer.close());
  const { id } = await newer.add(
    "sync",
    { kind: "teleport", repo: "app" },
    { jobId: `index-${randomUUID()}`, attempts: 3 },
  );
  await expect(done(queue, id)).rejects.toThrow("same version");
  expect(runs).toEqual([]);
});

test("a job of the first release is run, and a new job never enters the queue that its workers read", async () => {
  const { prefix, connection, queue, work } = installation();
  const fresh = await queue.add(sync("new"));
  const released = new Queue("index", { connection: connection.client, prefix });
  onTestFinished(() => released.close());
  expect(await released.count()).toBe(0);
  const { id } = await released.add("sync", sync("old"), { jobId: `index-${randomUUID()}` });
  expect((await queue.depth()).waiting).toBe(2);

  const { runner, run } = heldRunner();
  work(runner);
  for (const index of [0, 1]) (await run(index)).finish();
  for (const job of [id, fresh]) expect((await done(queue, job)).state).toBe("DONE");
});

test("a stopping worker finishes its job if it has the time, and otherwise hands it back", async () => {
  const { queue, work } = installation();
  const { runner, run } = heldRunner();
  const patient = work(runner);
  const first = await queue.add(sync("app"));
  const running = await run(0);
  const closed = patient.close(60_000);
  running.finish();
  await closed;
  expect((await queue.get(first))?.state).toBe("DONE");

  const hurried = work(runner);
  const second = await queue.add(sync("app"));
  await run(1);
  await hurried.close(0);
  expect(await queue.get(second)).toMatchObject({ state: "WAITING", attempts: 0 });
  work(runner);
  (await run(2)).finish();
  await done(queue, second);
});

test("a wrong password is named as such, and never repeated", async () => {
  const wrong = new URL(url);
  wrong.password = "not-the-password";
  const error = await installation(wrong.href)
    .queue.ping()
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "BAD_SETTINGS", message: expect.not.stringContaining("not-the-password") });
});

test("while Redis is down or frozen requests fail, and afterwards no job is lost", async () => {
  const { queue, work } = installation();
  const { runner, run } = heldRunner();
  work(runner);
  const first = await queue.add(sync("a"));
  const second = await queue.add(sync("b"));
  const running = await run(0);

  await redis.stop();
  await expect(queue.add(sync("c"))).rejects.toMatchObject({ code: "UNAVAILABLE" });
  const startedMeanwhile = installation().queue;
  await expect(startedMeanwhile.add(sync("c"))).rejects.toMatchObject({ code: "UNAVAILABLE" });
  running.finish();
  await redis.start();

  (await run(1)).finish();
  for (const id of [first, second]) expect((await done(queue, id)).state).toBe("DONE");
  await until(() => startedMeanwhile.add(sync("c")).catch(() => null));

  await redis.pause();
  await expect(queue.ping()).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await redis.resume();
  await queue.ping();
});
