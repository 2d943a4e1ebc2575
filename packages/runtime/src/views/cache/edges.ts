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
  type Surroundings,
  type SymbolId,
  unique,
} from "@codereach/model";
import { type Lookup, type Memory, wholeCall } from "./row-cache.js";
import { isSortedAlike, SYMBOLS } from "./symbols.js";

/** The edges of some kinds at one end. */
interface Side extends Lookup<EdgeRow> {
  kinds: readonly EdgeKind[];
}

const INTO: Record<Resolution, Side> = {
  resolved: { call: "into", kinds: EDGE_KINDS, repoOf: repoOfId, nameOf: ({ to }) => to },
  external: { call: "intoKey", kinds: EDGE_KINDS, nameOf: ({ to }) => to },
  unresolved: { call: "intoName", kinds: EDGE_KINDS, nameOf: ({ to }) => to },
};
const OUT: Side = { call: "from", kinds: EDGE_KINDS, repoOf: repoOfId, nameOf: ({ from }) => from };
const INHERITS: Side = { ...OUT, call: "inherits", kinds: INHERITANCE_KINDS };

/** Results that were cut by a limit, or chosen by role, and so tell nothing of any one symbol. */
const PARTS = wholeCall<EdgeRow>("someEdges");
/** Has an empty entry for each symbol with too many edges to read ahead. */
const HUBS = wholeCall<EdgeRow>("hub", repoOfId);

/** How much one announcement reads at most. */
export const AHEAD = { symbols: 1500, edges: 6000, edgesOfOne: 3000 };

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

function keepSurroundings(memory: Memory, ids: readonly SymbolId[], { symbols, incoming, inheritance }: Surroundings) {
  memory.keep(SYMBOLS, [...ids, ...symbols.map(({ id }) => id)], symbols);
  memory.keep(INTO.resolved, ids, incoming);
  memory.keep(INHERITS, ids, inheritance);
}

async function readAhead(memory: Memory, bulk: () => BulkReader, ids: readonly SymbolId[], steps: number) {
  const isNew = (id: SymbolId): boolean => !memory.get(INTO.resolved, id) && !memory.get(HUBS, id);
  const start = ids.length > AHEAD.symbols ? [] : unique(ids).filter(isNew);
  if (start.length === 0) return [];
  const { degrees, surroundings } = await bulk().walk(start, steps);
  if (surroundings) {
    const reached = unique([...start, ...degrees.keys()]);
    keepSurroundings(memory, reached, surroundings);
    return reached;
  }
  let room = AHEAD.edges;
  const chosen: SymbolId[] = [];
  for (const [id, degree] of degrees) {
    if (degree > AHEAD.edgesOfOne) memory.set(HUBS, id, []);
    if (!isNew(id) || degree > room) continue;
    room -= degree;
    chosen.push(id);
  }
  if (chosen.length > 0) keepSurroundings(memory, chosen, await bulk().surroundings(chosen));
  return chosen;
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
): Pick<StoreReader, "edgesFrom" | "edgesTo" | "readAhead"> => ({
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
  readAhead: async (ids, steps) => (bulk ? readAhead(memory, bulk, ids, steps) : []),
});
