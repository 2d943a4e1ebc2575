import { type PinnedRepository, perObject, type Totals } from "@codereach/model";

/** A call to a remote store costs about as much as this many rows. */
const ROWS_A_CALL = 300;
/** A question that makes one such call is likely to make this many more. */
const CALLS_TO_COME = 3;
/** More than this would crowd other rows out of the cache. */
export const MAX_WHOLESALE = 8000;
const MAX_GRAPH_ROWS = 20_000;
export const WHOLESALE_ROWS = { files: MAX_WHOLESALE, keys: MAX_WHOLESALE, graph: MAX_GRAPH_ROWS };
/** Searches that would need the rows of more repositories than this are left to the store's index. */
export const MAX_REPOSITORIES = 16;

type Table = keyof typeof WHOLESALE_ROWS;

/** No total counts edges, of which there are about as many as calls. */
const rowsIn = (totals: Totals, table: Table): number =>
  table === "graph"
    ? totals.symbols + totals.resolvedCalls + totals.externalCalls + totals.unresolvedCalls
    : (totals[table] ?? 0);

/** The calls since each table was last read whole. Snapshots outlive requests, since a store keeps its list of repositories. */
const callsOf = perObject((_: PinnedRepository["snapshot"]): Partial<Record<Table, number>> => ({}));

/**
 * Counts one more call for some of a repository's files, keys, or symbols and edges, and says whether to read all of them
 * instead. That is so once the calls cost as much as all would, so neither choice can cost much more than twice the better one.
 * Where many more calls are sure to come, the first is enough.
 */
export function isDueWholesale({ snapshot }: PinnedRepository, table: Table, manyToCome = false): boolean {
  const [calls, rows] = [callsOf(snapshot), rowsIn(snapshot.totals, table)];
  if (rows > WHOLESALE_ROWS[table]) return false;
  // A graph takes several calls to read.
  const atFirst = manyToCome ? Infinity : table === "graph" ? -CALLS_TO_COME : CALLS_TO_COME;
  const count = (calls[table] ?? atFirst) + 1;
  const isDue = count * ROWS_A_CALL >= rows;
  calls[table] = isDue ? 0 : count;
  return isDue;
}
