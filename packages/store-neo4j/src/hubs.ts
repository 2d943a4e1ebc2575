import { EDGE_KINDS, type EdgeFilter, type EdgeRow, repoOfId, type SymbolId } from "@codereach/model";
import { int } from "neo4j-driver";
import { idOf, USES } from "./patterns.js";
import { limitOf, type Queries } from "./queries.js";
import { edgeOf, type StoredEdge } from "./rows.js";
import { MAX_KEY } from "./text.js";
import { visible } from "./visibility.js";

const DEGREE = `UNWIND $kinds AS kind RETURN sum(CASE kind
  ${EDGE_KINDS.map((kind) => `WHEN '${kind}' THEN COUNT { (target)<-[:${kind}]-() }`).join(" ")} END)`;

/** The index gives the symbols in order, so only the few edges of each are sorted, and the search ends at the limit. */
const IN_ORDER = `
  CALL (graph, target) {
    MATCH (n:CodeSymbol {graph: graph}) USING INDEX SEEK n:CodeSymbol(graph, id) WHERE n.id >= ''
    WITH n, n.id AS source ORDER BY source LIMIT $most
    MATCH (n)-[e:${USES}]->(target) WHERE type(e) IN $kinds AND ${visible("e")}
    RETURN n, e ORDER BY source, type(e), e.path LIMIT $limit
  }
  RETURN type(e), ${idOf("n")}, 'resolved', ${idOf("target")}, e.sites, e.path`;

/** Looking at a symbol costs about as much as sorting an edge, so the search gives up after as many as there are edges. */
export async function firstEdgesInto(
  { view, query, atSymbols }: Queries,
  hub: SymbolId,
  { kinds = EDGE_KINDS, roles, limit }: EdgeFilter,
): Promise<EdgeRow[] | null> {
  if (roles || (await view()).get(repoOfId(hub))?.length !== 1) return null;
  const start = await atSymbols("target", [hub]);
  const [[degree] = [0]] = await query<[number]>(start, DEGREE, { kinds });
  if (degree === 0) return [];
  if (limit === undefined || degree < 2 * limit) return null;
  const rows = await query<StoredEdge>(start, IN_ORDER, { kinds, most: int(degree), ...limitOf(limit) });
  // The index does not know the order of ids that are too long for it.
  return rows.length === limit && rows.every(([, from]) => from.length <= MAX_KEY) ? rows.map(edgeOf) : null;
}
