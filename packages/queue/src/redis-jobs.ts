import { randomUUID } from "node:crypto";
import { type ErrorData, isErrorCode, type JobState, type Progress } from "@codereach/model";
import type { Job as BullJob, JobsOptions } from "bullmq";
import type { Job } from "./port.js";
import { attemptsFor, type RetryPolicy } from "./retries.js";
import { keyOf, LANES, type Lane, laneOf, type Task, type TaskResult } from "./tasks.js";

/** How a job is written in Redis, which gateways and workers must agree on. */
export interface Returned {
  result: TaskResult;
  followUps: string[];
}

export type StoredJob = BullJob<Task, Returned>;

/** Stands in a job's progress while it waits for a server, since BullMQ records a cause only by using an attempt. */
export interface Outage {
  outage: ErrorData;
}

const KEPT: Record<Lane, { age: number; count: number }> = {
  index: { age: 24 * 3600, count: 10_000 },
  // Quick jobs are dropped soon, because they hold patches and only the request that made one reads it.
  quick: { age: 60, count: 500 },
  review: { age: 3600, count: 1000 },
};

/**
 * The queues of a lane. Jobs are added to the first, which workers of the first release do not know: they cannot write to
 * a migrated store, and would fail every job that they took. The second holds what was queued before the upgrade.
 */
export const queuesOf = (lane: Lane): [current: string, ...inherited: string[]] =>
  lane === "review" ? [lane] : [`${lane}-2`, lane];

export function optionsFor(task: Task, retries: RetryPolicy): JobsOptions {
  const lane = laneOf(task);
  return {
    jobId: `${lane}-${randomUUID()}`,
    // The worker drops this key as it starts the job, so a later request makes a new job and is never lost.
    deduplication: { id: keyOf(task) },
    attempts: attemptsFor(task, retries),
    backoff: { type: "custom" },
    removeOnComplete: KEPT[lane],
    removeOnFail: KEPT[lane],
    stackTraceLimit: 0,
  };
}

export const laneOfId = (id: string): Lane | undefined =>
  LANES.find((lane) => new RegExp(`^${lane}-[0-9a-f-]{36}$`).test(id));

/** BullMQ keeps only the message of an error. */
export const encodeError = ({ code, message }: ErrorData): string => `${code}: ${message}`;

function decodeError(reason: string): ErrorData {
  const [, code, message = ""] = /^([A-Z_]+): (.*)$/s.exec(reason) ?? [];
  if (isErrorCode(code)) return { code, message };
  return { code: "INDEX_FAILED", message: `The workers that took the job stopped (${reason}). See their logs.` };
}

export function readJob(id: string, stored: StoredJob, bullState: string): Job {
  const done = Boolean(stored.finishedOn && stored.returnvalue);
  const noted = typeof stored.progress === "object" ? (stored.progress as Progress | Outage) : null;
  const [outage, progress] = noted && "outage" in noted ? [noted.outage, null] : [null, noted];
  const failure = stored.failedReason ? decodeError(stored.failedReason) : null;
  let state: JobState = failure || outage ? "RETRYING" : "WAITING";
  if (stored.finishedOn) state = done ? "DONE" : "FAILED";
  else if (["active", "completed", "failed"].includes(bullState)) state = "RUNNING";
  return {
    id,
    task: stored.data,
    state,
    attempts: stored.attemptsMade + (state === "RUNNING" ? 1 : 0),
    progress: state === "RUNNING" ? progress : null,
    result: done ? stored.returnvalue.result : null,
    followUps: done ? stored.returnvalue.followUps : [],
    error: done ? null : state === "FAILED" ? failure : (outage ?? failure),
  };
}
