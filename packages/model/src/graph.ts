import { byKeys, cached, groupBy, perObject, unique } from "./collections.js";
import { compareEdges, type EdgeRow } from "./edges.js";
import { CodereachError } from "./errors.js";
import type { FileRef, FileRow } from "./files.js";
import { fileId, parseKey, pathOfId, repoOfId, type SymbolId } from "./ids.js";
import { KeyLinks } from "./keys/links.js";
import { Lines, type Slice } from "./lines.js";
import type { Pace } from "./pace.js";
import { keyOfSymbol, pathBelow, symbolOfKey } from "./packages.js";
import type { EdgeFilter, SoughtNames, Store, StoreReader } from "./store.js";
import type { SymbolRow } from "./symbols.js";
import type { PinnedRepository, View } from "./views.js";

type Pins = View["repositories"];

export const pinsByRepo = perObject(
  (pins: Pins): ReadonlyMap<string, PinnedRepository> => new Map(pins.map((pin) => [pin.repo, pin])),
);

const namesOf = perObject((pins: Pins): readonly string[] => pins.map(({ repo }) => repo));

/** Graphs of one repository share their list too, since most questions narrow a view to one. */
const alone = perObject((pin: PinnedRepository): Pins => [pin]);

const providersByPackage = perObject((pins: Pins) =>
  groupBy(
    pins.flatMap(({ repo, snapshot }) =>
      snapshot.provides.filter(({ aside }) => !aside).map((provided) => ({ repo, provided })),
    ),
    ({ provided }) => provided.name,
  ),
);

/** How often reading ahead follows uses into further repositories, or across keys. */
const MAX_CROSSINGS = 3;

/**
 * A view, opened for reading: what every question is asked of. It joins external uses to the repositories of the view
 * that provide them, so a repository outside the view cannot show through. It lives for one request and remembers
 * the source that it has read.
 */
export class Graph {
  readonly view: View;
  /** Joined among all that the caller may see, also where this graph is narrower, so `within` changes no link. */
  readonly keys: KeyLinks;
  readonly #store: Store;
  readonly #pins: ReadonlyMap<string, PinnedRepository>;
  readonly #texts = new Map<SymbolId, Promise<Lines | undefined>>();
  #reader: StoreReader | undefined;
  #attached: Map<unknown, unknown> | undefined;

  constructor(store: Store, view: View, whole?: Graph) {
    this.view = view;
    this.#store = store;
    this.#pins = pinsByRepo(view.repositories);
    this.keys = whole?.keys ?? new KeyLinks(this);
  }

  get pace(): Pace | undefined {
    return this.#store.pace;
  }

  get reader(): StoreReader {
    this.#reader ??= this.#store.read(this.view.repositories);
    return this.#reader;
  }

  get repos(): readonly string[] {
    return namesOf(this.view.repositories);
  }

