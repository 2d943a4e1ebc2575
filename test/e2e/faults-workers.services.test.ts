import { afterEach, beforeAll, expect, test } from "vitest";
import { type Process, until } from "../support/product.js";
import { sharedServers } from "../support/servers.js";
import { STEPS, startTeam, type Team } from "../support/team.js";

let team: Team;
const workers: Process[] = [];

async function startWorker(): Promise<Process> {
  const worker = await team.worker();
  workers.push(worker);
  return worker;
}

const stopWorkers = () => Promise.all(workers.splice(0).map((worker) => worker.stop("SIGKILL")));
afterEach(stopWorkers);

beforeAll(async () => {
  team = await startTeam(sharedServers());
  await startWorker();
  await team.done(await team.request());
  await stopWorkers();
});

test.each(Object.keys(STEPS))("a worker killed while %s shows nothing, and another finishes its job", async (step) => {
  const victim = await startWorker();
  const next = team.change();

  const seen = await team.watching(async () => {
    const held = team.hold(step);
    const job = await team.request();
    await held;
    await victim.stop("SIGKILL");
    expect(await team.served()).toBe(next - 1);
    await startWorker();
    await team.done(job);
  });

  expect(seen).toEqual([next - 1, next]);
  expect((await team.product.run(["doctor"])).status).toBe(0);
});

test("two workers race on one repository while queries run, and the last request wins", async () => {
  await Promise.all([startWorker(), startWorker()]);
  let last = 0;

  const seen = await team.watching(async () => {
    // One worker has read an older head and is about to publish it when the other is given a newer one.
    team.change();
    const held = team.hold("moving the pointer");
    const jobs = [await team.request()];
    const publishing = await held;
    team.change();
    jobs.push(await team.request());
    expect(jobs[1]).not.toBe(jobs[0]);
    await publishing.deliver();
    for (let burst = 0; burst < 6; burst++) {
      last = team.change();
      jobs.push(...(await Promise.all([team.request(), team.request()])));
    }
    for (const job of new Set(jobs)) await team.done(job);
  });

  expect(seen.at(-1)).toBe(last);
});

test("a paused worker that resumes after its successor cannot put its older graph back", async () => {
  const sleeper = await startWorker();
  const stale = team.change();

  const seen = await team.watching(async () => {
    const held = team.hold("moving the pointer");
    const job = await team.request();
    const publishing = await held;
    sleeper.signal("SIGSTOP");
    team.change();
    const successor = await startWorker();
    await team.done(job);
    await successor.stop();

    await publishing.deliver();
    expect(await team.served()).toBe(stale + 1);
    sleeper.signal("SIGCONT");
    await until(() => sleeper.logs.some(({ jobId, msg }) => jobId === job && /^job (done|retrying|failed)/.test(msg)));
    expect(await team.served()).toBe(stale + 1);
    expect((await team.job(job)).state).toBe("DONE");

    // The same worker is still of use.
    team.change();
    await team.done(await team.request());
  });

  expect(seen).toEqual([stale - 1, stale + 1, stale + 2]);
});
