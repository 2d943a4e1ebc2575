import { type Caveat, counted, type EdgeKind, type Graph, type SymbolId, type SymbolRow } from "@codereach/model";
import { unreadFileCaveats } from "../blind-spots.js";
import { keyUsesBy } from "../keys/key-uses.js";
import { handlerEdgesOf } from "../keys/routes.js";
import { contentsOf, hasBody, isType, membersOf } from "../structure/containment.js";
import type { Scope } from "../targets/scope.js";
import { resolveTarget } from "../targets/target.js";
import { type Finding, type Use, usesOf } from "../uses/uses.js";
import { isClause } from "./dependents.js";
import { overridersOf, superCalls } from "./dispatch.js";

export interface CallPath {
  from: SymbolRow | null;
  to: SymbolRow | null;
  /** For the first end that means no one symbol. */
  candidates: SymbolRow[];
  /** From the first call to the last; empty when there is no path. */
  steps: Use[];
  caveats: Caveat[];
}

const MAX_VISITED = 20_000;

interface Hop extends Finding {
  reaches: SymbolId;
}

/** Constructing a class runs the initialisers of these. */
const isInitialisedField = ({ kind, modifiers, overloads }: SymbolRow): boolean =>
  kind === "FIELD" && overloads.length === 0 && !modifiers.includes("static");

/** Where the calls of one level land: the proven targets first, then the overrides that dispatch may choose. */
async function hopsFrom(graph: Graph, level: SymbolId[], kinds: EdgeKind[]) {
  const [named, ofRoutes, byKey] = await Promise.all([
    graph.outgoing(level, { kinds }),
    handlerEdgesOf(graph, level),
    keyUsesBy(graph, level, kinds),
  ]);
  const all = [...named, ...ofRoutes];
  const edges = all
    .filter(({ resolution }) => resolution === "resolved")
    .map((edge) => ({ ...edge, sites: edge.sites.filter((site) => !isClause(site) && site.form !== "type") }))
    .filter(({ sites }) => sites.length > 0);
  const targets = await graph.symbols(edges.map(({ to }) => to));
  const followed = edges.filter(({ kind, to }) => {
    const target = targets.get(to);
    return target && (kind === "CALLS" || !isType(target));
  });
  const classOf = (id: SymbolId): SymbolId => {
    const target = targets.get(id);
    return (target?.kind === "CONSTRUCTOR" && target.parent) || id;
  };
  const [overriders, members, direct] = await Promise.all([
    overridersOf(graph, [...targets.values()]),
    graph
      .symbols([...targets.values()].flatMap((it) => (isType(it) || it.kind === "CONSTRUCTOR" ? classOf(it.id) : [])))
      .then((types) => membersOf(graph, [...types.values()])),
    superCalls(graph, followed),
  ]);
  const proven = followed.flatMap((edge): Hop[] => {
    const constructors = (members.get(edge.to) ?? []).filter(({ kind }) => kind === "CONSTRUCTOR");
    const fields = (members.get(classOf(edge.to)) ?? []).filter(isInitialisedField);
    return [edge.to, ...[...constructors, ...fields].map(({ id }) => id)].map((reaches) => ({ edge, reaches }));
  });
  const dispatched = followed.flatMap((edge): Hop[] =>
    direct.has(edge)
      ? []
      : (overriders.get(edge.to) ?? []).map((reaches) => ({ edge, reaches, certainty: "DISPATCH" })),
  );
  const unresolved = all.filter(({ kind, resolution }) => kind === "CALLS" && resolution === "unresolved").length;
  const joined = byKey
    .filter(({ certainty }) => certainty !== "POSSIBLE")
    .map((use) => ({ ...use, reaches: use.edge.to }));
  return { hops: [...proven, ...dispatched, ...joined], unresolved: unresolved + byKey.length - joined.length };
}

async function search(graph: Graph, starts: SymbolId[], goals: Set<SymbolId>, kinds: EdgeKind[]) {
  const reachedBy = new Map<SymbolId, Hop | null>(starts.map((id) => [id, null]));
  let unresolved = 0;
  let level = starts;
  while (level.length > 0 && reachedBy.size < MAX_VISITED) {
    const next = await hopsFrom(graph, level, kinds);
    unresolved += next.unresolved;
    const path = next.hops.filter(({ reaches }) => goals.has(reaches)).slice(0, 1);
    for (let hop = path[0] && reachedBy.get(path[0].edge.from); hop; hop = reachedBy.get(hop.edge.from))
      path.unshift(hop);
    if (path.length > 0) return { path, unresolved, complete: true };
    level = next.hops
      .filter((hop) => !reachedBy.has(hop.reaches) && reachedBy.set(hop.reaches, hop))
      .map(({ reaches }) => reaches);
  }
  return { path: [], unresolved, complete: level.length === 0 };
}

/**
 * The shortest chain of calls from one symbol to another; a type or a file stands for all that it holds.
 * When calls alone do not lead there, functions that are passed as values are followed too.
 */
export async function callPathOf(scope: Scope, fromText: string, toText: string): Promise<CallPath> {
  const start = await resolveTarget(scope, fromText);
  let end = await resolveTarget(scope, toText);
  if (end.caveats[0]?.code === "UNKNOWN_SYMBOL" && scope.subject !== scope.reach) {
    const elsewhere = await resolveTarget({ ...scope, subject: scope.reach, folder: "" }, toText);
    if (elsewhere.target) end = elsewhere;
  }
  const [from, to] = [start.target, end.target];
  if (!from || !to) {
    const { candidates, caveats } = from ? end : start;
    return { from, to, candidates, steps: [], caveats };
  }

  const graph = scope.graph.within([from.repo, to.repo, ...scope.reach.repos]);
  const contents = await contentsOf(graph, [from, to]);
  const idsIn = ({ id }: SymbolRow): SymbolId[] => (contents.get(id) ?? []).map((symbol) => symbol.id);
  const goals = new Set(hasBody(to) ? [to.id] : idsIn(to));
  let found = await search(graph, idsIn(from), goals, ["CALLS"]);
  if (found.path.length === 0) found = await search(graph, idsIn(from), goals, ["CALLS", "REFERENCES"]);
  const steps = await usesOf(
    graph,
    found.path.map((hop) => ({ ...hop, edge: { ...hop.edge, sites: hop.edge.sites.slice(0, 1) } })),
  );

  const caveats = [...start.caveats, ...end.caveats];
  if (steps.length === 0) {
    const doubt = found.unresolved > 0 ? ` ${counted(found.unresolved, "call")} on the way could not be resolved.` : "";
    const bound = found.complete ? "" : ` The search stopped after ${counted(MAX_VISITED, "symbol")}.`;
    const message = `No chain of proven calls leads from ${from.qualifiedName} to ${to.qualifiedName}.${doubt}${bound}`;
    caveats.push({ code: "NO_PATH", message }, ...(await unreadFileCaveats(graph, { names: [to.name] })));
  }
  return { from, to, candidates: [], steps, caveats };
}
