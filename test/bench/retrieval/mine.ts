import { append, fileId, type Graph, groupBy } from "@codereach/model";
import { passagesOf } from "@codereach/retrieval/passages";
import { git } from "./corpus.js";
import type { Gold, Task } from "./tasks.js";

const RECENT_COMMITS = 1500;
const MOST = { changedLines: 200, changedFiles: 8, gold: 3, goldLines: 120, characters: 400 };
const LEAST_WORDS = 5;
const CHORE =
  /\b(?:typos?|lint\w*|format(?:ting)?|style|docs?|javadoc|comments?|rename\w*|refactor\w*|clean ?up|bump|release|merge|revert|chore|typing|type (?:hints?|annotations?)|mypy|warnings?|spelling|simplif\w*|unused|tests?)\b/i;
const COMMENT = /^\s*(?:$|\/\/|\/\*|\*|#|@|[)\]}]+[,;]?\s*$)/;
const CALLABLE = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR"]);

/** A commit's subject and first paragraph, without tags, numbers and links. */
function taskOf(subject: string, body: string): string {
  const paragraph = body.trim().split(/\n\s*\n/)[0];
  const explains = !/^(?:[*-] |[\w-]+: |(?:fixes|closes|resolves|for) #)/i.test(paragraph);
  return `${subject.replace(/^\w+(?:\([^)]*\))?!?: /, "").replace(/\s*\(#\d+\)/g, "")}${explains && paragraph ? `. ${paragraph}` : ""}`
    .replace(/https?:\S+|(?:fixes |closes )?#\d+/gi, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MOST.characters);
}

function smallCommits(checkout: string): Map<string, string> {
  const log = git(checkout, "log", "--no-merges", `-${RECENT_COMMITS}`, "--numstat", "--format=%x01%H%x00%s%x00%b%x00");
  const tasks = new Map<string, string>();
  for (const [id, subject, body, stats] of log
    .split("\x01")
    .slice(1)
    .map((entry) => entry.split("\0"))) {
    const files = stats
      .trim()
      .split("\n")
      .map((line) => line.split("\t", 2).map(Number));
    const changed = files.flat().reduce((sum, lines) => sum + (lines || 0), 0);
    const task = taskOf(subject, body);
    const small = files.length <= MOST.changedFiles && changed <= MOST.changedLines;
    if (small && !CHORE.test(subject) && task.split(" ").length >= LEAST_WORDS) tasks.set(id, task);
  }
  return tasks;
}

/**
 * Tasks from history: a small commit's message, against the functions in which its lines of code still stand.
 * They are asked of the code as it is now, so the words that a commit added to code, tests and docs are there to find.
 */
export async function mineTasks(graph: Graph, checkout: string): Promise<Task[]> {
  const [{ repo, snapshot }] = graph.view.repositories;
  const messages = smallCommits(checkout);
  const files = (await graph.reader.files(repo)).filter(({ role }) => role === "PRODUCTION");
  const symbols = groupBy(await graph.reader.symbolsIn(files), (symbol) => symbol.path);
  const touched = new Map<string, Gold[]>();
  for (const file of files) {
    const lines = (await graph.readTexts([file])).get(fileId(repo, file.path));
    if (!lines) continue;
    const blamed: string[] = [];
    const blame = git(checkout, "blame", "-w", "--incremental", "HEAD", "--", file.path);
    for (const [, id, line, count] of blame.matchAll(/^([0-9a-f]{40,64}) \d+ (\d+) (\d+)$/gm)) {
      for (let offset = 0; offset < Number(count); offset++) blamed[Number(line) + offset] = id;
    }
    for (const { symbol, startLine, endLine } of passagesOf(symbols.get(file.path) ?? [], lines)) {
      if (!symbol || !CALLABLE.has(symbol.kind)) continue;
      const ids = new Set<string>();
      for (let line = startLine; line <= endLine; line++) if (!COMMENT.test(lines.line(line))) ids.add(blamed[line]);
      for (const id of ids) append(touched, id, { file: file.path, name: symbol.name, startLine, endLine });
    }
  }
  return [...messages].flatMap(([id, task]) => {
    const gold = touched.get(id) ?? [];
    const fair =
      gold.length <= MOST.gold && gold.every(({ startLine, endLine }) => endLine - startLine < MOST.goldLines);
    return gold.length > 0 && fair ? [{ repo, commit: snapshot.commit!, task, gold }] : [];
  });
}
