import type { GraphNode, PlacedSymbolFragment, SiteFragment } from "@codereach/operations";
import { folderOf, groupBy, labelOf } from "../wording.js";

/** One symbol that a change reaches. */
export interface Reached {
  symbol: PlacedSymbolFragment;
  /** The id of the symbol that it uses, on its way to the change. */
  via: string | undefined;
  depth: number;
  certainty: string;
  kind: GraphNode["kind"];
  sites: readonly SiteFragment[];
}

export interface Box extends GraphNode {
  /** Undefined for a group. */
  symbol?: PlacedSymbolFragment;
  reached?: Reached;
}

const MAX_CHILDREN = 12;
const MAX_UNGROUPED = 50;

/** A service is a package of its own, or else its repository. */
export const serviceOf = ({ repo, packageRoot }: PlacedSymbolFragment): string =>
  packageRoot ? `${repo}: ${packageRoot}` : repo;

const LEVELS: ((symbol: PlacedSymbolFragment, box: Box) => string)[] = [
  serviceOf,
  (_, { kind }) => (kind === "test" ? "Tests" : "Code"),
  ({ path }) => `${folderOf(path) || "."}/`,
  ({ path }) => path.slice(path.lastIndexOf("/") + 1),
];

/** Each dependent hangs below the symbol through which it is reached. Many are gathered by service, folder and file. */
export function forestOf(changed: readonly PlacedSymbolFragment[], dependents: readonly Reached[]): Box[] {
  let count = 0;
  const box = (label: string, kind: Box["kind"], more: Partial<Box>): Box => ({
    id: count++,
    label,
    kind,
    indirect: false,
    children: [],
    ...more,
  });
  const roots = changed.map((symbol) => box(labelOf(symbol), "changed", { symbol }));
  const byId = new Map(roots.map((root) => [root.symbol?.id, root]));
  for (const reached of dependents.toSorted((a, b) => a.depth - b.depth)) {
    const { symbol, kind, certainty, via } = reached;
    const own = box(labelOf(symbol), kind, { symbol, reached, indirect: certainty !== "RESOLVED" });
    // The first step of a path may be a member of what changed, which has no box of its own.
    const parent = byId.get(via) ?? (changed.length === 1 ? roots[0] : undefined);
    (parent?.children ?? roots).push(own);
    byId.set(symbol.id, own);
  }

  const group = (label: string, members: Box[], children: Box[]): Box =>
    box(`${label} (${members.length})`, "group", { children });
  /** What shares one file is cut into runs, so that no click draws thousands of boxes. */
  function inRuns(members: Box[]): Box[] {
    if (members.length <= MAX_UNGROUPED) return members;
    const size = Math.ceil(members.length / MAX_UNGROUPED / MAX_CHILDREN) * MAX_UNGROUPED;
    return Array.from({ length: Math.ceil(members.length / size) }, (_, index) => {
      const run = members.slice(index * size, (index + 1) * size);
      return group(`from ${run[0]?.label}`, run, inRuns(run));
    });
  }
  function gather(members: Box[], level = 0): Box[] {
    if (members.length <= MAX_CHILDREN) return members;
    const keyOf = LEVELS[level];
    if (!keyOf) return inRuns(members);
    const groups = groupBy(members, (it) => (it.symbol ? keyOf(it.symbol, it) : ""));
    if (groups.length === 1) return gather(members, level + 1);
    return groups.flatMap(([label, some]) => (some.length === 1 ? some : group(label, some, gather(some, level + 1))));
  }
  for (const parent of byId.values()) parent.children = gather(parent.children);
  return gather(roots);
}
