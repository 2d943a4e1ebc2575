import type { FileRef, Graph, Position, SymbolRow } from "@codereach/model";
import { keyUsesBy } from "../keys/key-uses.js";
import { compareUses, type Finding, type Use, usesOf } from "./uses.js";

/** What the graph knows of the name at one place of a file. */
export interface NameAt {
  /** The symbol that is declared there. */
  declared: SymbolRow | null;
  uses: Use[];
}

const MAX_TARGETS = 50;

/** The start of a module's or a URL's site is its opening quote. */
const covers = (start: Position, name: string, { line, column }: Position): boolean =>
  start.line === line && start.column <= column && column <= start.column + name.length;

export async function nameAt(graph: Graph, file: FileRef, at: Position): Promise<NameAt> {
  const [symbols, edges] = await Promise.all([graph.reader.symbolsIn([file]), graph.edgesIn([file])]);
  const declared = symbols.find(
    ({ kind, name, nameLine, nameColumn, modifiers }) =>
      kind !== "FILE" &&
      kind !== "ROUTE" &&
      !modifiers.includes("synthetic") &&
      covers({ line: nameLine, column: nameColumn }, name, at),
  );
  const narrowed = (
    findings: Finding[],
    isHere: (site: Position & { name: string; form?: string }) => boolean,
  ): Finding[] =>
    findings
      .map((finding) => ({
        ...finding,
        edge: { ...finding.edge, sites: finding.edge.sites.filter(isHere).slice(0, 1) },
      }))
      .filter(({ edge }) => edge.sites.length > 0);
  let found = narrowed(
    edges.map((edge) => ({ edge })),
    (site) => site.form !== "implicit" && covers(site, site.name, at),
  );
  if (!found.some(({ edge }) => edge.resolution === "resolved")) {
    // A key's name is worked out and not written, so any place on its line stands for it.
    const around = symbols.filter(({ startLine, endLine }) => startLine <= at.line && at.line <= endLine);
    const keys = narrowed(
      await keyUsesBy(
        graph,
        around.map(({ id }) => id),
      ),
      ({ line }) => line === at.line,
    );
    if (keys.length > 0) found = keys;
  }
  return { declared: declared ?? null, uses: (await usesOf(graph, found.slice(0, MAX_TARGETS))).sort(compareUses) };
}
