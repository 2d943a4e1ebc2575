import { ANY_METHOD, type Route } from "@codereach/model";
import type { Call } from "../../folding/call.js";
import type { CallSite } from "../../folding/code.js";
import type { LibraryRules } from "../../folding/library.js";
import { members, nameOfSymbol } from "../../folding/names.js";
import { isNothing, makerOf, symbolOf, textOf, UNKNOWN, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { isAllHoles, joinPaths, parsePath, pathTexts } from "../../http/paths.js";
import { constantName, isInArguments } from "../../jvm/chains.js";
import { returning, words } from "../../jvm/names.js";
import { argument } from "../../readers.js";
import type { Settings } from "../settings/settings.js";
import { PATH_RULES } from "./controllers.js";

const VERBS = words("GET POST PUT PATCH DELETE HEAD OPTIONS");
const BUILDER = "RouterFunctions.Builder";
const ROUTES = [...members(BUILDER, [...VERBS, "route"]), "RouterFunctions.route", "RouterFunction.andRoute"];
const NESTS = [...members(BUILDER, ["path", "nest"]), "RouterFunctions.nest", "RouterFunction.andNest"];
const MAX_DEPTH = 8;

export const functionalRules: Pick<LibraryRules, "returns" | "callbacks"> = {
  returns: {
    ...returning("RouterFunctions", "nest resources", "RouterFunction"),
    ...returning([BUILDER], "*", BUILDER),
    ...returning(["RequestPredicates", "RequestPredicate"], "*", "RequestPredicate"),
    [`${BUILDER}.build`]: "RouterFunction",
    "RouterFunction.*": "RouterFunction",
    "RouterFunctions.route": (call) => ({
      kind: "outside",
      name: `maven:org.springframework:#${call.args.length > 0 ? "RouterFunction" : BUILDER}`,
      made: call,
    }),
  },
  callbacks: [{ call: members(BUILDER, ["path", "nest"]), function: argument(1) }],
};

/** What a request must have. A part that is left out is not restricted. */
interface Condition {
  method?: string;
  path?: string;
}

const both = (outer: readonly Condition[], inner: readonly Condition[]): Condition[] =>
  outer.flatMap((a) =>
    inner.map((b) => ({ method: b.method ?? a.method, path: joinPaths(a.path ?? "", b.path ?? "") })),
  );

function conditionsOf(value: Value, depth = 0): Condition[] {
  const call = makerOf(value);
  if (value.kind === "text") return pathTexts(value).map((path) => ({ path }));
  if (!call || depth > MAX_DEPTH) return [{}];
  const inner = (of: Value): Condition[] => conditionsOf(of, depth + 1);
  const { name } = call;
  if (name === "and") return both(inner(call.receiver), inner(call.argument(0)));
  if (name === "or") return [...inner(call.receiver), ...inner(call.argument(0))];
  if (name === "method") return [{ method: textOf(constantName(call.argument(0))) }];
  if (name !== "path" && !VERBS.includes(name)) return [{}];
  return pathTexts(call.argument(0)).map((path) => ({ path, method: name === "path" ? undefined : name }));
}

/** The routes of router functions and of view controllers, which calls register. */
export function deriveRegistered({ program, findings }: Project, settings: Settings): void {
  const add = (
    call: Call,
    { method, path = "" }: Condition,
    handler: Value,
    rest: Pick<Route, "precedence" | "order">,
  ) => {
    const whole = parsePath(joinPaths(settings.contextPath(call.site.file.path), path), PATH_RULES.syntax);
    const route = { method: method ?? ANY_METHOD, path: whole, lenientSlash: true, ...rest };
    if (!isAllHoles(path)) findings.route(route, call.site, handler);
  };
  const nests = program.calls(NESTS);
  /** The conditions of the nests that a call is written in, or that the function around it is called in. */
  const around = (site: CallSite, depth = 0): Condition[] => {
    const nest = nests.findLast((it) => isInArguments(site, it.site));
    if (nest) return both(around(nest.site, depth), conditionsOf(nest.argument(0)));
    const { owner } = site.fact;
    if (depth >= MAX_DEPTH || nests.length === 0) return [{}];
    const callers = program.code
      .sitesNamed(nameOfSymbol(owner))
      .filter(({ fact }) => fact.callee.kind === "symbol" && fact.callee.id === owner && fact.owner !== owner);
    const found = [
      ...callers.flatMap((caller) => around(caller, depth + 1)),
      ...nests
        .filter((it) => symbolOf(it.argument(1)) === owner && it.site.fact.owner !== owner)
        .flatMap((it) => both(around(it.site, depth + 1), conditionsOf(it.argument(0)))),
    ];
    return found.length > 0 ? found : [{}];
  };
  const calls = program.calls(ROUTES).filter((call) => !isNothing(call.argument(0)));
  for (const [order, call] of calls.entries()) {
    const handlerAt = call.args.length > 3 || (call.args.length === 3 && call.args[1]?.kind === "function") ? -2 : -1;
    const verb = VERBS.includes(call.name) ? { method: call.name } : {};
    const own = call.args.slice(0, handlerAt).map((it) => conditionsOf(it));
    for (const condition of own.reduce(both, both(around(call.site), [verb])))
      add(call, condition, call.argument(handlerAt), { precedence: "order", order });
  }
  for (const call of program.calls(
    members("ViewControllerRegistry", ["addViewController", "addRedirectViewController"]),
  ))
    for (const path of pathTexts(call.argument(0)))
      add(call, { method: "GET", path }, UNKNOWN, { precedence: "specificity" });
}
