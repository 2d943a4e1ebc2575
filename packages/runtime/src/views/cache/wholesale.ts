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

/** Snapshots outlive requests, since a store keeps its list of repositories. A graph takes several calls to read. */
const callsOf = perObject(
  (_: PinnedRepository["snapshot"]): Record<Table, number> => ({
    files: CALLS_TO_COME,
    keys: CALLS_TO_COME,
    graph: -CALLS_TO_COME,
  }),
);

/**
 * Counts one more call for some of a repository's files, keys, or symbols and edges, and says whether to read all of them
 * instead. That is so once the calls cost as much as all would, so neither choice can cost much more than twice the better one.
 */
export function isDueWholesale({ snapshot }: PinnedRepository, table: Table): boolean {
  const [calls, rows] = [callsOf(snapshot), rowsIn(snapshot.totals, table)];
  if (rows > WHOLESALE_ROWS[table] || ++calls[table] * ROWS_A_CALL < rows) return false;
  calls[table] = 0;
  return true;
}
