import { EDGE_KINDS } from "@codereach/model";

// Pieces of Cypher that several statements share.

export const ALL_REPOSITORIES =
  "MATCH (r:CodeRepository {namespace: $namespace}) USING INDEX SEEK r:CodeRepository(namespace)";
export const NAMED_REPOSITORIES =
  "UNWIND $graphs AS name MATCH (r:CodeOwner {graph: name}) USING INDEX SEEK r:CodeOwner(graph)";

export const matchOverlay = (key: string): string =>
  `MATCH (o:CodeOverlay {key: ${key}}) USING INDEX SEEK o:CodeOverlay(key)`;

export const idOf = (node: string): string => `coalesce(${node}.fullId, ${node}.id)`;

export const resolutionOf = (node: string): string =>
  `CASE WHEN ${node}:CodeSymbol THEN 'resolved' WHEN ${node}:CodeExternal THEN 'external' ELSE 'unresolved' END`;

/** The relationship types of uses, as a pattern lists them. */
export const USES = EDGE_KINDS.join("|");

/** From a version `f` of a file to each symbol `n` that it declares or writes an edge for. */
export const MEMBERS = `
  UNWIND f.members AS member
  MATCH (n:CodeSymbol {graph: f.graph, id: member}) USING INDEX SEEK n:CodeSymbol(graph, id)`;

/** The relationship `e` was written with `f`. */
export const OWNED = "e.since = f.since AND e.path = f.path";

/** From `f` to each relationship `e` that it owns. */
export const OWNED_ROWS = `${MEMBERS}
  CALL (n) { MATCH (n)<-[e:CONTAINS]-() RETURN e UNION ALL MATCH (n)-[e:${USES}]->() RETURN e }
  WITH f, e WHERE ${OWNED}`;
