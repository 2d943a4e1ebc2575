import { CodereachError } from "@codereach/model";
import type { JobEvent } from "@codereach/queue";
import { startWorkers } from "@codereach/queue/redis-workers";
import { indexerSettingsOf, type Settings } from "@codereach/settings";
import { openRedis, refuseUnsupportedRedis } from "../redis.js";
import { retryPolicyOf } from "../runtime.js";
import { openStore } from "../stores.js";
import { collectPeriodically } from "./collection.js";
import { type RunReview, sandboxRunner, withReviews } from "./runners.js";
import { surroundingsOf } from "./surroundings.js";

export interface WorkerHooks {
  review: RunReview;
  onJobEvent(event: JobEvent): void;
  /** Something outside a job went wrong, such as the connection to Redis. The worker carries on. */
  onFault(error: unknown): void;
}

export interface WorkerRuntime {
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Takes jobs from Redis until it is closed. It waits for servers that are not up yet. */
export async function openWorker(
  settings: Settings,
  { review, onJobEvent, onFault }: WorkerHooks,
): Promise<WorkerRuntime> {
  const url = settings.redisUrl;
  if (url === null) {
    throw new CodereachError(
      "BAD_SETTINGS",
      "A worker takes its jobs from Redis, and CODEREACH_REDIS_URL is not set. Set it; without Redis, `codereach index` and `serve` need no worker.",
    );
  }
  await refuseUnsupportedRedis(url);
  const store = await openStore(settings);
  const runner = await sandboxRunner(settings, store);
  await runner.warmUp?.();
  const retries = retryPolicyOf(settings);
  const { connection, prefix, queue } = openRedis(url, settings, retries);
  const ping = async (): Promise<void> => void (await Promise.all([store.ping(), queue.ping()]));
  const workers = startWorkers({
    url,
    prefix,
    connection,
    queue,
    runner: withReviews(runner, review),
    retries,
    surroundings: surroundingsOf(store, ping),
    concurrency: settings.workerConcurrency,
    stallMs: Math.round(settings.jobStallSeconds * 1000),
    onEvent: onJobEvent,
    onFault,
  });
  const stopCollecting = collectPeriodically({ store, settings: indexerSettingsOf(settings) }, onFault);
  return {
    ping,
    async close() {
      stopCollecting();
      await workers.close(settings.shutdownSeconds * 1000);
      await runner.close();
      await queue.close();
      await store.close();
    },
  };
}
