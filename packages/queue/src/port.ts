import type { ErrorData, JobState, Progress } from "@codereach/model";
import type { Outcome, Task, TaskResult } from "./tasks.js";

export interface Job {
  id: string;
  task: Task;
  state: JobState;
  attempts: number;
  progress: Progress | null;
  /** Set once it is done. */
  result: TaskResult | null;
  /** The jobs that it queued, to relink the repositories that depend on what it changed. */
  followUps: string[];
  error: ErrorData | null;
}

export const isFinished = ({ state }: { state: JobState }): boolean => state === "DONE" || state === "FAILED";

/** How many unfinished jobs of each state are listed. */
export const MAX_LISTED_JOBS = 200;

/** Jobs, in this process or in Redis. */
export interface JobQueue {
  /** The id of a job that will start after this call: a new one, or an equal one that is still waiting. */
  add(task: Task): Promise<string>;
  /** Null when there is no such job, or it has been forgotten. */
  get(id: string): Promise<Job | null>;
  /** The jobs that have not ended: those that run, then the first that wait, then those to be retried. */
  unfinished(): Promise<Job[]>;
  /** Resolves when it is worth looking at jobs again, for one who has been waiting this long. */
  pause(waitedMs: number): Promise<void>;
  /** How many workers are connected; null where jobs run in process. */
  workers(): Promise<number | null>;
  /** Unfinished jobs by state. */
  depth(): Promise<Record<"waiting" | "running" | "retrying", number>>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface RunOptions {
  onProgress?: (progress: Progress) => void;
  /** Ends the task at once, where it runs in a sandbox. */
  signal?: AbortSignal;
}

/** Where tasks are carried out: on this thread, or in sandboxes. */
export interface Runner {
  run(task: Task, options?: RunOptions): Promise<Outcome>;
  /** Preloads what tasks will need. The signal stops it when the first task arrives. */
  warmUp?(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** What a queue asks of the installation around it. Neither call fails. */
export interface Surroundings {
  /** The git host of a task's repository; null for a folder. */
  hostOf(task: Task): Promise<string | null>;
  /** Whether one of the installation's own servers is down. */
  isDown(): Promise<boolean>;
}

/** One attempt at a job, for logs and metrics. */
export type JobEvent = { id: string; task: Task; attempt: number } & (
  | { type: "started" }
  | { type: "done"; milliseconds: number; warning?: string }
  | { type: "retrying" | "failed"; milliseconds: number; error: ErrorData }
);

export type OnJobEvent = (event: JobEvent) => void;
