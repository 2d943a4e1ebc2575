import { ANY_METHOD, pathOfId, type SymbolId } from "@codereach/model";
import type { Program } from "../../folding/program.js";
import { isNothing } from "../../folding/values.js";
import type { Project } from "../../framework.js";
import { pathTexts } from "../../http/paths.js";
import { methodsOf } from "../../http/routing.js";
import { attribute, type Composed, carriersOf, firstComposed } from "../../jvm/annotations.js";
import { constantName } from "../../jvm/chains.js";
import { allMethods, isConcrete, withSubclasses } from "../../jvm/classes.js";
import { addMapping } from "../../jvm/mappings.js";
import { uriTemplates } from "../../jvm/uri-templates.js";
import type { Settings } from "../settings/settings.js";

const VERBS = ["Get", "Post", "Put", "Patch", "Delete"];
export const MAPPINGS = [
  ...["RequestMapping", "HttpExchange"],
  ...VERBS.flatMap((verb) => [`${verb}Mapping`, `${verb}Exchange`]),
];

/** Spring 6 stopped matching a trailing slash, but an application can switch that on, so no use is called broken for it. */
export const PATH_RULES = { syntax: uriTemplates, lenientSlash: true };

/** The HTTP methods that a mapping is limited to, if any. */
export function verbsOf(mapping: Composed | undefined): string[] {
  const verb = VERBS.find((it) => mapping?.at(-1)?.name.startsWith(it));
  const listed = attribute(mapping, "method");
  return verb ? [verb.toUpperCase()] : isNothing(listed) ? [] : methodsOf(constantName(listed));
}

export const controllersIn = (program: Program): SymbolId[] =>
  withSubclasses(program, carriersOf(program, ["Controller", "RestController"])).filter((id) =>
    isConcrete(program, id),
  );

export function deriveControllers(project: Project, settings: Settings): void {
  const { program } = project;
  for (const resource of controllersIn(program)) {
    const file = pathOfId(resource);
    const pathsOf = (mapping: Composed | undefined): string[] =>
      pathTexts(settings.resolve(file, attribute(mapping, "value", "path", "url")));
    const outer = firstComposed(program, program.lineage(resource).classes, MAPPINGS);
    for (const { function: handler, ids } of allMethods(program, resource)) {
      const mapping = firstComposed(program, ids, MAPPINGS);
      if (!mapping) continue;
      const verbs = [...verbsOf(outer), ...verbsOf(mapping)];
      for (const prefix of pathsOf(outer))
        for (const path of pathsOf(mapping))
          for (const method of verbs.length > 0 ? verbs : [ANY_METHOD]) {
            const paths = [settings.contextPath(file), prefix, path];
            addMapping(project, { resource, handler, annotation: mapping[0], method, paths }, PATH_RULES);
          }
    }
  }
}
