import {
  type CheckRequest,
  type CheckResult,
  type HistoryAnswer,
  type HistoryQuestion,
  hashOf,
  type IndexSummary,
  type LocatedSource,
  type Pin,
  type Revision,
  type View,
} from "@codereach/model";

/** What a job is asked to do. A sync names no commit: it looks up the head when it runs, so it is never out of date. */
export type Task =
  /** `edits` also indexes what the tracked checkout has not committed. The other flags are those of an IndexRequest. */
  | { kind: "sync"; repo: string; edits?: true; rebuild?: true; graphOnly?: true }
  | { kind: "pin"; repo: string; revision: Revision }
  | { kind: "preview"; repo: string; revision: Revision }
  | { kind: "history"; repo: string; question: HistoryQuestion }
  | { kind: "check"; repo: string; request: CheckRequest }
  /** Brings the comment and the status of a pull request up to date. */
  | { kind: "review"; repo: string; number: number }
  /** The costly part of a review. The review's job hands it straight to a sandbox, so it is never queued. */
  | {
      kind: "compare";
      repo: string;
      visible: string[];
      base: View;
      head: View;
      webUrl: string;
      publicUrl: string | null;
    }
  | { kind: "remove"; repo: string }
  | { kind: "locate"; input: string; branch?: string };

export type TaskKind = Task["kind"];

export interface Compared {
  markdown: string;
  /** What the conditions of `fail-on` read. Its form is the API's, which this package does not know. */
  verdict: unknown;
}

export interface TaskResults {
  sync: IndexSummary;
  pin: Pin;
  preview: Pin | null;
  history: HistoryAnswer;
  check: CheckResult;
  review: null;
  compare: Compared;
  remove: null;
  locate: LocatedSource;
}

export type TaskResult = TaskResults[TaskKind];

export interface Outcome {
  result: TaskResult;
  /** Repositories that must be linked again because of what the task changed. */
  relink: string[];
  /** Something went wrong that does not spoil the result. */
  warning?: string;
}

/**
 * A query is waiting for each quick task, so those have their own lane and never queue behind an index. A review waits for
 * quick tasks too, so it must not hold one of their places.
 */
export const LANES = ["index", "quick", "review"] as const;
export type Lane = (typeof LANES)[number];

const OWN_LANES: Partial<Record<TaskKind, Lane>> = { sync: "index", review: "review" };

export const laneOf = (task: Task): Lane => OWN_LANES[task.kind] ?? "quick";

/** Tasks with the same turn never run at once. Null for one that needs none. */
export function turnOf(task: Task): string | null {
  if (task.kind === "review") return `${task.repo}#${task.number}`;
  return task.kind === "sync" ? task.repo : null;
}

export const repoOf = (task: Task): string | null => ("repo" in task ? task.repo : null);

/** Equal tasks that have not started share one job. */
export const keyOf = (task: Task): string => hashOf(JSON.stringify(task));

export function describeTask(task: Task): string {
  switch (task.kind) {
    case "sync":
    case "pin":
    case "preview":
      return `Indexing "${task.repo}"`;
    case "history":
      return `Reading the history of "${task.repo}"`;
    case "check":
      return `Checking the types of "${task.repo}"`;
    case "review":
      return `Reviewing pull request ${task.number} of "${task.repo}"`;
    case "compare":
      return `Reviewing a change to "${task.repo}"`;
    case "remove":
      return `Removing "${task.repo}"`;
    case "locate":
      return "Finding the source";
  }
}
