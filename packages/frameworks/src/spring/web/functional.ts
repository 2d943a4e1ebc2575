import { ANY_METHOD, type Route } from "@codereach/model";
import type { Call } from "../../folding/call.js";
import type { CallSite } from "../../folding/code.js";
import type { LibraryRules } from "../../folding/library.js";
import { members } from "../../folding/names.js";
import { isNothing, makerOf, textOf, UNKNOWN, type Value } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { joinPaths, parsePath, pathTexts } from "../../http/paths.js";
import { constantName } from "../../jvm/chains.js";
import { returning, words } from "../../jvm/names.js";
import { nestingsOf } from "../../jvm/nesting.js";
import { argument } from "../../readers.js";
import type { Settings } from "../settings/settings.js";
import { PATH_RULES } from "./controllers.js";
import { dslCalls, dslName, nestedPaths } from "./router-dsl.js";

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
    if (findings.knowsPath(path, call.place)) findings.route(route, call.site, handler);
  };
  const dslNests = new Set(dslCalls(program, ["nest"]));
  const nests = [...program.calls(NESTS), ...dslNests];
  const bySite = new Map(nests.map((nest) => [nest.site, nest]));
  const ofNest = (nest: Call): Condition[] => {
    if (!dslNests.has(nest)) return conditionsOf(nest.argument(0));
    const paths = nestedPaths(nest);
    return paths.length > 0 ? paths.map((path) => ({ path })) : [{}];
  };
  const around = (site: CallSite): Condition[] =>
    nestingsOf(program, nests, site).flatMap(({ groups }) =>
      groups.map((group) => ofNest(bySite.get(group) as Call)).reduce(both, [{}]),
    );
  for (const [order, call] of dslCalls(program, VERBS).entries()) {
    const own = call.args.length > 1 ? conditionsOf(call.argument(0)) : [{}];
    for (const condition of both(both(around(call.site), [{ method: dslName(call) }]), own))
      add(call, condition, call.argument(-1), { precedence: "order", order });
  }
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
