import { CodereachError, type IndexSummary, type JobStatus } from "@codereach/model";
import { isFinished, type Job, type JobQueue, looks, repoOf, requireJob } from "@codereach/queue";

/**
 * A job is done only when the relinks that follow from it are. Each call returns one that is not, if any, and remembers
 * where it got to. A dependent that fails does not fail the job: `status` reports it under its own name.
 */
export function followUpsOf(queue: JobQueue): (job: Job) => Promise<Job | null> {
  const open = new Set<string>();
  const settled = new Set<string>();
  const include = ({ followUps }: Job): void => {
    for (const id of followUps) if (!settled.has(id)) open.add(id);
  };
  return async (job) => {
    include(job);
    for (const id of open) {
      const next = await queue.get(id);
      if (next && !isFinished(next)) return next;
      open.delete(id);
      settled.add(id);
      if (next) include(next);
    }
    return null;
  };
}

/** Reads one job's status, as often as it is called. */
export function statusReader(queue: JobQueue, id: string): () => Promise<JobStatus> {
  const unfinishedAfter = followUpsOf(queue);
  return async () => {
    const job = await requireJob(queue, id);
    const repo = repoOf(job.task);
    if (repo === null) throw new CodereachError("UNKNOWN_JOB", `Job ${id} belongs to no repository.`);
    const relink = await unfinishedAfter(job);
    const summary = job.task.kind === "sync" ? (job.result as IndexSummary | null) : null;
    return {
      id,
      repo,
      state: relink ? "RUNNING" : job.state,
      attempts: job.attempts,
      workers: await queue.workers(),
      progress: (relink ?? job).progress,
      summary,
      error: job.error,
    };
  };
}

export async function unfinishedJobs(queue: JobQueue): Promise<JobStatus[]> {
  const [jobs, workers] = await Promise.all([queue.unfinished(), queue.workers()]);
  return jobs.flatMap(({ id, task, state, attempts, progress, error }) =>
    task.kind === "sync" ? { id, repo: task.repo, state, attempts, workers, progress, summary: null, error } : [],
  );
}

export async function* watchJob(queue: JobQueue, id: string, signal?: AbortSignal): AsyncGenerator<JobStatus> {
  let last = "";
  for await (const status of looks(queue, statusReader(queue, id), signal)) {
    const seen = JSON.stringify(status);
    if (seen !== last) yield status;
    if (isFinished(status)) return;
    last = seen;
  }
}
