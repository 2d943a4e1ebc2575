import { repoOfId } from "../../ids.js";
import { concatenate, HOLE, type StringWithHoles, showHoles } from "../holes.js";
import { addressWord, type KeyDetail, type KeyPlace, keyRow, UNKNOWN_WORD } from "../kind.js";
import type { KeyRow } from "../rows.js";
import { ANY_METHOD, HTTP } from "./routes.js";
import { splitSegments } from "./segments.js";
import { requestTailWords, requestWords } from "./words.js";

export type HttpRequest = Pick<
  KeyDetail,
  "application" | "service" | "toService" | "expectsFailure" | "followsRedirects" | "generated"
> & {
  /** In upper case; null when it is not known. */
  method: string | null;
  /** As the client is given it, with any scheme, host and query. A hole at its start is taken for the base URL. */
  url: StringWithHoles;
  /** A test client stays inside its repository, also when its application is not known. */
  isTestClient?: boolean;
};

export type RequestDetail = KeyDetail & {
  method: string | null;
  /** Without origin and query; null when it could not be worked out. */
  path: StringWithHoles | null;
  /** Without its port. */
  host?: string;
  /** The host is a public one, so the request leaves the indexed code. */
  isForeign?: true;
  /** It starts with a base URL that is not known, and that may end in a prefix of the path. */
  hasUnknownBase?: true;
};

/** Stands for a hole while the URL is taken apart as one text. No URL holds it. */
const MARK = "\0";
const ORIGIN = /^(?:[a-z][a-z\d+.-]*:|\0:?)?\/\/(?:[^/@]*@)?(\[[^\]/]*\]|[^/:]*)[^/]*/i;
const OWN_MACHINE = /^(?:localhost|testserver|host\.docker\.internal|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$/;
const PRIVATE_NAME = /^[^.]+$|\.(?:local|localhost|internal|svc|consul|test)$/;

function hostDetail(host: string): Pick<RequestDetail, "host" | "toService" | "isForeign"> {
  if (host.includes(MARK)) {
    const domain = host.slice(host.lastIndexOf(MARK) + 1);
    return /\.[^.]+\.[a-z]+$/.test(domain) && !PRIVATE_NAME.test(domain) ? { isForeign: true } : {};
  }
  if (!host) return {};
  if (OWN_MACHINE.test(host) || PRIVATE_ADDRESS.test(host)) return { host };
  return PRIVATE_NAME.test(host) ? { host, toService: host.split(".")[0] } : { host, isForeign: true };
}

function parseUrl(url: StringWithHoles): { host: string; path: StringWithHoles | null } {
  const marked = concatenate(url).map((part) => part ?? MARK);
  const [text = ""] = marked.join("").trim().split(/[?#]/);
  const [origin = text.startsWith(MARK) ? MARK : "", host = ""] = ORIGIN.exec(text) ?? [];
  const rest = text.slice(origin.length);
  // Without an origin, `users/1` is relative to a page or a base that is not known.
  const isPlaced = origin !== "" || rest.startsWith("/");
  const hasText = /[^/\0]/.test(rest) || (!rest.includes(MARK) && !(origin.endsWith(MARK) && rest === ""));
  const parts = rest.replace(/^\/?/, "/").split(MARK);
  const path = concatenate(parts.flatMap((part, index) => (index > 0 ? [HOLE, part] : [part])));
  return { host: host.toLowerCase(), path: isPlaced && hasText ? path : null };
}

function wordsOf(detail: RequestDetail, { from }: KeyPlace): string[] {
  const { path, isForeign, hasUnknownBase, toService, scope, application } = detail;
  if (isForeign) return [];
  if (!path) return [UNKNOWN_WORD];
  const split = splitSegments(path);
  return [
    ...requestWords(split),
    ...(hasUnknownBase ? requestTailWords(split) : []),
    ...(toService ? [addressWord({ service: toService })] : []),
    ...(scope || application !== undefined ? [addressWord({ repo: repoOfId(from) })] : []),
  ];
}

/** The row of a request. Make one for a URL that is all holes too, so that answers can count it. */
export function requestKey({ url, isTestClient, ...request }: HttpRequest, place: KeyPlace): KeyRow<RequestDetail> {
  const isRelative = isTestClient && url[0] !== HOLE && !ORIGIN.test(url[0] ?? "");
  const { host, path } = parseUrl(isRelative ? ["/", url[0]?.replace(/^\//, "") ?? HOLE, ...url.slice(1)] : url);
  // A test client calls its application whatever host it is given.
  const where = isTestClient ? { scope: "application" as const } : request.toService ? {} : hostDetail(host);
  const detail: RequestDetail = { ...request, ...where, path };
  if (path && url[0] === HOLE && !host) detail.hasUnknownBase = true;
  const name = `${request.method ?? ANY_METHOD} ${showHoles(path ?? [HOLE])}`;
  return keyRow({ role: "use", kind: HTTP, name, words: wordsOf(detail, place), detail }, place);
}
