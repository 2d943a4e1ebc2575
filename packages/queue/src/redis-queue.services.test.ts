import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:tls";
import { Queue } from "bullmq";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { done, heldRunner, queueContract, RETRIES, sync } from "../../../test/contract/queue-contract.js";
import { recordsContract } from "../../../test/contract/records.js";
import { until } from "../../../test/support/product.js";
import { relayTo } from "../../../test/support/relay.js";
import { ownRedis } from "../../../test/support/servers.js";
import { RedisConnection } from "./redis-connection.js";
import { openRedisQueue } from "./redis-queue.js";
import { redisRecords } from "./redis-records.js";
import { startWorkers } from "./redis-workers.js";

const redis = await ownRedis();
const url = redis.env.CODEREACH_REDIS_URL;

function installation(address = url) {
  const prefix = `codereach:${randomUUID()}`;
  const connection = new RedisConnection(address);
  const queue = openRedisQueue({ connection, prefix, retries: RETRIES });
  onTestFinished(() => queue.close().finally(() => connection.close()));
  function work(runner, concurrency = 1, surroundings = undefined) {
    const quiet = { onEvent: () => {}, onFault: () => {} };
    const workers = startWorkers({
      url: address,
      surroundings,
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

queueContract(async (runner, concurrency, surroundings) => {
  const { queue, work } = installation();
  work(runner, concurrency, surroundings);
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

const command = (address, ...words: [string, ...string[]]) =>
  installation(address).connection.use((client) => client.call(...words));

test("a restricted user runs jobs, also after a failover, and is told what a tighter rule denies", async () => {
  const [old, next] = (await Promise.all([ownRedis(), ownRedis()])).map(({ env }) => env.CODEREACH_REDIS_URL);
  for (const server of [old, next]) {
    await command(server, "ACL", "SETUSER", "app", "on", ">secret", "~codereach:*", "+@all", "-@dangerous", "+info");
  }
  const relay = await relayTo(old);
  const { queue, work } = installation(relay.url.replace("//", "//app:secret@"));
  const { runner, run } = heldRunner();
  work(runner);
  const first = await queue.add(sync("app"));
  (await run(0)).finish();
  await done(queue, first);
  expect(await until(() => queue.workers())).toBe(1);

  relay.redirect(next);
  await command(old, "REPLICAOF", "127.0.0.1", new URL(next).port);
  const second = await until(() => queue.add(sync("app")).catch(() => null));
  (await run(1)).finish();
  await done(queue, second);

  await command(next, "ACL", "SETUSER", "app", "-ping");
  await expect(queue.ping()).rejects.toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining("ping") });
});

test.each([
  ["cluster", "Redis Cluster"],
  ["sentinel", "Sentinel"],
])("a server in %s mode is refused by name", async (mode, name) => {
  const { connection, queue } = installation((await ownRedis(mode)).env.CODEREACH_REDIS_URL);
  const refusal = { code: "BAD_SETTINGS", message: expect.stringContaining(name) };
  await expect(connection.refuseUnsupported()).rejects.toMatchObject(refusal);
  await expect(queue.add(sync("app"))).rejects.toMatchObject(refusal);
});

test("TLS names the server that it wants", async () => {
  const names: string[] = [];
  const server = createServer({ SNICallback: (name, reply) => reply(new Error(`Seen ${names.push(name)} times.`)) });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  installation(`rediss://localhost:${server.address().port}?family=4`);
  expect(await until(() => names[0])).toBe("localhost");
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
