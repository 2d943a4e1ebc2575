import { createTokens } from "@codereach/access/tokens";
import type { Services } from "@codereach/api";
import { Worktrees } from "@codereach/indexer/worktrees/worktrees";
import type { Store } from "@codereach/model";
import { type Job, type JobQueue, type OnJobEvent, openLocalQueue, type RetryPolicy } from "@codereach/queue";
import { indexerSettingsOf, type Settings } from "@codereach/settings";
import type { Installation } from "./installation.js";
import { collectPeriodically } from "./jobs/collection.js";
import { openEmbeddings } from "./jobs/embedding.js";
import { createIndexing } from "./jobs/indexing.js";
import { inlineRunner, lazyRunner, type RunReview, sandboxRunner, withReviews } from "./jobs/runners.js";
import { surroundingsOf } from "./jobs/surroundings.js";
import { openStore } from "./stores.js";
import { SharedChecks } from "./views/shared-checks.js";
import { createViews } from "./views/views.js";

export type { ReviewJob } from "./jobs/runners.js";

export interface RuntimeOptions extends Pick<Installation, "onFirstIndex"> {
  /** A service keeps its indexer warm in a sandbox; a command runs its few jobs inline and waits for them. */
  lifetime: "command" | "service";
  /** Other people reach it, even if it has no servers. */
  exposed?: boolean;
  onJobEvent?: OnJobEvent;
  /** Carries out review jobs where there are no workers. */
  review?: RunReview;
  /** Work that no request waits for has failed, and will be tried again later. */
  onFault?: (error: unknown) => void;
  /** Called at once, even while an inline job holds the event loop. Only for jobs of this process. */
  onProgress?: (job: Job) => void;
}

export interface Runtime extends Installation {
  services: Services;
  /** Fails with the first server that does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Somebody is watching a command, and would rather see the error than sit through minutes of back-off. */
const COMMAND_ATTEMPTS = 3;

export const retryPolicyOf = (settings: Settings): RetryPolicy => ({
  attempts: settings.jobAttempts,
  firstDelayMs: settings.jobBackoffSeconds * 1000,
});

/** Nothing can interrupt an inline job, so a command that was given a limit uses a sandbox too. */
const needsSandbox = ({ given }: Settings): boolean =>
  given.some((name) => ["jobMemoryMb", "jobTimeoutSeconds", "jobWaitSeconds", "freshWaitSeconds"].includes(name));

function localQueue(settings: Settings, store: Store, options: RuntimeOptions, inline: boolean): JobQueue {
  const retries = retryPolicyOf(settings);
  const runner = lazyRunner(() => (inline ? inlineRunner(settings, store) : sandboxRunner(settings, store)));
  return openLocalQueue({
    runner: withReviews(runner, options.review),
    concurrency: settings.workerConcurrency,
    serial: inline,
    retries: inline ? { ...retries, attempts: Math.min(retries.attempts, COMMAND_ATTEMPTS) } : retries,
    surroundings: options.lifetime === "service" ? surroundingsOf(store, () => store.ping()) : undefined,
    onEvent: options.onJobEvent,
    onProgress: options.onProgress,
  });
}

function intentModelOf(settings: Settings): Services["intentModel"] {
  const { intentModelUrl: url, intentModel: name, intentModelKey: key, intentModelTimeoutSeconds } = settings;
  if (url === null || name === null) return undefined;
  return { url, name, key, timeoutMs: Math.round(intentModelTimeoutSeconds * 1000) };
}

/** Wires the store and the queue that the settings name. A command contacts no server until it needs one. */
export async function openRuntime(settings: Settings, options: RuntimeOptions): Promise<Runtime> {
  const { redisUrl } = settings;
  if (redisUrl !== null && options.lifetime === "service")
    await (await import("./redis.js")).refuseUnsupportedRedis(redisUrl);
  const isLasting = options.lifetime === "service";
  const opened = await openStore(settings, { plansAhead: isLasting });
  // Even one question saves round trips to a remote store.
  const isCached = isLasting || opened.readInBulk !== undefined;
  const store = isCached ? (await import("./views/caching-store.js")).cachingStore(opened, { isLasting }) : opened;
  const redis =
    redisUrl === null ? null : (await import("./redis.js")).openRedis(redisUrl, settings, retryPolicyOf(settings));
  const inline = !redis && options.lifetime === "command" && !needsSandbox(settings);
  const queue = redis?.queue ?? localQueue(settings, store, options, inline);
  const worktrees = new Worktrees();
  const installation: Installation = {
    settings,
    store,
    queue,
    indexer: { store, settings: indexerSettingsOf(settings), worktrees },
    checks: new SharedChecks(),
    shared: redis !== null || settings.neo4jUrl !== null || options.exposed === true,
    hasWorkers: redis !== null,
    abandonsJobs: !redis && options.lifetime === "command",
    jobWaitMs: inline ? Number.POSITIVE_INFINITY : settings.jobWaitSeconds * 1000,
    freshWaitMs: inline ? Number.POSITIVE_INFINITY : settings.freshWaitSeconds * 1000,
    onFirstIndex: options.onFirstIndex,
  };
  // Where there are workers, they collect.
  const collects = options.lifetime === "service" && !redis;
  const stopCollecting = collects
    ? collectPeriodically(installation.indexer, options.onFault ?? (() => {}))
    : undefined;
  return {
    ...installation,
    services: {
      store,
      views: createViews(installation),
      indexing: createIndexing(installation),
      tokens: createTokens(store.records),
      transient: redis?.records ?? store.records,
      publicUrl: settings.publicUrl,
      intentModel: intentModelOf(settings),
      semantic: (await openEmbeddings(settings, store))?.search,
    },
    async ping() {
      await Promise.all([store.ping(), queue.ping()]);
    },
    async close() {
      stopCollecting?.();
      worktrees.close();
      await queue.close();
      await store.close();
    },
  };
}
