import { MAX_ROWS } from "./batches.js";
import type { Connection } from "./connection.js";
import { lock } from "./lock.js";

// A running process of format 1 checks the format only now and then, and Neo4j Community has no triggers. So the
// migration moves everything that such a process writes to a place where its statements find nothing:
// - repositories and overlays change their label from CodeGraph to CodeOwner, and `source` becomes `origin`;
// - the keys of contents, overlays and records get a prefix.
// Its MERGE statements can still create nodes in the old places. Nothing reads them, and a collection deletes them.

/** No namespace has a colon, so no key of format 1 starts like this. */
export const SHELF = "2:";

/** Processes that migrate at once take turns, and one that comes late does nothing. */
const WHILE_MIGRATING = `MATCH (s:CodeStore {namespace: $namespace}) ${lock("s")} WITH s WHERE s.reached = 1`;

const OLD_RECORDS = `MATCH (n:CodeRecord {namespace: $namespace}) USING INDEX SEEK n:CodeRecord(namespace, expiresAt)
  WHERE n.expiresAt IS NOT NULL`;
const OLD_REPOSITORIES = `MATCH (n:CodeRepository {namespace: $namespace}) USING INDEX SEEK n:CodeRepository(namespace)
  WHERE n:CodeGraph`;

/**
 * Runs once, so a token or a repository that an old process adds later is never taken over. A new fencing token stops a
 * statement that is already waiting for the lock. An overlay without a key was still being written, and is retired.
 */
const MOVE_OWNERS_AND_RECORDS = `
  ${WHILE_MIGRATING} AND s.ownersMoved IS NULL
  SET s.ownersMoved = true
  WITH s
  CALL () {
    ${OLD_REPOSITORIES} ${lock("n")}
    SET n:CodeOwner, n.origin = n.source, n.token = n.token + 1 REMOVE n:CodeGraph, n.source
    WITH n MATCH (n)-[:HAS_OVERLAY]->(o) ${lock("o")}
    SET o:CodeOwner, o.token = CASE WHEN o.key IS NULL THEN 0 ELSE o.token END, o.key = '${SHELF}' + o.key
    REMOVE o:CodeGraph
  }
  CALL () { ${OLD_RECORDS} SET n.space = '${SHELF}' + n.space, n.namespace = '${SHELF}' + $namespace }`;

/** An old process may have put a text again after it was moved. That copy is dropped. */
const MOVE_CONTENTS = `
  ${WHILE_MIGRATING}
  MATCH (c:CodeContent) USING INDEX SEEK c:CodeContent(key) WHERE c.key STARTS WITH $namespace + '/'
  WITH c LIMIT ${MAX_ROWS}
  WITH collect(c) AS contents
  CALL (contents) {
    UNWIND contents AS c
    OPTIONAL MATCH (moved:CodeContent {key: '${SHELF}' + c.key}) USING INDEX SEEK moved:CodeContent(key)
    FOREACH (_ IN CASE WHEN moved IS NULL THEN [1] ELSE [] END |
      SET c.key = '${SHELF}' + c.key, c.looseIn = '${SHELF}' + c.looseIn)
    FOREACH (_ IN CASE WHEN moved IS NULL THEN [] ELSE [1] END | DETACH DELETE c)
  }
  RETURN size(contents)`;

export async function leaveFormat1(connection: Connection, namespace: string): Promise<void> {
  await connection.write(MOVE_OWNERS_AND_RECORDS, { namespace });
  for (let moved = MAX_ROWS; moved === MAX_ROWS; ) {
    [[moved] = [0]] = await connection.write<[number]>(MOVE_CONTENTS, { namespace });
  }
}

/** Deletes a batch of what processes of format 1 have created since the migration. */
export const DELETE_STRAYS = `
  CALL () {
    ${OLD_REPOSITORIES} RETURN n
    UNION ALL ${OLD_RECORDS} RETURN n
    UNION ALL MATCH (n:CodeContent {looseIn: $namespace}) USING INDEX SEEK n:CodeContent(looseIn, putAt)
      WHERE n.putAt IS NOT NULL RETURN n
  }
  WITH n LIMIT ${MAX_ROWS}
  CALL (n) { MATCH (n)-[:HAS_VECTOR]->(vector) DETACH DELETE vector }
  DETACH DELETE n`;
