import type { IncomingMessage } from "node:http";
import { findToken, isSameSecret } from "@codereach/access/tokens";
import { CodereachError } from "@codereach/model";
import type { Runtime } from "@codereach/runtime";
import type { Caller } from "@codereach/runtime/callers/caller-services";
import { isLoopback } from "@codereach/runtime/operations/http";
import type { Settings } from "@codereach/settings";

/** Fixed when the gateway starts, so that revoking the last token closes it instead of opening it. */
export const needsToken = ({ host, adminToken }: Settings): boolean => adminToken !== null || !isLoopback(host);

export async function checkExposure({ settings: { host, adminToken }, services }: Runtime): Promise<void> {
  if (isLoopback(host) || adminToken !== null || (await services.tokens.list()).length > 0) return;
  throw new CodereachError(
    "BAD_SETTINGS",
    `On ${host} other machines could read the indexed code. Run \`codereach token create NAME --admin\`, set CODEREACH_ADMIN_TOKEN to a long random text, or leave --host on loopback.`,
  );
}

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/**
 * A web page can make a browser call loopback, and can point its own host name at it. So on loopback a request must
 * name a loopback host, and may come from no page but the gateway's own.
 */
export function checkOrigin({ headers }: IncomingMessage, settings: Settings): void {
  if (!isLoopback(settings.host)) return;
  const own = urlOf(`http://${headers.host ?? ""}`);
  if (!own || !isLoopback(own.hostname.replace(/^\[|\]$/g, ""))) {
    throw new CodereachError(
      "FORBIDDEN",
      "This gateway listens on loopback, and answers only to localhost or a loopback address.",
    );
  }
  const foreignFetch =
    /^(cross|same)-site$/.test(`${headers["sec-fetch-site"]}`) && headers["sec-fetch-mode"] !== "navigate";
  if (foreignFetch || (headers.origin !== undefined && urlOf(headers.origin)?.origin !== own.origin)) {
    throw new CodereachError("FORBIDDEN", "This gateway takes no requests from pages of another origin.");
  }
}

/** A token that is sent always counts, even where none is needed. */
export async function authenticate({ headers }: IncomingMessage, { settings, store }: Runtime): Promise<Caller> {
  if (headers.authorization === undefined && !needsToken(settings)) return { admin: true, repos: [] };
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
  if (token !== undefined) {
    const { adminToken } = settings;
    if (adminToken !== null && isSameSecret(token, adminToken)) return { id: "admin", admin: true, repos: [] };
    const stored = await findToken(store.records, token);
    if (stored) return stored;
  }
  const cause = token === undefined ? "This gateway needs a token." : "This gateway does not accept that token.";
  throw new CodereachError(
    "UNAUTHENTICATED",
    `${cause} Send one as "Authorization: Bearer TOKEN"; the CLI reads CODEREACH_TOKEN.`,
  );
}

/** Refuses a body by its declared length. A route must still stop reading at the limit, since a client may declare none. */
export function checkLength({ headers }: IncomingMessage, { maxBodyBytes }: Settings): void {
  if (Number(headers["content-length"] ?? 0) <= maxBodyBytes) return;
  throw new CodereachError(
    "LIMIT_EXCEEDED",
    `The request is larger than the limit of ${maxBodyBytes} bytes. Send less, such as a smaller patch, or raise CODEREACH_MAX_BODY_BYTES on the gateway.`,
  );
}
