import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { allowedSourcesOf } from "@codereach/access/allowed-sources";
import type { Services } from "@codereach/api";
import { CodereachError, unique } from "@codereach/model";
import type { Runtime } from "@codereach/runtime";
import { type Caller, forbidden, servicesFor } from "@codereach/runtime/callers/caller-services";
import { isLoopback, pathOf } from "@codereach/runtime/operations/http";
import type { Logger } from "@codereach/runtime/operations/logging";
import type { Metrics } from "@codereach/runtime/operations/metrics";
import { Histogram } from "prom-client";
import { authenticate, checkLength, checkOrigin } from "./guards.js";
import { rateLimiter } from "./rate-limit.js";
import { type Exchange, type Route, sendError, servesPath } from "./routes.js";

export interface DispatchOptions {
  runtime: Runtime;
  routes: readonly Route[];
  log: Logger;
  metrics: Metrics;
  stopping: AbortSignal;
}

type Arrival = Omit<Exchange, "services" | "confirmCaller">;

/** The caller of an open route. */
const NOBODY: Caller = { id: "nobody", admin: false, repos: [] };

/** Made once, because every request ends with it. */
const ENDED = AbortSignal.abort().reason;

/** A proxy's id is kept, so that its log and ours can be joined. */
function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Logs each job beside the request that queued it, which joins this log to the workers'. */
const loggingJobs = (services: Services, log: Logger): Services => ({
  ...services,
  indexing: {
    ...services.indexing,
    async index(request) {
      const job = await services.indexing.index(request);
      log.info({ jobId: job.id, repo: job.repo }, "job queued");
      return job;
    },
  },
});

/** What every request goes through: an id, the guards, its route, a log line and a measurement. */
export function dispatcher({ runtime, routes, log: root, metrics, stopping }: DispatchOptions): RequestListener {
  const { settings } = runtime;
  const allowed = allowedSourcesOf(settings, !isLoopback(settings.host));
  const secondsToWait = rateLimiter(settings.maxRequestsPerMinute);
  const durations = new Histogram({
    name: "codereach_http_request_duration_seconds",
    help: "HTTP requests, by route, status and the code of their first error.",
    labelNames: ["route", "status", "error"],
    registers: [metrics.registry],
  });
  const open = new Set<AbortController>();
  stopping.addEventListener("abort", () => {
    for (const request of open) request.abort();
  });

  async function admit(route: Route, { request, response, logged }: Arrival): Promise<Caller> {
    const caller = await authenticate(request, runtime);
    logged.tokenId = caller.id;
    const seconds = secondsToWait(caller.id ?? "");
    if (seconds > 0) {
      response.setHeader("retry-after", seconds);
      throw new CodereachError(
        "RATE_LIMITED",
        `The limit is ${settings.maxRequestsPerMinute} requests a minute. Try again in ${seconds} s, or raise CODEREACH_MAX_REQUESTS_PER_MINUTE on the gateway.`,
      );
    }
    if (route.forAdministrators && !caller.admin) throw forbidden(`read ${route.path}`);
    return caller;
  }

  async function serve(route: Route | undefined, arrival: Arrival): Promise<void> {
    const { request, log } = arrival;
    checkOrigin(request, settings);
    if (!route) {
      const paths = unique(routes.flatMap(({ path }) => (path.startsWith("/assets/") ? [] : path))).join(", ");
      throw new CodereachError("NOT_FOUND", `There is nothing at this path. The gateway serves ${paths}.`);
    }
    const caller = route.open ? NOBODY : await admit(route, arrival);
    checkLength(request, settings);
    await route.handle({
      ...arrival,
      services: loggingJobs(servicesFor(runtime, caller, allowed), log),
      confirmCaller: () => authenticate(request, runtime),
    });
  }

  return (request, response) => {
    const started = performance.now();
    const requestId = requestIdOf(request);
    const log = root.child({ requestId });
    const route = routes.find((it) => servesPath(it, pathOf(request)) && (it.accepts?.(request) ?? true));
    const ended = new AbortController();
    const logged: Exchange["logged"] = {};
    open.add(ended);
    response.setHeader("x-request-id", requestId).setHeader("x-content-type-options", "nosniff");
    response.on("close", () => {
      open.delete(ended);
      ended.abort(ENDED);
      const milliseconds = performance.now() - started;
      // Only a known path is recorded: the rest of a URL is the caller's text, and may hold anything.
      const seen = { route: route?.path ?? "unknown", status: response.statusCode };
      durations.observe({ ...seen, error: String(logged.errorCode ?? "") }, milliseconds / 1000);
      log[route?.quiet ? "debug" : "info"](
        { method: request.method, ...seen, ...logged, milliseconds: Math.round(milliseconds) },
        "request",
      );
    });

    serve(route, { request, response, log, logged, signal: ended.signal }).catch((err: unknown) => {
      const error =
        err instanceof CodereachError
          ? err
          : new CodereachError("INTERNAL", "An internal error occurred. The server's log has its cause.");
      if (error !== err) log.error({ err }, "unexpected error");
      logged.errorCode = error.code;
      if (response.headersSent) response.destroy();
      else sendError(response, error);
    });
  };
}
