import { baseNameOf, byKeys, type Graph, type NeededPackage, unique } from "@codereach/model";
import { type GrepMatch, grep } from "@codereach/retrieval";

const COMMENT = /^\s*(?:\/\/|#|<!--|\*)/;
/** After a slash, a name is the last part of a package's. */
const BEFORE = /(?:^|[^a-z\d/@.])$/;
const AFTER = /^(?:[-_.][a-z]+){0,2}[^a-z\d]{1,12}(?:version\W*)?\d/;

const statesVersion = (line: string, name: string): boolean => {
  const parts = line.split(name);
  return parts.slice(1).some((after, at) => BEFORE.test(parts[at] ?? "") && AFTER.test(after));
};

/**
 * The lines of manifests that give a version of something which is no required package, as `requires-python = ">=3.9"`
 * does, nearest the root first. A parent's manifest may require nothing, so every file of a manifest's name is read.
 */
export async function versionLines(graph: Graph, needs: readonly NeededPackage[], name: string): Promise<GrepMatch[]> {
  const paths = unique(needs.map(({ manifest }) => `**/${baseNameOf(manifest)}`));
  if (paths.length === 0) return [];
  const { matches } = await grep(graph, { pattern: name, ignoreCase: true, paths });
  const wanted = name.toLowerCase();
  const alike = needs.map((it) => it.name.toLowerCase()).filter((it) => it.includes(wanted));
  return matches
    .filter(({ file, line }) => {
      const text = file.lines.line(line).toLowerCase();
      return !COMMENT.test(text) && statesVersion(text, wanted) && !alike.some((it) => text.includes(it));
    })
    .sort(byKeys(({ file }) => file.path.split("/").length));
}
