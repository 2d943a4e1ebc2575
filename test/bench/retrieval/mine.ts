import { fileId, type Graph, type Lines, unique } from "@codereach/model";
import { type Passage, passagesOf } from "@codereach/retrieval/passages";
import { git } from "./corpus.js";
import type { Gold, Task } from "./tasks.js";

const MOST = { changedLines: 200, changedFiles: 8, gold: 3, goldLines: 200, prose: 2000, testLines: 25, tasks: 150 };
const LEAST_WORDS = 4;
const CHORE =
  /\b(?:typos?|lint\w*|reformat\w*|style|docs?|docstrings?|javadoc|comments?|rename\w*|refactor\w*|clean ?up|bump|release|merge|revert|chore|typing|type (?:hints?|annotations?)|mypy|clippy|spelling|simplif\w*|unused|tests?)\b/i;
const TRAILER = /^(?:[\w-]+-(?:by|id|sha)|closes|fixes|resolves|references|pull-request)\b.*$|^[-*] .*$/gim;
const NO_CODE = /^\s*(?:$|\/\/|\/\*|\*|#)/;
const CALLABLE = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR"]);

interface Commit {
  id: string;
  subject: string;
  body: string;
  paths: string[];
}

/** `count` lines from `line` on are replaced. With a count of 0, `added` follows that line. */
interface Hunk {
  line: number;
  count: number;
  added: string[];
}

function smallCommits(checkout: string, range: string): Commit[] {
  const format = "--format=%x01%H%x00%s%x00%b%x00";
  const log = git(checkout, "log", "--reverse", "--no-merges", "--no-renames", "--numstat", format, range);
  return log
    .split("\x01")
    .slice(1)
    .flatMap((entry) => {
      const [id, title, body, stats] = entry.split("\0");
      const files = stats
        .trim()
        .split("\n")
        .map((line) => line.split("\t"));
      const changed = files.reduce((sum, [added, removed]) => sum + (Number(added) + Number(removed) || 0), 0);
      const subject = title.replace(/^\w+(?:\([^)]*\))?!?: /, "").replace(/\s*\(?#\d+\)?/g, "");
      const small = files.length <= MOST.changedFiles && changed <= MOST.changedLines;
      const tells = !CHORE.test(title) && subject.split(" ").length >= LEAST_WORDS;
      return small && tells ? { id, subject, body, paths: files.flatMap(([, , path]) => path ?? []) } : [];
    });
}

function hunksOf(checkout: string, from: string, to: string, path: string): Hunk[] {
  return git(checkout, "diff", "-U0", from, to, "--", path)
    .split(/^@@ -/m)
    .slice(1)
    .map((hunk) => {
      const [, line, count = "1"] = /^(\d+)(?:,(\d+))?/.exec(hunk)!;
      const added = [...hunk.matchAll(/^\+(.*)/gm)].map(([, text]) => text);
      return { line: Number(line), count: Number(count), added };
    });
}

/** Where a line stands after these hunks, unless one of them replaces it. */
function lineAfter(hunks: readonly Hunk[], wanted: number): number | undefined {
  const above = hunks.filter(({ line, count }) => (count === 0 ? line < wanted : line <= wanted));
  if (above.some(({ line, count }) => wanted < line + count)) return undefined;
  return above.reduce((line, { count, added }) => line + added.length - count, wanted);
}

/** The functions that hunks change, or undefined if they change code that the indexed file does not have yet. */
function changedFunctions(hunks: Hunk[], back: Hunk[], passages: Passage[], lines: Lines): Passage[] | undefined {
  const changed: Passage[] = [];
  for (const { line: first, count, added } of hunks) {
    const line = lineAfter(back, first);
    if (line === undefined) return undefined;
    if ([...added, count > 0 ? lines.line(line) : ""].every((text) => NO_CODE.test(text))) continue;
    const last = count > 0 ? line : line + 1;
    const around = passages.find(({ startLine, endLine }) => startLine <= line && last <= endLine);
    if (around && CALLABLE.has(around.symbol?.kind ?? "")) changed.push(around);
  }
  return unique(changed);
}

/** The longest stretch that a commit adds to a test, which stands in for the example of a bug report. */
function exampleOf(hunks: readonly Hunk[]): string {
  const [longest = []] = hunks.map(({ added }) => added).sort((a, b) => b.length - a.length);
  const code = longest.filter((line) => !NO_CODE.test(line)).slice(1, MOST.testLines);
  return code.length > 1 ? `\`\`\`\n${code.join("\n")}\n\`\`\`` : "";
}

/**
 * Tasks from the history that follows the indexed commit: a small commit's message and test, against the functions that
 * it changes. They are asked of code that has none of the commit in it.
 */
export async function mineTasks(graph: Graph, checkout: string, repo: string): Promise<Task[]> {
  const base = graph.view.repositories[0].snapshot.commit!;
  const files = new Map((await graph.reader.files(graph.repos[0])).map((file) => [file.path, file]));
  const tasks: Task[] = [];
  for (const { id, subject, body, paths } of smallCommits(checkout, `${base}..HEAD`)) {
    if (tasks.length === MOST.tasks) break;
    const withRole = (role: string) => paths.filter((path) => files.get(path)?.role === role);
    const gold: (Gold | undefined)[] = [];
    for (const path of withRole("PRODUCTION")) {
      const file = files.get(path)!;
      const lines = (await graph.texts([file])).get(fileId(file.repo, path));
      if (!lines) continue;
      const passages = passagesOf(await graph.reader.symbolsIn([file]), lines);
      const [hunks, back] = [id, base].map((to) => hunksOf(checkout, `${id}^`, to, path));
      for (const changed of changedFunctions(hunks, back, passages, lines) ?? [undefined]) {
        gold.push(
          changed && { file: path, name: changed.symbol!.name, startLine: changed.startLine, endLine: changed.endLine },
        );
      }
    }
    if (gold.length === 0 || gold.length > MOST.gold) continue;
    if (!gold.every((it): it is Gold => it !== undefined && it.endLine - it.startLine < MOST.goldLines)) continue;
    const example = exampleOf(withRole("TEST").flatMap((path) => hunksOf(checkout, `${id}^`, id, path)));
    const prose = body.replace(TRAILER, "").trim().slice(0, MOST.prose);
    tasks.push({ repo, commit: base, task: [subject, prose, example].filter(Boolean).join("\n\n"), gold });
  }
  return tasks;
}
