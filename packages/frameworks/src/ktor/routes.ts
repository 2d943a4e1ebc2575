import { ANY_METHOD } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite } from "../folding/code.js";
import { members } from "../folding/names.js";
import { compareSites, type Program } from "../folding/program.js";
import { isNothing, NOTHING, textOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { joinPaths, parsePath, pathTexts } from "../http/paths.js";
import { HTTP_METHODS } from "../http/routing.js";
import { constantName } from "../jvm/chains.js";
import { nestingsOf } from "../jvm/nesting.js";
import { ktorPaths, resourcePath, typeArgumentOf } from "./paths.js";

const STREAMS = ["webSocket", "sse"];

const hasBlock = (call: Call): boolean => call.argument(-1).kind === "function";

/** The calls of these functions on a route, which is usually an implicit receiver. */
const onRoute = (program: Program, names: readonly string[]): Call[] =>
  program
    .calls([...names, ...members("Route", names)])
    .filter((call) => hasBlock(call) && (isNothing(call.receiver) || program.is(call.receiver, "Route")));

/** A bare call may mean the route's function where another import of Ktor has its name, and `handle` needs no import. */
function mayBeOnRoute({ fact: { callee } }: CallSite): boolean {
  return callee.kind === "outside"
    ? callee.key.startsWith("maven:io.ktor.")
    : callee.kind === "unknown" && callee.name === "handle";
}

/** The calls that give a route its handler. */
export function handlersIn(program: Program): Call[] {
  const groups = onRoute(program, ["routing", "route", "method"]);
  const verbs = onRoute(program, [...HTTP_METHODS, ...STREAMS]);
  const placed = [...HTTP_METHODS, "handle"]
    .flatMap((name) => program.code.sitesNamed(name))
    .filter((site) => mayBeOnRoute(site) && !verbs.some((it) => it.site === site))
    .map((site) => new Call(program.folder, site, program.scope))
    .filter((call) => hasBlock(call) && nestingsOf(program, groups, call.site).some((it) => it.groups.length > 0));
  // What runs inside a handler adds no route, as the `head` of an HTML page does not.
  const all = [...verbs, ...placed].sort((a, b) => compareSites(a.site, b.site));
  return all.filter(({ site }) => nestingsOf(program, all, site).some((it) => it.groups.length === 0));
}

function pathOf(program: Program, call: Call): Value {
  const type = typeArgumentOf(call);
  const written =
    call.name === "method" || (call.args.length < 2 && !call.keywords.has("path"))
      ? undefined
      : call.argument(0, "path");
  return written ?? (type && (resourcePath(program, type) ?? (type.kind === "unknown" ? UNKNOWN : NOTHING))) ?? NOTHING;
}

function verbOf(call: Call): string | undefined {
  if (STREAMS.includes(call.name)) return "GET";
  if (call.name !== "route" && call.name !== "method")
    return HTTP_METHODS.find((it) => it === call.name)?.toUpperCase();
  return textOf(constantName(call.argument(Number(call.name === "route"), "method")))?.toUpperCase();
}

export function deriveRoutes({ program, findings }: Project, handlers: readonly Call[]): void {
  const groups = onRoute(program, ["route", "method"]).sort((a, b) => compareSites(a.site, b.site));
  for (const { site } of handlers) {
    for (const nesting of nestingsOf(program, groups, site)) {
      const chainOf = ({ scope }: Call): Call[] =>
        [...nesting.groups, site].map((it) => new Call(program.folder, it, scope));
      const paths = (call: Call): Value => ({ kind: "list", items: chainOf(call).map((it) => pathOf(program, it)) });
      for (const call of program.trace(new Call(program.folder, site, nesting.scope), [], [paths])) {
        const chain = chainOf(call);
        const method = chain.map(verbOf).findLast(Boolean) ?? ANY_METHOD;
        const whole = chain.reduce(
          (prefixes, it) =>
            prefixes.flatMap((prefix) => pathTexts(pathOf(program, it)).map((path) => joinPaths(prefix, path))),
          ["/"],
        );
        for (const path of whole.filter((it) => findings.knowsPath(it, call.place))) {
          // A plug-in can make a trailing slash optional, so no use is called broken for one.
          const route = {
            method,
            path: parsePath(path, ktorPaths),
            precedence: "specificity",
            lenientSlash: true,
          } as const;
          findings.route(route, site, call.argument(-1));
        }
      }
    }
  }
}
