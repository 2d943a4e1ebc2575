import {
  type BulkReader,
  fileId,
  INHERITANCE_KINDS,
  type Pin,
  repoOfId,
  type Surroundings,
  type SymbolId,
  unique,
} from "@codereach/model";
import type { Database } from "./database.js";
import { firstEdgesInto } from "./hubs.js";
import { keysOfRepository } from "./keys.js";
import { idOf, USES } from "./patterns.js";
import { queriesOf, seekNode } from "./queries.js";
import { DECLARED, edgeList, edgesOf, fileList, filesOf, SYMBOL_ROW, symbolsOf } from "./row-lists.js";
import type { StoredEdge, StoredSymbol } from "./rows.js";
import { FIND_SIDELINES, type StoredSidelines, sidelineLists, sidelineParameters, sidelinesOf } from "./sidelines.js";
import { decode, keyStart } from "./text.js";
import { visible } from "./visibility.js";

/** The steps that one statement takes, and the symbols that each may add. */
const MAX_STEPS = 3;
const MAX_USERS = 1500;
/** A walk does not go on from a symbol with more edges than this. */
const MAX_DEGREE = 3000;

const DEGREE = "COUNT { (n)<--() }";

/** From the list `usersN` to `reachedN`, which adds what they override and the class of each constructor. */
const widen = (level: number): string => `
  CALL (users${level}) {
    UNWIND users${level} AS user
    MATCH (user)-[:OVERRIDES]->{0,4}(n:CodeSymbol)
    OPTIONAL MATCH (n)<-[:CONTAINS {kind: 'CONSTRUCTOR'}]-(class)
    RETURN collect(DISTINCT n) + collect(DISTINCT class) AS reached${level}
  }`;

/**
 * A local declaration leads to the function around it, and a field that calls something to its class and the class's
 * constructors. Imports count only at the start, as they do in a search.
 */
const step = (level: number): string => `
  CALL (reached${level - 1}) {
    UNWIND CASE WHEN $steps >= ${level} THEN reached${level - 1} ELSE [] END AS n
    WITH n, n.graph AS graph WHERE ${DEGREE} <= ${MAX_DEGREE}
    MATCH (n)<-[e]-(user:CodeSymbol) WHERE ${visible("e")} ${level > 1 ? "AND type(e) <> 'IMPORTS'" : ""}
    WITH user, e WHERE type(e) <> 'CONTAINS'
      OR EXISTS { (user)<-[own:CONTAINS]-() WHERE own.kind IN ['FUNCTION', 'METHOD', 'CONSTRUCTOR', 'TEST'] }
    WITH DISTINCT user, type(e) = 'CALLS' AND $steps > ${level} AS leadsOn LIMIT ${MAX_USERS}
    OPTIONAL MATCH (user)<-[:CONTAINS {kind: 'FIELD'}]-(class) WHERE leadsOn
    OPTIONAL MATCH (class)-[:CONTAINS {kind: 'CONSTRUCTOR'}]->(maker)
    RETURN collect(DISTINCT user) + collect(DISTINCT class) + collect(DISTINCT maker) AS users${level},
      collect(DISTINCT class) AS classes${level}
  }
  ${widen(level)}`;

const LEVELS = Array.from({ length: MAX_STEPS }, (_, index) => index + 1);

/** One column, for the list `nodes`. */
const SURROUNDINGS = `[
  COLLECT {
    UNWIND nodes AS inner MATCH (inner)<-[held:CONTAINS WHERE held.kind <> 'FILE']-{0,3}(n)
    WITH DISTINCT n ${DECLARED}
    RETURN ${SYMBOL_ROW}
  },
  ${edgeList("nodes", `(n)<-[e:${USES}]-()`)},
  ${edgeList("nodes", `(n)-[e:${INHERITANCE_KINDS.join("|")}]->()`)},
  ${fileList("nodes")}
]`;

const REACHED = [...[0, ...LEVELS].map((level) => `reached${level}`), "promised"];

