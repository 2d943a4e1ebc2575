import { ANY_METHOD } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import type { Names } from "../folding/names.js";
import type { Program } from "../folding/program.js";
import { isNothing, itemsOf, makerOf, NOTHING, optionsOf, textOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Project, Trigger } from "../framework.js";
import { annotated, receiver } from "../readers.js";
import { triggered } from "../triggers.js";
import { pathTexts } from "./paths.js";
import { type PathRules, type RouterDetails, RouteTable } from "./route-table.js";

/** One method of a route, with what answers it. */
export interface Answer {
  method: string;
  handler: Value;
}

export type RouteRule = Trigger & {
  /** Default `receiver`. */
  router?: Reader;
  path: Reader;
  /** One method or a list, in any case. "all", "any", nothing and what is not known stand for every method. */
  methods?: Reader;
  /** Default `annotated`. */
  handler?: Reader;
  /** The name by which code asks for the route's URL. */
  name?: Reader;
  /** Replaces the answers that the readers give: for a class with a method for each, or to say that this is no route. */
  answers?(call: Call, program: Program, usual: Answer[]): Answer[];
};

export type MountRule = Trigger & {
  /** Default `receiver`. */
  parent?: Reader;
  /** What is mounted: one router or a list. For a call that returns a group of its receiver, that is `result`. */
  router: Reader;
  prefix?: Reader;
  name?: Reader;
  /** A prefix or a name that is given here takes the place of the router's own, instead of standing before it. */
  replaces?: boolean;
};

/** A type of router. Its readers are given the call that made it. */
export interface RouterRule {
  type: Names;
  /** It serves requests by itself, so its routes belong to an application that a test client can name. */
  isApplication?: boolean;
  prefix?: Reader;
  name?: Reader;
}

export interface Routing extends PathRules {
  routers: readonly RouterRule[];
  routes: readonly RouteRule[];
  mounts?: readonly MountRule[];
  /** Adds the routes and mounts that no rule describes, before paths are composed. */
  extend?(table: RouteTable, project: Project): void;
}

export const HTTP_METHODS = ["get", "post", "put", "patch", "delete", "head", "options"] as const;

const nothing: Reader = () => NOTHING;

export function methodsOf(value: Value): string[] {
  const methods = itemsOf(value).map((item) => textOf(item)?.toUpperCase() ?? ANY_METHOD);
  return methods.length === 0 || methods.some((it) => it === ANY_METHOD || it === "ALL") ? [ANY_METHOD] : methods;
}

function addRoutes(table: RouteTable, program: Program, rule: RouteRule): void {
  const { router = receiver, path, methods = nothing, handler = annotated, name = nothing } = rule;
  for (const found of triggered(program, rule)) {
    for (const call of program.trace(found, [path], [router, methods, handler])) {
      const handlers = isNothing(handler(call)) ? [UNKNOWN] : optionsOf(handler(call));
      const usual = handlers.flatMap((it) => methodsOf(methods(call)).map((method) => ({ method, handler: it })));
      const answers = rule.answers?.(call, program, usual) ?? usual;
      for (const owner of optionsOf(router(call)))
        for (const written of pathTexts(path(call)))
          for (const answer of answers)
            table.add({ call, router: owner, path: written, name: textOf(name(call)), ...answer });
    }
  }
}

function addMounts(table: RouteTable, program: Program, routing: Routing, rule: MountRule): void {
  const { parent = receiver, router, prefix = nothing, name = nothing } = rule;
  // The child's own prefix may come from a parameter of the function that made it.
  const ownPrefix: Reader = (call) => ({
    kind: "list",
    items: itemsOf(router(call)).map((it) => madeWith(program, routing, it, "prefix")),
  });
  for (const found of triggered(program, rule)) {
    for (const call of program.trace(found, [], [parent, router, prefix, ownPrefix])) {
      const replaces = rule.replaces ? { path: !isNothing(prefix(call)), name: !isNothing(name(call)) } : undefined;
      for (const owner of optionsOf(parent(call)))
        for (const child of itemsOf(router(call)))
          for (const path of pathTexts(prefix(call)))
            table.add({ call, router: owner, child, path, name: textOf(name(call)), replaces });
    }
  }
}

function madeWith(program: Program, { routers }: Routing, router: Value, what: "prefix" | "name"): Value {
  const maker = makerOf(router);
  const read = routers.find((rule) => rule[what] && program.is(router, rule.type))?.[what];
  // A subclass with a constructor of its own takes other arguments than its base.
  const isOwn = router.kind === "instance" && program.code.methodsOf(router.class).some(({ fact }) => fact.constructs);
  return maker && read && !isOwn ? read(maker) : NOTHING;
}

export function deriveRoutes(project: Project, routing: Routing): void {
  const { program, findings } = project;
  const table = new RouteTable();
  for (const rule of routing.routes) addRoutes(table, program, rule);
  for (const rule of routing.mounts ?? []) addMounts(table, program, routing, rule);
  routing.extend?.(table, project);
  const detailsOf = (router: Value): RouterDetails => ({
    isApplication:
      makerOf(router) !== undefined && routing.routers.some((it) => it.isApplication && program.is(router, it.type)),
    isInTest: project.paths.get(makerOf(router)?.site.file.path ?? "") === "TEST",
    prefix: pathTexts(madeWith(program, routing, router, "prefix"))[0],
    name: textOf(madeWith(program, routing, router, "name")),
  });
  table.compose(findings, routing, detailsOf);
}
