import { createServer, type Server } from "node:http";
import { setFlagsFromString } from "node:v8";
import { endsWithin } from "@codereach/model";
import { openRuntime, type Runtime } from "@codereach/runtime";
import { isLoopback, listen, probes } from "@codereach/runtime/operations/http";
import { createLogger, logJob } from "@codereach/runtime/operations/logging";
import { createMetrics, type Metrics } from "@codereach/runtime/operations/metrics";
import type { Settings } from "@codereach/settings";
import { prepareSchedule, runReview } from "@codereach/sync/service";
import { dispatcher } from "./dispatch.js";
import { explorerRoutes } from "./explorer.js";
import { graphiqlRoutes } from "./graphiql.js";
import { graphqlRoute } from "./graphql.js";
import { checkExposure } from "./guards.js";
import { mcpRoute } from "./mcp/route.js";
import type { Route } from "./routes.js";
import { webhookRoutes } from "./webhooks.js";

export interface Gateway {
  url: string;
  /** Takes no more requests, ends subscriptions, and gives running requests a while to finish. */
  close(): Promise<void>;
}

/** Longer than that of common proxies, so that they never reuse a connection that is being closed. */
const KEEP_ALIVE_MS = 65_000;
/** A store that takes longer to answer does not hold up the start. */
const OPENING_MS = 1000;
const SWEEP_MS = 50;
/** Left alone, V8 lets a heap reach four times what is in use before it collects. */
const HEAP_GROWTH_PERCENT = 50;
/** Node 20 optimises a function in full as soon as it is warm, which for most of a gateway's costs more than it saves. */
const OPTIMISE_LATER = "--interrupt-budget=500000";
/** What a search makes lives until it ends, so V8 would make all of its kind in the old generation, where garbage costs most. */
const ALLOCATE_YOUNG = "--no-allocation-site-pretenuring";

/** Everything that the gateway serves. */
function routesOf(runtime: Runtime, metrics: Metrics): Route[] {
  const probeRoutes = Object.entries(probes(runtime.ping, metrics)).map(
    ([path, respond]): Route => ({
      path,
      open: path !== "/metrics",
      forAdministrators: path === "/metrics",
      quiet: true,
      handle: ({ request, response }) => respond(request, response),
    }),
  );
  return [
    ...graphiqlRoutes(runtime.settings),
    graphqlRoute(runtime.settings),
    mcpRoute(runtime.settings),
    ...webhookRoutes(runtime),
    ...probeRoutes,
    ...explorerRoutes(runtime.settings),
  ];
}

async function drain(server: Server, graceMs: number): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Starts even while a server is down: /readyz says when requests will work. */
export async function startGateway(settings: Settings): Promise<Gateway> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  if (process.versions.v8.startsWith("11.")) setFlagsFromString(`${OPTIMISE_LATER} ${ALLOCATE_YOUNG}`);
  const startSchedule = await prepareSchedule(settings);
  const log = createLogger(settings, "gateway");
  const metrics = createMetrics();
  const runtime: Runtime = await openRuntime(settings, {
    lifetime: "service",
    exposed: !isLoopback(settings.host),
    review: (job) => runReview(runtime, job),
    onFault: (err) => log.warn({ err }, "collection failed"),
    onJobEvent(event) {
      logJob(log, event);
      metrics.countJob(event);
    },
  });
  metrics.watchQueue(runtime.queue);

  // Spares the first request connecting to the store, checking its format and listing its repositories.
  await endsWithin(runtime.store.repositories(), OPENING_MS);

  const stopping = new AbortController();
  const routes = routesOf(runtime, metrics);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    dispatcher({ runtime, routes, log, metrics, stopping: stopping.signal }),
  );
  const url = await checkExposure(runtime)
    .then(() => listen(server, settings.host, settings.port))
    .catch(async (error: unknown) => {
      await runtime.close();
      throw error;
    });
  log.info(
    { url, store: settings.neo4jUrl ? "neo4j" : "sqlite", queue: runtime.hasWorkers ? "redis" : "in process" },
    "gateway started",
  );
  const schedule = startSchedule?.(runtime, log);

  return {
    url,
    async close() {
      log.info("gateway stopping");
      stopping.abort();
      await schedule?.stop();
      await drain(server, settings.shutdownSeconds * 1000);
      await runtime.close();
      log.info("gateway stopped");
    },
  };
}
