import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { type AddressInfo, isIPv4, isIPv6 } from "node:net";
import { CodereachError, messageOf, toErrorData } from "@codereach/model";
import type { Metrics } from "./metrics.js";

export type Respond = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

export const isLoopback = (host: string): boolean =>
  host.toLowerCase() === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));

export const pathOf = (request: IncomingMessage): string => request.url?.split("?")[0] ?? "/";

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}

const REMEDIES: Record<string, string> = {
  EADDRINUSE: "the port is in use. Stop what uses it, or choose another with --port",
  EACCES: "the port needs privileges. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "that is no address of this machine. Correct --host",
  ENOTFOUND: "the host name is unknown. Correct --host",
  EAI_AGAIN: "the host name cannot be looked up. Correct --host",
};

const hostInUrl = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

/** Returns the server's URL. Port 0 takes any that is free. */
export function listen(server: Server, host: string, port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (cause: NodeJS.ErrnoException): void => {
      const why = REMEDIES[cause.code ?? ""] ?? messageOf(cause);
      reject(new CodereachError("BAD_SETTINGS", `Cannot listen on ${hostInUrl(host)}:${port}: ${why}.`, { cause }));
    };
    server.once("error", refuse).listen(port, host, () => {
      server.off("error", refuse);
      resolve(`http://${hostInUrl(host)}:${(server.address() as AddressInfo).port}`);
    });
  });
}

/** What an orchestrator asks of a gateway or a worker. */
export function probes(
  ping: () => Promise<void>,
  { registry }: Metrics,
): Record<"/healthz" | "/readyz" | "/metrics", Respond> {
  // Callers need no token, so however many there are the servers get one ping at a time.
  let pinging: Promise<void> | undefined;
  return {
    "/healthz": (_, response) => sendJson(response, 200, { status: "ok" }),
    async "/readyz"(_, response) {
      pinging ??= ping().finally(() => {
        pinging = undefined;
      });
      try {
        await pinging;
        sendJson(response, 200, { status: "ready" });
      } catch (error) {
        sendJson(response, 503, { status: "unavailable", error: toErrorData(error) });
      }
    },
    async "/metrics"(_, response) {
      const text = await registry.metrics();
      response.writeHead(200, { "content-type": registry.contentType }).end(text);
    },
  };
}
