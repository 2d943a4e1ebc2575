import { groupBy, unique } from "./collections.js";
import { compareEdges, type EdgeRow } from "./edges.js";
import { CodereachError } from "./errors.js";
import type { FileRef, FileRow } from "./files.js";
import { fileId, parseKey, pathOfId, repoOfId, type SymbolId } from "./ids.js";
import { KeyLinks } from "./keys/links.js";
import { Lines, type Slice } from "./lines.js";
import type { Pace } from "./pace.js";
import { keyOfSymbol, pathBelow, symbolOfKey } from "./packages.js";
import type { ProvidedPackage } from "./repositories.js";
import type { EdgeFilter, Store, StoreReader } from "./store.js";
import type { SymbolRow } from "./symbols.js";
import type { PinnedRepository, View } from "./views.js";

/**
 * A view, opened for reading: what every question is asked of. It joins external uses to the repositories of the view
 * that provide them, so a repository outside the view cannot show through. It lives for one request and remembers
 * the source that it has read.
 */
export class Graph {
  readonly view: View;
  readonly reader: StoreReader;
  /** Joined among all that the caller may see, also where this graph is narrower, so `within` changes no link. */
  readonly keys: KeyLinks;
  readonly #store: Store;
  readonly #pins: Map<string, PinnedRepository>;
  readonly #texts = new Map<SymbolId, Promise<Lines | undefined>>();
  /** By package name. */
  #providers: Map<string, { repo: string; provided: ProvidedPackage }[]> | undefined;

  constructor(store: Store, view: View, whole?: Graph) {
    this.view = view;
    this.reader = store.read(view.repositories);
    this.#store = store;
    this.#pins = new Map(view.repositories.map((pin) => [pin.repo, pin]));
    this.keys = whole?.keys ?? new KeyLinks(this);
  }

  get pace(): Pace | undefined {
    return this.#store.pace;
  }

  get repos(): string[] {
    return [...this.#pins.keys()];
  }

  pin(repo: string): PinnedRepository {
    const pin = this.#pins.get(repo);
    if (pin) return pin;
    throw new CodereachError("UNKNOWN_REPOSITORY", `No repository is indexed as "${repo}". Run \`codereach index\`.`);
  }

  /** The same view, limited to some of its repositories. */
  within(repos: readonly string[]): Graph {
    const kept = new Set(repos.map((repo) => this.pin(repo)));
    if (kept.size === this.#pins.size) return this;
    const repositories = this.view.repositories.filter((pin) => kept.has(pin));
    return new Graph(this.#store, { ...this.view, repositories }, this);
  }

  async symbols(ids: Iterable<SymbolId>): Promise<Map<SymbolId, SymbolRow>> {
    return new Map((await this.reader.symbols(unique(ids))).map((symbol) => [symbol.id, symbol]));
  }

  /** Keyed by `fileId`. */
  async files(refs: Iterable<FileRef>): Promise<Map<SymbolId, FileRow>> {
    const distinct = new Map([...refs].map(({ repo, path }) => [fileId(repo, path), { repo, path }]));
    const files = await this.reader.filesAt([...distinct.values()]);
    return new Map(files.map((file) => [fileId(file.repo, file.path), file]));
  }

  /** The proven uses of these symbols, from any repository of the view, sorted. */
  async incoming(ids: readonly SymbolId[], filter?: EdgeFilter): Promise<EdgeRow[]> {
    const idOfKey = new Map<string, SymbolId>();
    if (this.#pins.size > 1) for (const id of ids) for (const key of this.#keysOf(id)) idOfKey.set(key, id);
    const [local, foreign] = await Promise.all([
      this.reader.edgesTo("resolved", ids, filter),
      idOfKey.size > 0 ? this.reader.edgesTo("external", [...idOfKey.keys()], filter) : [],
    ]);
    const joined = foreign.map((edge) => resolvedTo(edge, idOfKey.get(edge.to)));
    return [...local, ...joined].sort(compareEdges).slice(0, filter?.limit);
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
    const wanted = new Map([...refs].map((ref) => [fileId(ref.repo, ref.path), ref]));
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
    const contents = await this.#store.contents(unique(files.flatMap((file) => file.contentHash ?? [])));
    const texts = new Map<SymbolId, Lines>();
    for (const { repo, path, contentHash } of files) {
      if (contentHash === null) continue;
      const text = contents.get(contentHash);
      if (text === undefined) {
        throw new CodereachError("STORE_DAMAGED", `The stored text of ${path} is missing. Run \`codereach doctor\`.`);
      }
      texts.set(fileId(repo, path), new Lines(text));
    }
    return texts;
  }

  slice({ repo, path }: FileRef, lines: Lines, startLine: number, endLine: number): Slice {
    const last = Math.min(endLine, lines.count);
    const commit = this.pin(repo).snapshot.commit;
    return { repo, commit, path, startLine, endLine: last, text: lines.range(startLine, last) };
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
    this.#providers ??= groupBy(
      this.view.repositories.flatMap(({ repo, snapshot }) =>
        snapshot.provides.filter(({ aside }) => !aside).map((provided) => ({ repo, provided })),
      ),
      ({ provided }) => provided.name,
    );
    return (this.#providers.get(parsed.package) ?? []).flatMap(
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

const resolvedTo = (edge: EdgeRow, id: SymbolId | undefined): EdgeRow =>
  id === undefined ? edge : { ...edge, resolution: "resolved", to: id };

/** The file in which an edge's sites lie. */
export const fileOfEdge = (edge: EdgeRow): FileRef => ({ repo: repoOfId(edge.from), path: edge.path });
