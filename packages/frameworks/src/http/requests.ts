import { type HttpRequest, requestKey } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import type { Wait } from "../folding/callers.js";
import type { Program } from "../folding/program.js";
import { joined } from "../folding/strings.js";
import {
  either,
  firstOpen,
  identityOf,
  isLoop,
  isNothing,
  makerOf,
  type Open,
  openIn,
  optionsOf,
  partsOf,
  type Text,
  text,
  textOf,
  type Value,
  withHoles,
} from "../folding/values.js";
import type { Project, Trigger } from "../framework.js";
import { triggered } from "../triggers.js";

export type RequestRule = Trigger & {
  /** In any case. A method that is not given is GET. */
  method: Reader;
  url: Reader;
  /** What stands before a URL that has no origin. */
  base?: Reader;
  /** Makes it a test client, and reads the application that it was made for. */
  application?: Reader;
  /** Whatever else is known of the request. Null says that the call is none. */
  details?(call: Call, program: Program): Partial<HttpRequest> | null;
};

/** The details of a test client that is told by this keyword to follow redirects. */
export const followingIf =
  (keyword: string): RequestRule["details"] =>
  (call) => {
    const given = call.keyword(keyword);
    return given.kind === "literal" && given.value === true ? { followsRedirects: true } : {};
  };

/** Joins a base and a URL with one slash. A URL that has an origin stands alone. */
export function onBase(base: Value, url: Value): Value {
  const join = (left: Value, right: Value): Value => {
    const [start, ...tail] = partsOf(right);
    const end = partsOf(left).at(-1);
    if (isNothing(left) || end === undefined || (typeof start === "string" && /^\w+:\/\//.test(start))) return right;
    if (typeof start !== "string") return joined([left, right]);
    const slash = typeof end === "string" && end.endsWith("/") ? "" : "/";
    return joined([
      left,
      text(slash + start.replace(/^\//, "")),
      ...tail.map((it) => (typeof it === "string" ? text(it) : it)),
    ]);
  };
  return either(optionsOf(base).flatMap((left) => optionsOf(url).map((right) => join(left, right))));
}

/** How many callers away a parameter is looked at, to see whether it is a path or one segment. */
const LOOK_AHEAD = 3;

const literalsIn = (parts: Text["parts"]): string => parts.filter((part) => typeof part === "string").join("");

const slashesIn = (value: Value): number =>
  Math.max(...optionsOf(value).map((option) => literalsIn(partsOf(option)).split(/[?#]/)[0]?.split("/").length ?? 0));

/** Whether callers fill a hole after a slash with a path: one passes several segments, or several pass a word each. */
function isPathHole(program: Program, call: Call, url: Reader, open: Open): boolean {
  const waitOf = (inner: Call): Wait | undefined => {
    const next = inner === call ? open : openIn(url(inner));
    return next && { open: next };
  };
  const filled = program.callers.expand(call, waitOf, LOOK_AHEAD).map(url);
  const endsInWord = (value: Value): boolean => /\/[a-z][a-z_-]*\/?(?:[?#]|$)/i.test(textOf(value) ?? "");
  const isLast = optionsOf(url(call)).every((option) => typeof partsOf(option).at(-1) !== "string");
  const slashes = slashesIn(url(call));
  return (
    filled.some((value) => slashesIn(value) > slashes) || (isLast && filled.length > 1 && filled.every(endsInWord))
  );
}

/**
 * Says what the URL of one call waits for. A parameter that is only one segment or lies in the query, as in
 * `/users/${id}`, is left a hole, so that the function which names the route stays the one that uses it.
 */
function urlWaits(program: Program, url: Reader): (call: Call) => Wait | undefined {
  // A hole that holds a path is still one when a second wrapper passes it on.
  const textsBeforePaths = new Set<string>();
  return (call) => {
    for (const parts of optionsOf(url(call)).map(partsOf)) {
      for (const [index, part] of parts.entries()) {
        if (typeof part === "string" && /[?#]/.test(part)) break;
        if (typeof part === "string" || !part.open) continue;
        const { open } = part;
        const [before, after] = [parts[index - 1], parts[index + 1]];
        const isBase = typeof after === "string" && /^\/[^?#]/.test(after);
        if (isLoop(open) || typeof before !== "string" || !before.endsWith("/")) return { open, isWrapper: !isBase };
        const start = literalsIn(parts.slice(0, index));
        if (!textsBeforePaths.has(start) && !isPathHole(program, call, url, open)) continue;
        textsBeforePaths.add(start);
        return { open, isWrapper: true };
      }
    }
    return undefined;
  };
}

/** `calls` takes the place of those that the rule names, for a client that no name shows to be one. */
export function deriveRequests({ program, findings }: Project, rule: RequestRule, calls?: readonly Call[]): void {
  const { method, base, application } = rule;
  const url: Reader = base ? (call) => onBase(base(call), rule.url(call)) : rule.url;
  const traced = (found: Call): Call[] => {
    const waitOfUrl = urlWaits(program, url);
    return program.callers.trace(found, (call) => {
      const open = firstOpen([method(call), ...(application ? [application(call)] : [])]);
      return waitOfUrl(call) ?? (open && { open });
    });
  };
  for (const call of (calls ?? triggered(program, rule)).flatMap(traced)) {
    const details = rule.details?.(call, program);
    if (details === null) continue;
    const clients = application
      ? optionsOf(application(call)).map((app) => ({
          isTestClient: true,
          application: makerOf(app) && identityOf(app),
        }))
      : [{}];
    const methods = optionsOf(method(call)).map((it) => (isNothing(it) ? "GET" : (textOf(it)?.toUpperCase() ?? null)));
    for (const target of optionsOf(url(call)))
      for (const client of clients)
        for (const verb of methods)
          findings.key(requestKey({ method: verb, url: withHoles(target), ...client, ...details }, call.place));
  }
}
