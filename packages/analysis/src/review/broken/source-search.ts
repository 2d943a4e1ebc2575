import { batchesOf, type FileRow, fileId, type Lines, type SymbolRow } from "@codereach/model";
import type { Side } from "../changes/comparison.js";

const FILES_AT_ONCE = 200;

/** The text of each chosen file of one side, read a few at a time and not kept. */
export async function* textsOf(side: Side, isChosen: (file: FileRow) => boolean): AsyncGenerator<[string, Lines]> {
  const files = [...side.files.values()].filter((file) => file.language !== null && isChosen(file));
  for (const batch of batchesOf(files, FILES_AT_ONCE)) {
    const texts = await side.graph.readTexts(batch);
    for (const { repo, path } of batch) {
      const lines = texts.get(fileId(repo, path));
      if (lines) yield [path, lines];
    }
  }
}

export async function textAt({ graph }: Pick<Side, "graph">, repo: string, path: string): Promise<Lines | undefined> {
  return (await graph.texts([{ repo, path }])).get(fileId(repo, path));
}

/** A declaration's lines down to its name, which hold its decorators and modifiers. */
export async function headOf(
  side: Pick<Side, "graph">,
  { repo, path, startLine, nameLine }: SymbolRow,
): Promise<string> {
  return (await textAt(side, repo, path))?.range(startLine, nameLine) ?? "";
}
