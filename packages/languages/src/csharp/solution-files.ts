import { posix } from "node:path";
import { folderOf } from "@codereach/model";

export const isSolutionFile = (path: string): boolean => /\.slnx?$/.test(path);

/** Both formats put the path of a project in quotes. */
const PROJECT = /"([^"\r\n]{1,1000}\.csproj)"/g;

/** By the path of a project, the folder of the solution that lists it. Of several solutions, the topmost counts. */
export function solutionFolders(texts: ReadonlyMap<string, string>): Map<string, string> {
  const folders = new Map<string, string>();
  const depthOf = (path: string): number => path.split("/").length;
  const solutions = [...texts.keys()].filter(isSolutionFile).sort();
  for (const solution of solutions.sort((a, b) => depthOf(a) - depthOf(b))) {
    for (const [, written = ""] of (texts.get(solution) ?? "").matchAll(PROJECT)) {
      const project = posix.join(folderOf(solution), written.replaceAll("\\", "/"));
      if (!folders.has(project)) folders.set(project, folderOf(solution));
    }
  }
  return folders;
}
