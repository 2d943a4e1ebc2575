import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createProgram } from "../../services/cli/src/program.js";
import { commands } from "../../services/cli/src/questions/index.js";
import { Product } from "../support/product.js";
import { git, newRepo, parseProject } from "../support/projects.js";

const SHOP = parseProject(`
  //- package.json
  { "name": "shop", "dependencies": { "left-pad": "^1.3.0" } }
  //- src/core/price.ts
  import pad from "left-pad";
  import { Cart } from "../web/cart";
  export interface Priced { total(): number }
  /** Rounds. */
  export function round(n: number) { return pad(n, Cart.name); }
  function forgotten() {}
  //- src/web/cart.ts
  import { type Priced, round } from "../core/price";
  export class Cart implements Priced {
    total() { return round(1); } // \u001b[2J
  }
  export const checkout = (item: Priced) => item.total();
  //- src/web/cart.test.ts
  import { round } from "../core/price";
  test("rounds down", () => { round(2); });
`);
const SPOKES = Array.from({ length: 1200 }, (_, i) => `export const spoke${i} = () => hub();\n`).join("");

const product = new Product();
let cwd: string;
beforeAll(async () => {
  cwd = newRepo({ ...SHOP, "many.ts": `export function hub() {}\n${SPOKES}` });
  await product.cli(["index"], { cwd });
});

test("impact explains each dependent, production first", async () => {
  expect(await product.cli(["impact", "round"], { cwd })).toBe(`function round  src/core/price.ts:5
3 dependents, at 3 sites in 2 files; 1 in tests

Production, depth 1
Cart.total
  src/web/cart.ts:3  total() { return round(1); } // \u001b[2J

Production, depth 2
checkout  via Cart.total  [dispatch]
  src/web/cart.ts:5  export const checkout = (item: Priced) => item.total();

Tests, depth 1
rounds down
  src/web/cart.test.ts:2  test("rounds down", () => { round(2); });
From app at ${git(cwd, "rev-parse", "--short=7", "HEAD")}.
`);
});

const ANSWERS = [
  ["symbol round", "4\t/** Rounds. */\n5\texport function round"],
  ["callers Cart.total", "item.total();  [through Priced.total]"],
  ["callees Cart", "→ round  src/core/price.ts:5"],
  ["references Priced", "src/web/cart.ts:2  export class Cart implements Priced {"],
  ["call-path checkout round", "checkout reaches round in 2 steps"],
  ["supertypes Cart", "interface Priced  src/core/price.ts:3"],
  ["subtypes Priced --mermaid", 'n1 -->|"implements"| n0'],
  ["implementations Priced.total", "method Cart.total  src/web/cart.ts:3"],
  ["imports src/web/cart.ts", "src/web/cart.ts:1 → src/core/price.ts"],
  ["importers src/core", "src/core is imported at 2 places"],
  ["tree src", "    price.ts  Priced, round"],
  ["outline cart.ts", "  3 total()"],
  ["deps src --by file", "src/core/price.ts → src/web/cart.ts (1)"],
  ["cycles", "2 files import each other"],
  ["unused", "src/core/price.ts:6  function forgotten"],
  ["endpoints --method get", "0 endpoints"],
  ["services --uncalled", "No endpoint lacks a caller."],
  ["overview", "Where to start reading"],
  ["owners round", "No CODEOWNERS rule names an owner."],
  ["hotspots", "src/core/price.ts  1 commit"],
  ["repo-deps", "0 dependencies between repositories"],
  ["package-uses left-pad --ecosystem Npm", "required by package.json  ^1.3.0"],
  ["export calls", '{"file":"src/web/cart.ts","line":3,"name":"round","toRepo":"app"'],
];

test.each(ANSWERS)("codereach %s", async (line, expected) => {
  expect(await product.cli(line.split(" "), { cwd })).toContain(expected);
});

test("every question is tried above", () => {
  const tried = ["impact", ...ANSWERS.map(([line]) => line.split(" ")[0])];
  expect(commands.map((command) => command.name()).sort()).toEqual(tried.sort());
});

test("each command says what it does", () => {
  expect(createProgram().commands.filter((command) => command.description() === "")).toEqual([]);
});

test("a gateway gives the same answers", async () => {
  const { url } = await product.serve();
  for (const line of [["impact", "round"], ["impact", "hub", "--all"], ["cycles"]]) {
    expect(await product.cli([...line, "--server", url, "--repo", "app"])).toBe(await product.cli(line, { cwd }));
  }
});

test("a path is read from the folder that one stands in", async () => {
  const { symbol } = await product.json(["symbol", "../core/price.ts:5"], { cwd: join(cwd, "src/web") });
  expect(symbol.target.id).toBe("app:src/core/price.ts#round");
});

test("an unknown or ambiguous name gives candidates and status 2", async () => {
  const unknown = await product.run(["impact", "ruond"], { cwd });
  expect(unknown).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^error: .*price.ts#round/s) });
  const { status, stdout } = await product.run(["callers", "total", "--json"], { cwd });
  expect([status, JSON.parse(stdout).callers.candidates.length]).toEqual([2, 2]);
});

test.each([
  "impact",
  "impact round --depth x",
  "tree nowhere",
  "cycles --mermaid --limit 2",
  "review --pr 3",
  "review --json --format html",
  "no-such-command",
])("%s is wrong use", async (line) => {
  const { status, stdout, stderr } = await product.run(line.split(" "), { cwd });
  expect([status, stdout, stderr.startsWith("error: ")]).toEqual([2, "", true]);
});

test("a long list says how to get the rest", async () => {
  const start = await product.cli(["callers", "hub", "--limit", "2"], { cwd });
  const [, cursor] = /Showing 2 of 1,200\. .* --after (\S+)/.exec(start)!;
  const { callers } = await product.json(["callers", "hub", "--after", cursor, "--all"], { cwd });
  expect([callers.uses.nodes.length, callers.uses.nodes[0].from.qualifiedName]).toEqual([1198, "spoke2"]);
  const chart = await product.run(["impact", "hub", "--mermaid"], { cwd });
  expect(chart).toMatchObject({
    stdout: expect.stringContaining("more links"),
    stderr: expect.stringMatching(/^From/),
  });
});

test("with colour, indexed text cannot control the terminal", async () => {
  const stdout = await product.cli(["callers", "round"], { cwd, env: { FORCE_COLOR: "1", NO_COLOR: "" } });
  expect(stdout).toContain("\u001b[36msrc/web/cart.ts:3");
  expect(stdout).toContain("// \\u001b[2J");
});

test("a reader that leaves early is no failure", async () => {
  const running = product.start(["export", "graph"], { cwd });
  running.child.stdout!.once("data", () => running.child.stdout!.destroy());
  expect(await running.ended).toMatchObject({ status: 0, stderr: "" });
});

test("services names the services of a Compose file", async () => {
  const shop = newRepo(
    {
      "compose.yaml": "services:\n  stock:\n    build: ./a\n  web:\n    build: ./b\n",
      "a/app.py": 'from flask import Flask\napp = Flask(__name__)\n@app.get("/health")\ndef health(): pass\n',
      "b/main.py": 'import requests\nrequests.get("http://stock/health")\n',
    },
    "composed",
  );
  expect(await product.cli(["services"], { cwd: shop })).toContain("web\n  → stock  HTTP  GET /health");
});