  /**
   * What `make` gives for this graph, made once. In a WeakMap, a value that leads back to the graph would keep it, and
   * with it the whole request, alive until V8's next full collection.
   */
  attached<Value>(make: (graph: Graph) => Value): Value {
    this.#attached ??= new Map();
    return cached(this.#attached, make, () => make(this)) as Value;
  }

  has(repo: string): boolean {
    return this.#pins.has(repo);
  }

  pin(repo: string): PinnedRepository {
    const pin = this.#pins.get(repo);
    if (pin) return pin;
    throw new CodereachError("UNKNOWN_REPOSITORY", `No repository is indexed as "${repo}". Run \`codereach index\`.`);
  }

  /** The same view, limited to some of its repositories. */
  within(repos: readonly string[]): Graph {
    if (repos === this.repos) return this;
    const kept = unique(repos).map((repo) => this.pin(repo));
    if (kept.length === this.#pins.size) return this;
    const repositories = kept[0] && !kept[1] ? alone(kept[0]) : kept.sort(byKeys(({ repo }) => repo));
    return new Graph(this.#store, { ...this.view, repositories }, this);
  }

  /** As `within`, for the repositories of a narrower graph and some more. It costs nothing where that has them all. */
  around(part: Graph, repos: readonly string[]): Graph {
    return repos.every((repo) => part.has(repo)) ? part : this.within([...part.repos, ...repos]);
  }

  async symbols(ids: Iterable<SymbolId>): Promise<Map<SymbolId, SymbolRow>> {
    const distinct = unique(ids);
    const symbols = distinct.length > 0 ? await this.reader.symbols(distinct) : [];
    return new Map(symbols.map((symbol) => [symbol.id, symbol]));
  }

  /** Keyed by `fileId`. */
  async files(refs: Iterable<FileRef>): Promise<Map<SymbolId, FileRow>> {
    const distinct = distinctFiles(refs);
    const files = distinct.length > 0 ? await this.reader.filesAt(distinct) : [];
    return new Map(files.map((file) => [fileId(file.repo, file.path), file]));
  }

  /** The proven uses of these symbols, from any repository of the view, sorted. */
  async incoming(ids: readonly SymbolId[], filter?: EdgeFilter): Promise<EdgeRow[]> {
    const [local, foreign] = await Promise.all([
      this.reader.edgesTo("resolved", ids, filter),
      this.#fromElsewhere(ids, filter),
    ]);
    return local.concat(foreign).sort(compareEdges).slice(0, filter?.limit);
  }

  /** Lets a remote store fetch at once what depends on these symbols, up to some steps away. It changes no result. */
  async readAhead(ids: readonly SymbolId[], steps: number, limit: number, names?: SoughtNames): Promise<void> {
    let start = ids;
    for (let crossings = 0; start.length > 0 && crossings <= Math.min(steps, MAX_CROSSINGS); crossings++) {
      const reached = await this.reader.readAhead(start, steps - crossings, crossings === 0 ? names : undefined);
      if (reached.length === 0) return;
      const [foreign, byKey] = await Promise.all([
        this.#fromElsewhere(reached, { limit }),
        crossings < steps ? this.keys.incoming(reached) : [],
      ]);
      start = unique([...foreign, ...byKey.map(({ use }) => use)].map(({ from }) => from));
    }
  }

  /** Every use by these symbols, sorted. */
  async outgoing(ids: readonly SymbolId[], filter?: EdgeFilter): Promise<EdgeRow[]> {
    return this.#joined(await this.reader.edgesFrom(ids, filter));
  }

  /** Every use in these files, sorted. */
  async edgesIn(refs: readonly FileRef[], filter?: EdgeFilter): Promise<EdgeRow[]> {
    return this.#joined(await this.reader.edgesIn(refs, filter));
  }

  /** The indexed text of each file that has one, keyed by `fileId`. */
  async texts(refs: Iterable<FileRef>): Promise<Map<SymbolId, Lines>> {
    const wanted = new Map(distinctFiles(refs).map((ref) => [fileId(ref.repo, ref.path), ref]));
    const unread = [...wanted].filter(([id]) => !this.#texts.has(id));
    if (unread.length > 0) {
      const reading = this.files(unread.map(([, ref]) => ref)).then((files) => this.readTexts([...files.values()]));
      for (const [id] of unread) {
        this.#texts.set(
          id,
          reading.then((texts) => texts.get(id)),
        );
      }
    }
    const found = await Promise.all([...wanted.keys()].map(async (id) => [id, await this.#texts.get(id)] as const));
    return new Map(found.flatMap(([id, lines]) => (lines ? [[id, lines] as const] : [])));
  }

  /** As `texts`, but nothing is remembered: for a pass over many files. */
  async readTexts(files: readonly FileRow[]): Promise<Map<SymbolId, Lines>> {
    if (files.length === 0) return new Map();
    const hashes = unique(files.map((file) => file.contentHash).filter((hash) => hash !== null));
    const contents = await (this.#store.lines?.(hashes) ?? this.#store.contents(hashes));
    const texts = new Map<SymbolId, Lines>();
    for (const { repo, path, contentHash } of files) {
      if (contentHash === null) continue;
      const text = contents.get(contentHash);
      if (text === undefined) {
        throw new CodereachError("STORE_DAMAGED", `The stored text of ${path} is missing. Run \`codereach doctor\`.`);
      }
      texts.set(fileId(repo, path), typeof text === "string" ? new Lines(text) : text);
    }
    return texts;
  }

  slice({ repo, path }: FileRef, lines: Lines, startLine: number, endLine: number): Slice {
    const last = Math.min(endLine, lines.count);
    const commit = this.pin(repo).snapshot.commit;
    return { repo, commit, path, startLine, endLine: last, text: lines.range(startLine, last) };
  }

  /** The uses of these symbols that other repositories make through their packages. */
  async #fromElsewhere(ids: readonly SymbolId[], filter?: EdgeFilter): Promise<EdgeRow[]> {
    if (this.#pins.size === 1) return [];
    const idOfKey = new Map<string, SymbolId>();
    for (const id of ids) for (const key of this.#keysOf(id)) idOfKey.set(key, id);
    const edges = idOfKey.size > 0 ? await this.reader.edgesTo("external", [...idOfKey.keys()], filter) : [];
    return edges.map((edge) => resolvedTo(edge, idOfKey.get(edge.to)));
  }

  #keysOf(id: SymbolId): string[] {
    const path = pathOfId(id);
    const provides = this.#pins.get(repoOfId(id))?.snapshot.provides ?? [];
    return provides.flatMap(
      (provided) => (!provided.aside && pathBelow(provided.root, path) && keyOfSymbol(id, provided)) || [],
    );
  }

  /** The ids that a key would have in each repository that provides its package. */
  #idsOf(key: string): SymbolId[] {
    const parsed = parseKey(key);
    if (!parsed?.path) return [];
    return (providersByPackage(this.view.repositories).get(parsed.package) ?? []).flatMap(
      ({ repo, provided }) => symbolOfKey(key, repo, provided) ?? [],
    );
  }

  async #joined(edges: EdgeRow[]): Promise<EdgeRow[]> {
    if (this.#pins.size === 1) return edges.sort(compareEdges);
    const keys = unique(edges.filter((edge) => edge.resolution === "external").map((edge) => edge.to));
    const candidates = new Map(keys.map((key) => [key, this.#idsOf(key)]));
    const present = await this.symbols([...candidates.values()].flat());
    const targetOf = (edge: EdgeRow): SymbolId | undefined =>
      edge.resolution === "external" ? candidates.get(edge.to)?.find((id) => present.has(id)) : undefined;
    return edges.map((edge) => resolvedTo(edge, targetOf(edge))).sort(compareEdges);
  }
}

/** Callers often name a few files thousands of times, so no id is made to tell them apart. */
function distinctFiles(refs: Iterable<FileRef>): FileRef[] {
  const seen = new Map<string, Set<string>>();
  const distinct: FileRef[] = [];
  for (const { repo, path } of refs) {
    const paths = seen.get(repo) ?? new Set();
    if (paths.has(path)) continue;
    seen.set(repo, paths.add(path));
    distinct.push({ repo, path });
  }
  return distinct;
}

const resolvedTo = (edge: EdgeRow, id: SymbolId | undefined): EdgeRow =>
  id === undefined ? edge : { ...edge, resolution: "resolved", to: id };

/** The file in which an edge's sites lie. */
export const fileOfEdge = (edge: EdgeRow): FileRef => ({ repo: repoOfId(edge.from), path: edge.path });
