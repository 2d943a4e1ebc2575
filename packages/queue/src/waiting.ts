import { CodereachError, fromErrorData, hasCode } from "@codereach/model";
import { isFinished, type Job, type JobQueue } from "./port.js";
import { describeTask, type Task, type TaskResults } from "./tasks.js";

/** Long enough for a restart of Redis, or for a worker that was started together with its caller. */
const PATIENCE_MS = 5000;

export async function requireJob(queue: JobQueue, id: string): Promise<Job> {
  const job = await queue.get(id);
  if (job) return job;
  throw new CodereachError(
    "UNKNOWN_JOB",
    `There is no job ${JSON.stringify(id)}. Finished jobs are forgotten after a while; \`codereach status\` shows what is indexed.`,
  );
}

/** Calls `look` now and whenever jobs may have changed, until the caller stops iterating. It tolerates a short outage. */
export async function* looks<T>(queue: JobQueue, look: () => Promise<T>, signal?: AbortSignal): AsyncGenerator<T> {
  const started = Date.now();
  let lastSeen = started;
  while (!signal?.aborted) {
    try {
      yield await look();
      lastSeen = Date.now();
    } catch (error) {
      if (!hasCode(error, "UNAVAILABLE") || Date.now() - lastSeen > PATIENCE_MS) throw error;
    }
    await queue.pause(Date.now() - started);
  }
}

/** Fails when jobs would wait in Redis with nobody to take them. */
export async function requireWorker(queue: JobQueue): Promise<void> {
  for await (const workers of looks(queue, () => queue.workers(), AbortSignal.timeout(PATIENCE_MS))) {
    if (workers !== 0) return;
  }
  throw new CodereachError(
    "UNAVAILABLE",
    "This request needs a worker, and none is connected. Start one with `codereach worker`, with the same settings.",
  );
}

/** Waits for a job that a request cannot do without. The job goes on after a TIMEOUT. */
export async function awaitJob(queue: JobQueue, id: string, waitMs: number): Promise<Job> {
  const started = Date.now();
  let workerSeen = started;
  for await (const job of looks(queue, () => requireJob(queue, id))) {
    if (job.state === "FAILED" && job.error) throw fromErrorData(job.error);
    if (isFinished(job)) return job;
    if (Date.now() - started >= waitMs) {
      throw new CodereachError(
        "TIMEOUT",
        `${describeTask(job.task)} has not finished after ${waitMs / 1000} s. It goes on as job ${id}: ask again later.`,
      );
    }
    if (job.state === "WAITING" && Date.now() - workerSeen > 500) {
      await requireWorker(queue);
      workerSeen = Date.now();
    }
  }
  throw new CodereachError("INTERNAL", `Stopped waiting for job ${id}.`);
}

export async function runTask<T extends Task>(
  queue: JobQueue,
  task: T,
  waitMs: number,
): Promise<TaskResults[T["kind"]]> {
  const { result } = await awaitJob(queue, await queue.add(task), waitMs);
  return result as TaskResults[T["kind"]];
}
