import type { ErrorData } from "./errors.js";
import type { FileProblem } from "./files.js";
import type { Generation, Source } from "./repositories.js";
import type { PinnedRepository } from "./views.js";

export type Phase = "FETCH" | "READ" | "EXTRACT" | "LINK" | "PUBLISH";

export interface Progress {
  phase: Phase;
  done: number;
  total: number;
}

export const PHASE_LABELS: Record<Phase, string> = {
  FETCH: "Fetching",
  READ: "Reading",
  EXTRACT: "Parsing",
  LINK: "Linking",
  PUBLISH: "Storing",
};

export interface IndexSummary {
  repo: string;
  generation: Generation;
  /** False when the index was already current. */
  changed: boolean;
  /** Uncommitted edits were indexed too, as an overlay, and the totals count them. */
  dirty?: boolean;
  /** Files whose rows were written or removed. */
  filesWritten: number;
  /** Files whose uses were resolved again. */
  filesLinked: number;
  /** A few files for each kind of problem; the totals count them all. */
  problems: ({ path: string } & FileProblem)[];
  milliseconds: number;
}

const JOB_STATES = ["WAITING", "RUNNING", "RETRYING", "DONE", "FAILED"] as const;
export type JobState = (typeof JOB_STATES)[number];

export interface JobStatus {
  id: string;
  repo: string;
  state: JobState;
  attempts: number;
  /** How many workers are connected; null where jobs run in process. */
  workers: number | null;
  progress: Progress | null;
  summary: IndexSummary | null;
  /** Why it failed, or why it is being retried. */
  error: ErrorData | null;
}

export interface IndexRequest {
  /** A git URL or a folder. Without it, `name` must be registered already. */
  source?: string;
  /** By default the last part of the source. */
  name?: string;
  branch?: string;
  /** Trusts nothing that is stored, which repairs a damaged graph. */
  rebuild?: boolean;
  /** A query is waiting, so embeddings are left to a later index. */
  graphOnly?: boolean;
}

/** UNCHECKED: it describes the tracked commit as of the last index, and the source was not consulted. */
export type FreshnessState = "FRESH" | "STALE" | "UNCHECKED" | "UNREACHABLE" | "NOT_INDEXED";

export interface RepositoryStatus {
  name: string;
  source: Source;
  freshness: FreshnessState;
  /** What a query would be answered from without an update; null until the first index is published. */
  state: PinnedRepository | null;
  /** Why the source cannot be read, or why the last index failed. */
  error: ErrorData | null;
}

/** How the API sees and changes what is indexed. */
export interface Indexing {
  /** Returns once the job is queued. Requests for one repository coalesce. */
  index(request: IndexRequest): Promise<JobStatus>;
  remove(repo: string): Promise<void>;
  /** Fails with UNKNOWN_JOB. */
  job(id: string): Promise<JobStatus>;
  /** The jobs that index a repository and have not ended, the running ones first. */
  unfinishedJobs(): Promise<JobStatus[]>;
  /** The status now and after each change, until the job is done or has failed. */
  watch(id: string, signal?: AbortSignal): AsyncIterable<JobStatus>;
  /** Of every repository, sorted by name, or of one. Updates nothing. Fails with UNKNOWN_REPOSITORY. */
  status(repo?: string): Promise<RepositoryStatus[]>;
}

/** A source as found on disk or given by URL, with the name it gets unless the user chooses one. */
export interface LocatedSource {
  source: Source;
  defaultName: string;
}
