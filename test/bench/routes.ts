import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { codereach, installation, withScratchFolder } from "./support/command.js";
import { demand, median, milliseconds, printHead, printRow, timed } from "./support/figures.js";
import { query, withGateway } from "./support/service.js";

export const usage = "routes [--routes N]   the time of questions in a view of 50,000 routes, beside one of 1,000";

const ROUTES_A_SERVICE = 1000;
const ROUTES_A_FILE = 50;
const REPEATS = 3;

const USES = "list: uses(first: 100) { totalCount }";
const QUESTIONS: [title: string, selection: string, count: number][] = [
  ["`callers` of a URL", `callers(target: "GET /api/v1/things7/42", within: ["*"]) { ${USES} }`, 1],
  ["`impact` of a handler", 'impact(target: "show7") { list: dependents(first: 100) { totalCount } }', 2],
  ["`callers` of a catch-all route", `callers(target: "anything0", within: ["*"]) { ${USES} }`, 0],
  [
    "`endpoints` of one service",
    'endpoints(repo: "service0") { list: endpoints { totalCount nodes { callers { totalCount } } } }',
    ROUTES_A_SERVICE + 1,
  ],
  ["`services` of one service", 'services(repo: "service0") { list: unmatched { totalCount } }', 0],
  ["`endpoints` of all, filtered", 'endpoints(match: "/things7/") { list: endpoints { totalCount } }', 1],
  ["`services` of all", "services { list: unmatched { totalCount } }", 0],
];

/** A service's routes share a prefix with all others, and each has one client. */
function writeService(folder: string, service: number): void {
  mkdirSync(folder, { recursive: true });
  const catchAll = `@app.get("/<path:rest>")\ndef anything${service}(rest): pass\n`;
  writeFileSync(join(folder, "app.py"), `from flask import Flask\napp = Flask(__name__)\n${catchAll}`);
  for (let start = 0; start < ROUTES_A_SERVICE; start += ROUTES_A_FILE) {
    const numbers = Array.from({ length: ROUTES_A_FILE }, (_, at) => service * ROUTES_A_SERVICE + start + at);
    const routes = numbers.map((n) => `@app.get("/api/v1/things${n}/<id>")\ndef show${n}(id): pass\n`);
    const clients = numbers.map((n) => `export const load${n} = (id) => fetch(\`/api/v1/things${n}/\${id}\`);\n`);
    writeFileSync(join(folder, `routes${start}.py`), `from app import app\n${routes.join("")}`);
    writeFileSync(join(folder, `client${start}.js`), clients.join(""));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { routes: { type: "string", default: "50000" } } });
  const services = Math.ceil(Number(values.routes) / ROUTES_A_SERVICE);
  await withScratchFolder(async (folder) => {
    const env = installation(join(folder, "home"));
    const columns: string[][] = [];
    for (let service = 0; service < services; service++) {
      writeService(join(folder, `service${service}`), service);
      await codereach(env, "index", join(folder, `service${service}`));
      if (service > 0 && service < services - 1) continue;
      const times: string[] = [];
      await withGateway(env, async (gateway) => {
        for (const [title, selection, count] of QUESTIONS) {
          const ask = () => timed(() => query(gateway, `{ answer: ${selection} }`, {}));
          const [, { answer }] = await ask();
          demand(answer.list?.totalCount === count, `${title} finds ${count}, not ${answer.list?.totalCount}`);
          const again: number[] = [];
          while (again.length < REPEATS) again.push((await ask())[0]);
          times.push(milliseconds(median(again)));
        }
      });
      columns.push(times);
    }
    const sizes = [...new Set([1, services])].map((count) => (count * ROUTES_A_SERVICE).toLocaleString("en"));
    printHead("Question", ...sizes.map((size) => `${size} routes`));
    for (const [index, [title]] of QUESTIONS.entries()) printRow(title, ...columns.map((times) => times[index]));
  });
}
