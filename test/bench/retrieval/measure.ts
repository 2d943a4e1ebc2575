import type { Graph } from "@codereach/model";
import { bundleRanking, countTokens, type SemanticSearch } from "@codereach/retrieval";
import { parseQuery } from "@codereach/retrieval/ranking/query";
import { rank } from "@codereach/retrieval/ranking/rank";
import type { Selection } from "./baselines.js";
import { goldShareOf, mean, median, recallOf, type Task } from "./tasks.js";

export const BUDGETS = [250, 500, 1000, 2000, 4000, 8000, 16000];
export const REPORTED = [500, 2000, 8000];

/** Budgets a quarter apart, among which the least that gives full recall is sought. */
const LADDER = Array.from({ length: 42 }, (_, step) => Math.round(100 * 1.25 ** step));

export interface Figures {
  /** By budget. */
  recall: Map<number, number>;
  /** At 2,000 tokens. */
  goldShare: number;
  /** The median over tasks; infinite when most never reach it. */
  tokensToFullRecall: number;
}

export type Method = (task: Task) => Promise<Selection>;

/** The product, ranked once for all budgets. An answer over its budget ends the run. */
export async function bundleSelection(graph: Graph, task: string, semantic?: SemanticSearch): Promise<Selection> {
  const ranking = await rank(graph, parseQuery(task), { semantic });
  if (ranking.caveats.length > 0) throw new Error(ranking.caveats[0].message);
  return async (budget) => {
    const { text, slices } = await bundleRanking(graph, ranking, { budget });
    if ((await countTokens(text)) > budget) throw new Error(`Over a budget of ${budget}: ${task}`);
    return slices;
  };
}

async function tokensToFullRecall(task: Task, select: Selection): Promise<number> {
  let [low, high] = [0, LADDER.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (recallOf(task, await select(LADDER[middle])) === 1) high = middle;
    else low = middle + 1;
  }
  return LADDER[low] ?? Number.POSITIVE_INFINITY;
}

export async function measure(tasks: readonly Task[], method: Method, budgets: readonly number[]): Promise<Figures> {
  const recalls = new Map(budgets.map((budget): [number, number[]] => [budget, []]));
  const shares: number[] = [];
  const needed: number[] = [];
  for (const task of tasks) {
    const select = await method(task);
    for (const [budget, values] of recalls) {
      const shown = await select(budget);
      values.push(recallOf(task, shown));
      if (budget === 2000) shares.push(goldShareOf(task, shown));
    }
    needed.push(await tokensToFullRecall(task, select));
  }
  const recall = new Map([...recalls].map(([budget, values]) => [budget, mean(values)]));
  return { recall, goldShare: mean(shares), tokensToFullRecall: median(needed) };
}

export function tableOf(results: ReadonlyMap<string, Figures>): string {
  const number = (value: number): string => (Number.isFinite(value) ? value.toLocaleString("en-US") : "never");
  const head = [
    "Method",
    ...REPORTED.map((budget) => `Recall at ${number(budget)}`),
    "Gold share",
    "Tokens to full recall",
  ];
  const rows = [...results].map(([name, { recall, goldShare, tokensToFullRecall }]) => [
    name,
    ...REPORTED.map((budget) => recall.get(budget)!.toFixed(3)),
    `${(100 * goldShare).toFixed(1)}%`,
    number(tokensToFullRecall),
  ]);
  return [head, head.map((_, column) => (column ? "--:" : "---")), ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}
