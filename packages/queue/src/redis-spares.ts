import { randomUUID } from "node:crypto";
import type { Worker } from "bullmq";
import { type Places, SPARE_PLACES } from "./places.js";
import type { Returned } from "./redis-jobs.js";
import type { Task } from "./tasks.js";

const LOOK_MS = 50;

/**
 * Feeds a lane's spare places until it is stopped. A BullMQ worker whose own places are taken looks for no job, and does
 * not notice a raised concurrency until one of them ends. Stopping resolves when the jobs that were fed have ended.
 */
export function feedSpares(
  worker: Worker<Task, Returned>,
  places: Places,
  onFault: (error: Error) => void,
): () => Promise<unknown> {
  const fed = new Set<Promise<unknown>>();
  let fetching = false;

  async function runNext(): Promise<void> {
    const token = randomUUID();
    fetching = true;
    const job = await worker.getNextJob(token, { block: false }).finally(() => {
      fetching = false;
    });
    if (job) await worker.processJob(job, token, () => false);
  }

  const timer = setInterval(() => {
    if (fetching || fed.size >= SPARE_PLACES || places.taken < worker.concurrency || !places.hasRoom()) return;
    const run: Promise<unknown> = runNext()
      .catch(onFault)
      .finally(() => fed.delete(run));
    fed.add(run);
  }, LOOK_MS);

  return () => {
    clearInterval(timer);
    return Promise.all(fed);
  };
}
