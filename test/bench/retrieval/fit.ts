import { fileSignalsOf } from "@codereach/retrieval/ranking/file-signals";
import { parseQuery } from "@codereach/retrieval/ranking/query";
import { type Ranked, type RankOptions, rank } from "@codereach/retrieval/ranking/rank";
import { FILE_WEIGHTS, passageWeights } from "@codereach/retrieval/ranking/weights";
import type { Corpus } from "./corpus.js";
import type { LabelledQuery } from "./queries.js";
import { type Example, fit, lossOf } from "./softmax.js";
import { linesShown, type Task } from "./tasks.js";

export type Sets<Row> = [name: string, rows: Row[]][];
type Weights = Record<string, number>;

interface Flags {
  ablate?: boolean;
  near?: boolean;
}

/** Too few tasks show these signals, and none has a test or a document as gold. So they are set by judgement. */
const FIXED = "valueNamed fileNamed framed lookedUp unwanted askedFor semantic acronym reexports".split(" ");
/** Passages that rank below this have too little chance to move a weight. */
const ROWS = 100;
const STEPS_OF_A_REFIT = 30;

const rowOf = (signals: Weights, weights: Weights): Float64Array =>
  Float64Array.from(Object.keys(weights), (name) => signals[name]);

async function passageExample(corpus: Corpus, task: Task, weights: Weights, options: RankOptions): Promise<Example> {
  const { ranked } = await rank(await corpus.graph(task), parseQuery(task.task), options);
  const isGold = ({ passage: { file, startLine, endLine } }: Ranked): boolean =>
    task.gold.some((it) => linesShown(it, [{ path: file.path, startLine, endLine }]) > (it.endLine - it.startLine) / 2);
  const kept = ranked.filter((hit, index) => index < ROWS || isGold(hit));
  return {
    rows: kept.map(({ signals }) => rowOf(signals, weights)),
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

async function examplesOf<Row>(sets: Sets<Row>, exampleOf: (row: Row) => Promise<Example>): Promise<Sets<Example>> {
  const found: Sets<Example> = [];
  for (const [name, rows] of sets) {
    const examples: Example[] = [];
    for (const row of rows) examples.push(await exampleOf(row));
    const useful = examples.filter(({ gold }) => gold.length > 0);
    if (useful.length > 0) found.push([name, useful]);
  }
  return found;
}

/** Prints the weights that fit best, and with `ablate` how much each set's loss rises without each signal. */
function printFit(title: string, sets: Sets<Example>, current: Weights, free: string[], { ablate, near }: Flags): void {
  if (sets.length === 0) return;
  const names = Object.keys(current);
  const examples = sets.map(([, own]) => own);
  const moving = (without?: string) => names.map((name) => free.includes(name) && name !== without);
  const weights = fit(examples, rowOf(current, current), moving(), { near });
  const losses = examples.map((own) => lossOf(own, weights));
  const line = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  line(title, "Weight", ...sets.map(([name, own]) => `${name} (${own.length})`));
  line("Loss", "", ...losses.map((loss) => loss.toFixed(3)));
  for (const [column, name] of names.entries()) {
    const without =
      ablate &&
      free.includes(name) &&
      fit(examples, weights.with(column, 0), moving(name), { near, steps: STEPS_OF_A_REFIT });
    const rises = examples.map((own, index) => (without ? (lossOf(own, without) - losses[index]).toFixed(3) : ""));
    line(name, weights[column].toFixed(2), ...rises);
  }
  console.log();
}

/** A signal of weight zero stays out. To try one, give it any other weight. */
const freeOf = (weights: Weights): string[] =>
  Object.keys(weights).filter((name) => weights[name] !== 0 && !FIXED.includes(name));

const only = (sets: Sets<Task>, isReport: boolean): Sets<Task> =>
  sets.map(([name, tasks]) => [name, tasks.filter(({ task }) => parseQuery(task).isReport === isReport)]);

/** With embeddings only their own weight is fitted, so that the others stay right without them. */
export async function fitPassages(corpus: Corpus, sets: Sets<Task>, options: RankOptions, flags: Flags) {
  for (const isReport of [false, true]) {
    const weights = passageWeights({ isReport });
    const examples = await examplesOf(only(sets, isReport), (task) => passageExample(corpus, task, weights, options));
    const free = options.semantic ? ["semantic"] : freeOf(weights);
    printFit(isReport ? "Reports" : "Questions", examples, weights, free, flags);
  }
}

export async function fitFiles(corpus: Corpus, queries: Sets<LabelledQuery>, tasks: Sets<Task>, flags: Flags) {
  const sets = [...queries, ...only(tasks, false)];
  const examples = await examplesOf<Task | LabelledQuery>(sets, (row) => fileExample(corpus, row));
  printFit("Files", examples, FILE_WEIGHTS, freeOf(FILE_WEIGHTS), flags);
}
