import { ANY_METHOD, nameOfId, type SymbolId, type Term, unique } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CodeFile } from "../folding/code.js";
import { lastName, members, writtenNames } from "../folding/names.js";
import type { Program } from "../folding/program.js";
import type { Scope } from "../folding/scope.js";
import { isNothing, makerOf, optionsOf, symbolOf, textOf, textsOf, UNKNOWN, type Value } from "../folding/values.js";
import { type Answer, HTTP_METHODS, methodsOf } from "../http/routing.js";

/** What a URL leads to. `type` is the class of a class-based view. */
export interface View {
  answers: Answer[];
  type?: Value;
}

const MAX_WRAPPERS = 8;

const GUARDS: Record<string, string[]> = {
  require_GET: ["GET"],
  require_POST: ["POST"],
  require_safe: ["GET", "HEAD"],
};
const METHOD_DECORATORS = [
  ...members("views.decorators.http", [...Object.keys(GUARDS), "require_http_methods"]),
  "decorators.api_view",
];

/** The methods that the generic views answer by themselves, by a pattern for their names. */
const INHERITED: [RegExp, string[]][] = [
  [/^(?:Base)?(?:Template|List|Detail|Archive\w+|\w+Archive|DateDetail|Password\w+(?:Done|Complete))View$/, ["get"]],
  [
    /^(?:Base|Process)?(?:Form|Create|Update)View$|^(?:Login|Password(?:Change|Reset|ResetConfirm))View$/,
    ["get", "post", "put"],
  ],
  [/^(?:Base)?DeleteView$/, ["get", "post", "delete"]],
  [/^LogoutView$/, ["get", "post"]],
  [/^RedirectView$/, [ANY_METHOD]],
  [/^(?:List|Retrieve)\w*APIView$/, ["get"]],
  [/CreateAPIView$|^ObtainAuthToken$/, ["post"]],
  [/Update\w*APIView$/, ["put", "patch"]],
  [/DestroyAPIView$/, ["delete"]],
];

/** The methods of a view that the framework calls on the way to any handler. */
const HOOK =
  /^(?:__init__|dispatch|setup|initial\w*|(?:get|perform|handle|check)_\w+|form_(?:in)?valid|(?:filter|paginate)_queryset|test_func|has_permission|render_to_response|finalize_response)$/;

/** The last names of a class's bases in the framework, and whether it has one from another package. */
export function basesOf(program: Program, type: Value): { names: string[]; hasForeign: boolean } {
  const bases = type.kind === "class" ? program.lineage(type.id).outside : type.kind === "outside" ? [type] : [];
  const own = bases.filter(({ name }) => /^pypi:django(?:restframework)?:/.test(name));
  const hasForeign = bases.some((base) => !own.includes(base) && !base.name.startsWith("builtin:"));
  return { names: own.map(({ name }) => lastName(name)), hasForeign };
}

/** The class's own method of a name, or the class where it only inherits one from the framework. */
export function handlerIn(program: Program, type: Value, name: string): Value {
  const own = program.member(type, name);
  return own.kind === "function" ? own : type;
}

/** Leaves out the methods that `http_method_names` turns off. */
export function allowedBy(program: Program, type: Value, answers: Answer[]): Answer[] {
  const allowed = textsOf(program.member(type, "http_method_names")).map((it) => it.toUpperCase());
  return answers.filter(({ method }) => allowed.length === 0 || method === ANY_METHOD || allowed.includes(method));
}

/** The class of a view with the hooks and attributes through which it shapes every answer. */
export function partsOfView(program: Program, type: Value): SymbolId[] {
  if (type.kind !== "class") return [];
  const parts = program.lineage(type.id).classes.flatMap((id) => {
    const methods = program.code.methodsOf(id).flatMap(({ fact }) => fact.id ?? []);
    const variables = (program.code.class(id)?.file.facts.variables ?? []).filter(
      (it) => it.value && program.code.memberOf(id, nameOfId(it.id)) === it.id,
    );
    const isHook = (it: SymbolId): boolean =>
      HOOK.test(nameOfId(it)) && program.annotationsOn(it, "decorators.action").length === 0;
    return [...methods.filter(isHook), ...variables.map((it) => it.id)];
  });
  return [type.id, ...parts];
}

