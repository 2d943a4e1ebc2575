import { type FileRef, type Pin, repoOfId, type SymbolId, unique } from "@codereach/model";
import { int } from "neo4j-driver";
import type { Parameters } from "./connection.js";
import type { Database } from "./database.js";
import { keyOf } from "./text.js";
import { anywhere, type Layers, layersOf, type Seek, type Start, within } from "./visibility.js";

export const seekNode =
  (variable: string, label: string, key: string, test = "= key"): Seek =>
  (property, value) =>
    `MATCH (${variable}:${label} {${property}: ${value}}) USING INDEX SEEK ${variable}:${label}(${property}, ${key})
     WHERE ${variable}.${key} ${test}`;

/** Binds each declaration `e` of a symbol `n` by its name in lower case. */
export const seekName =
  (test: string): Seek =>
  (property, value) =>
    `MATCH ()-[e:CONTAINS {${property}: ${value}}]->(n) USING INDEX SEEK e:CONTAINS(${property}, foldedName)
     WHERE e.foldedName ${test}`;

/** Neo4j sorts the skipped rows too, and refuses to sort more than an array holds. */
export const limitOf = (limit = Infinity, skipped = 0): Parameters => ({
  limit: int(Math.max(0, Math.min(Math.floor(limit), 2 ** 31 - 9 - skipped))),
});

/** What the reads of one view share. */
export interface Queries {
  view(): Promise<Layers>;
  /** A row with a null was deleted while it was being read, which happens only to a view that has been collected. */
  query<Row extends unknown[]>(start: Start | null, rest: string, more?: Parameters): Promise<Row[]>;
  /** Binds `f` to each version of these files. */
  atFiles(refs: readonly FileRef[]): Promise<Start | null>;
  atSymbols(variable: string, ids: readonly SymbolId[]): Promise<Start | null>;
  /** As `anywhere`, for keys that few repositories have. */
  anywhereRare(keys: readonly string[], variable: string, seek: Seek): Promise<Start | null>;
}

/** Sending a view of more repositories than this costs more than asking first which of them have a key. */
export const MAX_SENT = 200;

export function queriesOf(db: Database, pins: readonly Pin[]): Queries {
  let found: Promise<Layers> | null = null;
  const view = (): Promise<Layers> => {
    found ??= layersOf(db, pins).catch((error) => {
      found = null;
      throw error;
    });
    return found;
  };
  return {
    view,
    async query<Row extends unknown[]>(start: Start | null, rest: string, more?: Parameters): Promise<Row[]> {
      if (!start) return [];
      const rows = await db.read<Row>(`${start.cypher} ${rest}`, { ...start.parameters, ...more });
      return rows.filter((row) => !row.includes(null));
    },
    atFiles: async (refs) =>
      within(
        await view(),
        refs.map(({ repo, path }) => [repo, keyOf(path)]),
        seekNode("f", "CodeFile", "key"),
      ),
    atSymbols: async (variable, ids) =>
      within(
        await view(),
        ids.map((id) => [repoOfId(id), keyOf(id)]),
        seekNode(variable, "CodeSymbol", "id"),
      ),
    async anywhereRare(keys, variable, seek) {
      const layers = await view();
      if (layers.size <= MAX_SENT || keys.length === 0) return anywhere(layers, keys, variable, seek);
      const holders = await db.read<[string]>(
        `UNWIND $keys AS key ${seek("namespace", "$namespace")} RETURN DISTINCT ${variable}.graph`,
        { keys: unique(keys) },
      );
      if (holders.length === 0) return null;
      const graphs = new Set(holders.flat());
      const holding = [...layers].filter(([, own]) => own.some(({ graph }) => graphs.has(graph)));
      return anywhere(new Map(holding), keys, variable, seek);
    },
  };
}
