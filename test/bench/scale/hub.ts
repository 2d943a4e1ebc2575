import { codereach } from "../support/command.js";
import { demand, median, milliseconds, printHead, printRow, timed } from "../support/figures.js";
import { query, withGateway } from "../support/service.js";
import type { Deployment } from "./deployments.js";
import { ASK, QUERIES } from "./queries.js";

const REPEATS = 3;

const QUESTIONS = [
  ["`impact`", QUERIES.impact, "Hub"],
  ["`callers`", QUERIES.callers, "Hub"],
  ['`ask "what breaks if I change Hub"`', ASK, "what breaks if I change Hub"],
  ['`ask "who calls Hub"`', ASK, "who calls Hub"],
];

type Row = (string | number)[];

/** Each question goes to a new gateway, which has only been asked the same of a function that nothing calls. */
export async function timeHub(deployment: Deployment, folder: string): Promise<Row[]> {
  const { title } = deployment;
  const env = deployment.install("hub");
  console.error(`${title}: hub`);
  await deployment.withWorkers(env, () => codereach(env, "index", folder));
  const rows: Row[] = [];
  for (const [question, text, target] of QUESTIONS) {
    await withGateway(env, async (gateway) => {
      await query(gateway, text, { target: target.replace("Hub", "Use0") });
      const ask = () => timed(() => query(gateway, text, { target }));
      const [first, { answer }] = await ask();
      const again: number[] = [];
      while (again.length < REPEATS) again.push((await ask())[0]);
      const isCut = answer.caveats.some(({ code }) => code === "TRUNCATED") && !answer.list?.totalIsExact;
      const size = `${(JSON.stringify(answer).length / 1000).toFixed(1)} kB`;
      rows.push([question, title, milliseconds(first), milliseconds(median(again)), size, isCut ? "yes" : "NO"]);
      demand(isCut, `on ${title}, ${question} says that it is cut`);
    });
  }
  return rows;
}

export function printHub(rows: readonly Row[]): void {
  printHead("Question", "Store", "First", "Again", "Answer", "Says that it is cut");
  for (const row of rows) printRow(...row);
}
