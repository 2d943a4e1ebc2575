import { profileOf } from "@codereach/languages";
import {
  append,
  type EdgeKind,
  type EdgeRow,
  fileId,
  fileOfEdge,
  type Graph,
  nameOfId,
  repoOfId,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";

const MAX_RELATIVES = 10_000;

/** Everything that each symbol reaches over edges of some kinds, nearest first. Cycles end. */
async function closure(
  graph: Graph,
  ids: readonly SymbolId[],
  kinds: EdgeKind[],
  direction: "up" | "down",
): Promise<Map<SymbolId, SymbolId[]>> {
  const steps = new Map<SymbolId, SymbolId[]>();
  const asked = new Set(ids);
  for (let frontier = [...asked]; frontier.length > 0 && asked.size - ids.length < MAX_RELATIVES; ) {
    const edges = await (direction === "up"
      ? graph.outgoing(frontier, { kinds })
      : graph.incoming(frontier, { kinds, limit: MAX_RELATIVES }));
    frontier = [];
    for (const edge of edges.filter(({ resolution }) => resolution === "resolved")) {
      const [near, far] = direction === "up" ? [edge.from, edge.to] : [edge.to, edge.from];
      append(steps, near, far);
      if (!asked.has(far)) frontier.push(far);
      asked.add(far);
    }
  }
  return new Map(
    ids.map((id) => {
      const reached = new Set([id]);
      for (const each of reached) for (const next of steps.get(each) ?? []) reached.add(next);
      return [id, [...reached].slice(1)];
    }),
  );
}

const canDispatch = ({ kind, modifiers }: SymbolRow): boolean =>
  (kind === "METHOD" || kind === "FIELD" || kind === "FUNCTION") && !modifiers.includes("static");

const dispatching = (symbols: readonly SymbolRow[]): SymbolId[] => symbols.filter(canDispatch).map(({ id }) => id);

/** What each member overrides, directly or not: a use of any of those may land in it. */
export const overriddenBy = (graph: Graph, symbols: readonly SymbolRow[]) =>
  closure(graph, dispatching(symbols), ["OVERRIDES"], "up");

/** What overrides each member, directly or not: a use of it may land in any of those. */
export const overridersOf = (graph: Graph, symbols: readonly SymbolRow[]) =>
  closure(graph, dispatching(symbols), ["OVERRIDES"], "down");

export const supertypeIds = (graph: Graph, ids: readonly SymbolId[]) =>
  closure(graph, ids, ["EXTENDS", "IMPLEMENTS"], "up");

/**
 * The edges among these that only call a supertype's method, and so can land in no override. The graph does not record receivers,
 * so the source is read, and only where a method calls its own name.
 */
export async function superCalls(graph: Graph, edges: readonly EdgeRow[]): Promise<Set<EdgeRow>> {
  const suspects = edges.filter((edge) => edge.sites[0]?.name === nameOfId(edge.from));
  const texts = await graph.texts(suspects.map(fileOfEdge));
  return new Set(
    suspects.filter((edge) => {
      const lines = texts.get(fileId(repoOfId(edge.from), edge.path));
      const receiver = profileOf(edge.path)?.dispatch?.superReceiver;
      return edge.sites.every(({ line, column }) => receiver?.test(lines?.line(line).slice(0, column - 1) ?? ""));
    }),
  );
}
