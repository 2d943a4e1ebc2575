import {
  type EdgeKind,
  type EdgeRow,
  type FileRole,
  type FileRow,
  fileId,
  fileOfEdge,
  type Graph,
  groupBy,
  type Lines,
  type SymbolId,
  type SymbolRow,
  searchTerms,
  unique,
} from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { SourceFile } from "../bundle.js";
import { type Passage, passagesOf } from "../passages.js";

/** A posting is a passage's number, then how often the term is in each of its fields. */
export const FIELDS = ["name", "signature", "doc", "body"] as const;
export const POSTING = 1 + FIELDS.length;

export interface IndexedPassage extends Passage {
  file: FileIndex;
  /** Some languages keep tests in the files of the code that they test. */
  role: FileRole;
  /** Its symbol's name without the mark of a private member, or empty. */
  bareName: string;
  nameTerms: string[];
  docLength: number;
  bodyLength: number;
  /** How many lines it has without its doc. */
  codeLines: number;
  /** How many of those lines start a condition, a loop or the like. */
  branches: number;
  /** The numbers of the terms of its doc and its body, in order. */
  sequence: Uint32Array;
  /** The symbols of its own repository that it calls, or uses in another way. */
  calls: SymbolId[];
  uses: SymbolId[];
}

/** What ranking needs of one version of one file. It is derived from the store's rows alone. */
export interface FileIndex extends SourceFile {
  row: FileRow;
  symbols: SymbolRow[];
  passages: IndexedPassage[];
  terms: Map<string, { number: number; postings: number[] }>;
  /** The terms of the names that it declares. */
  declared: Set<string>;
  /** The names in its export clauses, which may be declared elsewhere. */
  exports: Set<string>;
  /** The terms of its path and its summary. */
  about: Set<string>;
  /** The passage that holds each symbol's name. */
  passageOf: Map<SymbolId, IndexedPassage>;
}

export const USE_KINDS: readonly EdgeKind[] = ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS", "OVERRIDES"];

const BRANCH = /^[ \t]*(?:\} )?(?:if|elif|else|for|while|switch|case|try)\b/gm;

