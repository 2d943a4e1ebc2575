import { append, CodereachError, type Pin, unique } from "@codereach/model";
import type { Parameters } from "./connection.js";
import type { Database } from "./database.js";
import { matchOverlay } from "./overlays.js";

/** One graph as a view sees it; `v` in a query. */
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

/** The condition under which a file or a relationship is seen through `v`. It is never true of a deleted row. */
export const visible = (row: string): string =>
  `${row}.since <= v.at < ${row}.until AND (v.masked IS NULL OR v.masked[${row}.path] IS NULL)`;

export async function layersOf(db: Database, pins: readonly Pin[]): Promise<Layers> {
  const keys = pins.flatMap((pin) => (pin.overlay === null ? [] : db.qualify(pin.overlay)));
  const rows =
    keys.length === 0
      ? []
      : await db.read<[string, string | null, string[] | null]>(
          `UNWIND $keys AS key ${matchOverlay("key")} RETURN key, o.graph, o.masked`,
          { keys },
        );
  const overlays = new Map(rows.map(([key, graph, paths]) => [key, { graph, paths }]));
  return new Map(
    pins.map(({ repo, generation: at, overlay }): [string, Layer[]] => {
      const base = db.qualify(repo);
      if (overlay === null) return [repo, [{ graph: base, at, masked: null }]];
      const { graph, paths } = overlays.get(db.qualify(overlay)) ?? {};
      if (!graph?.startsWith(`${base}#`) || !paths) {
        throw new CodereachError("CURSOR_EXPIRED", `The revision of "${repo}" being read has expired. Ask again.`);
      }
      const masked = Object.fromEntries(paths.map((path) => [path, "" as const]));
      return [
        repo,
        [
          { graph: base, at, masked },
          { graph, at, masked: null },
        ],
      ];
    }),
  );
}

/** The first clauses of a query, which bind `v`, `key` and what an index finds for them. */
export interface Start {
  cypher: string;
  parameters: Parameters;
}

/** An index seek, for the entries whose `property` ("graph" or "namespace") has a value, given as an expression. */
export type Seek = (property: string, value: string) => string;

/** Looks each key up in the layers of its own repository, so the other repositories of the view cost nothing. */
export function within(layers: Layers, keys: Iterable<[repo: string, key: string]>, seek: Seek): Start | null {
  const byRepo = new Map<string, string[]>();
  for (const [repo, key] of keys) append(byRepo, repo, key);
  const given = [...byRepo].flatMap(([repo, own]) =>
    (layers.get(repo) ?? []).map((layer) => ({ ...layer, keys: unique(own) })),
  );
  if (given.length === 0) return null;
  return { cypher: `UNWIND $given AS v UNWIND v.keys AS key ${seek("graph", "v.graph")}`, parameters: { given } };
}

/** Looks each key up in the whole view. The seek binds `variable`. */
export function anywhere(layers: Layers, keys: readonly string[], variable: string, seek: Seek): Start | null {
  const all = [...layers.values()].flat();
  if (keys.length === 0 || all.length === 0) return null;
  if (all.length <= MAX_NARROW) {
    return {
      cypher: `UNWIND $layers AS v UNWIND $keys AS key ${seek("graph", "v.graph")}`,
      parameters: { layers: all, keys: unique(keys) },
    };
  }
  return {
    cypher: `UNWIND $keys AS key ${seek("namespace", "$namespace")} WITH * ${layerOf(variable)}`,
    parameters: { ...byGraph(all), keys: unique(keys) },
  };
}

/** Binds `v` to the layer of a row that was found without one, from the parameters of `byGraph`. */
export const layerOf = (row: string): string =>
  `WHERE $at[${row}.graph] IS NOT NULL WITH *, {at: $at[${row}.graph], masked: $masked[${row}.graph]} AS v`;

export const byGraph = (layers: readonly Layer[]): Parameters => ({
  at: Object.fromEntries(layers.map(({ graph, at }) => [graph, at])),
  masked: Object.fromEntries(layers.flatMap(({ graph, masked }) => (masked ? [[graph, masked]] : []))),
});
