import type { Freshness, IndexerOptions } from "@codereach/indexer/port";
import { CodereachError, type JobStatus, type Repository, type Revision, type Store } from "@codereach/model";
import type { JobQueue } from "@codereach/queue";
import type { Settings } from "@codereach/settings";
import type { SharedChecks } from "./views/shared-checks.js";

/** The store and the queue of one installation, as one process sees them. */
export interface Installation {
  settings: Settings;
  store: Store;
  queue: JobQueue;
  /** For the indexer's cheap checks, which run in this process. */
  indexer: IndexerOptions;
  /** Of working trees. */
  checks: SharedChecks<Freshness>;
  /** Several people use it, so nobody's uncommitted edits are the default. */
  shared: boolean;
  /** Jobs go to workers, so this process may have neither git nor the repositories' folders. */
  hasWorkers: boolean;
  /** Its jobs end with it, and it ends with its answer. */
  abandonsJobs: boolean;
  /** How long a request waits for a job that it cannot do without. */
  jobWaitMs: number;
  /** How long it waits for a working tree's update before it answers from the last generation. */
  freshWaitMs: number;
  /** With it, a question about a checkout waits for its first index however long that takes, and this hears of the job. */
  onFirstIndex?: (status: JobStatus) => void;
}

export const defaultRevision = ({ shared }: Pick<Installation, "shared">, { source }: Repository): Revision =>
  shared || source.kind === "url" ? { kind: "indexed" } : { kind: "worktree" };

export function requireRepository(repositories: readonly Repository[], name: string): Repository {
  const found = repositories.find((repository) => repository.name === name);
  if (found) return found;
  // It lists no other names, because the caller may not be allowed to see them.
  throw new CodereachError(
    "UNKNOWN_REPOSITORY",
    `No repository is indexed as ${JSON.stringify(name)}. \`codereach status\` lists those that are, and \`codereach index\` adds one.`,
  );
}
