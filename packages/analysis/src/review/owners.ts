import { type FileRef, fileId, type Graph } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";

export type OwnersOf = (file: FileRef) => Promise<string[]>;

/** The first that exists counts, as on GitHub; the last is GitLab's. */
const PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"];

/** As in .gitignore, but without character ranges, and `docs/*` stops at that folder's own files. */
function globOf(pattern: string): string {
  const glob = pattern.slice(0, -1).includes("/") ? pattern.replace(/^\//, "") : `**/${pattern.replace(/^\/$/, "*")}`;
  if (glob.endsWith("/")) return `${glob}*/**`;
  return pattern.endsWith("/*") && !pattern.includes("**") ? glob : `${glob}/**`;
}

/** The owners of a path: those of the last rule that matches it. */
export function parseCodeowners(text: string): (path: string) => string[] {
  const rules = text.split(/\r\n?|\n/).flatMap((line) => {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, "").match(/(?:\\.|\S)+/g) ?? [];
    if (!pattern || /^(!|\^?\[)/.test(pattern)) return [];
    return [{ matches: globMatcher(globOf(pattern)), owners: owners.filter((owner) => owner.includes("@")) }];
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
