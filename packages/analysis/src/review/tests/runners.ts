import { profileOf } from "@codereach/languages";
import {
  type FileRef,
  fileId,
  folderOf,
  pathBelow,
  type RunnerHome,
  type TestPlace,
  type TestRunner,
} from "@codereach/model";
import type { Rows } from "../rows.js";

export interface Launch {
  runner: TestRunner;
  home: RunnerHome;
}

/** A repository's files by the folder that directly holds them. */
export type Folders = ReadonlyMap<string, readonly FileRef[]>;

/** A folder and those above it, innermost first, down to the root. */
function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}

function placeOf(rows: Rows, test: FileRef, folders: Folders): TestPlace {
  const above = foldersAbove(test.path);
  const named = (folder: string, names: (string | RegExp)[]): FileRef[] =>
    (folders.get(folder) ?? []).filter(({ path }) => {
      const own = pathBelow(folder, path) ?? "";
      return names.some((name) => (typeof name === "string" ? name === own : name.test(own)));
    });
  return {
    path: test.path,
    holding: (...names) => above.filter((folder) => named(folder, names).length > 0),
    async mentioning(name, text) {
      const files = above.flatMap((folder) => named(folder, [name]));
      const texts = await rows.graph.texts(files);
      const found = files.find(({ repo, path }) => text.test(texts.get(fileId(repo, path))?.text ?? ""));
      return found && folderOf(found.path);
    },
  };
}

/** How the tests of one file are run, from its imports and the files above it; undefined when nothing tells. */
export async function launchOf(rows: Rows, file: FileRef, folders: Folders): Promise<Launch | undefined> {
  const { runners = [], unsupportedModules } = profileOf(file.path)?.tests ?? {};
  const importsTell = unsupportedModules !== undefined || runners.some(({ modules }) => modules);
  const edges = importsTell ? await rows.graph.edgesIn([file], { kinds: ["IMPORTS"] }) : [];
  const imports = (pattern: RegExp | undefined): boolean =>
    edges.some(({ sites }) => sites.some(({ name }) => pattern?.test(name)));
  const place = placeOf(rows, file, folders);

  const imported = runners.find(({ modules }) => imports(modules));
  if (imported) return { runner: imported, home: await imported.home(place, await imported.configuredIn?.(place)) };
  if (imports(unsupportedModules)) return undefined;
  let nearest: { runner: TestRunner; folder: string } | undefined;
  for (const runner of runners) {
    const folder = await runner.configuredIn?.(place);
    if (folder !== undefined && folder.length > (nearest?.folder.length ?? -1)) nearest = { runner, folder };
  }
  return nearest && { runner: nearest.runner, home: await nearest.runner.home(place, nearest.folder) };
}
