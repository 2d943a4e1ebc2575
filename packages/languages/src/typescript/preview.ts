import { batchesOf } from "@codereach/model";
import { type Analyser, type AnalysisInput, type FileAnalysis, isSourceOf } from "../language.js";
import { symbolRows } from "./extract/symbol-rows.js";
import { profile } from "./profile/index.js";
import { linesOf, readSources } from "./project/sources.js";

const READ_BATCH = 50;

async function* analyse({ tree, previous, onProgress }: AnalysisInput): AsyncGenerator<FileAnalysis> {
  const isKept = (path: string): boolean =>
    previous?.memos.has(path) === true && previous.tree.files.get(path) === tree.files.get(path);
  const paths = [...tree.files.keys()].filter((path) => isSourceOf(profile, path, tree) && !isKept(path));
  let done = 0;
  for (const batch of batchesOf(paths, READ_BATCH)) {
    for await (const source of readSources(tree.repo, [...(await tree.read(batch))])) {
      const { path } = source;
      yield { path, symbols: symbolRows(source, linesOf(source)), edges: [], problem: source.problem, memo: "" };
    }
    done += batch.length;
    onProgress({ phase: "EXTRACT", done, total: paths.length });
  }
}

/** A file's declarations depend on that file alone, so no project is read and no checker is started. */
export const previewer: Analyser = { analyse, close: async () => {} };
