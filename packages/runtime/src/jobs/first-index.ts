import { fromErrorData, type JobStatus, type Repository } from "@codereach/model";
import type { Installation } from "../installation.js";
import { syncTaskFor } from "./indexing.js";
import { watchJob } from "./job-status.js";

/** The id of a job that is indexing the repository or is about to, if there is one. */
export const unfinishedSync = async ({ queue }: Installation, repo: string): Promise<string | undefined> =>
  (await queue.unfinished()).find(({ task }) => task.kind === "sync" && task.repo === repo)?.id;

/** The id of the job that makes a repository's first index, which is queued unless it exists. */
export const startFirstIndex = async (installation: Installation, repository: Repository): Promise<string> =>
  (await unfinishedSync(installation, repository.name)) ??
  installation.queue.add(syncTaskFor(installation, repository, { graphOnly: true }));

export async function awaitFirstIndex(
  installation: Installation,
  repository: Repository,
  onStatus: (status: JobStatus) => void,
): Promise<void> {
  for await (const status of watchJob(installation.queue, await startFirstIndex(installation, repository))) {
    onStatus(status);
    if (status.state === "FAILED" && status.error) throw fromErrorData(status.error);
  }
}
