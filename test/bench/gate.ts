import { join } from "node:path";
import { parseArgs } from "node:util";
import { INTENT_OF_ROUTE, INTENTS, readingsOf } from "@codereach/gate";
import { groupBy, unique } from "@codereach/model";
import { crossValidate, logisticRegression, nearestCentroid } from "./gate/classifiers.js";
import { withInstallation } from "./gate/installation.js";
import { accepts, type Labelled } from "./gate/requests.js";
import { mean, readRows } from "./retrieval/tasks.js";

export const usage = "gate CHECKOUTS [--requests FILE] [--misses] [--home DIR]";

interface Answer {
  intent: string;
  decidedBy: string;
  rule: string | null;
  text: string;
  slices: unknown[];
}

const ASK = `query ($request: String!, $repo: String) {
  ask(request: $request, repo: $repo) { intent decidedBy rule text slices { path } } }`;

function scores(rows: readonly Labelled[], served: readonly string[]): string {
  const counted = rows.map((row, index) => (accepts(row, served[index]) ? row.intent : served[index]));
  const f1 = INTENTS.map((intent) => {
    const right = rows.filter((row, index) => row.intent === intent && counted[index] === intent).length;
    const all = rows.filter((row) => row.intent === intent).length + counted.filter((it) => it === intent).length;
    return all === 0 ? 1 : (2 * right) / all;
  });
  const share = (holds: (row: Labelled, index: number) => boolean) => rows.filter(holds).length / rows.length;
  const figures = [share((row, i) => accepts(row, served[i])), share((row, i) => row.intent === served[i]), mean(f1)];
  return figures.map((figure) => figure.toFixed(3)).join(" | ");
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { requests: { type: "string" }, misses: { type: "boolean" }, home: { type: "string" } },
  });
  if (positionals.length !== 1) throw new Error(`Usage: ${usage}`);
  const file = values.requests ?? new URL("../data/gate.jsonl", import.meta.url);
  const rows = readRows<Labelled>(file);

  const answers: Answer[] = [];
  await withInstallation(values.home, async ({ index, query }) => {
    for (const repo of unique(rows.map((row) => row.repo))) await index(join(positionals[0], repo), repo);
    for (const { request, repo } of rows) answers.push((await query<{ ask: Answer }>(ASK, { request, repo })).ask);
  });
  const served = answers.map(({ intent, text, slices }) =>
    (["SYMBOL", "SEMANTIC"].includes(intent) ? slices.length === 0 : !text.trim()) ? `an empty ${intent}` : intent,
  );
  const byRules = rows.map(({ request }) => INTENT_OF_ROUTE[readingsOf(request).next().value?.routes[0] ?? "bundle"]);

  console.log(`${rows.length} requests\n\n| Method | Accuracy | Strict | Macro-F1 |\n|---|--:|--:|--:|`);
  console.log(`| Rules alone | ${scores(rows, byRules)} |`);
  console.log(`| Rules with probes | ${scores(rows, served)} |`);
  console.log(`| TF-IDF, nearest centroid | ${scores(rows, crossValidate(nearestCentroid, rows))} |`);
  console.log(`| TF-IDF, logistic regression | ${scores(rows, crossValidate(logisticRegression, rows))} |`);
  const tiers = [...groupBy(answers, ({ decidedBy }) => decidedBy)];
  console.log(
    `\nSettled by: ${tiers.map(([tier, own]) => `${tier} ${((100 * own.length) / rows.length).toFixed(1)}%`).join(", ")}`,
  );
  for (const [index, row] of values.misses ? rows.entries() : []) {
    if (accepts(row, served[index])) continue;
    console.log(`${row.intent} served as ${served[index]} (${answers[index].rule}): ${JSON.stringify(row.request)}`);
  }
}
