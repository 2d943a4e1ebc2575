import { append, CodereachError, type Pin, perObject, unique } from "@codereach/model";
import type { Parameters } from "./connection.js";
import type { Database } from "./database.js";
import { matchOverlay } from "./patterns.js";

/** One graph as a view sees it. */
export interface Layer {
  graph: string;
  /** The generation. */
  at: number;
  /** The paths that an overlay replaces or removes, as the keys of a map. */
  masked: Record<string, ""> | null;
}

/** A view's layers by repository: the base, and perhaps an overlay. */
export type Layers = ReadonlyMap<string, Layer[]>;

/** Up to this many layers are searched one by one; a wider view searches the namespace and drops what it cannot see. */
export const MAX_NARROW = 16;

/**
 * The condition under which a file or a relationship of `graph` is seen. It is never true of a deleted row.
 * The view stays in the parameters: bound to a variable, it would count as memory of every row that is sorted.
 */
export const visible = (row: string): string =>
  `${row}.since <= $at[graph] AND $at[graph] < ${row}.until AND ($masked[graph] IS NULL OR $masked[graph][${row}.path] IS NULL)`;

/** The parameters of `visible`. */
export const viewOf = (layers: readonly Layer[]): Parameters => ({
  at: Object.fromEntries(layers.map(({ graph, at }) => [graph, at])),
  masked: Object.fromEntries(layers.flatMap(({ graph, masked }) => (masked ? [[graph, masked]] : []))),
});

/** A view of many repositories is used again and again, so its generations are listed once. */
const basesOf = perObject((db: Database) =>
  perObject((pins: readonly Pin[]) => ({
    bases: new Map(pins.map(({ repo, generation: at }) => [repo, [{ graph: db.qualify(repo), at, masked: null }]])),
    stacked: pins.flatMap((pin) => (pin.overlay === null ? [] : { ...pin, key: db.shelve(pin.overlay) })),
  })),
);

export async function layersOf(db: Database, pins: readonly Pin[]): Promise<Layers> {
  const { bases, stacked } = basesOf(db)(pins);
  if (stacked.length === 0) return bases;
  const rows = await db.read<[string, string | null, string[] | null]>(
    `UNWIND $keys AS key ${matchOverlay("key")} RETURN key, o.graph, o.masked`,
    { keys: stacked.map(({ key }) => key) },
  );
  const overlays = new Map(rows.map(([key, graph, paths]) => [key, { graph, paths }]));
  const layers = new Map<string, Layer[]>(bases);
  for (const { repo, generation: at, key } of stacked) {
    const { graph, paths } = overlays.get(key) ?? {};
    const base = db.qualify(repo);
    if (!graph?.startsWith(`${base}#`) || !paths) {
      throw new CodereachError("CURSOR_EXPIRED", `The revision of "${repo}" being read has expired. Ask again.`);
    }
    const masked = Object.fromEntries(paths.map((path) => [path, ""] as const));
    layers.set(repo, [
      { graph: base, at, masked },
      { graph, at, masked: null },
    ]);
  }
  return layers;
}

/** The first clauses of a query, which bind `graph`, `key` and what an index finds for them. */
export interface Start {
  cypher: string;
  parameters: Parameters;
}

export const followedBy = (start: Start | null, cypher: string, parameters?: Parameters): Start | null =>
  start && { cypher: `${start.cypher} ${cypher}`, parameters: { ...start.parameters, ...parameters } };

/** An index seek, for the entries whose `property` ("graph" or "namespace") has a value, given as an expression. */
export type Seek = (property: string, value: string) => string;

/** Looks each key up in the layers of its own repository, so the other repositories of the view cost nothing. */
export function within(layers: Layers, keys: Iterable<[repo: string, key: string]>, seek: Seek): Start | null {
  const byRepo = new Map<string, string[]>();
  for (const [repo, key] of keys) append(byRepo, repo, key);
  const given = [...byRepo].flatMap(([repo, own]) => (layers.get(repo) ?? []).map((layer) => ({ layer, own })));
  if (given.length === 0) return null;
  return {
    cypher: `UNWIND keys($keys) AS graph UNWIND $keys[graph] AS key ${seek("graph", "graph")}`,
    parameters: {
      ...viewOf(given.map(({ layer }) => layer)),
      keys: Object.fromEntries(given.map(({ layer, own }) => [layer.graph, unique(own)])),
    },
  };
}

/** Looks each key up in the whole view. The seek binds `variable`. */
export function anywhere(layers: Layers, keys: readonly string[], variable: string, seek: Seek): Start | null {
  const all = [...layers.values()].flat();
  if (keys.length === 0 || all.length === 0) return null;
  const cypher =
    all.length <= MAX_NARROW
      ? `UNWIND keys($at) AS graph UNWIND $keys AS key ${seek("graph", "graph")}`
      : `UNWIND $keys AS key ${seek("namespace", "$namespace")} ${graphOf(variable)}`;
  return { cypher, parameters: { ...viewOf(all), keys: unique(keys) } };
}

/** Binds `graph` for a row that was found without one, and drops it if that graph is not in the view. */
export const graphOf = (row: string): string => `WITH *, ${row}.graph AS graph WHERE $at[graph] IS NOT NULL`;
