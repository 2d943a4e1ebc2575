import { areRelatives } from "@codereach/languages";
import {
  compareSymbols,
  type FileRef,
  type FileRow,
  fileId,
  type Graph,
  type Position,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { sharesFolder, siblingsOf } from "../graph/structure/namespaces.js";
import { bindingOf, homeOf } from "./language-rules.js";
import type { CodeSite } from "./result.js";

/** A graph that remembers the rows it has read. `symbol`, `file` and `inFile` see only what was loaded. */
export class Rows {
  readonly graph: Graph;
  readonly #symbols = new Map<SymbolId, SymbolRow>();
  readonly #files = new Map<SymbolId, FileRow>();
  readonly #inFile = new Map<SymbolId, SymbolRow[]>();
  readonly #listings = new Map<string, Promise<FileRow[]>>();

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** The symbols that exist, in the order asked for, loaded with their files and the symbols around them. */
  async load(ids: readonly SymbolId[]): Promise<SymbolRow[]> {
    const unread = ids.filter((id) => !this.#symbols.has(id));
    if (unread.length > 0) {
      const found = [...(await this.graph.symbols(unread)).values()];
      await this.#remember(found);
      await this.load(found.flatMap((symbol) => symbol.parent ?? []));
    }
    return ids.flatMap((id) => this.#symbols.get(id) ?? []);
  }

  /** All symbols of these files, in source order. */
  async loadFiles(refs: readonly FileRef[]): Promise<SymbolRow[]> {
    const wanted = new Map(refs.map(({ repo, path }) => [fileId(repo, path), { repo, path }]));
    const unread = [...wanted].filter(([id]) => !this.#inFile.has(id));
    if (unread.length > 0) {
      const found = (await this.graph.reader.symbolsIn(unread.map(([, ref]) => ref))).sort(compareSymbols);
      await this.#remember(found);
      for (const [id] of unread) this.#inFile.set(id, []);
      for (const symbol of found) this.#inFile.get(fileId(symbol.repo, symbol.path))?.push(symbol);
    }
    return [...wanted.keys()].flatMap((id) => this.#inFile.get(id) ?? []);
  }

  symbol(id: SymbolId | null): SymbolRow | undefined {
    return id === null ? undefined : this.#symbols.get(id);
  }

  file({ repo, path }: FileRef): FileRow | undefined {
    return this.#files.get(fileId(repo, path));
  }

  inFile({ repo, path }: FileRef): SymbolRow[] {
    return this.#inFile.get(fileId(repo, path)) ?? [];
  }

  get loaded(): SymbolRow[] {
    return [...this.#symbols.values()];
  }

  /** The symbols around one, innermost first, down to its file. */
  ancestors(symbol: SymbolRow): SymbolRow[] {
    const parent = this.symbol(symbol.parent);
    return parent ? [parent, ...this.ancestors(parent)] : [];
  }

  listing(repo: string): Promise<FileRow[]> {
    const files = this.#listings.get(repo) ?? this.graph.reader.files(repo);
    this.#listings.set(repo, files);
    return files;
  }

  /** The files that see a file's top-level names with no import, itself included. */
  async neighboursOf(file: FileRef): Promise<FileRef[]> {
    if (!bindingOf(file.path).homeOf) return this.namespaceOf(file);
    const home = homeOf(file.path);
    return (await this.listing(file.repo)).filter(
      ({ path, language }) => language !== null && homeOf(path) === home && areRelatives(path, file.path),
    );
  }

  /** The files that share a symbol's top-level names: its own, or in some languages all of its folder. */
  async namespaceOf(symbol: FileRef): Promise<FileRef[]> {
    return sharesFolder(symbol.path) ? siblingsOf(symbol.path, await this.listing(symbol.repo)) : [symbol];
  }

  /** Gives each item the line of code at its place. */
  async withSites<T extends { at: FileRef & Position }>(items: T[]): Promise<(Omit<T, "at"> & { site: CodeSite })[]> {
    const texts = await this.graph.texts(items.map((item) => item.at));
    return items.map(({ at: { repo, path, line, column }, ...item }) => {
      const text = texts.get(fileId(repo, path))?.line(line) ?? "";
      return { ...item, site: { repo, path, line, column, text, commit: this.graph.pin(repo).snapshot.commit } };
    });
  }

  async #remember(symbols: SymbolRow[]): Promise<void> {
    for (const symbol of symbols) this.#symbols.set(symbol.id, symbol);
    const unread = symbols.filter((symbol) => !this.file(symbol));
    if (unread.length > 0) for (const [id, file] of await this.graph.files(unread)) this.#files.set(id, file);
  }
}

export const nameOf = ({ repo, path, nameLine, nameColumn }: SymbolRow): FileRef & Position => ({
  repo,
  path,
  line: nameLine,
  column: nameColumn,
});

export const placeKey = ({ path }: { path: string }, { line, column }: Position): string => `${path}:${line}:${column}`;
