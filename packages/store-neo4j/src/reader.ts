import {
  append,
  EDGE_KINDS,
  type EdgeFilter,
  type FileRef,
  type FileRow,
  type Pin,
  type StoreReader,
  type SymbolRow,
  unique,
} from "@codereach/model";
import type { Database } from "./database.js";
import { SEARCH_INDEX } from "./format.js";
import { neo4jKeyReader } from "./keys.js";
import { idOf, MEMBERS, OWNED, resolutionOf, USES } from "./patterns.js";
import { limitOf, queriesOf, seekName, seekNode } from "./queries.js";
import { edgeOf, type StoredEdge, type StoredSymbol, symbolOf } from "./rows.js";
import { literalQuery, termQuery } from "./search.js";
import { decode, encode, expand, keyOf, keyStart, MAX_KEY } from "./text.js";
import { LABELS } from "./units.js";
import { anywhere, followedBy, graphOf, MAX_NARROW, type Start, viewOf, visible, within } from "./visibility.js";

const VISIBLE_FILE = `WITH * WHERE ${visible("f")}`;
const VISIBLE_ROW = `WITH * WHERE ${visible("e")}`;
const OWNED_ROW = `WITH * WHERE ${OWNED}`;
const DECLARATION = "WITH * MATCH (n)<-[e:CONTAINS]-()";
/** A long path's key keeps its first MAX_KEY UTF-16 units, which hold at least half as many characters. */
const IN_ROLE = `AND EXISTS {
  MATCH (owner:CodeFile {graph: n.graph}) USING INDEX SEEK owner:CodeFile(graph, key)
  WHERE owner.key STARTS WITH left(e.path, ${MAX_KEY / 2 - 1})
    AND owner.path = e.path AND owner.since = e.since AND owner.role IN $roles
}`;

const SOURCE = `${idOf("n")} AS source`;
const GOAL = `${resolutionOf("target")} AS resolution, ${idOf("target")} AS goal`;

/** What describes the near end is read once, and not for each of its edges. */
interface Direction {
  match: string;
  farEnd: string;
}

const OUTGOING: Direction = { match: `WITH *, ${SOURCE} MATCH (n)-[e:${USES}]->(target)`, farEnd: GOAL };
const INCOMING: Direction = { match: `WITH *, ${GOAL} MATCH (target)<-[e:${USES}]-(n)`, farEnd: SOURCE };

