import { append, nameOfId, type RoutePath, type SymbolId, unique, urlNameKey } from "@codereach/model";
import { textsOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { convertersIn, methodsOf } from "./converters.js";
import { appended } from "./paths.js";
import type { Endpoint, Pattern } from "./pattern.js";
import { settingsNamed } from "./settings.js";
import { PATTERN_CALLS, UrlConfiguration } from "./url-configuration.js";
import { partsOfView } from "./views.js";

const URL_MODULE = /(?:^|\/)(?:\w*urls\w*|urls\/\w+)\.py$/;
const MAX_ROUTES = 200_000;

const sitesIn = (patterns: readonly Pattern[]): string[] =>
  patterns.flatMap((it) => [it.call.site.id, ...("children" in it ? sitesIn(it.children) : [])]);

/** The patterns of each ROOT_URLCONF, and then those that nothing is seen to include. */
function rootPatterns(project: Project): Pattern[] {
  const { program, findings, paths } = project;
  const urls = new UrlConfiguration(project);
  const roots = settingsNamed(program.folder, "ROOT_URLCONF").flatMap(({ path, value }) =>
    textsOf(value).flatMap((dotted) => urls.moduleNamed(dotted, path) ?? []),
  );
  const patterns = unique(roots).flatMap((id) => urls.ofModule(id));
  const reached = new Set(sitesIn(patterns));
  const unreached = program.calls(PATTERN_CALLS).filter(({ site }) => !reached.has(site.id));
  const files = [
    ...unreached.map(({ site }) => site.file.path),
    ...[...paths.keys()].filter((it) => URL_MODULE.test(it)),
  ];
  const others = [
    ...unique(files).map((path) => urls.ofModule(findings.file(path))),
    ...urls.routers.routers.map((router) => urls.routers.patternsOf(router)),
  ].map((list) => ({ list, sites: sitesIn(list) }));
  // A list is longer than any that it includes, so it comes first.
  for (const { list, sites } of others.sort((a, b) => b.sites.length - a.sites.length)) {
    patterns.push(...list.filter(({ call }) => !reached.has(call.site.id)));
    for (const site of sites) reached.add(site);
  }
  // These rows keep a review from being sure that a name is gone.
  for (const { place } of urls.unread) findings.key(urlNameKey("serve", null, place));
  return patterns;
}

/** What each name of a route stands for. */
export interface NamedUrls {
  paths: Map<string, RoutePath[]>;
  /** The methods of converters that fill in the path. */
  writers: Map<string, SymbolId[]>;
}

/** Adds every route in the order in which Django tries them. */
export function deriveUrls(project: Project): NamedUrls {
  const { program, findings } = project;
  const named: NamedUrls = { paths: new Map(), writers: new Map() };
  let order = 0;

  function add({ call, view }: Endpoint, path: RoutePath, names: readonly string[], converters: SymbolId[]): void {
    const { site } = call.place;
    const last = path.at(-1);
    // Django redirects to add a slash, but never to remove one.
    const lenientSlash = (typeof last === "string" && last.endsWith("/")) || undefined;
    const parts = [
      ...(view.type ? partsOfView(program, view.type) : []),
      ...methodsOf(project, converters, "to_python"),
    ];
    for (const { method, handler } of view.answers) {
      const from = findings.route(
        { method, path, precedence: "order", order: order++, lenientSlash },
        call.outer,
        handler,
      );
      for (const id of parts) findings.reference(from, id, { ...site, name: nameOfId(id), form: "implicit" });
      for (const name of names) findings.key(urlNameKey("serve", name, { from, site }));
    }
    for (const name of names) {
      append(named.paths, name, path);
      for (const id of methodsOf(project, converters, "to_url")) append(named.writers, name, id);
    }
  }

  function visit(
    patterns: readonly Pattern[],
    prefix: RoutePath,
    qualifiers: readonly string[],
    around: SymbolId[] = [],
  ): void {
    for (const pattern of patterns) {
      const converters = [...around, ...convertersIn(project, pattern.call)];
      for (const path of order < MAX_ROUTES ? pattern.paths.map((own) => appended(prefix, own)) : []) {
        if ("view" in pattern)
          add(pattern, path, pattern.name ? qualifiers.map((it) => it + pattern.name) : [], converters);
        else {
          const inner = qualifiers.flatMap((outer) => pattern.namespaces.map((name) => `${outer}${name}:`));
          visit(pattern.children, path, inner.length > 0 ? inner : qualifiers, converters);
        }
      }
    }
  }

  visit(rootPatterns(project), ["/"], [""]);
  return named;
}