/** An overlay has nodes of its own, so each symbol that is reached is looked up again in every layer. */
const WALK = `
  WITH collect(n) AS users0
  ${widen(0)}
  ${LEVELS.map(step).join("")}
  ${FIND_SIDELINES}
  CALL (${REACHED.join(", ")}) {
    UNWIND ${REACHED.join(" + ")} AS reached
    UNWIND $layers[reached.graph] AS graph
    WITH DISTINCT graph, reached.id AS key
    ${seekNode("n", "CodeSymbol", "id")("graph", "graph")}
    WITH n, ${DEGREE} AS degree
    RETURN collect(n) AS found, collect(${idOf("n")}) AS ids, collect(degree) AS degrees,
      sum(degree) <= $mostEdges AS isSmall
  }
  WITH *, CASE WHEN isSmall THEN found ELSE [] END AS nodes
  RETURN ids, degrees, isSmall, ${SURROUNDINGS}, ${sidelineLists(LEVELS.map((level) => `classes${level}`).join(" + "))}`;

const PACKAGE_USERS = `
  UNWIND $keys AS key ${seekNode("target", "CodeExternal", "id", "STARTS WITH key")("namespace", "$namespace")}
  RETURN DISTINCT target.graph`;

type Stored = [symbols: StoredSymbol[], incoming: StoredEdge[], inheritance: StoredEdge[], files: [string][]];

const surroundingsOf = ([symbols, incoming, inheritance, files]: Stored = [[], [], [], []]): Surroundings => ({
  symbols: symbolsOf(symbols),
  incoming: edgesOf(incoming),
  inheritance: edgesOf(inheritance),
  files: filesOf(files),
});

/** Every call is one statement, and that for a hub is two. */
export function neo4jBulkReader(db: Database, pins: readonly Pin[]): BulkReader {
  const queries = queriesOf(db, pins);
  const { view, query, atSymbols } = queries;
  return {
    async walk(ids, steps, { mostEdges = 0, withFiles = false, names } = {}) {
      const all = await view();
      const stacks = unique(ids.map(repoOfId)).map((repo) => (all.get(repo) ?? []).map(({ graph }) => graph));
      const layers = Object.fromEntries(stacks.flatMap((stack) => stack.map((graph) => [graph, stack])));
      const home = stacks[0]?.length === 1 ? stacks[0][0] : undefined;
      const [row] = await query<[string[], number[], boolean, Stored, StoredSidelines]>(
        await atSymbols("n", ids),
        WALK,
        {
          steps,
          layers,
          mostEdges,
          withFiles,
          ...sidelineParameters(home, names),
        },
      );
      const degrees = new Map<SymbolId, number>();
      if (!row) return { degrees, surroundings: null, sidelines: null };
      const [reached, counts, isSmall, around, aside] = row;
      for (const [at, id] of reached.map(decode).entries()) degrees.set(id, (degrees.get(id) ?? 0) + (counts[at] ?? 0));
      return {
        degrees,
        surroundings: isSmall ? surroundingsOf(around) : null,
        sidelines: home ? sidelinesOf(aside) : null,
      };
    },
    async surroundings(ids, { withFiles = false } = {}) {
      const rest = `WITH collect(n) AS nodes RETURN ${SURROUNDINGS}`;
      const [row] = await query<[Stored]>(await atSymbols("n", ids), rest, { withFiles });
      return surroundingsOf(row?.[0]);
    },
    async usersOfPackages(prefixes) {
      const [layers, rows] = await Promise.all([
        view(),
        db.read<[string]>(PACKAGE_USERS, { keys: prefixes.map(keyStart) }),
      ]);
      const graphs = new Set(rows.flat());
      return [...layers].filter(([, own]) => own.some(({ graph }) => graphs.has(graph))).map(([repo]) => repo);
    },
    firstEdgesInto: (hub, filter) => firstEdgesInto(queries, hub, filter),
    keysOf: (repo) => keysOfRepository(queries, repo),
  };
}

/** A server that has just started takes seconds to plan a walk, so this starts one that finds nothing. */
export function planWalk(db: Database): void {
  const nothing: Pin = { repo: "-", generation: 0, overlay: null };
  neo4jBulkReader(db, [nothing])
    .walk([fileId(nothing.repo, "-")], 0)
    // The first question meets the same fault, and reports it.
    .catch(() => {});
}
