import type { FileRef, Pin } from "@codereach/model";
import { int } from "neo4j-driver";
import type { Parameters } from "./connection.js";
import type { Database } from "./database.js";
import { keyOf } from "./text.js";
import { type Layers, layersOf, type Seek, type Start, within } from "./visibility.js";

export const seekNode =
  (variable: string, label: string, key: string, test = "= key"): Seek =>
  (property, value) =>
    `MATCH (${variable}:${label} {${property}: ${value}}) USING INDEX SEEK ${variable}:${label}(${property}, ${key})
     WHERE ${variable}.${key} ${test}`;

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
}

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
  };
}
