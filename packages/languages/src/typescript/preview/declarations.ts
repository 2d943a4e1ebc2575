import type { FileAnalysis } from "../../language.js";
import { symbolRows } from "../extract/symbol-rows.js";
import { linesOf, readOutlines } from "../project/sources.js";

export interface Files {
  repo: string;
  texts: [path: string, text: string][];
}

/** A file's declarations depend on that file alone, so no project is read and no checker is started. */
export async function declarationsIn({ repo, texts }: Files): Promise<FileAnalysis[]> {
  const analyses: FileAnalysis[] = [];
  for await (const source of readOutlines(repo, texts)) {
    const { path, problem } = source;
    analyses.push({
      path,
      symbols: symbolRows(source, linesOf(source), { withHashes: false }),
      edges: [],
      problem,
      memo: "",
    });
  }
  return analyses;
}
