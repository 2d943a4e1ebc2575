import {
  byKeys,
  type Caveat,
  compareSymbols,
  fileOfEdge,
  folderOf,
  groupBy,
  type SymbolRow,
  weakerOf,
} from "@codereach/model";
import { type Dependent, findDependents, pathOf } from "../graph/impact/dependents.js";
import type { OwnersOf } from "./owners.js";
import { type Breakage, isProven, missedBy, type Reached, type SymbolChange } from "./result.js";
import { nameOf, type Rows } from "./rows.js";

export const DEFAULT_REVIEW_DEPTH = 6;

type Found = Pick<Reached, "symbol" | "depth" | "certainty" | "path"> & { at: ReturnType<typeof nameOf> };

/** Whether a change can alter what other code does. A file that only came, went or moved has no code of its own. */
export const hasEffect = ({ kinds, after }: SymbolChange): boolean =>
  after !== null && (after.kind !== "FILE" || kinds.includes("BODY"));

/** What depends on the change: on what it altered, and on the code that it leaves broken. */
export async function findReach(
  rows: Rows,
  { changes, files, broken, depth }: { changes: SymbolChange[]; files: SymbolRow[]; broken: Breakage[]; depth: number },
  ownersOf: OwnersOf,
): Promise<{ reach: Reached[]; reachIsExact: boolean; caveats: Caveat[] }> {
  const changed = new Set(changes.flatMap((change) => change.after?.id ?? []));
  const causes = new Map<string, Found>();
  for (const { user, cause, site, certainty } of broken.filter(({ user }) => !changed.has(user.id))) {
    if (!causes.has(user.id))
      causes.set(user.id, { symbol: user, depth: 1, certainty, path: [missedBy({ cause })], at: site });
  }
  const seedsOf = (reshaped: boolean): SymbolRow[] =>
    changes.flatMap((it) => (it.after && hasEffect(it) && (it.kinds.join() !== "BODY") === reshaped ? it.after : []));
  const brokenUsers = [...causes.values()].filter((it) => isProven(it) && it.symbol.kind !== "FILE");
  const options = { depth, members: false, possible: "none" } as const;
  const traversals = await Promise.all([
    findDependents(rows.graph, seedsOf(true), options),
    findDependents(rows.graph, [...seedsOf(false), ...files], { ...options, overriders: false, possible: "seeds" }),
    findDependents(
      rows.graph,
      brokenUsers.map(({ symbol }) => symbol),
      { ...options, depth: depth - 1, overriders: false },
    ),
  ]);
  const foundOf = (dependent: Dependent, behind: Found | undefined): Found => {
    const { symbol, certainty, edges, seed } = dependent;
    const [edge] = edges;
    const path = [...pathOf(dependent).map((step) => step.symbol), seed, ...(behind?.path ?? [])].slice(1);
    const at = edge?.sites[0] ? { ...fileOfEdge(edge), ...edge.sites[0] } : nameOf(symbol);
    return {
      symbol,
      depth: dependent.depth + (behind?.depth ?? 0),
      certainty: behind?.certainty === "CONVENTION" ? weakerOf(certainty, behind.certainty) : certainty,
      path,
      at,
    };
  };
  const found = traversals.flatMap(({ dependents }, index) =>
    dependents.map((dependent) => foundOf(dependent, index === 2 ? causes.get(dependent.seed.id) : undefined)),
  );
  const nearestFirst = byKeys<Found>(
    (it) => Number(!isProven(it)),
    (it) => it.depth,
  );
  const best = [...groupBy([...causes.values(), ...found], (it) => it.symbol.id)]
    .flatMap(([id, ways]) => (changed.has(id) ? [] : (ways.sort(nearestFirst)[0] ?? [])))
    .sort((a, b) => nearestFirst(a, b) || compareSymbols(a.symbol, b.symbol));
  await rows.load(best.map(({ symbol }) => symbol.id));
  const reach: Reached[] = [];
  for (const it of await rows.withSites(best)) {
    const { symbol } = it;
    const isTest = rows.file(symbol)?.role === "TEST";
    reach.push({ ...it, module: folderOf(symbol.path) || ".", owners: await ownersOf(symbol), isTest });
  }
  const reachIsExact = traversals.every(({ complete }) => complete);
  const caveats = traversals.flatMap((traversal) => traversal.caveats.filter(({ code }) => code !== "TRUNCATED"));
  if (!reachIsExact) {
    caveats.push({ code: "TRUNCATED", message: "The search for dependents stopped at its bound, and there are more." });
  }
  if (reach.some((it) => it.depth >= depth && !it.isTest)) {
    const message = `Dependents are followed for ${depth} steps, and more may lie beyond. Tests are found at any distance.`;
    caveats.push({ code: "DEPTH_LIMIT", message });
  }
  return { reach, reachIsExact, caveats };
}

export interface ReachGroup {
  /** A folder, or an owner; empty for what has no owner. */
  name: string;
  /** Null for an owner, who may have code in several. */
  repo: string | null;
  dependents: Reached[];
}

const largestFirst = byKeys<ReachGroup>(
  (group) => -group.dependents.filter((it) => !it.isTest).length,
  (group) => -group.dependents.length,
  (group) => group.repo ?? "",
  (group) => group.name,
);

export const reachByModule = (reach: readonly Reached[]): ReachGroup[] =>
  [...groupBy(reach, ({ symbol, module }) => `${symbol.repo}:${module}`).values()]
    .map((dependents) => ({ name: dependents[0]?.module ?? "", repo: dependents[0]?.symbol.repo ?? null, dependents }))
    .sort(largestFirst);

export function reachByOwner(reach: readonly Reached[]): ReachGroup[] {
  const owned = reach.flatMap((it) => (it.owners.length > 0 ? it.owners : [""]).map((name) => ({ name, it })));
  return [...groupBy(owned, ({ name }) => name)]
    .map(([name, group]) => ({ name, repo: null, dependents: group.map(({ it }) => it) }))
    .sort(largestFirst);
}
