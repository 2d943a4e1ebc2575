import type { EdgeRow, FileRow, SymbolRow } from "@codereach/model";
import { idOf, resolutionOf } from "./patterns.js";
import { seekNode } from "./queries.js";
import { edgeOf, type StoredEdge, type StoredSymbol, symbolOf } from "./rows.js";
import { visible } from "./visibility.js";

// Columns that each hold a list of rows, for a statement that reads several kinds. `nodes` names a list of symbols.

export const SYMBOL_ROW = `[${idOf("n")}, e.path, e.row]`;

export const EDGE_ROW = `[type(e), ${idOf("source")}, ${resolutionOf("target")}, ${idOf("target")}, e.sites, e.path]`;

/** The edges `e` that a pattern finds at each node `n`. */
export const edgeList = (nodes: string, pattern: string): string => `COLLECT {
  UNWIND ${nodes} AS n WITH n, n.graph AS graph MATCH ${pattern} WHERE ${visible("e")}
  WITH e, startNode(e) AS source, endNode(e) AS target
  RETURN ${EDGE_ROW}
}`;

/** From `n` to its declaration `e`. */
export const DECLARED = `WITH n, n.graph AS graph MATCH (n)<-[e:CONTAINS]-() WHERE ${visible("e")}`;

/** Binds `f` to the file of each node. A path that is too long to be its own key finds none. */
export const filesAround = (nodes: string): string => `
  UNWIND ${nodes} AS n ${DECLARED} WITH DISTINCT graph, e.path AS key
  ${seekNode("f", "CodeFile", "key")("graph", "graph")} WITH f, graph WHERE ${visible("f")}`;

export const fileList = (nodes: string): string =>
  `COLLECT { ${filesAround(`CASE WHEN $withFiles THEN ${nodes} ELSE [] END`)} RETURN [f.row] }`;

/** A row with a null was deleted while it was being read. */
const whole = <Row extends unknown[]>(rows: Row[]): Row[] => rows.filter((row) => !row.includes(null));

export const symbolsOf = (rows: StoredSymbol[]): SymbolRow[] => whole(rows).map(symbolOf);
export const edgesOf = (rows: StoredEdge[]): EdgeRow[] => whole(rows).map(edgeOf);
export const filesOf = (rows: [string][]): FileRow[] => whole(rows).map(([row]) => JSON.parse(row));
