import { type Caveat, CodereachError, type Graph, listSome, type SymbolRow } from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "./blind-spots.js";
import { contentsOf } from "./containment.js";
import { type Dependent, findDependents, isClause, type Traversal } from "./dependents.js";
import { describeKey } from "./outside.js";
import { spokenName } from "./possible.js";
import { withConsumers, withProviders } from "./providers.js";
import { lookUpFiles } from "./roles.js";
import type { Scope } from "./scope.js";
import { aboutTarget, type Resolved } from "./target.js";

export const MAX_DEPTH = 100;

export interface Impact extends Resolved {
  dependents: Dependent[];
  complete: boolean;
}

export function checkDepth(depth: number): number {
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return depth;
  throw new CodereachError("BAD_INPUT", `The depth is ${depth}, and must be from 1 to ${MAX_DEPTH}.`);
}

/** What could hide uses of a symbol: files that were not read, doubtful packages, and callers outside the index. */
export async function hiddenUseCaveats(graph: Graph, target: SymbolRow, names?: string[]): Promise<Caveat[]> {
  const fileAt = await lookUpFiles(graph, [target]);
  const audience = graph.within([...withConsumers(graph, [target.repo])]);
  const overrides = await graph.outgoing([target.id], { kinds: ["OVERRIDES"] });
  const outside = overrides.filter(({ resolution }) => resolution === "external").map(({ to }) => describeKey(to));
  const message = `It overrides ${listSome(outside)}, so code outside the index may call it.`;
  return [
    ...(outside.length > 0 ? [{ code: "CALLED_FROM_OUTSIDE", message }] : []),
    ...(await unreadFileCaveats(audience, { languages: [fileAt(target).language], names })),
    ...packageCaveats(graph, [target.repo], "in"),
  ];
}

async function depthCaveats(graph: Graph, traversal: Traversal, inside: SymbolRow[], depth: number): Promise<Caveat[]> {
  if (!traversal.complete || traversal.frontier.length === 0) return [];
  const seen = new Set([...inside, ...traversal.dependents.map(({ symbol }) => symbol)].map(({ id }) => id));
  const edges = await graph.incoming(
    traversal.frontier.map(({ id }) => id),
    { kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS"], limit: 2000 },
  );
  const goesOn = edges.some(({ from, sites }) => !seen.has(from) && !sites.every(isClause));
  return goesOn ? [{ code: "DEPTH_LIMIT", message: `More depends on it beyond depth ${depth}.` }] : [];
}

/** What depends on a symbol or a file. Paths may cross repositories that `within` leaves out of the results. */
export function impactOf(scope: Scope, text: string, depth = 3): Promise<Impact> {
  checkDepth(depth);
  return aboutTarget(scope, text, { dependents: [], complete: true }, async (target) => {
    const graph = scope.graph.within([target.repo, ...withProviders(scope.graph, scope.reach.repos)]);
    const traversal = await findDependents(graph, [target], { depth });
    const inside = (await contentsOf(graph, [target])).get(target.id) ?? [];
    const followed = traversal.dependents.filter((each) => each.depth < depth && each.certainty !== "POSSIBLE");
    const names = [...inside, ...followed.map(({ symbol }) => symbol)].map(spokenName);
    const shown = new Set(scope.reach.repos);
    return {
      dependents: traversal.dependents.filter(({ symbol }) => shown.has(symbol.repo)),
      complete: traversal.complete,
      caveats: [
        ...traversal.caveats,
        ...(await depthCaveats(graph, traversal, inside, depth)),
        ...(await hiddenUseCaveats(graph, target, target.kind === "FILE" ? undefined : names)),
      ],
    };
  });
}
