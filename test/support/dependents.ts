import { impactOf } from "@codereach/analysis/graph/impact/impact";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import type { Graph } from "@codereach/model";
import { shortName } from "./frameworks.js";

/** The names of all that depends on a target, without routes and without what is only possible. */
export async function dependentNames(graph: Graph, target: string): Promise<string[]> {
  const { dependents } = await impactOf(scopeOf(graph), target);
  return dependents
    .filter(({ symbol, certainty }) => symbol.kind !== "ROUTE" && certainty !== "POSSIBLE")
    .map(({ symbol }) => shortName(symbol.id))
    .sort();
}