function classView(program: Program, asView: Call): View {
  const { callee, receiver } = asView;
  // A view of the framework is imported together with its method, as one name.
  const isImported = callee.kind === "outside" && isNothing(receiver);
  const type: Value = isImported ? { kind: "outside", name: callee.name.replace(/\.as_view$/, "") } : receiver;
  const actions = asView.argument(0, "actions");
  const answer = (method: string, name: string): Answer => ({
    method: method.toUpperCase(),
    handler: handlerIn(program, type, name),
  });
  if (actions.kind === "record")
    return { type, answers: [...actions.entries].map(([method, name]) => answer(method, textOf(name) ?? "")) };
  const { names, hasForeign } = basesOf(program, type);
  const own = HTTP_METHODS.filter((method) => program.member(type, method).kind === "function");
  const inherited = INHERITED.flatMap(([pattern, methods]) => (names.some((it) => pattern.test(it)) ? methods : []));
  const known = unique([...own, ...inherited]);
  const isOpen = known.length === 0 || (hasForeign && !names.some((name) => name.endsWith("View")));
  const methods = isOpen ? [...own, ANY_METHOD] : known;
  return {
    type,
    answers: allowedBy(
      program,
      type,
      methods.map((method) => answer(method, method)),
    ),
  };
}

function methodsAllowedBy(program: Program, decorator: Call): string[] | undefined {
  if (!program.is(decorator.callee, METHOD_DECORATORS)) return undefined;
  // `require_http_methods([...])(view)` has its list in the inner call.
  const { name, args, keywords } = makerOf(decorator.callee) ?? decorator;
  const [given] = [...args, ...keywords.values()];
  return GUARDS[name] ?? (given && !isNothing(given) ? methodsOf(given) : ["GET"]);
}

function functionView(program: Program, handler: Value): View {
  const id = symbolOf(handler);
  const [methods = [ANY_METHOD]] = (id ? program.annotationsOn(id) : [])
    .map((decorator) => methodsAllowedBy(program, decorator))
    .filter((it) => it !== undefined);
  return { answers: methods.map((method) => ({ method, handler })) };
}

/** Reads a view as it is written, because the decorators around it are mostly of packages whose results are not known. */
function unwrap(program: Program, term: Term, file: CodeFile, scope: Scope, depth: number): View | undefined {
  if (depth > MAX_WRAPPERS) return undefined;
  const variable = term.kind === "symbol" ? program.code.variable(term.id) : undefined;
  if (variable?.fact.value) return unwrap(program, variable.fact.value, variable.file, scope, depth + 1);
  const site = term.kind === "result" ? file.calls[term.call] : undefined;
  if (site) {
    const call = new Call(program.folder, site, scope);
    if (site.fact.callee.kind !== "result" && writtenNames(site.fact.callee, file.facts).includes("as_view"))
      return classView(program, call);
    const [first] = site.fact.args;
    const inner = first && unwrap(program, first, file, scope, depth + 1);
    const methods = methodsAllowedBy(program, call);
    if (inner && !methods) return inner;
    const answering = (method: string): Answer[] =>
      (inner?.answers ?? []).filter((it) => [method, ANY_METHOD].includes(it.method)).map((it) => ({ ...it, method }));
    if (inner && methods) return { ...inner, answers: methods.flatMap(answering) };
  }
  for (const value of optionsOf(program.folder.fold(term, file, scope))) {
    const maker = makerOf(value);
    if (value.kind === "function") return functionView(program, value);
    if (maker?.name === "as_view") return classView(program, maker);
    // An object that is called, such as a feed.
    if (value.kind === "instance" && depth === 0) return functionView(program, { kind: "class", id: value.class });
  }
  return undefined;
}

/** The view that a call of `path` is given. */
export function viewOf(program: Program, { site, scope }: Call): View {
  const term = site.fact.named?.view ?? site.fact.args[1];
  return (term && unwrap(program, term, site.file, scope, 0)) ?? functionView(program, UNKNOWN);
}
