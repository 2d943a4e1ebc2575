import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { type Process, until } from "../support/product.js";
import { ownNeo4j, ownRedis, type Server } from "../support/servers.js";
import { startTeam, type Team } from "../support/team.js";

let neo4j: Server;
let redis: Server;
let team: Team;
let worker: Process;

beforeAll(async () => {
  [neo4j, redis] = await Promise.all([ownNeo4j(), ownRedis()]);
  team = await startTeam({ ...neo4j.env, ...redis.env });
  worker = await team.worker();
  await team.done(await team.request());
}, 300_000);

const unavailable = (name: string, { port }: Server) => ({
  code: "UNAVAILABLE",
  message: expect.stringContaining(`${name} at 127.0.0.1:${port}`),
});

const untilReady = () => until(async () => (await team.ready()) === 200);

test("Redis restarts: queries go on, requests fail clearly, and neither a running nor a waiting job is lost", async () => {
  const running = team.change();

  const seen = await team.watching(async () => {
    const held = team.hold("writing rows");
    const jobs = [await team.request()];
    const writing = await held;
    team.change();
    jobs.push(await team.request());
    await redis.stop();

    await expect(team.request()).rejects.toMatchObject(unavailable("Redis", redis));
    expect(await team.ready()).toBe(503);
    await writing.deliver();
    await until(async () => (await team.served()) === running);

    await redis.start();
    await untilReady();
    for (const job of jobs) await team.done(job);
  });

  expect(seen).toEqual([running - 1, running, running + 1]);
});

test("Neo4j crashes in the middle of an update: requests fail clearly, and the job is finished afterwards", async () => {
  const next = team.change();

  const seen = await team.watching(
    async () => {
      const held = team.hold("writing rows");
      const job = await team.request();
      await held;
      await neo4j.stop();

      await expect(team.served()).rejects.toMatchObject(unavailable("Neo4j", neo4j));
      expect(await team.ready()).toBe(503);
      expect((await fetch(`${team.gateway.url}/healthz`)).status).toBe(200);
      expect(await team.product.run(["status"])).toMatchObject({
        status: 3,
        stderr: expect.stringContaining("Neo4j at"),
      });
      await until(async () => (await team.job(job)).error?.code === "UNAVAILABLE");
      const late = await team.product.serve();
      worker.signal("SIGSTOP");

      await neo4j.start();
      await untilReady();
      expect(await team.served()).toBe(next - 1);
      expect(await late.query("{ repositories { nodes { name } } }")).toEqual({
        repositories: { nodes: [{ name: "app" }] },
      });
      worker.signal("SIGCONT");
      await team.done(job);
    },
    { outage: true },
  );

  expect(seen).toEqual([next - 1, next]);
  expect((await team.product.run(["doctor"])).status).toBe(0);
}, 300_000);

test("servers that freeze with their connections open are given up on, and used again when they thaw", async () => {
  const before = await team.served();
  // A slow answer first: it is waited for, and must not vouch for the server the next time.
  neo4j.pause();
  await Promise.all([team.served(), sleep(8000).then(neo4j.resume)]);
  neo4j.pause();
  redis.pause();
  try {
    // UNAVAILABLE rather than TIMEOUT: the answer did not wait for the query's time limit.
    await Promise.all([
      expect(team.served()).rejects.toMatchObject(unavailable("Neo4j", neo4j)),
      expect(team.job(`index-${randomUUID()}`)).rejects.toMatchObject(unavailable("Redis", redis)),
    ]);
  } finally {
    neo4j.resume();
    redis.resume();
  }

  await untilReady();
  expect(await team.served()).toBe(before);
  const next = team.change();
  await team.done(await team.request());
  expect(await team.served()).toBe(next);

  const logs = team.gateway.process.stderr + worker.stderr;
  expect(logs).not.toContain(neo4j.env.CODEREACH_NEO4J_PASSWORD);
  expect(logs).not.toContain(new URL(redis.env.CODEREACH_REDIS_URL).password);
});
