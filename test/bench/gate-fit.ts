import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { INTENT_OF_ROUTE, readingsOf } from "@codereach/gate";
import { accepts, type Labelled, readTasks } from "./gate/requests.js";
import { fitWeights } from "./gate/weights.js";
import { readRows } from "./retrieval/tasks.js";

export const usage = "gate-fit [--misses]";

const FOLDS = 5;
const WEIGHTS = new URL("../../packages/gate/src/wording-weights.json", import.meta.url);

/** Writes the weights of the gate's words, and says how they do on requests that they were not fitted on. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { misses: { type: "boolean" } } });
  const data = (name: string) => new URL(`../data/${name}`, import.meta.url);
  const requests = [
    ...readRows<Labelled>(data("gate.jsonl")),
    ...readRows<Labelled>(data("gate-tuning.jsonl")),
    ...readTasks(data("retrieval-tuning.jsonl")),
  ];
  const lines = Object.entries(fitWeights(requests)).map(
    ([feature, row]) => `  ${JSON.stringify(feature)}: [${row?.join(", ")}]`,
  );
  writeFileSync(WEIGHTS, `{\n${lines.join(",\n")}\n}\n`);

  let right = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fitWeights(requests.filter((_, index) => index % FOLDS !== fold));
    for (const row of requests.filter((_, index) => index % FOLDS === fold)) {
      const reading = readingsOf(row.request, weights).next().value;
      const intent = INTENT_OF_ROUTE[reading?.routes[0] ?? "bundle"];
      if (accepts(row, intent)) right++;
      else if (values.misses) console.log(`${row.intent} read as ${intent} (${reading?.rule}): ${row.request}`);
    }
  }
  const accuracy = (right / requests.length).toFixed(3);
  console.log(`${lines.length} features from ${requests.length} requests; accuracy ${accuracy} under cross-validation`);
}
