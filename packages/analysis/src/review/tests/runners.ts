import { profileOf } from "@codereach/languages";
import {
  type FileRef,
  folderOf,
  pathBelow,
  type RunnerHome,
  type TestPlace,
  type TestRunner,
  unique,
} from "@codereach/model";
import type { Rows } from "../rows.js";
import { filesOf } from "./repository-files.js";

export interface Launch {
  runner: TestRunner;
  home: RunnerHome;
}

/** A repository's files by the folder that directly holds them. */
export type Folders = ReadonlyMap<string, readonly FileRef[]>;

/** A file's folder and those above it, innermost first, down to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}

async function placeOf(rows: Rows, { repo, path }: FileRef, folders: Folders): Promise<TestPlace> {
  const files = await filesOf(rows, repo);
  const above = (...names: (string | RegExp)[]): string[] =>
    foldersAbove(path).flatMap((folder) =>
      (folders.get(folder) ?? []).flatMap((file) => {
        const own = pathBelow(folder, file.path) ?? "";
        return names.some((name) => (typeof name === "string" ? name === own : name.test(own))) ? file.path : [];
      }),
    );
  return {
    ...files,
    path,
    above,
    needs: (name) => rows.graph.pin(repo).snapshot.needs.some((needed) => needed.name === name),
    holding: (...names) => unique(above(...names).map(folderOf)),
    async mentioning(name, text) {
      for (const file of above(name)) if (text.test(await files.read(file))) return folderOf(file);
      return undefined;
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
  const place = await placeOf(rows, file, folders);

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
