import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Graph } from "@codereach/model";
import { context, type SemanticSearch } from "@codereach/retrieval";
import { createEmbeddings } from "@codereach/retrieval/embeddings/embeddings";
import { baselinesOf } from "./retrieval/baselines.js";
import { type Corpus, git, openCorpus } from "./retrieval/corpus.js";
import { fitFiles, fitPassages, type Sets } from "./retrieval/fit.js";
import { type Issue, measureIssues } from "./retrieval/issues.js";
import { BUDGETS, bundleSelection, type Figures, measure, REPORTED, tableOf } from "./retrieval/measure.js";
import { mineTasks } from "./retrieval/mine.js";
import { plotOf } from "./retrieval/plot.js";
import { type LabelledQuery, measureQueries } from "./retrieval/queries.js";
import { median, readRows, type Task } from "./retrieval/tasks.js";

export const usage = `retrieval CHECKOUTS [--tasks FILE]... [--model NAME [--url URL]] [--plot FILE.svg] [--home DIR]
  retrieval CHECKOUTS [--queries FILE]... [--issues FILE]... [--home DIR]
  retrieval mine CHECKOUTS NAME@COMMIT... [--home DIR] > TASKS.jsonl
  retrieval fit CHECKOUTS --tasks FILE... [--queries FILE]... [--ablate] [--write questions|reports|files]... [--model NAME [--url URL]] [--home DIR]`;

const REFERENCE_TASKS = fileURLToPath(new URL("../data/retrieval-reference.jsonl", import.meta.url));

type TaskSets = Sets<Task>;

const setsOf = <Row>(files: readonly string[] = []): Sets<Row> =>
  files.map((file) => [basename(file, ".jsonl"), readRows<Row>(file)]);

function printFigures(name: string, count: number, figures: ReadonlyMap<string, number>): void {
  console.log(`${name} (${count}): ${[...figures].map(([key, value]) => `${key}=${value.toFixed(3)}`).join(" ")}`);
}

async function embedded(corpus: Corpus, sets: TaskSets, model: string, url?: string): Promise<SemanticSearch> {
  const embeddings = createEmbeddings(
    corpus.store,
    url
      ? { kind: "endpoint", model, url, apiKey: process.env.CODEREACH_EMBEDDING_MODEL_KEY }
      : { kind: "local", model, cacheFolder: join(corpus.home, "models") },
  );
  const graphs = new Set<Graph>();
  for (const task of sets.flatMap(([, tasks]) => tasks)) graphs.add(await corpus.graph(task));
  for (const graph of graphs) {
    const [repo] = graph.repos;
    const sent = await embeddings.update(graph, repo);
    if (sent > 0) console.error(`Embedded ${sent} passages of ${repo}`);
  }
  return embeddings.search;
}

async function warmLatency(corpus: Corpus, tasks: readonly Task[]): Promise<number> {
  const times: number[] = [];
  for (const { task, ...version } of tasks) {
    const graph = await corpus.graph(version);
    const start = performance.now();
    await context(graph, { task, budget: 2000 });
    times.push(performance.now() - start);
  }
  return median(times);
}

async function report(corpus: Corpus, [name, tasks]: TaskSets[number], semantic?: SemanticSearch, plot?: string) {
  const budgets = plot ? BUDGETS : REPORTED;
  const graphOf = (task: Task) => corpus.graph(task);
  const baselines = new Map<string, Awaited<ReturnType<typeof baselinesOf>>>();
  for (const task of tasks)
    if (!baselines.has(task.repo)) baselines.set(task.repo, await baselinesOf(await graphOf(task)));

  const results = new Map<string, Figures>();
  for (const method of Object.keys(baselines.get(tasks[0].repo)!)) {
    results.set(method, await measure(tasks, async ({ repo, task }) => baselines.get(repo)![method](task), budgets));
  }
  const product = (search?: SemanticSearch) =>
    measure(tasks, async (task) => bundleSelection(await graphOf(task), task.task, search), budgets);
  results.set("codereach", await product());
  if (semantic) results.set("codereach with embeddings", await product(semantic));

  console.log(`\n${name}: ${tasks.length} tasks on ${[...baselines.keys()].join(", ")}\n\n${tableOf(results)}\n`);
  console.log(`Median time for a warm bundle of 2,000 tokens: ${(await warmLatency(corpus, tasks)).toFixed(1)} ms`);
  if (plot) writeFileSync(plot, plotOf(results, `Recall of the declarations that ${tasks.length} tasks need`));
}

export async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      tasks: { ...text, multiple: true },
      queries: { ...text, multiple: true },
      issues: { ...text, multiple: true },
      model: text,
      url: text,
      plot: text,
      home: text,
      ablate: { type: "boolean" },
      write: { ...text, multiple: true },
    },
  });
  const action = ["mine", "fit"].includes(positionals[0]) ? positionals.shift() : "measure";
  const [folder, ...names] = positionals;
  if (!folder) throw new Error(`Usage: npm run bench -- ${usage}`);
  const corpus = openCorpus(folder, values.home);
  try {
    if (action === "mine") {
      for (const [repo, base] of names.map((name) => name.split("@"))) {
        if (!base) throw new Error(`Write ${repo}@COMMIT, with the commit whose later history is to be mined.`);
        const commit = git(join(folder, repo), "rev-parse", base).trim();
        const tasks = await mineTasks(await corpus.graph({ repo, commit }), join(folder, repo), repo);
        for (const task of tasks) console.log(JSON.stringify(task));
      }
      return;
    }
    const [queries, issues] = [setsOf<LabelledQuery>(values.queries), setsOf<Issue>(values.issues)];
    const sets = setsOf<Task>(values.tasks ?? (values.queries || values.issues ? [] : [REFERENCE_TASKS]));
    const semantic = values.model ? await embedded(corpus, sets, values.model, values.url) : undefined;
    if (action === "fit") {
      return await (values.queries
        ? fitFiles(corpus, queries, sets, values)
        : fitPassages(corpus, sets, { semantic }, values));
    }
    for (const set of sets) await report(corpus, set, semantic, set === sets[0] ? values.plot : undefined);
    for (const [name, rows] of queries) printFigures(name, rows.length, await measureQueries(corpus, rows));
    for (const [name, rows] of issues) printFigures(name, rows.length, await measureIssues(corpus, rows));
  } finally {
    await corpus.close();
  }
}
