import { type FileProblem, Lines, type Position } from "@codereach/model";
import type { FileAnalysis, SourceTree } from "../language.js";

/** The code that a file of another format holds, such as the cells of a notebook. */
export interface EmbeddedCode {
  text: string;
  /** For each character of the code, its offset in the file. */
  origins: number[];
  problem?: FileProblem;
}

export interface Embedding {
  holdsCode(path: string): boolean;
  read(text: string): Promise<EmbeddedCode>;
}

/** A tree whose files read as the code that they hold. */
export const codeTree = (tree: SourceTree, embedding: Embedding): SourceTree => ({
  ...tree,
  async read(paths) {
    const texts = await tree.read(paths);
    for (const [path, text] of texts) texts.set(path, (await embedding.read(text)).text);
    return texts;
  },
});

/** Moves the rows of such code to their places in the real file. Frameworks are not shown its facts. */
export async function inRealFile(rows: FileAnalysis, tree: SourceTree, embedding: Embedding): Promise<FileAnalysis> {
  const { path, memo } = rows;
  const real = new Lines((await tree.read([path])).get(path) ?? "");
  const { text, origins, problem = rows.problem } = await embedding.read(real.text);
  const code = new Lines(text);
  const place = (line: number, column: number): Position =>
    real.positionAt(origins[code.offsetOf(line) + column - 1] ?? origins.at(-1) ?? 0);
  const symbols = rows.symbols.map((row) => {
    if (row.kind === "FILE") return { ...row, endLine: Math.max(real.count, 1) };
    const { line: startLine, column: startColumn } = place(row.startLine, row.startColumn);
    const { line: endLine, column: endColumn } = place(row.endLine, row.endColumn);
    const { line: nameLine, column: nameColumn } = place(row.nameLine, row.nameColumn);
    const otherNames = row.otherNames.map(({ line, column }) => place(line, column));
    const docLine = place(row.docLine, 1).line;
    return { ...row, startLine, startColumn, endLine, endColumn, nameLine, nameColumn, docLine, otherNames };
  });
  const edges = rows.edges.map((edge) => ({
    ...edge,
    sites: edge.sites.map((site) => ({ ...site, ...place(site.line, site.column) })),
  }));
  return { path, symbols, edges, problem, memo };
}
