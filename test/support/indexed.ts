import { join } from "node:path";
import {
  createIndexer,
  DEFAULT_INDEXER_SETTINGS,
  dependentsOf,
  type Indexer,
  type IndexerOptions,
  type IndexerSettings,
  locateSource,
} from "@codereach/indexer";
import {
  byKeys,
  CodereachError,
  compareEdges,
  compareSymbols,
  fileId,
  Graph,
  type IndexSummary,
  type Revision,
  type Store,
  type View,
  type Views,
} from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { afterEachFile } from "./file-end.js";
import { type Files, newRepo, scratch } from "./projects.js";

const open: Installation[] = [];
afterEachFile(async () => {
  for (const installation of open.splice(0)) await installation.close();
});

/** A store with an indexer, in a data folder of their own. Both close when the test file ends. */
export interface Installation extends IndexerOptions {
  store: Store;
  indexer: Indexer;
  /** Indexes what is missing, in this thread. The working tree is the default state of the repository asked about. */
  views: Views;
  /** Registers and syncs a folder or a URL, then relinks the repositories that depend on it. */
  add(source: string, name?: string): Promise<IndexSummary>;
  /** Every repository: this one at the revision, the others as indexed. */
  open(repo: string, revision?: Revision): Promise<Graph>;
  close(): Promise<void>;
}

export function install(overrides: Partial<IndexerSettings> = {}, given?: Store): Installation {
  const settings = { ...DEFAULT_INDEXER_SETTINGS, home: overrides.home ?? scratch(), ...overrides };
  const store = given ?? openSqliteStore(join(settings.home, "graph.db"));
  const indexer = createIndexer({ store, settings });

  const restoreView: Views["restoreView"] = async (pins): Promise<View> => {
    const snapshots = await store.snapshots(pins);
    if (snapshots.includes(null)) throw new CodereachError("CURSOR_EXPIRED", "The state of this cursor is gone.");
    const repositories = await Promise.all(
      pins.map(async (pin, index) => {
        const dirty = pin.overlay !== null && (await store.overlay(pin.overlay))!.dirty;
        return { ...pin, snapshot: snapshots[index]!, dirty, stalePaths: [] };
      }),
    );
    return { repositories, caveats: [] };
  };
  const views: Views = {
    restoreView,
    history: (repo, question) => indexer.history(repo, question),
    check: (request) => indexer.check(request),
    async ensureView({ repo, revision = { kind: "worktree" } }) {
      const own = repo === undefined ? null : await indexer.pin(repo, revision);
      const pins = (await store.repositories()).flatMap(({ name, current }) =>
        name === own?.repo ? own : current ? { repo: name, generation: current.number, overlay: null } : [],
      );
      return restoreView(pins);
    },
  };

  const installation: Installation = {
    store,
    settings,
    indexer,
    views,
    async add(input, name) {
      const { source, defaultName } = await locateSource(input);
      await store.register(name ?? defaultName, source);
      const summary = await indexer.sync(name ?? defaultName);
      for (const dependent of await dependentsOf(store, summary.repo)) await indexer.sync(dependent);
      return summary;
    },
    open: async (repo, revision) => new Graph(store, await views.ensureView({ repo, revision })),
    async close() {
      if (open.includes(installation)) open.splice(open.indexOf(installation), 1);
      await indexer.close();
      if (!given) await store.close();
    },
  };
  open.push(installation);
  return installation;
}

export interface Indexed extends Installation {
  repo: string;
  /** The checkout, to edit with `writeFiles`, `commit` and `git`. */
  folder: string;
  summary: IndexSummary;
  /** The working tree as it was when indexed. */
  graph: Graph;
  /** The working tree as it is now, or another revision; a string is a branch, tag or commit. */
  at(revision?: Revision | string): Promise<Graph>;
}

/**
 * Indexes an inline project, which becomes a git repository named "app" with one commit on main, or an existing
 * folder. `into` puts it beside the repositories of an earlier call.
 */
export async function indexProject(
  project: string | Files,
  { name, settings, into }: { name?: string; settings?: Partial<IndexerSettings>; into?: Installation } = {},
): Promise<Indexed> {
  const installation = into ?? install(settings);
  const folder = typeof project === "string" && !project.includes("\n") ? project : newRepo(project, name);
  const summary = await installation.add(folder, name);
  const at: Indexed["at"] = (revision) =>
    installation.open(summary.repo, typeof revision === "string" ? { kind: "commit", rev: revision } : revision);
  return { ...installation, repo: summary.repo, folder, summary, graph: await at(), at };
}

/** Everything that a view holds of one repository, in a defined order, to compare with another. */
export async function wholeGraph(graph: Graph, repo: string) {
  const rows = (await graph.reader.files(repo)).sort(byKeys((file) => file.path));
  const texts = await graph.readTexts(rows);
  const { totals, provides, needs } = graph.pin(repo).snapshot;
  return {
    files: rows.map(({ digest: _digest, ...file }) => file),
    symbols: (await graph.reader.symbolsIn(rows)).sort(compareSymbols),
    edges: (await graph.reader.edgesIn(rows)).sort(compareEdges),
    keys: await graph.reader.keysIn(rows),
    texts: [...texts.values()].map((lines) => lines.text),
    totals,
    provides,
    needs,
  };
}

/** Each file's stored text by path, or the code of the problem that it has instead. */
export async function filesOf(graph: Graph, repo = graph.repos[0]): Promise<Record<string, string>> {
  const rows = (await graph.reader.files(repo)).sort(byKeys((file) => file.path));
  const texts = await graph.readTexts(rows);
  return Object.fromEntries(
    rows.map(({ path, problem }) => [path, texts.get(fileId(repo, path))?.text ?? problem!.code]),
  );
}
