import { append, unique } from "@codereach/model";
import { context, type SearchHit, search } from "@codereach/retrieval";
import type { Corpus } from "./corpus.js";
import { type Gold, mean, recallOf, type Task } from "./tasks.js";

/** A report, asked of the code before its fix. `files` also has those in which the fix changes no function. */
export interface Issue extends Task {
  files?: string[];
}

/** The hit is the function or a part of it. A class around it does not count. */
const points = (hit: SearchHit, gold: Gold): boolean =>
  hit.path === gold.file &&
  gold.startLine <= hit.endLine &&
  hit.endLine <= gold.endLine &&
  (hit.startLine + hit.endLine >= 2 * gold.startLine || hit.symbol?.name === gold.name.split(".").at(-1));

/** How often an answer leads to all that a fix changed, and how much of that it shows. */
export async function measureIssues(corpus: Corpus, issues: readonly Issue[]): Promise<Map<string, number>> {
  const scores = new Map<string, number[]>();
  for (const issue of issues) {
    const { task, gold, files = gold.map(({ file }) => file) } = issue;
    const graph = await corpus.graph(issue);
    const [small, large] = [await context(graph, { task, budget: 2000 }), await context(graph, { task, budget: 8000 })];
    const shown = unique(large.slices.map(({ path }) => path));
    for (const most of [1, 5]) {
      append(scores, `file@${most}`, Number(files.every((file) => shown.slice(0, most).includes(file))));
    }
    if (gold.length === 0) continue;
    const hits = (await search(graph, { query: task })).hits.slice(0, 10);
    append(scores, "function@10", Number(gold.every((wanted) => hits.some((hit) => points(hit, wanted)))));
    append(scores, "recall@2000", recallOf(issue, small.slices));
    append(scores, "recall@8000", recallOf(issue, large.slices));
  }
  return new Map([...scores].map(([name, values]) => [name, mean(values)]));
}
