import { randomUUID } from "node:crypto";
import { CodereachError, toErrorData } from "@codereach/model";
import { type Entrant, type Place, Places } from "./places.js";
import {
  isFinished,
  type Job,
  type JobQueue,
  MAX_LISTED_JOBS,
  type OnJobEvent,
  type Runner,
  type RunOptions,
  type Surroundings,
} from "./port.js";
import { attemptsFor, backOffMs, metOutage, type RetryPolicy, willRetry } from "./retries.js";
import { keyOf, laneOf, repoOf, type Task, turnOf } from "./tasks.js";

export interface LocalQueueOptions {
  runner: Runner;
  /** How many jobs of each lane run at once. */
  concurrency: number;
  /** The runner has one indexer, so only one job may write at a time. */
  serial?: boolean;
  retries: RetryPolicy;
  /** Without them no host is known, and an outage uses attempts, which suits a command that somebody is watching. */
  surroundings?: Surroundings;
  onEvent?: OnJobEvent;
  onProgress?: (job: Job) => void;
}

const FINISHED_JOBS_KEPT = 1000;
const LONGEST_PAUSE_MS = 1000;

/** A removal does not count as a write here, because it fences a running index, nor a preview, which overtakes one. */
const writes = (task: Task): boolean => task.kind === "sync" || task.kind === "pin";

/** A patch may be megabytes, which a finished job has no use for. */
const withoutPatch = (task: Task): Task =>
  "revision" in task && task.revision.kind === "commit"
    ? { ...task, revision: { ...task.revision, patch: undefined } }
    : task;

/** The queue of an installation without Redis. Its jobs end with the process. */
export function openLocalQueue(options: LocalQueueOptions): JobQueue {
  const { runner, concurrency, serial, retries, surroundings, onEvent, onProgress } = options;
  const jobs = new Map<string, Job>();
  const waiting = new Map<string, Job>();
  const running = new Set<Job>();
  const finished: string[] = [];
  const backOffs = new Map<Job, NodeJS.Timeout>();
  const sleepers = new Set<() => void>();
  const closing = new AbortController();
  const hosts = new WeakMap<Job, string | null>();
  const openPlaces = (): Places => new Places(concurrency, startWhatMay);
  const places = { index: openPlaces(), quick: openPlaces(), review: openPlaces(), reading: openPlaces() };
  const placesOf = ({ task }: Job): Places =>
    places[writes(task) || laneOf(task) !== "quick" ? laneOf(task) : "reading"];
  const entrantOf = (job: Job): Entrant => ({ task: job.task, host: hosts.get(job) ?? null });

  function update(job: Job, change: Partial<Job>): void {
    Object.assign(job, change);
    if (isFinished(job)) {
      job.task = withoutPatch(job.task);
      if (finished.push(job.id) > FINISHED_JOBS_KEPT) jobs.delete(finished.shift() ?? "");
    }
    for (const wake of sleepers) wake();
  }

  function mayStart(job: Job): boolean {
    if (!placesOf(job).hasRoom() || !placesOf(job).isWithinShare(entrantOf(job))) return false;
    const turn = turnOf(job.task);
    if (turn !== null && [...running].some(({ task }) => turnOf(task) === turn)) return false;
    const clashes = ({ task }: Job): boolean => writes(task) && (serial || repoOf(task) === repoOf(job.task));
    return !writes(job.task) || ![...running].some(clashes);
  }

  function startWhatMay(): void {
    for (const [key, job] of waiting) {
      if (!mayStart(job)) continue;
      waiting.delete(key);
      running.add(job);
      const place = placesOf(job).take(entrantOf(job));
      void attempt(job, place).finally(() => {
        place.leave();
        running.delete(job);
        startWhatMay();
      });
    }
  }

  async function attempt(job: Job, place: Place): Promise<void> {
    const started = Date.now();
    update(job, { state: "RUNNING", attempts: job.attempts + 1 });
    const event = { id: job.id, task: job.task, attempt: job.attempts };
    onEvent?.({ ...event, type: "started" });
    const run: RunOptions = {
      signal: closing.signal,
      onProgress: (progress) => {
        place.onProgress(progress);
        update(job, { progress });
        onProgress?.(job);
      },
    };
    try {
      const { result, relink, warning } = await runner.run(job.task, run);
      const followUps = await Promise.all(relink.map((repo) => add({ kind: "sync", repo })));
      update(job, { state: "DONE", result, followUps, progress: null, error: null });
      onEvent?.({ ...event, type: "done", milliseconds: Date.now() - started, warning });
    } catch (thrown) {
      const error = toErrorData(thrown);
      const outage = !closing.signal.aborted && (await metOutage(job.task, error, surroundings));
      const again =
        !closing.signal.aborted && (outage || willRetry(error, job.attempts, attemptsFor(job.task, retries)));
      const attempts = job.attempts - Number(outage);
      update(job, { state: again ? "RETRYING" : "FAILED", attempts, progress: null, error });
      onEvent?.({ ...event, type: again ? "retrying" : "failed", milliseconds: Date.now() - started, error });
      if (again) backOffs.set(job, setTimeout(retry, backOffMs(event.attempt, retries), job));
    }
  }

  function retry(job: Job): void {
    backOffs.delete(job);
    waiting.set(job.id, job);
    startWhatMay();
  }

  const stopping = (): CodereachError =>
    new CodereachError("UNAVAILABLE", "codereach is shutting down. Send the request again once it is back.");

  async function add(task: Task): Promise<string> {
    const host = (await surroundings?.hostOf(task)) ?? null;
    if (closing.signal.aborted) throw stopping();
    const key = keyOf(task);
    const job: Job = waiting.get(key) ?? {
      id: randomUUID(),
      task,
      state: "WAITING",
      attempts: 0,
      progress: null,
      result: null,
      followUps: [],
      error: null,
    };
    hosts.set(job, host);
    jobs.set(job.id, job);
    waiting.set(key, job);
    startWhatMay();
    return job.id;
  }

  return {
    add,
    async get(id) {
      const job = jobs.get(id);
      return job ? { ...job } : null;
    },
    unfinished: async () =>
      [running, waiting.values(), backOffs.keys()].flatMap((some) =>
        [...some].slice(0, MAX_LISTED_JOBS).map((job) => ({ ...job })),
      ),
    pause: (waitedMs) =>
      new Promise((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          sleepers.delete(wake);
          resolve();
        };
        // A job that changed just before this pause began would never wake it, so the pause also has a timer.
        const timer = setTimeout(wake, Math.min(5 + waitedMs / 10, LONGEST_PAUSE_MS));
        sleepers.add(wake);
      }),
    workers: async () => null,
    depth: async () => ({ waiting: waiting.size, running: running.size, retrying: backOffs.size }),
    ping: async () => {},
    async close() {
      closing.abort(stopping());
      for (const timer of backOffs.values()) clearTimeout(timer);
      const dropped = [...waiting.values(), ...backOffs.keys()];
      waiting.clear();
      backOffs.clear();
      for (const job of dropped) update(job, { state: "FAILED", error: toErrorData(stopping()) });
      await runner.close();
    },
  };
}
