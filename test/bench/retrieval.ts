import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { context, type SemanticSearch } from "@codereach/retrieval";
import { createEmbeddings } from "@codereach/retrieval/embeddings/embeddings";
import { baselinesOf } from "./retrieval/baselines.js";
import { type Corpus, git, openCorpus } from "./retrieval/corpus.js";
import { type Example, examplesOf, FIXED, fit, lossOf, SIGNALS } from "./retrieval/fit.js";
import { BUDGETS, bundleSelection, type Figures, measure, REPORTED, tableOf } from "./retrieval/measure.js";
import { mineTasks } from "./retrieval/mine.js";
import { plotOf } from "./retrieval/plot.js";
import { median, readTasks, type Task } from "./retrieval/tasks.js";

export const usage = `retrieval CHECKOUTS [--tasks FILE]... [--model NAME [--url URL]] [--plot FILE.svg] [--home DIR]
  retrieval mine CHECKOUTS NAME... > TASKS.jsonl
  retrieval fit CHECKOUTS --tasks FILE... [--ablate] [--model NAME [--url URL]] [--home DIR]`;

const REFERENCE_TASKS = new URL("../data/retrieval-reference.jsonl", import.meta.url);

type TaskSets = [name: string, tasks: Task[]][];

async function embedded(corpus: Corpus, sets: TaskSets, model: string, url?: string): Promise<SemanticSearch> {
  const embeddings = createEmbeddings(
    corpus.store,
    url
      ? { kind: "endpoint", model, url, apiKey: process.env.CODEREACH_EMBEDDING_MODEL_KEY }
      : { kind: "local", model, cacheFolder: join(corpus.home, "models") },
  );
  for (const [repo, commit] of new Map(sets.flatMap(([, tasks]) => tasks.map((task) => [task.repo, task.commit])))) {
    const sent = await embeddings.update(await corpus.graph(repo, commit), repo);
    if (sent > 0) console.error(`Embedded ${sent} passages of ${repo}`);
  }
  return embeddings.search;
}

async function warmLatency(corpus: Corpus, tasks: readonly Task[]): Promise<number> {
  const times: number[] = [];
  for (const { repo, commit, task } of tasks) {
    const graph = await corpus.graph(repo, commit);
    const start = performance.now();
    await context(graph, { task, budget: 2000 });
    times.push(performance.now() - start);
  }
  return median(times);
}

async function report(corpus: Corpus, [name, tasks]: TaskSets[number], semantic?: SemanticSearch, plot?: string) {
  const budgets = plot ? BUDGETS : REPORTED;
  const graphOf = (task: Task) => corpus.graph(task.repo, task.commit);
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

/** With embeddings only their own weight is fitted, so that the others stay right without them. */
async function fitWeights(corpus: Corpus, sets: TaskSets, ablate: boolean, semantic?: SemanticSearch): Promise<void> {
  const examples: Example[][] = [];
  for (const [, tasks] of sets) examples.push(await examplesOf(corpus, tasks, { semantic }));
  const free = SIGNALS.filter((signal) => (signal === "semantic") === (semantic !== undefined));
  const weights = fit(examples.flat(), free);
  console.log(weights);
  const losses = examples.map((own) => lossOf(own, weights));
  console.log(`\n| Loss | ${sets.map(([name]) => name).join(" | ")} |\n|---|${"--:|".repeat(sets.length)}`);
  console.log(`| All signals | ${losses.map((loss) => loss.toFixed(3)).join(" | ")} |`);
  for (const signal of ablate ? free.filter((name) => !FIXED.includes(name)) : []) {
    const without = fit(examples.flat(), free, [signal], 30);
    const rises = examples.map((own, index) => (lossOf(own, without) - losses[index]).toFixed(3));
    console.log(`| Rise without ${signal} | ${rises.join(" | ")} |`);
  }
}

export async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      tasks: { ...text, multiple: true },
      model: text,
      url: text,
      plot: text,
      home: text,
      ablate: { type: "boolean" },
    },
  });
  const action = ["mine", "fit"].includes(positionals[0]) ? positionals.shift() : "measure";
  const [folder, ...names] = positionals;
  if (!folder) throw new Error(`Usage: npm run bench -- ${usage}`);
  const corpus = openCorpus(folder, values.home);
  try {
    if (action === "mine") {
      for (const name of names) {
        const graph = await corpus.graph(name, git(join(folder, name), "rev-parse", "HEAD").trim());
        for (const task of await mineTasks(graph, join(folder, name))) console.log(JSON.stringify(task));
      }
      return;
    }
    const sets: TaskSets = values.tasks?.map((file) => [basename(file, ".jsonl"), readTasks(file)]) ?? [
      ["retrieval-reference", readTasks(REFERENCE_TASKS)],
    ];
    const semantic = values.model ? await embedded(corpus, sets, values.model, values.url) : undefined;
    if (action === "fit") await fitWeights(corpus, sets, values.ablate ?? false, semantic);
    else for (const set of sets) await report(corpus, set, semantic, set === sets[0] ? values.plot : undefined);
  } finally {
    await corpus.close();
  }
}
