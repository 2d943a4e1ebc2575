import { CodereachError, hasCode } from "@codereach/model";
import type { Parameters } from "./connection.js";
import type { Database } from "./database.js";

/**
 * Takes the write lock of a node. Reads are only read-committed, so a statement that decides by a node's properties
 * locks it first and reads them afterwards.
 */
export const lock = (node: string): string => `SET ${node}.lockedAt = timestamp()`;

/** Binds and locks `owner`, the repository or overlay that owns the rows of `$graph`. */
export const LOCK_OWNER = `
  MATCH (owner:CodeOwner {graph: $graph}) USING INDEX SEEK owner:CodeOwner(graph) ${lock("owner")}`;

/** The right to write one graph, for as long as its owner has this token. */
export interface Lease {
  db: Database;
  repo: string;
  graph: string;
  /** Null for deleting what no reader and no writer can want, which needs only the lock. */
  token: number | null;
}

/** Runs the rest of a statement, which must return one row, with `owner` locked and the token checked. */
export async function fenced<Row extends unknown[]>(
  { db, repo, graph, token }: Lease,
  cypher: string,
  parameters?: Parameters,
): Promise<Row> {
  const [row] = await db.write<Row>(`${LOCK_OWNER} WITH owner WHERE $token IS NULL OR owner.token = $token ${cypher}`, {
    ...parameters,
    graph,
    token,
  });
  if (row) return row;
  throw new CodereachError("FENCED", `A newer job has taken over "${repo}", so this one wrote nothing more.`);
}

/** For cleaning up: whoever took the graph over, or deleted it, has taken the cleaning over too. */
export async function unlessFenced(cleaning: Promise<unknown>): Promise<void> {
  try {
    await cleaning;
  } catch (error) {
    if (!hasCode(error, "FENCED")) throw error;
  }
}
