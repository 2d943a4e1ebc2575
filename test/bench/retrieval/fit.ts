import { parseQuery } from "@codereach/retrieval/ranking/query";
import { type Ranked, type RankOptions, rank } from "@codereach/retrieval/ranking/rank";
import { type Signal, type Signals, WEIGHTS } from "@codereach/retrieval/ranking/weights";
import type { Corpus } from "./corpus.js";
import { linesShown, type Task } from "./tasks.js";

export const SIGNALS = Object.keys(WEIGHTS) as Signal[];

/** Too few tasks are look-ups by name, and none has a test or a document as gold. So these are set by judgement. */
export const FIXED: readonly Signal[] = ["valueNamed", "fileNamed", "framed", "lookedUp", "unwanted", "askedFor"];
const STEPS = 150;
/** Passages that rank below this have too little chance to move a weight. */
const ROWS = 120;
const STEP_SIZE = 0.1;
const DECAY = 0.002;

/** The signals of every passage that was ranked for one task, and which of them are gold. */
export interface Example {
  task: Task;
  rows: Float64Array[];
  gold: number[];
  /** Each set of tasks weighs the same, however many it has. */
  weight: number;
}

export async function examplesOf(corpus: Corpus, tasks: readonly Task[], options: RankOptions): Promise<Example[]> {
  const examples: Example[] = [];
  for (const task of tasks) {
    const { ranked } = await rank(await corpus.graph(task.repo, task.commit), parseQuery(task.task), options);
    const isGold = ({ passage: { file, startLine, endLine } }: Ranked): boolean =>
      task.gold.some(
        (it) => linesShown(it, [{ path: file.path, startLine, endLine }]) > (it.endLine - it.startLine) / 2,
      );
    const kept = ranked.filter((hit, index) => index < ROWS || isGold(hit));
    const gold = kept.flatMap((hit, index) => (isGold(hit) ? [index] : []));
    const rows = kept.map(({ signals }) => Float64Array.from(SIGNALS, (name) => signals[name]));
    if (gold.length > 0) examples.push({ task, rows, gold, weight: 1 / tasks.length });
  }
  return examples;
}

function chancesOf({ rows }: Example, weights: Float64Array): Float64Array {
  const chances = new Float64Array(rows.length);
  let total = 0;
  for (let row = 0; row < rows.length; row++) {
    let score = 0;
    for (let column = 0; column < weights.length; column++) score += weights[column] * rows[row][column];
    chances[row] = Math.exp(score);
    total += chances[row];
  }
  return chances.map((chance) => chance / total);
}

/** The mean of minus the log of the chance given to each gold passage. Lower is better. */
export function lossOf(examples: readonly Example[], signals: Signals): number {
  const weights = Float64Array.from(SIGNALS, (name) => signals[name]);
  let loss = 0;
  for (const example of examples) {
    const chances = chancesOf(example, weights);
    for (const index of example.gold) loss -= Math.log(chances[index]) / example.gold.length;
  }
  return loss / examples.length;
}

/** Softmax regression by Adam, from the current weights. Only `free` ones move, and those `without` are zero. */
export function fit(
  examples: readonly Example[],
  free: readonly Signal[],
  without: readonly Signal[] = [],
  steps = STEPS,
): Signals {
  const weights = Float64Array.from(SIGNALS, (name) => (without.includes(name) ? 0 : WEIGHTS[name]));
  const moving = SIGNALS.map((name) => free.includes(name) && !FIXED.includes(name) && !without.includes(name));
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let step = 1; step <= steps; step++) {
    const gradient = weights.map((weight) => DECAY * weight);
    for (const example of examples) {
      const errors = chancesOf(example, weights);
      for (const index of example.gold) errors[index] -= 1 / example.gold.length;
      for (let row = 0; row < errors.length; row++) {
        const error = (errors[row] * example.weight) / total;
        for (let column = 0; column < weights.length; column++) gradient[column] += error * example.rows[row][column];
      }
    }
    for (const [column, slope] of gradient.entries()) {
      drift[column] = 0.9 * drift[column] + 0.1 * slope;
      spread[column] = 0.99 * spread[column] + 0.01 * slope ** 2;
      const move = drift[column] / (1 - 0.9 ** step) / (Math.sqrt(spread[column] / (1 - 0.99 ** step)) + 1e-9);
      if (moving[column]) weights[column] -= STEP_SIZE * (1 - step / steps) * move;
    }
  }
  return Object.fromEntries(SIGNALS.map((name, column) => [name, Number(weights[column].toFixed(2))])) as Signals;
}
