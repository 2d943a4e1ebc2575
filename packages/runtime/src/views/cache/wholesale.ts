import { type PinnedRepository, perObject } from "@codereach/model";

/** A call to a remote store costs about as much as this many rows. */
const ROWS_A_CALL = 300;
/** A question that makes one such call is likely to make this many more. */
const CALLS_TO_COME = 3;
/** More than this would crowd other rows out of the cache. */
export const MAX_WHOLESALE = 8000;

/** Snapshots outlive requests, since a store keeps its list of repositories. */
const callsOf = perObject((_: PinnedRepository["snapshot"]) => ({ files: CALLS_TO_COME, keys: CALLS_TO_COME }));

/**
 * Counts one more call for some of a repository's files or keys, and says whether to read all of them instead. That is
 * so once the calls cost as much as all would, so neither choice can cost much more than twice the better one.
 */
export function isDueWholesale({ snapshot }: PinnedRepository, table: "files" | "keys"): boolean {
  const [calls, rows] = [callsOf(snapshot), snapshot.totals[table] ?? 0];
  if (rows > MAX_WHOLESALE || ++calls[table] * ROWS_A_CALL < rows) return false;
  calls[table] = 0;
  return true;
}
