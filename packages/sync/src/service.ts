import type { Logger } from "@codereach/runtime/operations/logging";
import type { ReviewJob, Runtime } from "@codereach/runtime/runtime";
import type { Settings } from "@codereach/settings";
import type { Schedule } from "./schedule.js";

/**
 * Reads the sync file that the settings name, so that a mistake in it stops a service before anything is opened.
 * Gives the function that starts its schedule, or null when there is no file.
 */
export async function prepareSchedule({
  syncFile,
}: Settings): Promise<((runtime: Runtime, log: Logger) => Schedule) | null> {
  if (syncFile === null) return null;
  const [{ readSyncFile }, { startSchedule }] = await Promise.all([import("./file.js"), import("./schedule.js")]);
  const file = await readSyncFile(syncFile);
  return (runtime, log) => startSchedule(file, runtime, log);
}

/** Carries out a review job. Its code loads with the first one. */
export const runReview = async (runtime: Runtime, job: ReviewJob): Promise<void> =>
  (await import("./reviews/review-pull.js")).reviewPull(runtime, job);
