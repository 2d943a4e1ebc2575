import {
  type BulkReader,
  repoOfId,
  type Sidelines,
  type SoughtNames,
  type Surroundings,
  type SymbolId,
  unique,
} from "@codereach/model";
import { HUBS, INHERITS, INTO } from "./edges.js";
import { heldFiles, noteFiles } from "./files.js";
import { type Memory, wholeCall } from "./row-cache.js";
import { IN_FILE, idOfFile, NAMED, noteSymbols, SYMBOLS } from "./symbols.js";

/** How much one announcement reads at most. */
export const AHEAD = { symbols: 1500, edges: 6000, edgesOfOne: 3000 };
/** Where some rows are in memory already, a walk with more edges than this gives its symbols first, to leave those out. */
const EDGES_UNASKED = 300;

/** Has an empty entry for each repository in which a walk has started. */
const WALKED = wholeCall("walked", (repo) => repo);
/** Has an empty entry for each name that a walk has looked for. */
const SOUGHT = wholeCall("sought");

function keepSurroundings(memory: Memory, ids: readonly SymbolId[], found: Surroundings): void {
  memory.keep(SYMBOLS, [...ids, ...found.symbols.map(({ id }) => id)], found.symbols);
  memory.keep(INTO.resolved, ids, found.incoming);
  memory.keep(INHERITS, ids, found.inheritance);
  noteFiles(memory, found.files);
}

function keepSidelines(home: Memory, names: SoughtNames, found: Sidelines): void {
  if (found.uses) home.keep(INTO.unresolved, names.used, found.uses);
  if (found.namesakes) home.keep(NAMED, names.declared, found.namesakes);
  home.keep(INHERITS, found.types, found.inheritance);
  home.keep(IN_FILE, unique(found.outlines.map(idOfFile)), found.outlines);
  noteSymbols(home, [...(found.namesakes ?? []), ...found.symbols, ...found.outlines]);
  noteFiles(home, found.files);
}

/** Brings into memory what a search for the dependents of these symbols will read, and gives those that it came across. */
export async function readAhead(
  memory: Memory,
  bulk: () => BulkReader,
  ids: readonly SymbolId[],
  steps: number,
  sought?: SoughtNames,
): Promise<SymbolId[]> {
  const [first] = ids;
  if (first === undefined || ids.length > AHEAD.symbols) return [];
  const isNew = (id: SymbolId): boolean => !memory.get(INTO.resolved, id) && !memory.get(HUBS, id);
  const fresh = unique(ids).filter(isNew);
  const repo = repoOfId(fresh[0] ?? first);
  const home = memory.within([repo]);
  const unsought = (all: readonly string[] = []): string[] => home.split(SOUGHT, all).missing;
  const names = { used: unsought(sought?.used), declared: unsought(sought?.declared) };
  if (fresh.length + names.used.length + names.declared.length === 0) return [];

  const start = fresh.length > 0 ? fresh : [first];
  const withFiles = unique(start.map(repoOfId)).some((each) => !heldFiles(memory, each));
  const mostEdges = memory.get(WALKED, repo) ? EDGES_UNASKED : AHEAD.edges;
  const walk = await bulk().walk(start, fresh.length > 0 ? steps : 0, { mostEdges, withFiles, names });
  memory.set(WALKED, repo, []);
  home.keep(SOUGHT, [...names.used, ...names.declared], []);
  if (walk.sidelines) keepSidelines(home, names, walk.sidelines);
  if (walk.surroundings) {
    const reached = unique([...start, ...walk.degrees.keys()]);
    keepSurroundings(memory, reached, walk.surroundings);
    return reached;
  }
  let room = AHEAD.edges;
  const chosen: SymbolId[] = [];
  for (const [id, degree] of walk.degrees) {
    if (degree > AHEAD.edgesOfOne) memory.set(HUBS, id, []);
    if (!isNew(id) || degree > room) continue;
    room -= degree;
    chosen.push(id);
  }
  if (chosen.length > 0) keepSurroundings(memory, chosen, await bulk().surroundings(chosen, { withFiles }));
  return chosen;
}