/** A doc that stands inside its declaration. A symbol's row has only the start of a long one. */
const INNER_DOC = /("""|''')[\s\S]*?\1/;

/** In bytes of the heap. */
const ROOM = 96 * 2 ** 20;

const bytesOf = ({ lines, terms, symbols, passages }: FileIndex): number =>
  1000 + 6 * lines.text.length + 400 * terms.size + 900 * symbols.length + 900 * passages.length;

/** One version of each file, so that a repository which keeps changing does not fill it with versions that are gone. */
const cache = new LRUCache<SymbolId, FileIndex>({ maxSize: ROOM, sizeCalculation: bytesOf });

function cached({ repo, path, contentHash, digest }: FileRow): FileIndex | undefined {
  const index = cache.get(fileId(repo, path));
  return index?.row.contentHash === contentHash && index.row.digest === digest ? index : undefined;
}

/** The last passage that starts at or above a line, if it reaches that far. */
export function passageAt({ passages }: FileIndex, line: number): IndexedPassage | undefined {
  let low = 0;
  let high = passages.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((passages[middle]?.docLine ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  const passage = passages[low - 1];
  return passage && line <= passage.endLine ? passage : undefined;
}

function indexPassage(file: FileIndex, passage: Passage, number: number): IndexedPassage {
  const { symbol, owner, docLine, startLine, endLine } = passage;
  const name = searchTerms(symbol?.name ?? "");
  // Python keeps its doc inside the declaration.
  const doc = searchTerms(docLine < startLine ? file.lines.range(docLine, startLine - 1) : (symbol?.doc ?? ""));
  const source = file.lines.range(startLine, endLine);
  const body = searchTerms(source);
  const code = symbol?.doc && docLine === startLine ? source.replace(INNER_DOC, "") : source;
  for (const term of name) file.declared.add(term);
  const sequence = new Uint32Array(doc.length + body.length);
  let position = 0;
  for (const [field, terms] of [name, searchTerms(symbol?.signature ?? ""), doc, body].entries()) {
    for (const term of terms) {
      let entry = file.terms.get(term);
      if (!entry) {
        entry = { number: file.terms.size, postings: [] };
        file.terms.set(term, entry);
      }
      const { postings } = entry;
      if (postings[postings.length - POSTING] !== number) postings.push(number, 0, 0, 0, 0);
      const at = postings.length - FIELDS.length + field;
      postings[at] = (postings[at] ?? 0) + 1;
      if (terms === doc || terms === body) sequence[position++] = entry.number;
    }
  }
  const nameTerms = unique(name.length > 1 && symbol?.kind !== "TEST" ? name.slice(0, -1) : name);
  // Written out, because V8 gives the results of a spread many shapes, and every query reads thousands of these.
  return {
    symbol,
    owner,
    docLine,
    startLine,
    endLine,
    file,
    role: symbol?.kind === "TEST" ? "TEST" : file.row.role,
    bareName: symbol?.name.replace(/^#/, "") ?? "",
    nameTerms,
    docLength: doc.length,
    bodyLength: body.length,
    codeLines: code.trimEnd().split("\n").length,
    branches: code.match(BRANCH)?.length ?? 0,
    sequence,
    calls: [],
    uses: [],
  };
}

function buildIndex(row: FileRow, lines: Lines, symbols: SymbolRow[], edges: readonly EdgeRow[]): FileIndex {
  const about = new Set(searchTerms(`${row.path.replace(/\.\w+$/, "")} ${row.summary}`));
  const { repo, path } = row;
  const file: FileIndex = {
    repo,
    path,
    lines,
    row,
    symbols,
    passages: [],
    terms: new Map(),
    declared: new Set(),
    exports: new Set(
      edges.flatMap(({ sites }) => sites.filter(({ form }) => form === "export").map(({ name }) => name)),
    ),
    about,
    passageOf: new Map(),
  };
  file.passages = passagesOf(symbols, lines).map((passage, number) => indexPassage(file, passage, number));
  for (const symbol of symbols) {
    const passage = symbol.kind === "FILE" ? undefined : passageAt(file, symbol.nameLine);
    if (passage) file.passageOf.set(symbol.id, passage);
  }
  for (const passage of file.passages) if (passage.symbol) file.passageOf.set(passage.symbol.id, passage);
  for (const { kind, resolution, to, sites } of edges) {
    for (const { line, form } of resolution === "resolved" ? sites : []) {
      if (form !== "import" && form !== "export") passageAt(file, line)?.[kind === "CALLS" ? "calls" : "uses"].push(to);
    }
  }
  for (const passage of file.passages) {
    passage.calls = unique(passage.calls).sort();
    passage.uses = unique(passage.uses).sort();
  }
  return file;
}

/** The index of each of these files that has text, in their order. */
export async function fileIndexes(graph: Graph, rows: readonly FileRow[]): Promise<FileIndex[]> {
  const indexes = new Map(rows.map((row) => [row, cached(row)]));
  const missing = rows.filter((row) => row.contentHash !== null && !indexes.get(row));
  if (missing.length > 0) {
    const code = missing.filter((row) => row.language !== null).map(({ repo, path }) => ({ repo, path }));
    const [texts, symbols, edges] = await Promise.all([
      graph.readTexts(missing),
      graph.reader.symbolsIn(code),
      graph.reader.edgesIn(code, { kinds: USE_KINDS }),
    ]);
    const symbolsOf = groupBy(symbols, (symbol) => fileId(symbol.repo, symbol.path));
    const edgesOf = groupBy(edges, (edge) => fileId(fileOfEdge(edge).repo, edge.path));
    for (const row of missing) {
      const id = fileId(row.repo, row.path);
      const lines = texts.get(id);
      if (!lines) continue;
      await graph.pace?.turn();
      const index = buildIndex(row, lines, symbolsOf.get(id) ?? [], edgesOf.get(id) ?? []);
      indexes.set(row, index);
      cache.set(id, index);
    }
  }
  return [...indexes.values()].filter((index) => index !== undefined);
}
