import { ANY_METHOD, nameOfId, pathOfId, type SymbolId, unique } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { members } from "../folding/names.js";
import type { Program } from "../folding/program.js";
import { isNothing, textOf, textsOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { joinPaths, parsePath, pathTexts } from "../http/paths.js";
import { carriersOf } from "../jvm/annotations.js";
import { allMethods, isConcrete, type Method, withSubclasses } from "../jvm/classes.js";
import { PARAMETER, pathRules } from "./templates.js";

export const VERBS = ["HttpGet", "HttpPost", "HttpPut", "HttpPatch", "HttpDelete", "HttpHead", "HttpOptions"];
export const ROUTERS = ["WebApplication", "Endpoints"];

const DEFAULT_PATTERN = "{controller=Home}/{action=Index}/{id?}";

/** The values of `[controller]`, `[action]` and `[area]`. */
type Tokens = Readonly<Record<string, string | undefined>>;

interface Selector {
  /** Undefined where the attribute gives only methods. */
  template?: string;
  methods: string[];
  attribute?: Call;
}

/** The attributes of the nearest declaration that has any of them. */
const inherited = (program: Program, ids: readonly SymbolId[], names: string | string[]): Call[] =>
  ids.map((id) => program.annotationsOn(id, names)).find(({ length }) => length > 0) ?? [];

/** An attribute with a template is a route of its own. One with only methods restricts each plain `[Route]`. */
function selectorsOf(program: Program, { ids }: Method): Selector[] {
  const all = inherited(program, ids, [...VERBS, "Route", "AcceptVerbs"]).flatMap((attribute): Selector[] => {
    const { name, args } = attribute;
    const written = name === "AcceptVerbs" ? attribute.keyword("Route") : attribute.argument(0, "template");
    const verbs = name === "AcceptVerbs" ? args.flatMap(textsOf) : name === "Route" ? [] : [name.replace("Http", "")];
    const methods = verbs.map((verb) => verb.toUpperCase());
    if (isNothing(written)) return [{ methods, attribute }];
    return pathTexts(written).map((template) => ({ template, methods, attribute }));
  });
  const bare = all.filter(({ template }) => template === undefined);
  const routed = all.filter(({ template }) => template !== undefined);
  if (routed.length === 0 && bare.length === 0) return [{ methods: [] }];
  if (routed.every(({ methods }) => methods.length > 0)) return all;
  return routed.map((it) => (it.methods.length > 0 ? it : { ...it, methods: bare.flatMap(({ methods }) => methods) }));
}

/** The paths by which a pattern reaches an action. Where the action is the default, its last segments may be left out. */
function conventionalPaths(pattern: string, tokens: Tokens): string[] {
  const parameters = [...pattern.matchAll(PARAMETER)].map(([, , name]) => name);
  if (!parameters.includes("controller") || parameters.includes("area") !== (tokens.area !== undefined)) return [];
  const fill = (segments: string[]): string =>
    segments.join("/").replace(PARAMETER, (whole, _, name: string) => tokens[name] ?? whole);
  const segments = pattern.split("/");
  const paths = [fill(segments)];
  for (let last = segments.pop(); last !== undefined; last = segments.pop()) {
    const [, name = "", fallback] = /^\{(\w+)[^=?]*(?:\?|=(\w+))\}$/.exec(last) ?? [];
    if (!name || (tokens[name] && tokens[name].toLowerCase() !== fallback?.toLowerCase())) break;
    if (tokens[name]) paths.push(fill(segments));
  }
  return paths;
}

function patternsOf({ program, serviceOf }: Project, path: string): string[] {
  const calls = program.calls(members(ROUTERS, ["MapControllerRoute", "MapDefaultControllerRoute"]));
  return calls
    .filter(({ site }) => serviceOf(site.file.path) === serviceOf(path))
    .flatMap((call) => (call.name === "MapControllerRoute" ? textsOf(call.argument(1, "pattern")) : DEFAULT_PATTERN));
}

function addController(project: Project, id: SymbolId): void {
  const { program, findings } = project;
  const { classes } = program.lineage(id);
  const named = (ids: SymbolId[], attribute: string): string | undefined =>
    inherited(program, ids, attribute).map((call) => textOf(call.argument(0)))[0];
  const prefixes = inherited(program, classes, "Route").flatMap((call) => pathTexts(call.argument(0, "template")));
  const patterns = prefixes.length > 0 ? [] : patternsOf(project, pathOfId(id));
  findings.entry(id);
  for (const action of allMethods(program, id)) {
    const { fact, file } = action.function;
    const name = nameOfId(fact.owner);
    if (fact.isHidden || /^(Dispose|OnAction\w+)$/.test(name) || inherited(program, action.ids, "NonAction")[0])
      continue;
    const tokens: Tokens = {
      controller: nameOfId(id).replace(/Controller$/, ""),
      action: named(action.ids, "ActionName") ?? name.replace(/Async$/, ""),
      area: named([...action.ids, ...classes], "Area"),
    };
    for (const { template, methods, attribute } of selectorsOf(program, action)) {
      const isAlone = template !== undefined && (prefixes.length === 0 || /^~?\//.test(template));
      const written = (isAlone ? [template] : prefixes.map((prefix) => joinPaths(prefix, template ?? ""))).map((path) =>
        path
          .replace(/^~/, "")
          .replace(/\[(controller|action|area)\]/gi, (_, it: string) => tokens[it.toLowerCase()] ?? ""),
      );
      const paths = written.length > 0 ? written : patterns.flatMap((pattern) => conventionalPaths(pattern, tokens));
      const { start } = fact.span;
      // An inherited action may lie in another service's folder, so its route stands where the class is written.
      const own = file.path === pathOfId(id) ? attribute?.site : program.annotationsOn(id)[0]?.site;
      const place = own ?? { owner: fact.owner, at: start, span: { start, end: start } };
      const { syntax, ...matching } = pathRules;
      const handler = { kind: "function", function: action.function, scope: program.scope } as const;
      for (const path of unique(paths))
        for (const method of methods.length > 0 ? methods : [ANY_METHOD])
          findings.route({ method, path: parsePath(path, syntax), ...matching }, place, handler);
    }
  }
}

export function deriveControllers(project: Project): void {
  const { program } = project;
  const marked = withSubclasses(program, carriersOf(program, ["ApiController", "Route"]));
  for (const id of unique([...program.subclasses("ControllerBase"), ...marked]).sort()) {
    const isLeftOut = inherited(program, program.lineage(id).classes, "NonController").length > 0;
    if (isConcrete(program, id) && !isLeftOut) addController(project, id);
  }
}
