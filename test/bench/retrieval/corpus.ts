import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createIndexer, DEFAULT_INDEXER_SETTINGS, locateSource } from "@codereach/indexer";
import { Graph, type Store } from "@codereach/model";
import { openNeo4jStore } from "@codereach/store-neo4j";
import { openSqliteStore } from "@codereach/store-sqlite";

export const git = (folder: string, ...args: string[]): string =>
  execFileSync("git", ["-C", folder, "-c", "core.quotePath=false", ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

export interface Corpus {
  store: Store;
  home: string;
  /** The graph of the checkout of this name, which is indexed unless the store has it at that commit. */
  graph(repo: string, commit: string): Promise<Graph>;
  close(): Promise<void>;
}

/** Checkouts in one folder, indexed into Neo4j if its settings are there, and else into SQLite. */
export function openCorpus(folder: string, keptHome?: string): Corpus {
  const home = keptHome ?? mkdtempSync(join(tmpdir(), "codereach-bench-"));
  const {
    CODEREACH_NEO4J_URL: url,
    CODEREACH_NEO4J_USER: user = "neo4j",
    CODEREACH_NEO4J_PASSWORD: password = "",
  } = process.env;
  const store = url
    ? openNeo4jStore({ url, user, password, namespace: "retrieval-benchmark" })
    : openSqliteStore(join(home, "benchmark.db"));
  const graphs = new Map<string, Promise<Graph>>();

  async function open(repo: string, commit: string): Promise<Graph> {
    let current = (await store.repositories([repo]))[0]?.current;
    if (current?.commit !== commit) {
      const checkout = join(folder, repo);
      if (!existsSync(checkout) || git(checkout, "rev-parse", "HEAD").trim() !== commit) {
        throw new Error(`${checkout} must be a checkout of ${repo} at ${commit}.`);
      }
      console.error(`Indexing ${repo}`);
      const indexer = createIndexer({ store, settings: { ...DEFAULT_INDEXER_SETTINGS, home } });
      await store.register(repo, (await locateSource(checkout)).source);
      current = (await indexer.sync(repo).finally(() => indexer.close())).generation;
    }
    const pin = { repo, generation: current.number, overlay: null, snapshot: current, dirty: false, stalePaths: [] };
    return new Graph(store, { repositories: [pin], caveats: [] });
  }

  return {
    store,
    home,
    graph(repo, commit) {
      if (!graphs.has(repo)) graphs.set(repo, open(repo, commit));
      return graphs.get(repo)!;
    },
    async close() {
      await store.close();
      if (!keptHome) rmSync(home, { recursive: true, force: true });
    },
  };
}
