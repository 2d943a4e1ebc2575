import {
  byKeys,
  compareEdges,
  compareSymbols,
  type FileRow,
  type Graph,
  groupBy,
  isPlainFile,
  KEY_ROLES,
  type SymbolRow,
} from "@codereach/model";
import { endpointsOf } from "../keys/endpoints.js";

export type ExportKind = "CALLS" | "ENDPOINTS" | "GRAPH";

export interface ExportPage {
  /** JSON Lines. */
  text: string;
  /** The offset, in files, of the next page. */
  end: number;
  hasNextPage: boolean;
}

/** A page ends with the file that brings it to about this many rows. */
const ROWS_A_PAGE = 30_000;

const rowsOf = ({ counts }: FileRow): number =>
  1 + counts.symbols + counts.resolvedCalls + counts.externalCalls + counts.unresolvedCalls;

export async function exportPage(graph: Graph, repo: string, kind: ExportKind, offset: number): Promise<ExportPage> {
  const all = (await graph.reader.files(repo)).sort(byKeys((file) => file.path));
  const files: FileRow[] = [];
  let size = 0;
  for (const file of all.slice(offset)) {
    if (size >= ROWS_A_PAGE) break;
    files.push(file);
    size += rowsOf(file);
  }
  const rows = await { CALLS: callRows, ENDPOINTS: endpointRows, GRAPH: graphRows }[kind](graph, files);
  const end = offset + files.length;
  return { text: rows.map((row) => `${JSON.stringify(row)}\n`).join(""), end, hasNextPage: end < all.length };
}

async function callRows(graph: Graph, files: FileRow[]): Promise<object[]> {
  const edges = (await graph.edgesIn(files, { kinds: ["CALLS"] })).filter((edge) => edge.resolution === "resolved");
  const targets = await graph.symbols(edges.map((edge) => edge.to));
  const calls = edges.flatMap(({ path, to, sites }) => {
    const target = targets.get(to);
    return target ? sites.filter((site) => site.form !== "implicit").map((site) => ({ path, site, target })) : [];
  });
  calls.sort(
    byKeys(
      (call) => call.path,
      (call) => call.site.line,
      (call) => call.site.column,
      (call) => call.target.id,
    ),
  );
  return calls.map(({ path, site, target }) => ({
    file: path,
    line: site.line,
    name: site.name,
    toRepo: target.repo,
    toFile: target.path,
    toLine: target.nameLine,
    toEndLine: target.endLine,
  }));
}

async function endpointRows(graph: Graph, files: FileRow[]): Promise<object[]> {
  const endpoints = await endpointsOf(
    graph,
    await graph.keys.in(
      files.filter(({ counts, role }) => counts.keys && role !== "TEST"),
      ["serve"],
    ),
  );
  // A route that several applications share has a row in each.
  const rows = endpoints.map(({ kind, method, path, file, line, endLine }) => ({
    kind,
    method,
    path,
    file,
    line,
    endLine,
  }));
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}

/** Stores and parsers build their objects in any order, and equal graphs must export equal text. */
function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).sort(byKeys(([key]) => key));
  return Object.fromEntries(entries.map(([key, member]) => [key, withSortedKeys(member)]));
}

async function graphRows(graph: Graph, files: FileRow[]): Promise<object[]> {
  const [symbols, edges, keys] = await Promise.all([
    graph.reader.symbolsIn(files),
    graph.reader.edgesIn(files),
    graph.keys.in(files, KEY_ROLES),
  ]);
  const keysAt = groupBy(keys, (key) => key.path);
  const symbolsAt = groupBy<SymbolRow, string>(
    symbols.filter((symbol) => !isPlainFile(symbol) || keysAt.has(symbol.path)).sort(compareSymbols),
    (symbol) => symbol.path,
  );
  const edgesAt = groupBy(edges.sort(compareEdges), (edge) => edge.path);
  const row = (type: string, fields: object): object => ({ type, ...(withSortedKeys(fields) as object) });
  return files.flatMap(({ digest: _digest, blobId: _blobId, ...file }) => [
    row("file", file),
    ...(symbolsAt.get(file.path) ?? []).map((symbol) => row("symbol", symbol)),
    ...(edgesAt.get(file.path) ?? []).map((edge) => row("edge", edge)),
    ...(keysAt.get(file.path) ?? []).map(({ terms: _terms, detail: _detail, ...key }) => row("key", key)),
  ]);
}
