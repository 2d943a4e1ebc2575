import { readFileSync, writeFileSync } from "node:fs";
import { fileSignalsOf } from "@codereach/retrieval/ranking/file-signals";
import { parseQuery } from "@codereach/retrieval/ranking/query";
import { type Ranked, type RankOptions, rank } from "@codereach/retrieval/ranking/rank";
import { FILE_WEIGHTS, passageWeights } from "@codereach/retrieval/ranking/weights";
import type { Corpus } from "./corpus.js";
import type { LabelledQuery } from "./queries.js";
import { type Example, type ExampleSet, fit, lossOf } from "./softmax.js";
import { linesShown, type Task } from "./tasks.js";

export type Sets<Row> = [name: string, rows: Row[]][];
const KINDS = ["questions", "reports"] as const;
type Kind = (typeof KINDS)[number];
type Weights = Record<string, number>;

interface Flags {
  ablate?: boolean;
  /** The tables whose weights are replaced in the source. */
  write?: string[];
}

/** Too few tasks show these signals, and none has a test or a document as gold. So they are set by judgement. */
const FIXED = "valueNamed fileNamed lookedUp unwanted askedFor semantic acronym reexports".split(" ");
/** Passages that rank below this have too little chance to move a weight. */
const ROWS = 100;
const STEPS_OF_A_REFIT = 30;
const WEIGHTS = new URL("../../../packages/retrieval/src/ranking/weights.ts", import.meta.url);

const rowOf = (signals: Weights, weights: Weights): Float64Array =>
  Float64Array.from(Object.keys(weights), (name) => signals[name]);

async function passageExample(corpus: Corpus, task: Task, options: RankOptions): Promise<Example> {
  const query = parseQuery(task.task);
  const { ranked } = await rank(await corpus.graph(task), query, options);
  const isGold = ({ passage: { file, startLine, endLine } }: Ranked): boolean =>
    task.gold.some((it) => linesShown(it, [{ path: file.path, startLine, endLine }]) > (it.endLine - it.startLine) / 2);
  const kept = ranked.filter((hit, index) => index < ROWS || isGold(hit));
  return {
    rows: kept.map(({ signals }) => rowOf(signals, passageWeights(query))),
    gold: kept.flatMap((hit, index) => (isGold(hit) ? index : [])),
  };
}

async function fileExample(corpus: Corpus, row: Task | LabelledQuery): Promise<Example> {
  const [text, wanted] = "task" in row ? [row.task, row.gold] : [row.query, row.relevant];
  const query = parseQuery(text);
  const files = [...fileSignalsOf(query, await rank(await corpus.graph(row), query, {}))];
  return {
    rows: files.map(([, signals]) => rowOf(signals, FILE_WEIGHTS)),
    gold: files.flatMap(([{ path }], index) => (wanted.some(({ file }) => file === path) ? index : [])),
  };
}

async function examplesOf<Row>(sets: Sets<Row>, exampleOf: (row: Row) => Promise<Example>): Promise<ExampleSet[]> {
  const found: ExampleSet[] = [];
  for (const [name, rows] of sets) {
    const all: Example[] = [];
    for (const row of rows) all.push(await exampleOf(row));
    const examples = all.filter(({ gold }) => gold.length > 0);
    if (examples.length > 0) found.push({ name, examples });
  }
  return found;
}

/** Puts fitted values in place of one column of the table of passages, or of the table of files. */
function writeWeights(fitted: Weights, column?: number): void {
  const source = readFileSync(WEIGHTS, "utf8").replace(/^ {2}(\w+): (\[.*\]|[-\d.]+),$/gm, (line, name, text) => {
    const old: number | number[] = JSON.parse(text);
    if (!(name in fitted) || Array.isArray(old) === (column === undefined)) return line;
    return `  ${name}: ${Array.isArray(old) ? `[${old.with(column!, fitted[name]).join(", ")}]` : fitted[name]},`;
  });
  writeFileSync(WEIGHTS, source);
}

/** Prints the weights that fit best, and with `ablate` how much each set's loss rises without each signal. */
function printFit(title: string, sets: ExampleSet[], current: Weights, free: string[], ablate = false): Weights {
  const names = Object.keys(current);
  const moving = (without?: string) => names.map((name) => free.includes(name) && name !== without);
  const weights = fit(sets, rowOf(current, current), moving());
  const losses = sets.map(({ examples }) => lossOf(examples, weights));
  const line = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  line(title, "Weight", ...sets.map(({ name, examples }) => `${name} (${examples.length})`));
  line("Loss", "", ...losses.map((loss) => loss.toFixed(3)));
  for (const [column, name] of names.entries()) {
    const without = ablate && free.includes(name) && fit(sets, weights.with(column, 0), moving(name), STEPS_OF_A_REFIT);
    const rises = sets.map(({ examples }, at) => (without ? (lossOf(examples, without) - losses[at]).toFixed(3) : ""));
    line(name, weights[column].toFixed(2), ...rises);
  }
  console.log();
  return Object.fromEntries(names.map((name, column) => [name, Number(weights[column].toFixed(2))]));
}

/** A signal of weight zero stays out. To try one, give it any other weight. */
const freeOf = (weights: Weights): string[] =>
  Object.keys(weights).filter((name) => weights[name] !== 0 && !FIXED.includes(name));

const kindOf = ({ task }: Task): Kind => (parseQuery(task).isReport ? "reports" : "questions");

const only = (sets: Sets<Task>, kind: Kind): Sets<Task> =>
  sets.map(([name, tasks]) => [`${name}, ${kind}`, tasks.filter((task) => kindOf(task) === kind)]);

/** With embeddings only their own weight is fitted, so that the others stay right without them. */
export async function fitPassages(corpus: Corpus, sets: Sets<Task>, options: RankOptions, flags: Flags) {
  for (const [column, kind] of KINDS.entries()) {
    const own = await examplesOf(only(sets, kind), (task) => passageExample(corpus, task, options));
    if (own.length === 0) continue;
    const weights = passageWeights({ isReport: kind === "reports" });
    const free = options.semantic ? ["semantic"] : freeOf(weights);
    const fitted = printFit(kind, own, weights, free, flags.ablate);
    if (flags.write?.includes(kind)) writeWeights(fitted, column);
  }
}

export async function fitFiles(corpus: Corpus, queries: Sets<LabelledQuery>, tasks: Sets<Task>, flags: Flags) {
  const sets = [...queries, ...only(tasks, "questions")];
  const examples = await examplesOf<Task | LabelledQuery>(sets, (row) => fileExample(corpus, row));
  const fitted = printFit("files", examples, FILE_WEIGHTS, freeOf(FILE_WEIGHTS), flags.ablate);
  if (flags.write?.includes("files")) writeWeights(fitted);
}
