import type { IncomingMessage, ServerResponse } from "node:http";
import type { Services } from "@codereach/api";
import type { CodereachError, ErrorCode } from "@codereach/model";
import { sendJson } from "@codereach/runtime/operations/http";
import type { Logger } from "@codereach/runtime/operations/logging";

/** One request, with what its handler may use. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** What this caller may reach. */
  services: Services;
  /** Fails once the caller's token has been revoked. For a response that goes on for long. */
  confirmCaller(): Promise<unknown>;
  /** Carries the request's id. */
  log: Logger;
  /** Added to the line that is logged when the request ends. */
  logged: Record<string, unknown>;
  /** Aborted when the caller has gone or the gateway is stopping. */
  signal: AbortSignal;
}

export interface Route {
  /** A closing `*` stands for any rest. */
  path: string;
  /** Of the routes for one path, the first that accepts the request serves it. */
  accepts?(request: IncomingMessage): boolean;
  /** An open route needs no token: it shows no indexed data, or checks its caller in its own way. */
  open?: boolean;
  /** It shows something of the whole installation, so a reader is refused. */
  forAdministrators?: boolean;
  /** Polled all day, so it is logged only at the debug level. */
  quiet?: boolean;
  /** A CodereachError that it throws becomes the response. */
  handle(exchange: Exchange): Promise<void> | void;
}

export const servesPath = ({ path }: Route, asked: string): boolean =>
  path.endsWith("*") ? asked.startsWith(path.slice(0, -1)) : path === asked;

const STATUSES: Partial<Record<ErrorCode, number>> = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** In the shape of a GraphQL error, so that a client needs one way to read failures. */
export function sendError(response: ServerResponse, { code, message }: CodereachError): void {
  if (code === "UNAUTHENTICATED") response.setHeader("www-authenticate", "Bearer");
  sendJson(response, STATUSES[code] ?? 500, { errors: [{ message, extensions: { code } }] });
}
