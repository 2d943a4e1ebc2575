import { entryUrl, hasCode, type Store, toErrorData } from "@codereach/model";
import type { Runner, Task } from "@codereach/queue";
import { noteFailure } from "@codereach/queue/failures";
import { indexerSettingsOf, type Settings } from "@codereach/settings";
import { makeDataFolder } from "../stores.js";
import { openEmbeddings, withVectors } from "./embedding.js";

const withComparisons = (runner: Runner, store: Store): Runner => ({
  ...runner,
  async run(task, options) {
    if (task.kind !== "compare") return runner.run(task, options);
    const { compare } = await import("./comparison.js");
    return { result: await compare(store, runner, task), relink: [] };
  },
});

/** Runs tasks on this thread. The caller closes the store. */
export async function inlineRunner(settings: Settings, store: Store): Promise<Runner> {
  const { openTaskRunner } = await import("@codereach/queue/task-runner");
  const { withV8Flags } = await import("./v8-flags.js");
  makeDataFolder(settings);
  const runner = withComparisons(withV8Flags(openTaskRunner({ store, settings: indexerSettingsOf(settings) })), store);
  const embeddings = await openEmbeddings(settings, store);
  return embeddings ? withVectors(runner, embeddings, store) : runner;
}

export async function sandboxRunner(settings: Settings, store: Store): Promise<Runner> {
  const { openSandboxPool } = await import("@codereach/queue/sandbox-pool");
  const pool = openSandboxPool({
    entry: entryUrl("sandbox"),
    config: settings,
    memoryMb: settings.jobMemoryMb,
    timeoutSeconds: settings.jobTimeoutSeconds,
  });
  return {
    ...pool,
    run: (task, options) =>
      pool.run(task, options).catch(async (error: unknown) => {
        // A sandbox that was ended at a limit could not record that itself.
        if (task.kind === "sync" && hasCode(error, "INDEX_FAILED")) {
          await noteFailure(store.records, task.repo, toErrorData(error)).catch(() => {});
        }
        throw error;
      }),
  };
}

export type ReviewTask = Extract<Task, { kind: "review" }>;
export interface ReviewJob {
  task: ReviewTask;
  /** Runs the comparison, within the limits of a job. */
  runner: Runner;
  signal?: AbortSignal;
}
export type RunReview = (job: ReviewJob) => Promise<void>;

/** A review queues jobs and waits for them, which nothing in a sandbox can do. Only its comparison goes to one. */
export const withReviews = (runner: Runner, review: RunReview | undefined): Runner => ({
  ...runner,
  async run(task, options) {
    if (task.kind !== "review" || !review) return runner.run(task, options);
    await review({ task, runner, signal: options?.signal });
    return { result: null, relink: [] };
  },
});

/** Loads nothing until the first task, which a query on a fresh index never has. */
export function lazyRunner(open: () => Promise<Runner>): Runner {
  let opening: Promise<Runner> | undefined;
  return {
    async run(task, options) {
      opening ??= open();
      return (await opening).run(task, options);
    },
    async close() {
      await (await opening?.catch(() => undefined))?.close();
    },
  };
}
