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
  const sites = edges.flatMap((edge) => edge.sites.map((site) => ({ ...fileOfEdge(edge), ...site })));
  const distinct = new Map(sites.map((site) => [`${site.path}:${site.line}:${site.column}`, site]));
  return [...distinct.values()].sort((a, b) => compareText(a.path, b.path) || compareSites(a, b));
}

export const summaryOf = (dependents: readonly Dependent[]) => ({
  files: new Set(dependents.map(({ symbol }) => fileIdOf(symbol.id))).size,
  sites: dependents.reduce((sum, dependent) => sum + sitesOf(dependent).length, 0),
  tests: dependents.filter(({ role }) => role === "TEST").length,
});
