import { type FileRef, fileId, type Graph, groupBy, unique } from "@codereach/model";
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

/** GitLab's heading, with the number of approvals that it asks for, before the section's default owners. */
const SECTION = /^\s*\^?\[([^\]]+)\](?:\[\d+\])?(?=\s|$)/;

interface Rule {
  section: string;
  matches(path: string): boolean;
  excludes: boolean;
  owners: string[];
}

/** The owners of a path: in each section, those of the last rule that matches it, unless the section excludes it. */
export function parseCodeowners(text: string): (path: string) => string[] {
  const rules: Rule[] = [];
  let section = { name: "", owners: [] as string[] };
  for (const line of text.split(/\r\n?|\n/)) {
    const name = SECTION.exec(line)?.[1];
    const [pattern, ...words] =
      line
        .replace(SECTION, "[]")
        .replace(/(^|\s)#.*/, "")
        .match(/(?:\\.|\S)+/g) ?? [];
    const owners = words.filter((owner) => owner.includes("@"));
    if (name) section = { name: name.toLowerCase(), owners };
    else if (pattern && pattern !== "!") {
      rules.push({
        section: section.name,
        matches: globMatcher(globOf(pattern.replace(/^!/, ""))),
        excludes: pattern.startsWith("!"),
        owners: owners.length > 0 ? owners : section.owners,
      });
    }
  }
  return (path) => {
    const bySection = groupBy(
      rules.filter((rule) => rule.matches(path)),
      (rule) => rule.section,
    );
    const deciding = [...bySection.values()].filter((matching) => !matching.some((rule) => rule.excludes));
    return unique(deciding.flatMap((matching) => matching.at(-1)?.owners ?? []));
  };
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
