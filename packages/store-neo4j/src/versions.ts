import { batchesOf } from "@codereach/model";
import { MAX_FILES, MAX_ROWS } from "./batches.js";
import type { Parameters } from "./connection.js";
import { MAX_KEYS } from "./keys.js";
import { fenced, type Lease } from "./lock.js";
import { OWNED_ROWS } from "./patterns.js";
import { keyOf } from "./text.js";

// Closing, reopening and deleting versions of files, a bounded number of rows at a time. A version's node changes
// before its rows when it is closed, and after them otherwise, so the next writer finds whatever a crash left half done.
// `until` is always a float: a value of the same size is replaced in place, where no reader can miss it.

/** Ends the open versions of these paths before a generation. */
export async function closeFiles(lease: Lease, paths: readonly string[], number: number): Promise<void> {
  for (const keys of batchesOf(paths.map(keyOf), MAX_FILES)) {
    for (let closed = MAX_ROWS; closed === MAX_ROWS; ) {
      [closed] = await fenced<[number]>(
        lease,
        `CALL () {
           UNWIND $keys AS key
           MATCH (f:CodeFile {graph: $graph, key: key}) USING INDEX SEEK f:CodeFile(graph, key)
           WHERE f.since < $number <= f.until
           SET f.until = $number
           RETURN collect(f) AS files
         }
         CALL (files) {
           UNWIND files AS f ${OWNED_ROWS} AND e.until > $number
           WITH e LIMIT ${MAX_ROWS}
           SET e.until = $number
           RETURN count(*) AS closed
         }
         RETURN closed`,
        { keys, number },
      );
    }
  }
}

const filesWhere = (key: "since" | "until", condition: string): string =>
  `MATCH (f:CodeFile {graph: $graph}) USING INDEX SEEK f:CodeFile(graph, ${key}) WHERE ${condition}`;

/** Versions `f` that were added, or closed, by a generation above `current`. */
export const addedAbove = (current: string): string => filesWhere("since", `f.since > ${current}`);
export const closedAbove = (current: string): string => filesWhere("until", `${current} < f.until < Infinity`);

/** Closed versions `f` that none of the kept generations sees. */
export const unseenBy = (kept: string, current: string): string =>
  filesWhere("until", `f.until <= ${current} AND none(number IN ${kept} WHERE f.since <= number < f.until)`);

/** Repeats a step, which is given some of the matching `files` and sets `done` rows, until no file matches. */
async function drain(lease: Lease, matching: string, step: string, parameters: Parameters): Promise<void> {
  for (let more = true; more; ) {
    [more] = await fenced<[boolean]>(
      lease,
      `CALL () { ${matching} WITH f LIMIT ${MAX_FILES} RETURN collect(f) AS files }
       ${step}
       RETURN done = ${MAX_ROWS} OR size(files) = ${MAX_FILES}`,
      parameters,
    );
  }
}

const REOPEN = `
  CALL (files) {
    UNWIND files AS f ${OWNED_ROWS} AND e.until < Infinity
    WITH e LIMIT ${MAX_ROWS}
    SET e.until = Infinity
    RETURN count(*) AS done
  }
  FOREACH (f IN CASE WHEN done < ${MAX_ROWS} THEN files ELSE [] END | SET f.until = Infinity)`;

/** A symbol goes with its last relationship, so one that somebody has linked to a node of their own stays. */
const DELETE = `
  CALL (files) {
    UNWIND files AS f ${OWNED_ROWS}
    WITH e LIMIT ${MAX_ROWS}
    RETURN collect(e) AS rows, collect(DISTINCT startNode(e)) + collect(DISTINCT endNode(e)) AS ends
  }
  FOREACH (e IN rows | DELETE e)
  WITH owner, files, ends, rows
  CALL (files) {
    UNWIND files AS f MATCH (f)-[:HAS_KEY]->(k)
    WITH DISTINCT k LIMIT ${MAX_KEYS}
    RETURN collect(k) AS keys
  }
  FOREACH (k IN keys | DETACH DELETE k)
  WITH owner, files, ends, CASE size(keys) WHEN ${MAX_KEYS} THEN ${MAX_ROWS} ELSE size(rows) END AS done
  CALL (owner, ends) {
    UNWIND ends AS n WITH DISTINCT n WHERE n <> owner AND COUNT { (n)--() } = 0
    DELETE n
  }
  CALL (files, done) {
    UNWIND CASE WHEN done < ${MAX_ROWS} THEN files ELSE [] END AS f
    OPTIONAL MATCH (f)-[:HAS_CONTENT]->(c)
    SET c.looseIn = $shelf
    DETACH DELETE f
  }`;

export const reopenAbove = (lease: Lease, current: number): Promise<void> =>
  drain(lease, closedAbove("$current"), REOPEN, { current });

export const deleteAbove = (lease: Lease, current: number): Promise<void> =>
  drain(lease, addedAbove("$current"), DELETE, { current });

export const deleteUnseen = (lease: Lease, kept: readonly number[], current: number): Promise<void> =>
  drain(lease, unseenBy("$kept", "$current"), DELETE, { kept, current });
