import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, toErrorData } from "@codereach/model";
import { DelayedError, UnrecoverableError, WaitingError, Worker } from "bullmq";
import { Redis } from "ioredis";
import { checkTask } from "./payloads.js";
import { type Place, Places } from "./places.js";
import type { JobQueue, OnJobEvent, Runner, RunOptions, Surroundings } from "./port.js";
import { optionsOf, RESTRICTED, type RedisConnection, type RedisPlace } from "./redis-connection.js";
import { encodeError, type Outage, queuesOf, type Returned, type StoredJob } from "./redis-jobs.js";
import { announceWorker } from "./redis-presence.js";
import { feedSpares } from "./redis-spares.js";
import { takeTurn } from "./redis-turns.js";
import { backOffMs, metOutage, type RetryPolicy, willRetry } from "./retries.js";
import { LANES, type Task, turnOf } from "./tasks.js";

export interface WorkerOptions extends RedisPlace {
  connection: RedisConnection;
  /** Workers add the jobs that relink dependents to this queue. */
  queue: JobQueue;
  runner: Runner;
  /** How many jobs of each lane run at once. */
  concurrency: number;
  /** A job goes to another worker when its own has been silent this long. */
  stallMs: number;
  retries: RetryPolicy;
  surroundings?: Surroundings;
  onEvent: OnJobEvent;
  onFault(error: Error): void;
}

export interface Workers {
  /** Takes no more jobs, lets the running ones go on for a while, and hands back those that are still unfinished. */
  close(graceMs: number): Promise<void>;
}

const TURN_RETRY_MS = 250;
const HAND_BACK_MS = 2000;
/** A job that takes its worker down with it must not do so to every worker. */
const MOST_STALLS = 5;

const shuttingDown = (): CodereachError => new CodereachError("UNAVAILABLE", "The worker is shutting down.");

/** The consumer's side of BullMQ. Tasks run in the runner's sandboxes, so this event loop is free to renew locks. */
export function startWorkers(options: WorkerOptions): Workers {
  const { url, prefix, connection, queue, runner, concurrency, stallMs, retries, onEvent, onFault } = options;
  const { surroundings } = options;
  const running = new Set<AbortController>();
  let handingBack = false;

  async function attempt(job: StoredJob, task: Task, run: RunOptions): Promise<Returned & { warning?: string }> {
    // From here on an equal request needs a job of its own, since this one may already have read the head.
    await connection.use(() => job.removeDeduplicationKey());
    if (handingBack) throw shuttingDown();
    const { result, relink, warning } = await runner.run(task, run);
    return { result, warning, followUps: await Promise.all(relink.map((repo) => queue.add({ kind: "sync", repo }))) };
  }

  async function report(
    job: StoredJob,
    task: Task,
    token: string,
    signal: AbortSignal,
    place: Place,
  ): Promise<Returned> {
    const started = Date.now();
    const event = { id: String(job.id), task, attempt: job.attemptsMade + 1 };
    onEvent({ ...event, type: "started" });
    try {
      const { warning, ...returned } = await attempt(job, task, {
        signal,
        onProgress(progress) {
          place.onProgress(progress);
          job.updateProgress(progress).catch(() => {});
        },
      });
      onEvent({ ...event, type: "done", milliseconds: Date.now() - started, warning });
      return returned;
    } catch (thrown) {
      const error = toErrorData(thrown);
      const outage = !handingBack && (await metOutage(task, error, surroundings));
      const again = handingBack || outage || willRetry(error, event.attempt, job.opts.attempts ?? 1);
      onEvent({ ...event, type: again ? "retrying" : "failed", milliseconds: Date.now() - started, error });
      if (!handingBack && !outage) throw new (again ? Error : UnrecoverableError)(encodeError(error));
      if (outage) {
        await job.updateProgress({ outage: error } satisfies Outage);
        // The job keeps its place meanwhile, so that the whole queue is not run into the same outage.
        await sleep(backOffMs(event.attempt, retries), null, { signal }).catch(() => {});
      }
      await job.moveToWait(token);
      throw new WaitingError();
    }
  }

  async function inTurn(job: StoredJob, task: Task, token: string, place: Place): Promise<Returned> {
    const stop = new AbortController();
    const superseded = (): void => stop.abort(new CodereachError("FENCED", "Another worker took the job over."));
    const name = turnOf(task);
    const turn =
      name !== null
        ? await takeTurn(connection, `${prefix}:turn:${name}`, stallMs, superseded).catch(() => null)
        : undefined;
    if (turn === null) return postpone(job, token);
    running.add(stop);
    try {
      return await report(job, task, token, stop.signal, place);
    } finally {
      running.delete(stop);
      await turn?.release();
    }
  }

  async function handle(job: StoredJob, token: string, places: Places): Promise<Returned> {
    const task = readTask(job);
    const entrant = { task, host: (await surroundings?.hostOf(task)) ?? null };
    if (!places.isWithinShare(entrant)) return postpone(job, token);
    const place = places.take(entrant);
    return inTurn(job, task, token, place).finally(place.leave);
  }

  const client = new Redis(url, { ...optionsOf(url, "resend"), maxRetriesPerRequest: null }).on("error", onFault);
  const closers = LANES.flatMap((lane) => {
    const places = new Places(concurrency);
    return queuesOf(lane).map((name) => {
      const worker = new Worker<Task, Returned>(name, (job, token = "") => handle(job, token, places), {
        ...RESTRICTED,
        connection: client,
        prefix,
        concurrency,
        lockDuration: stallMs,
        stalledInterval: Math.ceil(stallMs / 3),
        maxStalledCount: MOST_STALLS,
        runRetryDelay: 1000,
        settings: { backoffStrategy: (attempt: number) => backOffMs(attempt, retries) },
      }).on("error", onFault);
      const stopFeeding = name === queuesOf(lane)[0] ? feedSpares(worker, places, onFault) : undefined;
      // Closing waits only for the worker's own jobs, so it is paused until those in spare places have ended too.
      return () => Promise.all([worker.pause(true), stopFeeding?.()]).then(() => worker.close());
    });
  });
  const leave = announceWorker(connection, prefix, stallMs);

  return {
    async close(graceMs) {
      const closed = Promise.allSettled([leave(), ...closers.map((close) => close())]);
      const within = (ms: number): Promise<unknown> => Promise.race([closed, sleep(ms, null, { ref: false })]);
      if (running.size > 0) await within(graceMs);
      handingBack = true;
      for (const stop of running) stop.abort(shuttingDown());
      // With Redis down nothing can be handed back; the job's lock then runs out.
      await within(HAND_BACK_MS);
      client.disconnect();
    },
  };
}

async function postpone(job: StoredJob, token: string): Promise<never> {
  await job.moveToDelayed(Date.now() + TURN_RETRY_MS, token);
  throw new DelayedError();
}

function readTask(job: StoredJob): Task {
  try {
    return checkTask(job.data);
  } catch (error) {
    throw new UnrecoverableError(encodeError(toErrorData(error)));
  }
}
