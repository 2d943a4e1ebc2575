import {
  byKeys,
  type EdgeFilter,
  type EdgeRow,
  groupBy,
  perObject,
  repoOfId,
  type Snapshot,
  type StoreReader,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { firstOf } from "./edges.js";
import { heldFiles } from "./files.js";
import { AHEAD } from "./read-ahead.js";
import { type Memory, wholeCall } from "./row-cache.js";
import { idOfFile, isSortedAlike } from "./symbols.js";
import { isDueWholesale, MAX_REPOSITORIES, WHOLESALE_ROWS } from "./wholesale.js";

const ALL_SYMBOLS = wholeCall<SymbolRow>("allSymbols", (repo) => repo);
const ALL_EDGES = wholeCall<EdgeRow>("allEdges", (repo) => repo);
/** Has an empty entry for each repository with more edges than its totals let one expect. */
const TOO_LARGE = wholeCall<EdgeRow>("tooLarge", (repo) => repo);

/** Other questions go on asking the store meanwhile. */
const beingRead = new WeakSet<Snapshot>();

/** One way to find rows in a whole list of them. */
const indexBy = <Row>(keyOf: (row: Row) => string) => perObject((rows: readonly Row[]) => groupBy(rows, keyOf));

const SYMBOLS_BY = {
  id: indexBy<SymbolRow>(({ id }) => id),
  file: indexBy<SymbolRow>(idOfFile),
  name: indexBy<SymbolRow>(({ name }) => name.toLowerCase()),
};
const EDGES_BY = { from: indexBy<EdgeRow>(({ from }) => from), to: indexBy<EdgeRow>(({ to }) => to) };

interface Graph {
  symbols: readonly SymbolRow[];
  edges: readonly EdgeRow[];
}

type GraphReads = Pick<StoreReader, "symbols" | "symbolsIn" | "symbolsNamed" | "edgesFrom" | "edgesTo">;

function under<Row>(indexes: Map<string, Row[]>[], keys: readonly string[]): Row[] {
  const found: Row[] = [];
  for (const key of new Set(keys)) {
    for (const index of indexes) {
      const rows = index.get(key);
      if (rows) for (const row of rows) found.push(row);
    }
  }
  return found;
}

function heldGraph(memory: Memory, repo: string): Graph | undefined {
  const symbols = memory.get(ALL_SYMBOLS, repo);
  const edges = symbols && memory.get(ALL_EDGES, repo);
  return symbols && edges && { symbols, edges };
}

/** The graphs of all these repositories, or nothing if one of them is not to be had. */
type GraphsOf = (repos: readonly string[]) => Graph[] | undefined | Promise<Graph[] | undefined>;

const homesOf = (ids: readonly SymbolId[]): string[] => unique(ids.map(repoOfId));
const byId = byKeys<SymbolRow>(({ id }) => id);

function readsOf(memory: Memory, graphsOf: GraphsOf, otherwise: () => GraphReads): GraphReads {
  const everywhere = (): string[] => memory.pins.slice(0, MAX_REPOSITORIES + 1).map(({ repo }) => repo);

  const symbolsBy = (by: keyof typeof SYMBOLS_BY, keys: readonly string[], graphs: Graph[] | undefined) =>
    graphs &&
    under(
      graphs.map(({ symbols }) => SYMBOLS_BY[by](symbols)),
      keys,
    );

  function edgesBy(by: keyof typeof EDGES_BY, keys: readonly string[], graphs: Graph[], { kinds }: EdgeFilter) {
    const found = under(
      graphs.map(({ edges }) => EDGES_BY[by](edges)),
      keys,
    );
    return kinds ? found.filter(({ kind }) => kinds.includes(kind)) : found;
  }

  return {
    symbols: async (ids) => symbolsBy("id", ids, await graphsOf(homesOf(ids))) ?? otherwise().symbols(ids),
    async symbolsIn(refs) {
      const ids = refs.map(idOfFile);
      return symbolsBy("file", ids, await graphsOf(homesOf(ids))) ?? otherwise().symbolsIn(refs);
    },
    async symbolsNamed(names, limit) {
      const folded = names.map((name) => name.toLowerCase());
      const found = symbolsBy("name", folded, await graphsOf(everywhere()));
      if (!found?.every(({ id }) => isSortedAlike(id))) return otherwise().symbolsNamed(names, limit);
      return found.sort(byId).slice(0, limit);
    },
    async edgesFrom(ids, filter = {}) {
      const graphs = !filter.roles && (await graphsOf(homesOf(ids)));
      return (
        (graphs && firstOf(edgesBy("from", ids, graphs, filter), filter.limit)) || otherwise().edgesFrom(ids, filter)
      );
    },
    async edgesTo(resolution, targets, filter = {}) {
      const graphs = !filter.roles && (await graphsOf(resolution === "resolved" ? homesOf(targets) : everywhere()));
      const found = graphs && edgesBy("to", targets, graphs, filter).filter((it) => it.resolution === resolution);
      return (found && firstOf(found, filter.limit)) || otherwise().edgesTo(resolution, targets, filter);
    },
  };
}

const allOrNone = (graphs: (Graph | undefined)[]): Graph[] | undefined =>
  graphs.every((graph) => graph !== undefined) ? graphs : undefined;

/** Answers from the graphs that are in memory, so that their rows are not looked up and kept one by one as well. */
export const heldGraphs = (memory: Memory, otherwise: () => GraphReads): GraphReads =>
  readsOf(
    memory,
    (repos) => (repos.length > MAX_REPOSITORIES ? undefined : allOrNone(repos.map((repo) => heldGraph(memory, repo)))),
    otherwise,
  );

/** A remote store's symbols and edges, which are read whole once a small repository has been asked about often. */
export function smallGraphs(
  memory: Memory,
  remote: () => StoreReader,
): GraphReads & { reach(ids: readonly SymbolId[], steps: number): Promise<SymbolId[] | undefined> } {
  async function readWhole(repo: string): Promise<Graph | undefined> {
    const files = heldFiles(memory, repo) ?? (await remote().files(repo));
    const edges = await remote().edgesIn(files, { limit: WHOLESALE_ROWS.graph });
    if (edges.length === WHOLESALE_ROWS.graph) return void memory.set(TOO_LARGE, repo, []);
    const symbols = await remote().symbolsIn(files);
    memory.set(ALL_SYMBOLS, repo, symbols);
    memory.set(ALL_EDGES, repo, edges);
    return { symbols, edges };
  }

  async function graphOf(repo: string): Promise<Graph | undefined> {
    const held = heldGraph(memory, repo);
    if (held) return held;
    const pin = memory.pin(repo);
    if (!pin || beingRead.has(pin.snapshot) || memory.get(TOO_LARGE, repo) || !isDueWholesale(pin, "graph"))
      return undefined;
    beingRead.add(pin.snapshot);
    return readWhole(repo).finally(() => beingRead.delete(pin.snapshot));
  }

  const graphsOf: GraphsOf = async (repos) =>
    repos.length > MAX_REPOSITORIES ? undefined : allOrNone(await Promise.all(repos.map(graphOf)));

  return {
    ...readsOf(memory, graphsOf, remote),
    /** As `readAhead`, with nothing to fetch. What it comes across only helps to read ahead in other repositories. */
    async reach(ids, steps) {
      const indexes = (await graphsOf(homesOf(ids)))?.map(({ edges }) => EDGES_BY.to(edges));
      if (!indexes || memory.pins.length === 1) return indexes && [];
      const reached = new Set(ids);
      for (let step = 0; step < steps && reached.size < AHEAD.symbols; step++)
        for (const { from } of under(indexes, [...reached])) reached.add(from);
      return [...reached].slice(0, AHEAD.symbols);
    },
  };
}
