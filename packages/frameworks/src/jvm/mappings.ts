import { pathOfId, requestKey, type SymbolId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { CodeFunction } from "../folding/code.js";
import { optionsOf, type Value, withHoles } from "../folding/values.js";
import type { Project } from "../framework.js";
import { joinPaths, type PathSyntax, parsePath } from "../http/paths.js";
import { withVariablesOpen } from "./uri-templates.js";

/** A method that serves a path, as its annotations say. */
export interface Mapping {
  /** The class whose object answers. It may inherit the handler, the annotation or both. */
  resource: SymbolId;
  handler: CodeFunction;
  annotation: Call;
  method: string;
  /** From the application's root to the method, as `pathTexts` gives them. */
  paths: readonly string[];
}

export function addMapping(
  { program, findings }: Project,
  { resource, handler, annotation, method, paths }: Mapping,
  rules: { syntax: PathSyntax; lenientSlash: boolean },
): void {
  const { site } = annotation;
  // An inherited mapping may lie in another service's folder, so its route stands where the class is written.
  const { start } = handler.fact.span;
  const own = program.annotationsOn(resource)[0]?.site;
  const atHandler = { owner: handler.fact.owner, at: start, span: { start, end: start } };
  const isHere = handler.file.path === pathOfId(resource);
  const place = site.file.path === pathOfId(resource) ? site : isHere ? atHandler : (own ?? site);
  const path = parsePath(paths.reduce(joinPaths, ""), rules.syntax);
  findings.route({ method, path, precedence: "specificity", lenientSlash: rules.lenientSlash }, place, {
    kind: "function",
    function: handler,
    scope: program.scope,
  });
}

/** The request that a method of a declarative client sends. */
export function addDeclaredRequest({ findings }: Project, annotation: Call, method: string | null, url: Value): void {
  for (const option of optionsOf(withVariablesOpen(url)))
    findings.key(requestKey({ method, url: withHoles(option) }, annotation.place));
}
