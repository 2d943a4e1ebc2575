import { profileOf } from "@codereach/languages";
import {
  byKeys,
  type Caveat,
  compareSymbols,
  counted,
  type EdgeKind,
  type EdgeRow,
  type FileRole,
  type Graph,
  listSome,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { hiddenUseCaveats } from "../impact/impact.js";
import { withProviders } from "../packages/providers.js";
import { lookUpFiles, rankOfRole } from "../roles.js";
import { isType, membersOf } from "../structure/containment.js";
import type { Scope } from "../targets/scope.js";
import { aboutTarget, type Resolved } from "../targets/target.js";
import { describeKey } from "./external-keys.js";
import { lookalikesOf } from "./lookalikes.js";
import { possibleCaveats, possibleUses } from "./possible.js";
import { consumerCaveats, MAX_EDGES, truncation } from "./uses.js";

/** A supertype or a subtype; for a member, what it overrides or what overrides it. */
export interface Relative {
  /** Null when it is outside the index, or unknown. */
  symbol: SymbolRow | null;
  name: string;
  /** 1 for a direct one. */
  depth: number;
  kind: EdgeKind;
  /** Its neighbour on the way to the target, or the target itself. */
  via: SymbolRow;
  role: FileRole;
}

export interface Relatives {
  relatives: Relative[];
  complete: boolean;
  caveats: Caveat[];
}

const NONE = { relatives: [], complete: true };
const KINDS: EdgeKind[] = ["EXTENDS", "IMPLEMENTS", "OVERRIDES"];

async function walk(graph: Graph, target: SymbolRow, direction: "up" | "down"): Promise<Omit<Relatives, "caveats">> {
  const relatives: Relative[] = [];
  const ends = (edge: EdgeRow) =>
    direction === "up" ? { near: edge.from, far: edge.to } : { near: edge.to, far: edge.from };
  const seen = new Set([target.id]);
  let level = new Map([[target.id, target]]);
  for (let depth = 1; level.size > 0 && relatives.length < MAX_EDGES; depth++) {
    const filter = { kinds: KINDS, limit: MAX_EDGES };
    const edges = await graph[direction === "up" ? "outgoing" : "incoming"]([...level.keys()], filter);
    const fresh = edges.filter((edge) => !seen.has(ends(edge).far) && seen.add(ends(edge).far));
    const symbols = await graph.symbols(
      fresh.flatMap((edge) => (edge.resolution === "resolved" ? ends(edge).far : [])),
    );
    const fileAt = await lookUpFiles(graph, symbols.values());
    for (const edge of fresh) {
      const { near, far } = ends(edge);
      const symbol = symbols.get(far) ?? null;
      const name = symbol?.qualifiedName ?? describeKey(far);
      const role = symbol ? fileAt(symbol).role : "OTHER";
      relatives.push({ symbol, name, depth, kind: edge.kind, via: level.get(near) ?? target, role });
    }
    level = symbols;
  }
  return { relatives, complete: relatives.length < MAX_EDGES };
}

function sorted(relatives: Relative[], rank: (relative: Relative) => number): Relative[] {
  const order = byKeys<Relative>(
    rank,
    ({ depth }) => depth,
    ({ kind }) => kind,
    ({ symbol }) => Number(!symbol),
  );
  const byName = byKeys<Relative>(({ name }) => name);
  return relatives.sort(
    (a, b) => order(a, b) || (a.symbol && b.symbol ? compareSymbols(a.symbol, b.symbol) : byName(a, b)),
  );
}

/** What a type extends or implements, or what a member overrides, at any distance. */
export const supertypesOf = (scope: Scope, text: string): Promise<Resolved & Relatives> =>
  aboutTarget<Relatives>(scope, text, NONE, async (target) => {
    const { relatives, complete } = await walk(scope.graph, target, "up");
    const shown = new Set([target.repo, ...scope.reach.repos]);
    const kept = relatives.filter(({ symbol }) => !symbol || shown.has(symbol.repo));
    return { relatives: sorted(kept, () => 0), complete, caveats: truncation(complete, kept.length, "supertype") };
  });

async function lookalikeCaveats(graph: Graph, target: SymbolRow): Promise<Caveat[]> {
  const members = isType(target) ? ((await membersOf(graph, [target])).get(target.id) ?? []) : [target];
  const holders = (await lookalikesOf(graph, members, "promised")).map(({ holder }) => holder).sort(compareSymbols);
  const places = unique(holders.map(({ name, path, startLine }) => `${name} (${path}:${startLine})`));
  const message = `${counted(places.length, "class", "classes")} with the same members may implement it without saying so: ${listSome(places)}.`;
  return places.length > 0 ? [{ code: "UNDECLARED_IMPLEMENTATIONS", message }] : [];
}

async function descendants(scope: Scope, target: SymbolRow): Promise<Relatives> {
  const graph = scope.graph.within([target.repo, ...withProviders(scope.graph, scope.results.repos)]);
  const { relatives, complete } = await walk(graph, target, "down");
  const shown = new Set(scope.results.repos);
  const kept = relatives.filter(({ symbol }) => symbol && shown.has(symbol.repo));
  const possible = await possibleUses(graph, isType(target) ? [target] : [], KINDS);
  const caveats = [
    ...possibleCaveats(possible.uses.map(({ edge }) => edge)),
    ...(await lookalikeCaveats(graph, target)),
    ...truncation(complete, kept.length, "subtype"),
    ...(await hiddenUseCaveats(graph, target, [target.name, ...kept.flatMap(({ symbol }) => symbol?.name ?? [])])),
    ...consumerCaveats(scope, target.repo),
  ];
  return { relatives: sorted(kept, ({ role }) => rankOfRole(role)), complete, caveats };
}

/** What extends or implements a type, or what overrides a member, at any distance. */
export const subtypesOf = (scope: Scope, text: string): Promise<Resolved & Relatives> =>
  aboutTarget<Relatives>(scope, text, NONE, (target) => descendants(scope, target));

/** As `subtypesOf`, without interfaces, their members and abstract methods. */
export const implementationsOf = (scope: Scope, text: string): Promise<Resolved & Relatives> =>
  aboutTarget<Relatives>(scope, text, NONE, async (target) => {
    const found = await descendants(scope, target);
    const parents = await scope.graph.symbols(found.relatives.flatMap(({ symbol }) => symbol?.parent ?? []));
    const isConcrete = (symbol: SymbolRow): boolean => {
      if (isType(symbol)) return symbol.kind !== "INTERFACE";
      const inInterface = parents.get(symbol.parent ?? "")?.kind === "INTERFACE";
      const canHaveBody = !inInterface || profileOf(symbol.path)?.dispatch?.hasInterfaceBodies === true;
      return canHaveBody && !symbol.modifiers.some((it) => it === "abstract" || it === "prototype");
    };
    return { ...found, relatives: found.relatives.filter(({ symbol }) => symbol && isConcrete(symbol)) };
  });
