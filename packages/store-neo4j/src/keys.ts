import { type FileUnit, type KeyFilter, type KeyReader, type KeyRow, repoOfId } from "@codereach/model";
import {
  entriesOf,
  kindEntries,
  packKey,
  type StoredKey,
  symbolEntry,
  termEntries,
  unpackKey,
} from "@codereach/model/keys/stored";
import { int } from "neo4j-driver";
import { boundedBatches, MAX_ROWS } from "./batches.js";
import { fenced, type Lease } from "./lock.js";
import { limitOf, type Queries } from "./queries.js";
import { decode, encode, keyOf, keyStart } from "./text.js";
import { anywhere, type Seek, type Start, visible, within } from "./visibility.js";

// (:CodeFile)-[:HAS_KEY {entry}]->(:CodeKey), with one relationship for each entry under which the key is found.
// A key is seen whenever its file is, so closing and reopening a file leave its keys alone.

const CREATE_KEYS = `
  CALL () {
    UNWIND $keys AS row
    MATCH (f:CodeFile {graph: $graph, key: row.file}) USING INDEX SEEK f:CodeFile(graph, key) WHERE f.since = $since
    CREATE (k:CodeKey {
      source: row.source, line: row.line, column: row.column, kind: row.kind, role: row.role, name: row.name, row: row.row
    })
    FOREACH (entry IN row.entries | CREATE (f)-[:HAS_KEY {graph: $graph, namespace: $namespace, entry: entry}]->(k))
  }
  RETURN true`;

/** A key is a node and about four relationships. */
export const MAX_KEYS = MAX_ROWS / 5;

/** Call after the units' files have been created. */
export async function createKeys(lease: Lease, units: readonly FileUnit[], number: number): Promise<void> {
  const nodes = units.flatMap(({ file, keys }) =>
    keys.map((key) => ({
      file: keyOf(file.path),
      source: encode(key.from),
      line: int(key.site.line),
      column: int(key.site.column),
      kind: encode(key.kind),
      role: key.role,
      name: encode(key.name),
      row: packKey(key),
      entries: entriesOf(key).map(keyOf),
    })),
  );
  for (const keys of boundedBatches(nodes, MAX_KEYS, ({ row }) => row.length)) {
    await fenced(lease, CREATE_KEYS, { keys, since: int(number) });
  }
}

const seekEntry =
  (test: string): Seek =>
  (property, value) =>
    `MATCH (f)-[e:HAS_KEY {${property}: ${value}}]->(k) USING INDEX SEEK e:HAS_KEY(${property}, entry) WHERE e.entry ${test}`;

async function readKeys({ query }: Queries, start: Start | null, filter: KeyFilter = {}, more = ""): Promise<KeyRow[]> {
  const { kind, roles = null, holding = null, offset = 0, limit } = filter;
  const rows = await query<StoredKey>(
    start,
    `WITH * WHERE ${visible("f")} ${more}
     WITH DISTINCT f, k WHERE ($kind IS NULL OR k.kind = $kind) AND ($roles IS NULL OR k.role IN $roles)
       AND ($holding IS NULL OR toLower(k.row) CONTAINS $holding)
     RETURN k.source AS source, k.line AS line, k.column AS column, k.row AS row, f.path
     ORDER BY source, line, column, row SKIP $offset LIMIT $limit`,
    { kind: kind === undefined ? null : encode(kind), roles, holding, offset: int(offset), ...limitOf(limit, offset) },
  );
  return rows.map(([from, line, column, row, path]) => unpackKey([decode(from), line, column, row, decode(path)]));
}

/** Each key has one entry under its symbol, and those of a repository all start alike. */
export async function keysOfRepository(queries: Queries, repo: string): Promise<KeyRow[]> {
  const start = keyStart(symbolEntry(`${repo}:`).slice(0, -'"]'.length));
  return readKeys(queries, within(await queries.view(), [[repo, start]], seekEntry("STARTS WITH key")));
}

export function neo4jKeyReader(queries: Queries): KeyReader {
  const { view, atFiles, anywhereRare } = queries;
  const keys = (start: Start | null, filter?: KeyFilter, more?: string) => readKeys(queries, start, filter, more);
  const exactly = seekEntry("= key");

  async function under(entries: readonly string[], repos?: readonly string[]): Promise<Start | null> {
    if (!repos) return anywhereRare(entries.map(keyOf), "e", exactly);
    const layers = await view();
    return anywhere(new Map(repos.map((repo) => [repo, layers.get(repo) ?? []])), entries.map(keyOf), "e", exactly);
  }

  return {
    keysWithTerms: async (terms, filter) =>
      keys(await under(termEntries(filter.kind, terms, filter.roles), filter.repos), filter),
    keysOfKind: async (kind, filter) => keys(await under(kindEntries(kind, filter?.roles), filter?.repos), filter),
    async keysFrom(ids, filter) {
      const entries = ids.map((id): [string, string] => [repoOfId(id), keyOf(symbolEntry(id))]);
      return keys(within(await view(), entries, exactly), filter);
    },
    keysIn: async (refs, filter) => keys(await atFiles(refs), filter, "MATCH (f)-[:HAS_KEY]->(k)"),
  };
}
