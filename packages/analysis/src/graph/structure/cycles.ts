import { byKeys, type Caveat, counted, type EdgeRow, fileId, groupBy, pathOfId, type SymbolId } from "@codereach/model";
import { type Area, findArea, isAtOrBelow } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { type Use, usesOf } from "../uses/uses.js";
import { unreadIn, unresolvedImportCaveats } from "./imports.js";
import { componentsOf } from "./strong-components.js";

/** Files that all import each other, directly or not. */
export interface Cycle {
  /** Sorted. */
  paths: string[];
  /** The shortest round of imports through the first of them that lies in the area. */
  steps: Use[];
}

export interface Cycles {
  area: Area;
  /** The largest first. */
  cycles: Cycle[];
  caveats: Caveat[];
}

function shortestRound(start: SymbolId, members: Set<SymbolId>, edgesFrom: Map<SymbolId, EdgeRow[]>): EdgeRow[] {
  const reachedBy = new Map<SymbolId, EdgeRow | null>([[start, null]]);
  for (const file of reachedBy.keys()) {
    for (const edge of edgesFrom.get(file) ?? []) {
      if (edge.to === start) {
        const round = [];
        for (let step: EdgeRow | null | undefined = edge; step; step = reachedBy.get(step.from)) round.push(step);
        return round.reverse();
      }
      if (members.has(edge.to) && !reachedBy.has(edge.to)) reachedBy.set(edge.to, edge);
    }
  }
  return [];
}

function tanglesOf(edges: EdgeRow[], area: Area) {
  const edgesFrom = groupBy(edges, (edge) => edge.from);
  const successors = new Map([...edgesFrom].map(([from, out]) => [from, out.map(({ to }) => to)]));
  return componentsOf(successors).flatMap((ids) => {
    const paths = ids.map(pathOfId).sort();
    const first = ids.length > 1 ? paths.find((path) => isAtOrBelow(area.path, path)) : undefined;
    return first ? { paths, round: shortestRound(fileId(area.repo, first), new Set(ids), edgesFrom) } : [];
  });
}

/** Import cycles that touch an area. Imports that are erased or run later cannot break loading, and count with `all`. */
export async function cyclesOf(scope: Scope, path?: string | null, all = false): Promise<Cycles> {
  const area = await findArea(scope, path);
  const graph = scope.graph.within([area.repo]);
  const files = area.path === "" ? area.files : await graph.reader.files(area.repo);
  const written = await graph.edgesIn(files, { kinds: ["IMPORTS"] });
  const imports = written.filter(({ resolution, from, to }) => resolution === "resolved" && from !== to);
  const atLoad = imports
    .map((edge) => ({ ...edge, sites: edge.sites.filter(({ form }) => form !== "type" && form !== "lazy") }))
    .filter(({ sites }) => sites.length > 0);
  const tangles = tanglesOf(all ? imports : atLoad, area).sort(
    byKeys(
      ({ paths }) => -paths.length,
      ({ paths }) => paths[0] ?? "",
    ),
  );
  const steps = await usesOf(
    graph,
    tangles.flatMap(({ round }) => round.map((edge) => ({ edge: { ...edge, sites: edge.sites.slice(0, 1) } }))),
  );
  const cycles = tangles.map(({ paths, round }) => ({ paths, steps: steps.splice(0, round.length) }));

  const size = (some: { paths: string[] }[]): number => some.reduce((sum, { paths }) => sum + paths.length, 0);
  const more = all ? 0 : size(tanglesOf(imports, area)) - size(tangles);
  const message = `Type-only and lazy imports, which are left out, tie ${counted(more, "more file")} into cycles.`;
  return {
    area,
    cycles,
    caveats: [
      ...(more > 0 ? [{ code: "LAZY_CYCLES", message }] : []),
      ...(cycles.length === 0
        ? unresolvedImportCaveats(written.filter((edge) => isAtOrBelow(area.path, edge.path)))
        : []),
      ...(await unreadIn(scope, area)),
    ],
  };
}
