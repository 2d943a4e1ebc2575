import { CodereachError, type JobStatus, PHASE_LABELS, type Progress } from "@codereach/model";

export type IndexingJob = Pick<JobStatus, "repo" | "progress">;

export interface Waiting {
  /** How long a call may take before it is told to come back. */
  seconds: number;
  /** The job that the call is probably waiting for. */
  job(): Promise<IndexingJob | undefined>;
  /** Tells the client that the call is alive. `count` rises with each report, as the protocol demands. */
  report(count: number, message: string): void;
}

const REPORT_EVERY_MS = 2000;

/** A phase that is one step has nothing to count. */
const describeProgress = ({ phase, done, total }: Progress): string =>
  PHASE_LABELS[phase].toLowerCase() + (total > 1 ? `, ${done} of ${total} files` : "");

const stateOf = (job: IndexingJob | undefined): string =>
  job
    ? `Still indexing ${job.repo}: ${job.progress ? describeProgress(job.progress) : "waiting to start"}.`
    : "Still indexing a revision, or working on the answer.";

/** Waits for a call while it reports progress, and gives up before the client does. The work itself goes on. */
export function awaitCall<T>(call: Promise<T>, waiting: Waiting): Promise<T> {
  const { seconds } = waiting;
  let job: IndexingJob | undefined;
  let isLooking = false;
  let reports = 0;
  // Whatever holds up the call may hold up this question too, so nothing waits for its answer.
  const look = async (): Promise<void> => {
    if (isLooking) return;
    isLooking = true;
    job = await waiting.job().catch(() => undefined);
    isLooking = false;
  };
  const every = Math.min(REPORT_EVERY_MS, (seconds * 1000) / 2);
  const looking = setInterval(look, every / 2);
  const reporting = setInterval(() => waiting.report(++reports, stateOf(job)), every);
  let deadline: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const giveUp = (): void =>
      reject(new CodereachError("TIMEOUT", `${stateOf(job)} Indexing goes on, so repeat this call in a moment.`));
    deadline = setTimeout(giveUp, seconds * 1000);
  });
  return Promise.race([call, late]).finally(() => {
    clearInterval(looking);
    clearInterval(reporting);
    clearTimeout(deadline);
  });
}
