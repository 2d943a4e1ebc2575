import { ANY_METHOD, nameOfId, pathOfId, type SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { Program } from "../folding/program.js";
import { isNothing, NOTHING, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { parsePath, pathTexts } from "../http/paths.js";
import { colonPaths } from "../javascript/paths.js";
import { type Application, applicationsOf, modulePaths } from "./applications.js";
import { globalPrefixes, versionSegments } from "./prefixes.js";

export const DECORATORS = ["Get", "Post", "Put", "Patch", "Delete", "Options", "Head", "Search", "All", "Sse"];

const methodOf = ({ name }: Call): string =>
  name === "All" ? ANY_METHOD : name === "Sse" ? "GET" : name.toUpperCase();

const pathOf = (...parts: string[]): string => `/${parts.join("/").split("/").filter(Boolean).join("/")}`;

/** The route decorators of a controller's methods, with those that it inherits and does not override. */
function decoratorsOf(program: Program, controller: SymbolId): Call[] {
  const methods = new Map<string, SymbolId>();
  for (const ancestor of program.lineage(controller).classes)
    for (const { fact } of program.code.methodsOf(ancestor))
      if (fact.id && !methods.has(nameOfId(fact.id))) methods.set(nameOfId(fact.id), fact.id);
  return [...methods.values()].flatMap((id) => program.annotationsOn(id, DECORATORS));
}

/** A module that is chosen at run time hides its controllers, so one that no application lists joins the nearest. */
function applicationsWith(all: readonly Application[], controller: SymbolId): Application[] {
  const listing = all.filter(({ controllers }) => controllers.has(controller));
  if (listing.length > 0) return listing;
  const folders = pathOfId(controller).split("/");
  const nearness = ({ created }: Application): number =>
    created?.site.file.path.split("/").findIndex((folder, index) => folder !== folders[index]) ?? 0;
  return [all.toSorted((a, b) => nearness(b) - nearness(a))[0] ?? { controllers: new Map() }];
}

export function deriveControllers(project: Project): void {
  const { program, findings } = project;
  const applications = applicationsOf(project);
  const mounted = modulePaths(program);
  const listed = applications.flatMap(({ controllers }) => [...controllers.keys()]);
  const rank = ({ site }: Call): number => listed.indexOf(site.fact.owner) >>> 0;
  let order = 0;
  for (const controller of program.annotations("Controller").sort((a, b) => rank(a) - rank(b))) {
    const id = controller.site.fact.owner;
    const options = controller.argument(0);
    const option = (name: string): Value => (options.kind === "record" ? program.member(options, name) : NOTHING);
    const prefixes = pathTexts(options.kind === "record" ? option("path") : options);
    for (const application of applicationsWith(applications, id)) {
      const modules = mounted.get(application.controllers.get(id) ?? "") ?? [""];
      const starts = modules.flatMap((module) => prefixes.map((prefix) => pathOf(module, prefix)));
      for (const call of decoratorsOf(program, id)) {
        const method = methodOf(call);
        const own = program.annotationsOn(call.site.fact.owner, "Version")[0]?.argument(0) ?? NOTHING;
        const versions = versionSegments(application, isNothing(own) ? option("version") : own);
        const ends = pathTexts(call.argument(0)).filter((end) => findings.knowsPath(end, call.place));
        for (const local of starts.flatMap((start) => ends.map((end) => pathOf(start, end))))
          for (const prefix of globalPrefixes(application, method, local))
            for (const version of versions) {
              const path = parsePath(pathOf(prefix, version, local), colonPaths);
              const route = { method, path, precedence: "order", order: order++, lenientSlash: true } as const;
              findings.route(route, call.site, call.annotated);
            }
      }
    }
  }
}
