import { groupBy, nameOfId, type RoutePath, type Term, unique } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CodeFile } from "../folding/code.js";
import type { MemberValue } from "../folding/library.js";
import type { Program } from "../folding/program.js";
import { identityOf, isNothing, makerOf, optionsOf, textOf, textsOf, type Value } from "../folding/values.js";
import { type Answer, methodsOf } from "../http/routing.js";
import { argument, receiver } from "../readers.js";
import { appended, converterPaths, parameterOf, regexPaths } from "./paths.js";
import type { Endpoint } from "./pattern.js";
import { allowedBy, basesOf, handlerIn } from "./views.js";

export const ROUTER = "routers.SimpleRouter";
export const NESTED_ROUTERS = ["NestedSimpleRouter", "NestedDefaultRouter"].map(
  (name) => `pypi:drf-nested-routers:#routers.${name}`,
);

/** A router's `urls` is a list, which may be added to others. One item stands for all of its patterns. */
export const routerUrls: MemberValue = (name, _folder, _scope, of) =>
  name === "urls" ? { kind: "list", items: [{ kind: "outside", name: `${ROUTER}.urls`, of }] } : undefined;

const MAX_NESTING = 8;

/** The usual actions of a viewset, each with a pattern for the bases that supply it. */
const ACTIONS = [
  { name: "list", method: "GET", isDetail: false, from: /^ListModelMixin$|ModelViewSet$/ },
  { name: "create", method: "POST", isDetail: false, from: /^(?:CreateModelMixin|ModelViewSet)$/ },
  { name: "retrieve", method: "GET", isDetail: true, from: /^RetrieveModelMixin$|ModelViewSet$/ },
  { name: "update", method: "PUT", isDetail: true, from: /^(?:UpdateModelMixin|ModelViewSet)$/ },
  { name: "partial_update", method: "PATCH", isDetail: true, from: /^(?:UpdateModelMixin|ModelViewSet)$/ },
  { name: "destroy", method: "DELETE", isDetail: true, from: /^(?:DestroyModelMixin|ModelViewSet)$/ },
];

/** The answers under one URL of a viewset. */
interface Action {
  isDetail: boolean;
  /** What follows the prefix or the lookup. */
  path?: string;
  name: string;
  answers: Answer[];
}

const isLiteral = (value: Value, wanted: boolean): boolean => value.kind === "literal" && value.value === wanted;
const prefixOf = argument(0, "prefix");
const viewsetOf = argument(1, "viewset");

function usualAction(program: Program, type: Value, isDetail: boolean): Action {
  const { names } = basesOf(program, type);
  const answers = ACTIONS.filter((it) => it.isDetail === isDetail)
    .filter(({ name, from }) => program.member(type, name).kind === "function" || names.some((it) => from.test(it)))
    .map(({ name, method }) => ({ method, handler: handlerIn(program, type, name) }));
  return { isDetail, name: isDetail ? "detail" : "list", answers };
}

function extraActions(program: Program, type: Value): Action[] {
  const classes = type.kind === "class" ? program.lineage(type.id).classes : [];
  const methods = classes.flatMap((id) => program.code.methodsOf(id)).flatMap(({ fact }) => fact.id ?? []);
  // `@password.mapping.delete` gives the action `password` a handler for another method.
  const mapped = methods.flatMap((id) =>
    program.annotationsOn(id).flatMap(
      ({
        site: {
          fact: { callee },
        },
      }) => {
        if (callee.kind !== "member" || callee.of.kind !== "member" || callee.of.name !== "mapping") return [];
        const action = callee.of.of.kind === "symbol" ? callee.of.of.id : undefined;
        return { action, method: callee.name.toUpperCase(), handler: program.valueOf(id) };
      },
    ),
  );
  return [...groupBy(methods, nameOfId)].flatMap(([name, [id = ""]]) =>
    program.annotationsOn(id, "decorators.action").map((action) => {
      const given = action.argument(0, "methods");
      const own = (isNothing(given) ? ["GET"] : methodsOf(given)).map((method) => ({
        method,
        handler: program.valueOf(id),
      }));
      return {
        isDetail: isLiteral(action.argument(1, "detail"), true),
        path: textOf(action.argument(2, "url_path")) || name,
        name: textOf(action.argument(3, "url_name")) || name.replaceAll("_", "-"),
        answers: [...own, ...mapped.filter((it) => it.action === id)],
      };
    }),
  );
}

/** The class that an expression such as `Book.objects.all()` starts with. */
function modelIn(program: Program, term: Term | undefined, file: CodeFile): string | undefined {
  if (term?.kind === "result") return modelIn(program, file.calls[term.call]?.fact.callee, file);
  if (term?.kind === "symbol" && program.code.class(term.id)) return nameOfId(term.id);
  if (term?.kind === "outside") return /(\w+)\.objects\b/.exec(term.key)?.[1];
  return term?.kind === "member" || term?.kind === "symbol" ? modelIn(program, term.of, file) : undefined;
}

