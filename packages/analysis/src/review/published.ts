import { ecosystemOf, profileOf } from "@codereach/languages";
import { fileId, type Graph, packageAt, pathBelow, pathIn, unique } from "@codereach/model";
import { suppliesOf } from "../graph/packages/providers.js";
import { foldersAbove } from "./tests/runners.js";

/** Of some files, those whose exports others may use: their package is published, or another repository needs it. */
export async function publishedPaths(graph: Graph, repo: string, paths: readonly string[]): Promise<Set<string>> {
  const needed = suppliesOf(graph).flatMap(({ providers }) => providers.filter((it) => it.repo === repo));
  const read = async (path: string): Promise<string> =>
    (await graph.texts([{ repo, path }])).get(fileId(repo, path))?.text ?? "";
  const readAll = async (paths: string[]): Promise<string> => (await Promise.all(paths.map(read))).join("\n");
  const published = new Set<string>();
  for (const path of unique(paths)) {
    const profile = profileOf(path);
    const provided = packageAt(graph.pin(repo).snapshot.provides, path, profile?.ecosystem?.id);
    if (!provided || provided.aside) continue;
    const names = profile?.files?.manifests ?? [];
    const [own = "", ...enclosing] = await Promise.all(
      unique([provided.root, ...foldersAbove(provided.root)]).map((folder) =>
        readAll(names.map((it) => pathIn(folder, it))),
      ),
    );
    const file = { path: pathBelow(provided.root, path) ?? path, text: await read(path) };
    const isKeptIn = ecosystemOf(provided.ecosystem)?.isUnpublished?.(own, file, enclosing.join("\n"));
    if (!isKeptIn || needed.some((it) => it.provided.root === provided.root)) published.add(path);
  }
  return published;
}
