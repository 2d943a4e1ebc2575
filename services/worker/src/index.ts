import { createServer } from "node:http";
import { messageOf } from "@codereach/model";
import { openRuntime } from "@codereach/runtime";
import { openWorker } from "@codereach/runtime/jobs/worker";
import { listen, pathOf, probes, type Respond, sendJson } from "@codereach/runtime/operations/http";
import { createLogger, type Logger, logJob } from "@codereach/runtime/operations/logging";
import { createMetrics } from "@codereach/runtime/operations/metrics";
import type { Settings } from "@codereach/settings";
import { prepareSchedule, runReview } from "@codereach/sync/service";

export interface Worker {
  close(): Promise<void>;
}

const REPEAT_AFTER_MS = 30_000;

/** While Redis is down, each of several connections reports it every second. */
function faultLogger(log: Logger): (error: unknown) => void {
  const loggedAt = new Map<string, number>();
  return (error) => {
    const fault = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    for (const [old, at] of loggedAt) if (Date.now() - at > REPEAT_AFTER_MS) loggedAt.delete(old);
    if (loggedAt.has(fault)) return;
    loggedAt.set(fault, Date.now());
    log.warn({ fault }, "worker fault");
  };
}

export async function startWorker(settings: Settings): Promise<Worker> {
  const startSchedule = await prepareSchedule(settings);
  const log = createLogger(settings, "worker");
  const metrics = createMetrics();
  let routes = new Map<string, Respond>();
  const server = createServer((request, response) => {
    const respond = routes.get(pathOf(request));
    if (respond) void respond(request, response);
    else
      sendJson(response, 404, {
        error: { code: "NOT_FOUND", message: "A worker serves /healthz, /readyz and /metrics." },
      });
  });
  // Before any job is taken, since a port that is in use ends the worker.
  const url = settings.workerPort === null ? undefined : await listen(server, settings.host, settings.workerPort);
  // A sync and a review queue jobs as a gateway does, for whichever worker is free.
  const producer = await openRuntime(settings, { lifetime: "service" });
  const runtime = await openWorker(settings, {
    review: (job) => runReview(producer, job),
    onJobEvent(event) {
      logJob(log, event);
      metrics.countJob(event);
    },
    onFault: faultLogger(log),
  }).catch(async (error: unknown) => {
    await producer.close();
    throw error;
  });
  routes = new Map(Object.entries(probes(runtime.ping, metrics)));
  if (settings.neo4jUrl === null)
    log.warn("No Neo4j is set, so this worker serves only processes with the same CODEREACH_HOME.");
  log.info({ url, concurrency: settings.workerConcurrency }, "worker started");
  const schedule = startSchedule?.(producer, log);

  return {
    async close() {
      log.info("worker stopping");
      await schedule?.stop();
      await runtime.close();
      await producer.close();
      server.close().closeAllConnections();
      log.info("worker stopped");
    },
  };
}