function basenameOf(program: Program, call: Call, type: Value): string | undefined {
  const [given] = [call.argument(2, "basename"), call.keyword("base_name")].flatMap(textsOf);
  if (given !== undefined || type.kind !== "class") return given;
  const [id] = program.lineage(type.id).classes.flatMap((it) => program.code.memberOf(it, "queryset") ?? []);
  const queryset = id ? program.code.variable(id) : undefined;
  return queryset && modelIn(program, queryset.fact.value, queryset.file)?.toLowerCase();
}

/** The URLs that REST framework's routers make of the viewsets that are registered with them. */
export class RestRouters {
  readonly #program: Program;
  readonly #registered: Map<string | undefined, Call[]>;

  constructor(program: Program) {
    this.#program = program;
    const calls = program
      .calls([ROUTER, ...NESTED_ROUTERS].map((type) => `${type}.register`))
      .flatMap((call) => program.trace(call, [prefixOf], [receiver, viewsetOf]));
    this.#registered = groupBy(calls, (call) => identityOf(optionsOf(call.receiver)[0] ?? call.receiver));
  }

  /** One value for each router that has a viewset. */
  get routers(): Value[] {
    return [...this.#registered.values()].flatMap(([first]) => first?.receiver ?? []);
  }

  patternsOf(router: Value): Endpoint[] {
    const [one = router] = optionsOf(router);
    const maker = makerOf(one);
    const slash = maker && isLiteral(maker.keyword("trailing_slash"), false) ? "" : "/";
    const isPlain = maker !== undefined && isLiteral(maker.keyword("use_regex_path"), false);
    const parse = isPlain ? (text: string) => [converterPaths(new Map())(text)] : regexPaths;
    const parent = this.#parentPath(one, 0);
    return this.#registeredWith(one).flatMap((call) => {
      const [prefix, type] = [textOf(prefixOf(call)), viewsetOf(call)];
      if (prefix === undefined) return [];
      const basename = basenameOf(this.#program, call, type);
      const extra = extraActions(this.#program, type);
      const actions = [false, true].flatMap((isDetail) => [
        usualAction(this.#program, type, isDetail),
        ...extra.filter((action) => action.isDetail === isDetail),
      ]);
      return actions.map(({ isDetail, path, name, answers }): Endpoint => {
        const lookup = isDetail ? this.#lookup(type) : [];
        const paths = parse(prefix).flatMap((start) =>
          parse(path ?? "").map((end) => segments([parent, start, lookup, end], slash)),
        );
        const view = { type, answers: allowedBy(this.#program, type, answers) };
        return { call, paths, view, name: basename && `${basename}-${name}` };
      });
    });
  }

  /** A router's own viewsets, and those that it takes over by `router.registry.extend(other.registry)`. */
  #registeredWith(router: Value): Call[] {
    const { code, folder, scope } = this.#program;
    const registryOf = (value: Value): string | undefined =>
      value.kind === "outside" && value.name.endsWith(".registry") && value.of ? identityOf(value.of) : undefined;
    const taken = code
      .sitesNamed("extend")
      .filter(({ fact: { callee } }) => callee.kind === "member" && callee.of.kind === "member")
      .map((site) => new Call(folder, site, scope))
      .filter((call) => registryOf(call.receiver) === identityOf(router))
      .map((call) => registryOf(call.argument(0)));
    return unique([identityOf(router), ...taken]).flatMap((id) => (id && this.#registered.get(id)) || []);
  }

  #lookup(type: Value, prefix = ""): RoutePath {
    const setting = (name: string): string | undefined => textOf(this.#program.member(type, name));
    const name = setting("lookup_url_kwarg") ?? setting("lookup_field") ?? "pk";
    return [parameterOf(prefix + name, setting("lookup_value_regex") ?? "[^/.]+")];
  }

  /** What stands before the URLs of a nested router. */
  #parentPath(router: Value, depth: number): RoutePath {
    const maker = depth < MAX_NESTING && this.#program.is(router, NESTED_ROUTERS) ? makerOf(router) : undefined;
    if (!maker) return [];
    const [parent, prefix] = [maker.argument(0, "parent_router"), textOf(maker.argument(1, "parent_prefix")) ?? ""];
    const registration = this.#registeredWith(parent).find((call) => textOf(prefixOf(call)) === prefix);
    const name = textOf(maker.keyword("lookup")) ?? `nested_${depth + 1}`;
    const lookup = registration ? this.#lookup(viewsetOf(registration), `${name}_`) : [{ name }];
    return segments([this.#parentPath(parent, depth + 1), regexPaths(prefix)[0] ?? [], lookup], "");
  }
}

function segments(parts: RoutePath[], end: string): RoutePath {
  const present = parts.filter((part) => part.some((it) => it !== ""));
  const separated = present.flatMap((part, index) => [part, [index < present.length - 1 ? "/" : end]]);
  return separated.reduce(appended, []);
}
