import type { ServerResponse } from "node:http";

/** Aborted when the client closes the connection before it has its answer. A gateway that stops does not abort it. */
export function departureOf(response: ServerResponse): AbortSignal {
  if (response.closed) return AbortSignal.abort();
  const left = new AbortController();
  response.on("close", () => response.writableEnded || left.abort());
  return left.signal;
}
