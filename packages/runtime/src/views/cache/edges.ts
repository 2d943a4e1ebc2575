import {
  type BulkReader,
  compareEdges,
  EDGE_KINDS,
  type EdgeFilter,
  type EdgeKind,
  type EdgeRow,
  hashOf,
  INHERITANCE_KINDS,
  type Resolution,
  repoOfId,
  type StoreReader,
  type SymbolId,
} from "@codereach/model";
import { type Lookup, type Memory, wholeCall } from "./row-cache.js";
import { isSortedAlike } from "./symbols.js";

/** The edges of some kinds at one end. */
interface Side extends Lookup<EdgeRow> {
  kinds: readonly EdgeKind[];
}

export const INTO: Record<Resolution, Side> = {
  resolved: { call: "into", kinds: EDGE_KINDS, repoOf: repoOfId, nameOf: ({ to }) => to },
  external: { call: "intoKey", kinds: EDGE_KINDS, nameOf: ({ to }) => to },
  unresolved: { call: "intoName", kinds: EDGE_KINDS, nameOf: ({ to }) => to },
};
const OUT: Side = { call: "from", kinds: EDGE_KINDS, repoOf: repoOfId, nameOf: ({ from }) => from };
export const INHERITS: Side = { ...OUT, call: "inherits", kinds: INHERITANCE_KINDS };

/** Results that were cut by a limit, or chosen by role, and so tell nothing of any one symbol. */
const PARTS = wholeCall<EdgeRow>("someEdges");
/** Has an empty entry for each symbol with too many edges to read ahead. */
export const HUBS = wholeCall<EdgeRow>("hub", repoOfId);

type Read = (names: readonly string[], filter: EdgeFilter) => Promise<EdgeRow[]>;

/** The edges that a store would keep under a limit, or null if only a store can tell. */
export function firstOf(edges: EdgeRow[], limit = Infinity): EdgeRow[] | null {
  if (edges.length <= limit) return edges;
  const areAlike = edges.every(({ from, to, path }) => isSortedAlike(from) && isSortedAlike(to) && isSortedAlike(path));
  return areAlike ? edges.sort(compareEdges).slice(0, limit) : null;
}

async function recallEdges(memory: Memory, side: Side, read: Read, names: readonly string[], filter: EdgeFilter = {}) {
  const { kinds = side.kinds, roles, limit = Infinity } = filter;
  const readPart = async (some: readonly string[]): Promise<EdgeRow[]> => {
    const name = hashOf(JSON.stringify([side.call, some, kinds, roles, limit]));
    const known = memory.get(PARTS, name);
    if (known) return [...known];
    const found = await read(some, { ...filter, kinds });
    if (roles || found.length >= limit) memory.set(PARTS, name, [...found]);
    else memory.keep(narrow, some, found);
    return found;
  };
  const isWhole = side.kinds.every((kind) => kinds.includes(kind));
  const narrow = isWhole ? side : { ...side, call: `${side.call} ${kinds.join()}` };
  if (roles) return readPart(names);

  const whole = memory.split(side, names);
  const { known, missing } = isWhole ? { known: [], missing: whole.missing } : memory.split(narrow, whole.missing);
  const wanted = isWhole ? whole.known : whole.known.filter(({ kind }) => kinds.includes(kind));
  const found = missing.length > 0 ? await readPart(missing) : [];
  const all = wanted.concat(known, found);
  return firstOf(all, limit) ?? readPart(names);
}

/** Reads the edges into the first hub among these symbols without sorting them all. Null if that is not to be had. */
async function readPastHub(memory: Memory, bulk: BulkReader, read: Read, ids: readonly SymbolId[], filter: EdgeFilter) {
  const hub = ids.find((id) => memory.get(HUBS, id));
  const first = hub && (await bulk.firstEdgesInto(hub, filter));
  if (!first) return null;
  const others = ids.filter((id) => id !== hub);
  return firstOf(first.concat(await read(others, filter)), filter.limit);
}

export const cachedEdges = (
  memory: Memory,
  reader: () => Pick<StoreReader, "edgesFrom" | "edgesTo">,
  bulk?: () => BulkReader,
): Pick<StoreReader, "edgesFrom" | "edgesTo"> => ({
  edgesFrom(ids, filter) {
    const side = filter?.kinds?.every((kind) => INHERITANCE_KINDS.includes(kind)) ? INHERITS : OUT;
    return recallEdges(memory, side, (...given) => reader().edgesFrom(...given), ids, filter);
  },
  edgesTo(resolution, targets, filter) {
    const plainly: Read = (...given) => reader().edgesTo(resolution, ...given);
    const read: Read = async (...given) =>
      (bulk && resolution === "resolved" && (await readPastHub(memory, bulk(), plainly, ...given))) ||
      plainly(...given);
    return recallEdges(memory, INTO[resolution], read, targets, filter);
  },
});
