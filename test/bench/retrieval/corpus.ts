import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createIndexer, DEFAULT_INDEXER_SETTINGS, locateSource } from "@codereach/indexer";
import { Graph, type Store } from "@codereach/model";
import { openNeo4jStore } from "@codereach/store-neo4j";
import { openSqliteStore } from "@codereach/store-sqlite";

export const git = (folder: string, ...args: string[]): string =>
  execFileSync("git", ["-C", folder, "-c", "core.quotePath=false", ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

const COMMITTER = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com"];

/** A repository at one commit, or just one folder of it. */
export interface Version {
  repo: string;
  commit: string;
  root?: string;
}

export interface Corpus {
  store: Store;
  home: string;
  /** The graph of this version, which is indexed unless the store has it. */
  graph(version: Version): Promise<Graph>;
  close(): Promise<void>;
}

/** Clones in one folder, each under its name, indexed into Neo4j if its settings are there, and else into SQLite. */
export function openCorpus(folder: string, keptHome?: string): Corpus {
  const home = keptHome ? resolve(keptHome) : mkdtempSync(join(tmpdir(), "codereach-bench-"));
  const {
    CODEREACH_NEO4J_URL: url,
    CODEREACH_NEO4J_USER: user = "neo4j",
    CODEREACH_NEO4J_PASSWORD: password = "",
  } = process.env;
  const store = url
    ? openNeo4jStore({ url, user, password, namespace: "retrieval-benchmark" })
    : openSqliteStore(join(home, "benchmark.db"));
  const indexer = createIndexer({ store, settings: { ...DEFAULT_INDEXER_SETTINGS, home } });
  const graphs = new Map<string, Promise<Graph>>();

  /** Only the commit that a clone has checked out keeps the plain name, which is part of every answer's headings. */
  function nameOf({ repo, commit, root = "." }: Version): string {
    const clone = join(folder, repo);
    if (!existsSync(clone)) throw new Error(`${clone} must be a clone of ${repo} that has the commit ${commit}.`);
    if (root !== ".") return `${repo}-${commit.slice(0, 7)}-${root.replaceAll("/", "-")}`;
    return git(clone, "rev-parse", "HEAD").trim() === commit ? repo : `${repo}-${commit.slice(0, 7)}`;
  }

  function checkOut({ repo, commit, root = "." }: Version, name: string): string {
    const checkout = join(home, "checkouts", name);
    rmSync(checkout, { recursive: true, force: true });
    git(folder, "clone", "--quiet", "--shared", "--no-checkout", repo, checkout);
    git(checkout, "update-ref", "--no-deref", "HEAD", commit);
    git(checkout, "checkout", "--quiet", commit, "--", root);
    if (root !== ".") git(checkout, ...COMMITTER, "commit", "--quiet", "--allow-empty", "-m", `Keep ${root}`);
    return checkout;
  }

  async function open(version: Version): Promise<Graph> {
    const repo = nameOf(version);
    let current = (await store.repositories([repo]))[0]?.current;
    if (!current || (repo === version.repo && current.commit !== version.commit)) {
      console.error(`Indexing ${repo}`);
      await store.register(repo, (await locateSource(checkOut(version, repo))).source);
      current = (await indexer.sync(repo)).generation;
    }
    const pin = { repo, generation: current.number, overlay: null, snapshot: current, dirty: false, stalePaths: [] };
    return new Graph(store, { repositories: [pin], caveats: [] });
  }

  return {
    store,
    home,
    graph(version) {
      const key = [version.repo, version.commit, version.root].join();
      if (!graphs.has(key)) graphs.set(key, open(version));
      return graphs.get(key)!;
    },
    async close() {
      await indexer.close();
      await store.close();
      if (!keptHome) rmSync(home, { recursive: true, force: true });
    },
  };
}
