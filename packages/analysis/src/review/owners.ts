import { type FileRef, fileId, type Graph } from "@codereach/model";
import ignore from "ignore";

export type OwnersOf = (file: FileRef) => Promise<string[]>;

/** The first that exists counts, as on GitHub; the last is GitLab's. */
const PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"];

/** The owners of a path: those of the last rule that matches it. */
export function parseCodeowners(text: string): (path: string) => string[] {
  const rules = text.split(/\r\n?|\n/).flatMap((line) => {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, "").match(/(?:\\.|\S)+/g) ?? [];
    if (!pattern || /^(!|\^?\[)/.test(pattern)) return [];
    // CODEOWNERS has no character ranges, and unlike in .gitignore `docs/*` stops at that folder's own files.
    const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(
      pattern.replace(/(?<!\\)[[\]]/g, "\\$&"),
    );
    const stopsEarly = /\/\*$/.test(pattern) && !pattern.includes("**");
    const depth = pattern.replace(/^\//, "").split("/").length;
    const matches = (path: string): boolean =>
      matcher.ignores(path) && (!stopsEarly || path.split("/").length === depth);
    return [{ matches, owners: owners.filter((owner) => owner.includes("@")) }];
  });
  return (path) => rules.findLast((rule) => rule.matches(path))?.owners ?? [];
}

export function codeowners(graph: Graph): OwnersOf {
  const byRepo = new Map<string, Promise<(path: string) => string[]>>();
  const read = async (repo: string) => {
    const texts = await graph.texts(PLACES.map((path) => ({ repo, path })));
    return parseCodeowners(PLACES.map((path) => texts.get(fileId(repo, path))).find(Boolean)?.text ?? "");
  };
  return async ({ repo, path }) => {
    const rules = byRepo.get(repo) ?? read(repo);
    byRepo.set(repo, rules);
    return (await rules)(path);
  };
}
