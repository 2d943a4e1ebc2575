import {
  type EdgeRow,
  type FileUnit,
  parseId,
  parseKey,
  type Resolution,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { packSites, packSymbol } from "@codereach/model/packed-rows";
import { type Integer, int } from "neo4j-driver";
import { boundedBatches, MAX_FILES, MAX_ROWS } from "./batches.js";
import { createKeys } from "./keys.js";
import { fenced, type Lease } from "./lock.js";
import { scopeOf, taggedWords, tagOf } from "./search.js";
import { compress, encode, keyOf } from "./text.js";

export const LABELS: Record<Resolution, string> = {
  resolved: "CodeSymbol",
  external: "CodeExternal",
  unresolved: "CodeUnresolved",
};

/** Search words are copied from the content, because the index must know the graph that a text is in. */
const CREATE_FILES = `
  CALL () {
    UNWIND $files AS file
    OPTIONAL MATCH (c:CodeContent {key: file.content}) USING INDEX SEEK c:CodeContent(key)
    CREATE (f:CodeFile {
      namespace: $namespace, graph: $graph, key: file.key, path: file.path, since: $since, until: Infinity,
      language: file.language, role: file.role, problem: file.problem, row: file.row, memo: file.memo,
      members: file.members, scope: CASE WHEN c IS NOT NULL THEN $scope END,
      terms: c.terms, words: ${taggedWords("$tag")}
    })
    FOREACH (_ IN CASE WHEN c IS NULL THEN [] ELSE [1] END | CREATE (f)-[:HAS_CONTENT]->(c))
  }
  RETURN true`;

const mergeAll = (resolution: Resolution): string => `
  CALL () {
    UNWIND $${resolution} AS node
    MERGE (n:${LABELS[resolution]} {graph: $graph, id: node[0]})
    ON CREATE SET n.namespace = $namespace, n.name = node[1], n.fullId = node[2]
    RETURN collect(n) AS ${resolution}
  }`;

/** Each node is looked up once, and rows name their ends by position: no seek is spent on a relationship. */
const CREATE_ROWS = `
  ${mergeAll("resolved")} ${mergeAll("external")} ${mergeAll("unresolved")}
  WITH [resolved, external, unresolved, [owner]] AS nodes
  CALL (nodes) {
    UNWIND $declarations AS row
    WITH row, nodes[row[0]][row[1]] AS parent, nodes[0][row[2]] AS symbol
    CREATE (parent)-[:CONTAINS {
      since: $since, until: Infinity, line: row[3], path: $paths[row[4]], kind: row[5], name: row[6],
      foldedName: row[7], row: row[8], graph: $graph, namespace: $namespace
    }]->(symbol)
  }
  CALL (nodes) {
    UNWIND $uses AS row
    WITH row, nodes[0][row[0]] AS source, nodes[row[1]][row[2]] AS target
    CREATE (source)-[:$(row[5]) {since: $since, until: Infinity, line: row[3], path: $paths[row[4]], sites: row[6]}]->(target)
  }
  RETURN true`;

/** Positions in `nodes`. */
const LISTS = { resolved: int(0), external: int(1), unresolved: int(2), owner: int(3) };

/** A symbol's or an edge's row, with the JSON that holds what no query looks into. */
type Row = { symbol: SymbolRow; json: string } | { edge: EdgeRow; json: string };

function* rowsOf(units: readonly FileUnit[]): Generator<Row> {
  for (const { symbols, edges } of units) {
    for (const symbol of symbols) yield { symbol, json: packSymbol(symbol) };
    for (const edge of edges) yield { edge, json: packSites(edge.sites) };
  }
}

/** Numbers texts in the order in which they first come. */
function numbering(): { texts: () => string[]; numberOf: (text: string) => Integer } {
  const numbers = new Map<string, Integer>();
  return {
    texts: () => [...numbers.keys()],
    numberOf(text) {
      const number = numbers.get(text) ?? int(numbers.size);
      numbers.set(text, number);
      return number;
    },
  };
}

/** What Neo4j Browser shows on a node. */
function captionOf(resolution: Resolution, id: string): string {
  const parsed = resolution === "resolved" ? parseId(id) : resolution === "external" ? parseKey(id) : null;
  return parsed?.segments.at(-1)?.name ?? (parsed?.path.split("/").at(-1) || id);
}

function parametersOf(rows: readonly Row[]): Record<string, unknown[]> {
  const nodes = { resolved: numbering(), external: numbering(), unresolved: numbering() };
  const paths = numbering();
  const declarations: unknown[] = [];
  const uses: unknown[] = [];
  for (const row of rows) {
    if ("symbol" in row) {
      const { id, parent, path, nameLine, kind, name } = row.symbol;
      const from = parent === null ? [LISTS.owner, int(0)] : [LISTS.resolved, nodes.resolved.numberOf(parent)];
      const place = [int(nameLine), paths.numberOf(path)];
      const names = [encode(name), keyOf(name.toLowerCase())];
      declarations.push([...from, nodes.resolved.numberOf(id), ...place, kind, ...names, row.json]);
    } else {
      const { from, resolution, to, path, kind, sites } = row.edge;
      const ends = [nodes.resolved.numberOf(from), LISTS[resolution], nodes[resolution].numberOf(to)];
      uses.push([...ends, int(sites[0]?.line ?? 0), paths.numberOf(path), kind, row.json]);
    }
  }
  const listed = (resolution: Resolution): unknown[] =>
    nodes[resolution].texts().map((id) => {
      const [key, whole] = [keyOf(id), encode(id)];
      return [key, encode(captionOf(resolution, id)), key === whole ? null : whole];
    });
  return {
    resolved: listed("resolved"),
    external: listed("external"),
    unresolved: listed("unresolved"),
    paths: paths.texts().map(encode),
    declarations,
    uses,
  };
}

/** Writes nothing, but has a server that has just started plan the statements while the caller is still parsing. */
export async function rehearse(lease: Lease): Promise<void> {
  await fenced(lease, CREATE_FILES, { files: [] });
  await fenced(lease, CREATE_ROWS, parametersOf([]));
}

/** Files go first, since they are how their rows are found when a write has to be rolled back. */
export async function createFiles(lease: Lease, units: readonly FileUnit[], number: number): Promise<void> {
  const { db, graph } = lease;
  const since = int(number);
  const nodes = units.map(({ file, symbols, edges, memo }) => ({
    key: keyOf(file.path),
    path: encode(file.path),
    language: file.language,
    role: file.role,
    problem: file.problem?.code ?? null,
    content: file.contentHash === null ? null : db.shelve(file.contentHash),
    row: JSON.stringify(file),
    memo: compress(memo),
    members: unique([...symbols.map((symbol) => symbol.id), ...edges.map((edge) => edge.from)]).map(keyOf),
  }));
  const sizeOf = ({ memo, members }: (typeof nodes)[number]): number => memo.length + members.join().length;
  for (const files of boundedBatches(nodes, MAX_FILES, sizeOf)) {
    await fenced(lease, CREATE_FILES, { files, since, scope: scopeOf(db.namespace, graph), tag: tagOf(graph) });
  }
}

export async function createRows(lease: Lease, units: readonly FileUnit[], number: number): Promise<void> {
  for (const rows of boundedBatches(rowsOf(units), MAX_ROWS, (row) => row.json.length)) {
    await fenced(lease, CREATE_ROWS, { ...parametersOf(rows), since: int(number) });
  }
  await createKeys(lease, units, number);
}
