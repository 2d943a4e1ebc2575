import { childId, type RoutePath, type SymbolId, unique } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { Program } from "../folding/program.js";
import { itemsOf, makerOf, NOTHING, optionsOf, textOf, textsOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { type PathSyntax, parsePath, pathTexts } from "../http/paths.js";
import { argument, constant, firstOf } from "../readers.js";
import { finalList } from "./module-list.js";
import { converterPaths, regexPaths } from "./paths.js";
import type { Pattern } from "./pattern.js";
import { RestRouters } from "./rest-routers.js";
import { viewOf } from "./views.js";

export const PATTERN_CALLS = ["urls.path", "urls.re_path"];

const MAX_DEPTH = 16;
/** Lists that include each other several times multiply, so reading stops after this many patterns. */
const MAX_PATTERNS = 100_000;

/** The URLs of `django.contrib.auth.urls`, whose names a project often uses and sometimes overrides. */
const AUTH_URLS = {
  login: "login/",
  logout: "logout/",
  password_change: "password_change/",
  password_change_done: "password_change/done/",
  password_reset: "password_reset/",
  password_reset_done: "password_reset/done/",
  password_reset_confirm: "reset/<uidb64>/<token>/",
  password_reset_complete: "reset/done/",
};

const routeOf = argument(0, "route");
const targetOf = argument(1, "view");

/** What is included, and then the names that a tuple such as `(patterns, "shop")` gives it. */
const partsOfInclusion = (given: Value): readonly Value[] =>
  given.kind === "list" && given.items[1]?.kind === "text" ? given.items : [given];

function customConverters(program: Program): Map<string, string> {
  const registered = program.calls("urls.register_converter").flatMap((call): [string, string][] => {
    const name = textOf(call.argument(1, "type_name"));
    const regex = textOf(call.member(call.argument(0, "converter"), "regex"));
    return name && regex ? [[name, regex]] : [];
  });
  return new Map(registered);
}

/** Reads the lists of `path`, `re_path` and `include` that make up a project's URLs. */
export class UrlConfiguration {
  readonly routers: RestRouters;
  /** The calls that add names which could not be worked out. */
  readonly unread: Call[] = [];
  readonly #project: Project;
  readonly #syntax: PathSyntax;
  readonly #lists = new Map<SymbolId, Value>();
  #count = 0;

  constructor(project: Project) {
    this.#project = project;
    this.#syntax = converterPaths(customConverters(project.program));
    this.routers = new RestRouters(project.program);
  }

  /** The module that a dotted name means in a file. Of several projects in a repository, the nearest counts. */
  moduleNamed(dotted: string, from: string): SymbolId | undefined {
    const stem = `/${dotted.replaceAll(".", "/")}`;
    const rootOf = (path: string): string | undefined => {
      const module = `/${path}`.replace(/(?:\/__init__)?\.py$/, "");
      return module.endsWith(stem) ? module.slice(0, -stem.length) : undefined;
    };
    const isPackage = (root: string): boolean => this.#project.paths.has(`${root}/__init__.py`.slice(1));
    const rank = (root: string): number => Number(`/${from}`.startsWith(`${root}/`)) * 2 + Number(!isPackage(root));
    const found = [...this.#project.paths.keys()].flatMap((path) => {
      const root = path.endsWith(".py") ? rootOf(path) : undefined;
      return root === undefined ? [] : { path, rank: rank(root) };
    });
    const [best] = found.sort((a, b) => b.rank - a.rank);
    return best && this.#project.findings.file(best.path);
  }

  ofModule(id: SymbolId, around: readonly Value[] = []): Pattern[] {
    const list = this.#lists.get(id) ?? finalList(this.#project.program, childId(id, { name: "urlpatterns" }));
    this.#lists.set(id, list);
    return this.#ofList(list, around);
  }

  /** `around` has the patterns that are being read, which a list must not lead back to. */
  #ofList(list: Value, around: readonly Value[]): Pattern[] {
    const items = around.length > MAX_DEPTH ? [] : unique(itemsOf(list));
    return items.filter((item) => !around.includes(item)).flatMap((item) => this.#ofItem(item, around));
  }

  #ofItem(item: Value, around: readonly Value[]): Pattern[] {
    const { program } = this.#project;
    if (item.kind !== "outside" || ++this.#count > MAX_PATTERNS) return [];
    const { made, of } = item;
    if (of && item.name.endsWith(".urls"))
      return [...this.#ofOwnMethod(of, [...around, item]), ...this.routers.patternsOf(of)];
    if (!made) return [];
    if (item.name.endsWith(".get_urls") && made.receiver.kind === "outside")
      return this.routers.patternsOf(made.receiver);
    const inside = [...around, item];
    if (program.is(item, "conf.urls.i18n.i18n_patterns")) {
      const prefixed = made.keyword("prefix_default_language");
      const language: RoutePath = [{ name: "language", optional: true, constraint: { pattern: "[a-z-]{2,7}" } }, "/"];
      const paths = [prefixed.kind === "literal" && prefixed.value === false ? [] : language];
      return [
        { call: made, paths, namespaces: [], children: this.#ofList({ kind: "list", items: made.args }, inside) },
      ];
    }
    if (!program.is(item, PATTERN_CALLS)) return [];
    return program.trace(made, [], [routeOf, targetOf]).flatMap((call) => this.#ofCall(call, inside));
  }

  /** The patterns that a subclass of an admin site or of a router adds in `get_urls`. */
  #ofOwnMethod(owner: Value, around: readonly Value[]): Pattern[] {
    const { program } = this.#project;
    const method = program.member(owner, "get_urls");
    if (method.kind !== "function") return [];
    const { file, fact } = method.function;
    const items = fact.returns.map((term) => program.folder.fold(term, file, program.scope));
    return this.#ofList({ kind: "list", items }, around);
  }

  #ofCall(call: Call, around: readonly Value[]): Pattern[] {
    const { program } = this.#project;
    const [target = UNKNOWN] = optionsOf(targetOf(call));
    const include = program.is(target, "urls.include") ? makerOf(target) : undefined;
    const isList = target.kind === "list" || (target.kind === "outside" && target.name.endsWith(".urls"));
    // An alternative with a hole is one that only another configuration gives.
    const whole = textsOf(routeOf(call));
    const texts = whole.length > 0 ? whole : pathTexts(routeOf(call));
    const isRegex = program.is(call.callee, "urls.re_path");
    const parse = (text: string): RoutePath[] =>
      isRegex && whole.length > 0
        ? regexPaths(text)
        : [parsePath(text, isRegex ? (piece) => regexPaths(piece)[0] ?? [] : this.#syntax)];
    const name = call.argument(3, "name");
    const isComputed = (value: Value): boolean =>
      ["text", "unknown"].includes(value.kind) && textOf(value) === undefined;
    if ([routeOf(call), name, include?.argument(0, "arg") ?? NOTHING].some((it) => optionsOf(it).every(isComputed)))
      this.unread.push(call);
    if (include || isList) {
      const given = include?.argument(0, "arg") ?? target;
      return [{ call, paths: texts.flatMap(parse), ...this.#ofInclusion(given, include, call, around) }];
    }
    const paths = texts.filter((text) => this.#project.findings.knowsPath(text, call.place)).flatMap(parse);
    return [{ call, paths, view: viewOf(program, call), name: textOf(name) }];
  }

  #ofInclusion(
    given: Value,
    include: Call | undefined,
    call: Call,
    around: readonly Value[],
  ): { children: Pattern[]; namespaces: string[] } {
    const { program } = this.#project;
    const [source = UNKNOWN, ...names] = partsOfInclusion(given);
    const dotted = textOf(source);
    const module = dotted
      ? this.moduleNamed(dotted, call.site.file.path)
      : source.kind === "module"
        ? source.id
        : undefined;
    const application = module ? program.member({ kind: "module", id: module }, "app_name") : NOTHING;
    const site = source.kind === "outside" && source.name.endsWith("AdminSite.urls") && source.of && makerOf(source.of);
    if (site) names.push(firstOf(argument(0, "name"), constant("admin"))(site));
    const namespaces = unique([include?.argument(1, "namespace") ?? NOTHING, application, ...names].flatMap(textsOf));
    if (dotted !== "django.contrib.auth.urls")
      return { namespaces, children: module ? this.ofModule(module, around) : this.#ofList(source, around) };
    const view = { answers: [{ method: "ANY", handler: UNKNOWN }] };
    const children = Object.entries(AUTH_URLS).map(([name, path]) => ({
      call,
      name,
      view,
      paths: [this.#syntax(path)],
    }));
    return { namespaces, children };
  }
}