/** Every call is one statement, whatever the size of its set. */
export function neo4jReader(db: Database, pins: readonly Pin[]): StoreReader {
  const queries = queriesOf(db, pins);
  const { view, query, atFiles, atSymbols, anywhereRare } = queries;

  const belowPath = async (repo: string, prefix: string): Promise<Start | null> =>
    within(await view(), [[repo, keyStart(prefix)]], seekNode("f", "CodeFile", "key", "STARTS WITH key"));

  const files = async (start: Start | null): Promise<FileRow[]> =>
    (await query<[string]>(start, `${VISIBLE_FILE} RETURN f.row`)).map(([row]) => JSON.parse(row));

  async function symbols(start: Start | null, middle: string, limit?: number): Promise<SymbolRow[]> {
    const first = limit === undefined ? "" : "ORDER BY id LIMIT $limit";
    const rest = `${middle} RETURN ${idOf("n")} AS id, e.path, e.row ${first}`;
    return (await query<StoredSymbol>(start, rest, limitOf(limit))).map(symbolOf);
  }

  /** Sites are read after the cut, since a symbol may have many times more edges than are asked for. */
  async function edges(start: Start | null, { match, farEnd }: Direction, seen: string, filter: EdgeFilter = {}) {
    const { kinds = EDGE_KINDS, roles, limit } = filter;
    const first = limit === undefined ? "" : "ORDER BY source, kind, resolution, goal, path LIMIT $limit";
    const rows = await query<StoredEdge>(
      start,
      `${match} WITH * WHERE type(e) IN $kinds AND ${seen} ${roles ? IN_ROLE : ""}
       WITH *, ${farEnd}
       WITH e, type(e) AS kind, source, resolution, goal, e.path AS path ${first}
       RETURN kind, source, resolution, goal, e.sites, path`,
      { ...limitOf(limit), kinds, roles: roles ?? [] },
    );
    return rows.map(edgeOf);
  }

  /** The visible files that each Lucene query finds, by the query's position. */
  async function search(queriesFor: (graphs: string[] | null) => string[], limit?: number) {
    const layers = await view();
    const all = [...layers.values()].flat();
    const repoOf = new Map([...layers].flatMap(([repo, own]) => own.map(({ graph }) => [graph, repo])));
    const asked = all.length === 0 ? [] : queriesFor(all.length <= MAX_NARROW ? [...repoOf.keys()] : null);
    const rows = await query<[number, string, string[]]>(
      asked.length === 0
        ? null
        : { cypher: "UNWIND range(0, size($queries) - 1) AS position", parameters: { queries: asked } },
      `CALL (position) {
         CALL db.index.fulltext.queryNodes('${SEARCH_INDEX}', $queries[position]) YIELD node AS f
         ${graphOf("f")} ${VISIBLE_FILE}
         RETURN f LIMIT $limit
       }
       RETURN position, f.graph, collect(f.path)`,
      { ...viewOf(all), ...limitOf(limit) },
    );
    const refs = new Map<number, FileRef[]>();
    for (const [at, graph, paths] of rows) {
      for (const path of paths) append(refs, at, { repo: repoOf.get(graph) ?? "", path: decode(path) });
    }
    return refs;
  }

  return {
    ...neo4jKeyReader(queries),

    files: async (repo, under = "") =>
      (await files(await belowPath(repo, under))).filter(
        ({ path }) => under === "" || path === under || path.startsWith(`${under}/`),
      ),
    filesAt: async (refs) => files(await atFiles(refs)),
    problemFiles: async () =>
      files(anywhere(await view(), [""], "f", seekNode("f", "CodeFile", "problem", "STARTS WITH key"))),
    async memos(repo) {
      const rows = await query<[string, string]>(await belowPath(repo, ""), `${VISIBLE_FILE} RETURN f.path, f.memo`);
      return new Map(rows.map(([path, memo]) => [decode(path), expand(memo)]));
    },

    symbols: async (ids) => symbols(await atSymbols("n", ids), `${DECLARATION} ${VISIBLE_ROW}`),
    symbolsIn: async (refs) => symbols(await atFiles(refs), `${VISIBLE_FILE} ${MEMBERS} ${DECLARATION} ${OWNED_ROW}`),
    async symbolsNamed(names, limit) {
      const keys = names.map((name) => keyOf(name.toLowerCase()));
      return symbols(anywhere(await view(), keys, "e", seekName("= key")), VISIBLE_ROW, limit);
    },
    async names(prefixes, limit) {
      const folded = prefixes.map((prefix) => prefix.toLowerCase());
      const rows = await query<[string]>(
        anywhere(await view(), folded.map(keyStart), "e", seekName("STARTS WITH key")),
        `${VISIBLE_ROW} AND e.kind <> 'TEST' RETURN DISTINCT e.name AS name ORDER BY name LIMIT $limit`,
        limitOf(limit),
      );
      return rows
        .map(([name]) => decode(name))
        .filter((name) => folded.some((start) => name.toLowerCase().startsWith(start)));
    },

    edgesFrom: async (ids, filter) => edges(await atSymbols("n", ids), OUTGOING, visible("e"), filter),
    async edgesTo(resolution, targets, filter) {
      const start =
        resolution === "resolved"
          ? await atSymbols("target", targets)
          : await anywhereRare(targets.map(keyOf), "target", seekNode("target", LABELS[resolution], "id"));
      return edges(start, INCOMING, visible("e"), filter);
    },
    async edgesToPackage(prefix, filter) {
      const seek = seekNode("target", LABELS.external, "id", "STARTS WITH key");
      const start = anywhere(await view(), [keyStart(prefix)], "target", seek);
      const exactly = `WITH * WHERE ${idOf("target")} STARTS WITH $prefix`;
      return edges(followedBy(start, exactly, { prefix: encode(prefix) }), INCOMING, visible("e"), filter);
    },
    edgesIn: async (refs, filter) =>
      edges(followedBy(await atFiles(refs), `${VISIBLE_FILE} ${MEMBERS}`), OUTGOING, OWNED, filter),

    readAhead: async () => [],

    async filesWithTerms(given, limit) {
      const terms = unique(given);
      const refs = await search((graphs) => terms.map((term) => termQuery(graphs ?? [db.namespace], term)), limit);
      return new Map([...refs].map(([position, own]) => [terms[position] ?? "", own]));
    },
    async filesContaining(literals) {
      const refs = await search((graphs) =>
        (graphs?.map((graph) => ({ graph })) ?? [{ namespace: db.namespace }]).map((scope) =>
          literalQuery(scope, literals),
        ),
      );
      // Two graphs whose tags collide find each other's files.
      return [...new Map([...refs.values()].flat().map((ref) => [`${ref.repo}:${ref.path}`, ref])).values()];
    },
  };
}
