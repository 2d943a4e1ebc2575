import {
  type Certainty,
  compareSites,
  compareText,
  type EdgeKind,
  type EdgeRow,
  type FileRef,
  type FileRole,
  fileIdOf,
  fileOfEdge,
  perObject,
  repoOfId,
  type Site,
  type SymbolRow,
} from "@codereach/model";

/** How one symbol depends on the next. A function CONTAINS a local declaration that does. */
export type Link = EdgeKind | "CONTAINS";

export interface Dependent {
  symbol: SymbolRow;
  role: FileRole;
  depth: number;
  /** The weakest link on the best path: the most certain one, and then the shortest. */
  certainty: Certainty;
  link: Link;
  /** Where it uses the next symbol on that path, or a member of it, or something that it overrides. */
  edges: EdgeRow[];
  /** Null when the next symbol is the seed. */
  next: Dependent | null;
  seed: SymbolRow;
}

/** An import or export clause must follow a rename, but runs nothing, so no path goes on from it. */
export const isClause = ({ form }: Site): boolean => form === "import" || form === "export";

/** The dependent and each symbol after it on its best path, without the seed. */
export function pathOf(dependent: Dependent): Dependent[] {
  const path = [];
  for (let step: Dependent | null = dependent; step; step = step.next) path.push(step);
  return path;
}

/** Where a dependent uses the next symbol on its path, in source order. */
export function sitesOf({ edges }: Dependent): (FileRef & Site)[] {
  const only = edges.length === 1 && edges[0]?.sites.length === 1 ? edges[0] : undefined;
  if (only) return only.sites.map((site) => ({ repo: repoOfId(only.from), path: only.path, ...site }));
  const sites = new Map<string, FileRef & Site>();
  for (const edge of edges) {
    const { repo, path } = fileOfEdge(edge);
    for (const site of edge.sites) sites.set(`${site.line}:${site.column}:${path}`, { repo, path, ...site });
  }
  return [...sites.values()].sort((a, b) => compareText(a.path, b.path) || compareSites(a, b));
}

function countSites(dependent: Dependent): number {
  const [first, second] = dependent.edges;
  return first?.sites.length === 1 && !second ? 1 : sitesOf(dependent).length;
}

/** Kept, because a list is rendered again and again until it fits its budget. */
export const summaryOf = perObject((dependents: readonly Dependent[]) => ({
  files: new Set(dependents.map(({ symbol }) => fileIdOf(symbol.id))).size,
  sites: dependents.reduce((sum, dependent) => sum + countSites(dependent), 0),
  tests: dependents.filter(({ role }) => role === "TEST").length,
}));
