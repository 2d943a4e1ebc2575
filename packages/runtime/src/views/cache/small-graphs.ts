import {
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
import { type Memory, wholeCall } from "./row-cache.js";
import { idOfFile } from "./symbols.js";
import { isDueWholesale, MAX_REPOSITORIES, WHOLESALE_ROWS } from "./wholesale.js";

const ALL_SYMBOLS = wholeCall<SymbolRow>("allSymbols", (repo) => repo);
const ALL_EDGES = wholeCall<EdgeRow>("allEdges", (repo) => repo);
/** Has an empty entry for each repository with more edges than its totals let one expect. */
const TOO_LARGE = wholeCall<EdgeRow>("tooLarge", (repo) => repo);

const MAX_REACHED = 1500;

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

const under = <Row>(indexes: Map<string, Row[]>[], keys: readonly string[]): Row[] =>
  unique(keys).flatMap((key) => indexes.flatMap((index) => index.get(key) ?? []));

/** A remote store's symbols and edges, from memory once a small repository has been asked about often. */
export function smallGraphs(
  memory: Memory,
  remote: () => StoreReader,
): GraphReads & { reach(ids: readonly SymbolId[], steps: number): Promise<SymbolId[] | undefined> } {
  async function readWhole(repo: string): Promise<Graph | undefined> {
    const files = await remote().files(repo);
    const edges = await remote().edgesIn(files, { limit: WHOLESALE_ROWS.graph });
    if (edges.length === WHOLESALE_ROWS.graph) return void memory.set(TOO_LARGE, repo, []);
    const symbols = await remote().symbolsIn(files);
    memory.set(ALL_SYMBOLS, repo, symbols);
    memory.set(ALL_EDGES, repo, edges);
    return { symbols, edges };
  }

  async function graphOf(repo: string): Promise<Graph | undefined> {
    const [symbols, edges] = [memory.get(ALL_SYMBOLS, repo), memory.get(ALL_EDGES, repo)];
    if (symbols && edges) return { symbols, edges };
    const pin = memory.pin(repo);
    if (!pin || beingRead.has(pin.snapshot) || memory.get(TOO_LARGE, repo) || !isDueWholesale(pin, "graph"))
      return undefined;
    beingRead.add(pin.snapshot);
    return readWhole(repo).finally(() => beingRead.delete(pin.snapshot));
  }

  /** The graphs of all these repositories, or nothing if the store has to be asked. */
  async function graphsOf(repos: readonly string[]): Promise<Graph[] | undefined> {
    if (repos.length > MAX_REPOSITORIES) return undefined;
    const graphs = await Promise.all(repos.map(graphOf));
    return graphs.every((graph) => graph !== undefined) ? graphs : undefined;
  }
  const homesOf = (ids: readonly SymbolId[]): string[] => unique(ids.map(repoOfId));
  const everywhere = (): string[] => memory.pins.slice(0, MAX_REPOSITORIES + 1).map(({ repo }) => repo);

  async function symbolsBy(by: keyof typeof SYMBOLS_BY, keys: readonly string[], repos = homesOf(keys)) {
    const indexes = (await graphsOf(repos))?.map(({ symbols }) => SYMBOLS_BY[by](symbols));
    return indexes && under(indexes, keys);
  }

  async function edgesBy(by: keyof typeof EDGES_BY, keys: readonly string[], repos: string[], filter: EdgeFilter) {
    const indexes = filter.roles ? undefined : (await graphsOf(repos))?.map(({ edges }) => EDGES_BY[by](edges));
    return indexes && under(indexes, keys).filter(({ kind }) => filter.kinds?.includes(kind) ?? true);
  }

  return {
    /** As `readAhead`, with nothing to fetch. What it comes across only helps to read ahead in other repositories. */
    async reach(ids, steps) {
      const indexes = (await graphsOf(homesOf(ids)))?.map(({ edges }) => EDGES_BY.to(edges));
      if (!indexes || memory.pins.length === 1) return indexes && [];
      const reached = new Set(ids);
      for (let step = 0; step < steps && reached.size < MAX_REACHED; step++)
        for (const { from } of under(indexes, [...reached])) reached.add(from);
      return [...reached].slice(0, MAX_REACHED);
    },
    symbols: async (ids) => (await symbolsBy("id", ids)) ?? remote().symbols(ids),
    symbolsIn: async (refs) => (await symbolsBy("file", refs.map(idOfFile))) ?? remote().symbolsIn(refs),
    async symbolsNamed(names, limit) {
      const folded = names.map((name) => name.toLowerCase());
      const found = await symbolsBy("name", folded, everywhere());
      return found && found.length <= limit ? found : remote().symbolsNamed(names, limit);
    },
    async edgesFrom(ids, filter = {}) {
      const found = await edgesBy("from", ids, homesOf(ids), filter);
      return (found && firstOf(found, filter.limit)) ?? remote().edgesFrom(ids, filter);
    },
    async edgesTo(resolution, targets, filter = {}) {
      const repos = resolution === "resolved" ? homesOf(targets) : everywhere();
      const found = (await edgesBy("to", targets, repos, filter))?.filter((it) => it.resolution === resolution);
      return (found && firstOf(found, filter.limit)) ?? remote().edgesTo(resolution, targets, filter);
    },
  };
}
