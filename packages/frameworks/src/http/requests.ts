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
  optionsOf,
  partsOf,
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

const literalsIn = (value: Value): string[] =>
  optionsOf(value).map((option) =>
    partsOf(option)
      .filter((part) => typeof part === "string")
      .join(""),
  );

const slashesIn = (value: Value): number => Math.max(...literalsIn(value).map((it) => it.split("/").length));

/**
 * What a URL waits for. A parameter that is only one segment or lies in the query, as in `/users/${id}`, is left a
 * hole, so that the function which names the route stays the one that uses it.
 */
function waitOfUrl(program: Program, call: Call, url: Reader): Wait | undefined {
  const fillsPath = (open: Open): boolean => {
    const filled = program.callers.step(call, { open }).map(url);
    const isWord = (value: Value): boolean =>
      /\/[a-z][a-z_-]*(?:[/?#]|$)/i.test(textOf(value)?.replace(/.*(?=\/)/, "") ?? "");
    return (
      filled.some((value) => slashesIn(value) > slashesIn(url(call))) || (filled.length > 1 && filled.every(isWord))
    );
  };
  for (const option of optionsOf(url(call))) {
    const parts = partsOf(option);
    for (const [index, part] of parts.entries()) {
      if (typeof part === "string" && /[?#]/.test(part)) break;
      if (typeof part === "string" || !part.open) continue;
      const { open } = part;
      const [before, after] = [parts[index - 1], parts[index + 1]];
      const isFollowed = typeof after === "string" && after.startsWith("/");
      if (isLoop(open)) return { open };
      if (typeof before !== "string" || !before.endsWith("/")) return { open, isWrapper: !isFollowed };
      if (fillsPath(open)) return { open, isWrapper: true };
    }
  }
  return undefined;
}

export function deriveRequests({ program, findings }: Project, rule: RequestRule): void {
  const { method, base, application } = rule;
  const url: Reader = base ? (call) => onBase(base(call), rule.url(call)) : rule.url;
  const waitOf = (call: Call): Wait | undefined => {
    const open = firstOpen([method(call), ...(application ? [application(call)] : [])]);
    return waitOfUrl(program, call, url) ?? (open && { open });
  };
  for (const call of triggered(program, rule).flatMap((found) => program.callers.expand(found, waitOf))) {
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
