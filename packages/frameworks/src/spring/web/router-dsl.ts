import { Call } from "../../folding/call.js";
import { compareSites, type Program } from "../../folding/program.js";
import { pathTexts } from "../../http/paths.js";
import { isInArguments } from "../../jvm/chains.js";

/*
 * Kotlin's `router { … }` and `coRouter { … }`. Their functions are members of an implicit receiver, so no name
 * resolves, and a call counts by its place inside the block.
 */

/** The calls of these names inside a router's block, in the order of the source. */
export function dslCalls(program: Program, names: readonly string[]): Call[] {
  const routers = program.calls("router");
  return (routers.length > 0 ? names : [])
    .flatMap((name) => program.code.sitesNamed(name))
    .filter((site) => site.fact.callee.kind !== "symbol" && routers.some((it) => isInArguments(site, it.site)))
    .sort(compareSites)
    .map((site) => new Call(program.folder, site, program.scope))
    .filter((call) => call.argument(-1).kind === "function");
}

export function dslName({ site }: Call): string {
  const { callee } = site.fact;
  return ((callee.kind === "member" || callee.kind === "unknown") && callee.name) || "";
}

const MAX_DEPTH = 8;

/** The paths that the receiver of a `nest` asks for: a text, `path("…")`, or either of them joined with `and` or `or`. */
export function nestedPaths(nest: Call, depth = 0): string[] {
  const { callee, args } = nest.site.fact;
  const name = dslName(nest);
  if (name === "path") return pathTexts(nest.argument(0));
  if (callee.kind !== "member" || depth > MAX_DEPTH) return [];
  return [callee.of, ...(name === "and" || name === "or" ? args : [])].flatMap((term) => {
    const site = term.kind === "result" ? nest.site.file.calls[term.call] : undefined;
    if (site) return nestedPaths(new Call(nest.folder, site, nest.scope), depth + 1);
    return pathTexts(nest.folder.fold(term, nest.site.file, nest.scope));
  });
}
