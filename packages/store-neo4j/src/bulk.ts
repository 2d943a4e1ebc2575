import {
  type BulkReader,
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
import { idOf, resolutionOf, USES } from "./patterns.js";
import { queriesOf, seekNode } from "./queries.js";
import { edgeOf, type StoredEdge, type StoredSymbol, symbolOf } from "./rows.js";
import { decode } from "./text.js";
import { visible } from "./visibility.js";

/** The steps that one statement takes, and the symbols that each may add. */
const MAX_STEPS = 3;
const MAX_USERS = 1500;
/** A walk does not go on from a symbol with more edges than this. */
const MAX_DEGREE = 3000;
/** With more edges than this a walk gives only its symbols, so that the caller can leave out those that it has. */
const MAX_EDGES_UNASKED = 300;

const DEGREE = "COUNT { (n)<--() }";

/** From the list `usersN` to `reachedN`, which adds what they override and the class of each constructor. */
const widen = (level: number): string => `
  CALL (users${level}) {
    UNWIND users${level} AS user
    MATCH (user)-[:OVERRIDES]->{0,4}(n:CodeSymbol)
    OPTIONAL MATCH (n)<-[:CONTAINS {kind: 'CONSTRUCTOR'}]-(class)
    RETURN collect(DISTINCT n) + collect(DISTINCT class) AS reached${level}
  }`;

/** A local declaration leads to the function around it. Imports count only at the start, as they do in a search. */
const step = (level: number): string => `
  CALL (reached${level - 1}) {
    UNWIND CASE WHEN $steps >= ${level} THEN reached${level - 1} ELSE [] END AS n
    WITH n, n.graph AS graph WHERE ${DEGREE} <= ${MAX_DEGREE}
    MATCH (n)<-[e]-(user:CodeSymbol) WHERE ${visible("e")} ${level > 1 ? "AND type(e) <> 'IMPORTS'" : ""}
    WITH user, e WHERE type(e) <> 'CONTAINS'
      OR EXISTS { (user)<-[own:CONTAINS]-() WHERE own.kind IN ['FUNCTION', 'METHOD', 'CONSTRUCTOR', 'TEST'] }
    WITH DISTINCT user LIMIT ${MAX_USERS}
    RETURN collect(user) AS users${level}
  }
  ${widen(level)}`;

const LEVELS = Array.from({ length: MAX_STEPS }, (_, index) => index + 1);

const edgesOf = (pattern: string): string => `COLLECT {
  UNWIND nodes AS n WITH n, n.graph AS graph MATCH ${pattern} WHERE ${visible("e")}
  WITH e, startNode(e) AS source, endNode(e) AS target
  RETURN [type(e), ${idOf("source")}, ${resolutionOf("target")}, ${idOf("target")}, e.sites, e.path]
}`;

/** Three columns, for the list `nodes`. */
const SURROUNDINGS = `
  COLLECT {
    UNWIND nodes AS inner MATCH (inner)<-[held:CONTAINS WHERE held.kind <> 'FILE']-{0,3}(n)
    WITH DISTINCT n WITH n, n.graph AS graph MATCH (n)<-[e:CONTAINS]-() WHERE ${visible("e")}
    RETURN [${idOf("n")}, e.path, e.row]
  },
  ${edgesOf(`(n)<-[e:${USES}]-()`)},
  ${edgesOf(`(n)-[e:${INHERITANCE_KINDS.join("|")}]->()`)}`;

/** An overlay has nodes of its own, so each symbol that is reached is looked up again in every layer. */
const WALK = `
  WITH collect(n) AS users0
  ${widen(0)}
  ${LEVELS.map(step).join("")}
  CALL (${[0, ...LEVELS].map((level) => `reached${level}`).join(", ")}) {
    UNWIND ${[0, ...LEVELS].map((level) => `reached${level}`).join(" + ")} AS reached
    UNWIND $layers[reached.graph] AS graph
    WITH DISTINCT graph, reached.id AS key
    ${seekNode("n", "CodeSymbol", "id")("graph", "graph")}
    WITH n, ${DEGREE} AS degree
    RETURN collect(n) AS found, collect(${idOf("n")}) AS ids, collect(degree) AS degrees,
      sum(degree) <= ${MAX_EDGES_UNASKED} AS isSmall
  }
  WITH ids, degrees, isSmall, CASE WHEN isSmall THEN found ELSE [] END AS nodes
  RETURN ids, degrees, isSmall, ${SURROUNDINGS}`;

type Stored = [symbols: StoredSymbol[], incoming: StoredEdge[], inheritance: StoredEdge[]];

const whole = <Row extends unknown[]>(rows: Row[]): Row[] => rows.filter((row) => !row.includes(null));

const surroundingsOf = ([symbols, incoming, inheritance]: Stored = [[], [], []]): Surroundings => ({
  symbols: whole(symbols).map(symbolOf),
  incoming: whole(incoming).map(edgeOf),
  inheritance: whole(inheritance).map(edgeOf),
});

/** Every call is one statement, and that for a hub is two. */
export function neo4jBulkReader(db: Database, pins: readonly Pin[]): BulkReader {
  const queries = queriesOf(db, pins);
  const { view, query, atSymbols } = queries;
  return {
    async walk(ids, steps) {
      const all = await view();
      const stacks = unique(ids.map(repoOfId)).map((repo) => (all.get(repo) ?? []).map(({ graph }) => graph));
      const layers = Object.fromEntries(stacks.flatMap((stack) => stack.map((graph) => [graph, stack])));
      const [row] = await query<[string[], number[], boolean, ...Stored]>(await atSymbols("n", ids), WALK, {
        steps,
        layers,
      });
      const degrees = new Map<SymbolId, number>();
      if (!row) return { degrees, surroundings: null };
      const [reached, counts, isSmall, ...stored] = row;
      for (const [at, id] of reached.map(decode).entries()) degrees.set(id, (degrees.get(id) ?? 0) + (counts[at] ?? 0));
      return { degrees, surroundings: isSmall ? surroundingsOf(stored) : null };
    },
    async surroundings(ids) {
      const [row] = await query<Stored>(await atSymbols("n", ids), `WITH collect(n) AS nodes RETURN ${SURROUNDINGS}`);
      return surroundingsOf(row);
    },
    firstEdgesInto: (hub, filter) => firstEdgesInto(queries, hub, filter),
    keysOf: (repo) => keysOfRepository(queries, repo),
  };
}
