import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Rows } from "@codereach/analysis/review/rows";
import { selectTests } from "@codereach/analysis/review/tests/selection";
import { createIndexer, DEFAULT_INDEXER_SETTINGS, locateSource } from "@codereach/indexer";
import {
  append,
  enclosingSymbol,
  fileId,
  folderOf,
  Graph,
  groupBy,
  isTestCase,
  pathOfId,
  type SymbolRow,
} from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import type { CoveredTest } from "./test-selection/coverage.js";
import { djangoCoverage } from "./test-selection/django.js";
import { goCoverage } from "./test-selection/go.js";
import { vitestCoverage } from "./test-selection/vitest.js";

export const usage =
  "test-selection CHECKOUT [VITEST FILTER...] [--skip GO TESTS] [--coverage FILE] [--misses N]    selected tests against per-test coverage (Go, Django or Vitest)";

const REPO = "bench";

async function indexed(checkout: string, home: string) {
  const store = openSqliteStore(join(home, "graph.db"));
  const indexer = createIndexer({ store, settings: { ...DEFAULT_INDEXER_SETTINGS, home } });
  await store.register(REPO, (await locateSource(checkout)).source);
  const { generation: snapshot } = await indexer.sync(REPO);
  await indexer.close();
  const pin = { repo: REPO, generation: snapshot.number, overlay: null, snapshot, dirty: false, stalePaths: [] };
  return { store, graph: new Graph(store, { repositories: [pin], caveats: [] }) };
}

/** Runs the tests in a clone of the last commit, which is also what gets indexed. */
function measureCoverage(checkout: string, scratch: string, filters: string[], skip?: string): CoveredTest[] {
  const copy = join(scratch, "copy");
  execFileSync("git", ["clone", "-q", checkout, copy]);
  if (existsSync(join(copy, "go.mod")))
    return goCoverage(copy, scratch, skip === undefined ? undefined : new RegExp(skip));
  if (existsSync(join(copy, "manage.py"))) return djangoCoverage(copy, scratch);
  // Workspace packages are relative links, so a copy of the links keeps them inside the clone.
  execFileSync("cp", ["-Rs", `${realpathSync(join(checkout, "node_modules"))}/`, join(copy, "node_modules")]);
  for (const link of execFileSync("find", ["node_modules/", "-maxdepth", "2", "-type", "l"], {
    cwd: checkout,
    encoding: "utf8",
  }).split("\n")) {
    const target = link && existsSync(join(checkout, link)) ? realpathSync(join(checkout, link)) : "";
    if (!target.startsWith(`${checkout}/`) || target.includes("node_modules")) continue;
    rmSync(join(copy, link));
    symlinkSync(copy + target.slice(checkout.length), join(copy, link));
  }
  return vitestCoverage(copy, scratch, filters);
}

/** For a file, the test files that import it at any distance. Go imports and tests whole packages. */
async function importSelector(
  graph: Graph,
  paths: string[],
): Promise<(path: string) => (test: CoveredTest) => boolean> {
  const unitOf = (path: string) => (path.endsWith(".go") ? `${folderOf(path)}/` : path);
  const importers = new Map<string, string[]>();
  for (const edge of await graph.edgesIn(
    paths.map((path) => ({ repo: REPO, path })),
    { kinds: ["IMPORTS"] },
  )) {
    const isErased = edge.sites.every((site) => site.form === "type");
    const importer = edge.path.endsWith("_test.go") ? `tests of ${unitOf(edge.path)}` : unitOf(edge.path);
    if (edge.resolution === "resolved" && !isErased) append(importers, unitOf(pathOfId(edge.to)), importer);
  }
  return (path) => {
    const reached = new Set([unitOf(path)]);
    for (const unit of reached) for (const importer of importers.get(unit) ?? []) reached.add(importer);
    return (test) => reached.has(unitOf(test.path)) || reached.has(`tests of ${unitOf(test.path)}`);
  };
}

const isFunction = ({ kind, overloads }: SymbolRow) => kind !== "TEST" && kind !== "CLASS" && overloads.length > 0;

async function score(graph: Graph, tests: CoveredTest[], misses: number): Promise<Record<string, string | number>> {
  const rows = new Rows(graph);
  const files = (await rows.listing(REPO)).filter(({ language }) => language);
  const symbols = groupBy(await rows.loadFiles(files), ({ path }) => path);
  const named = groupBy(
    [...symbols.values()].flat().filter(isFunction),
    ({ path, kind, name, parent }) => `${path}#${kind === "CONSTRUCTOR" ? rows.symbol(parent)?.name : name}`,
  );
  const functionAt = (place: string): SymbolRow | undefined => {
    const [, path, line] = /^(.*):(\d+)$/.exec(place) ?? [];
    if (!path) return named.get(place)?.length === 1 ? named.get(place)![0] : undefined;
    return enclosingSymbol((symbols.get(path) ?? []).filter(isFunction), Number(line));
  };
  const ranBy = new Map<SymbolRow, Set<CoveredTest>>();
  for (const test of tests) {
    for (const symbol of test.ran.map(functionAt)) {
      if (symbol && rows.file(symbol)?.role === "PRODUCTION")
        ranBy.set(symbol, (ranBy.get(symbol) ?? new Set()).add(test));
    }
  }
  const declaring = new Map(
    tests.map((test) => {
      const declared = (symbols.get(test.path) ?? []).filter(({ kind }) => kind === "TEST" || kind === "FILE");
      return [test, enclosingSymbol(declared, test.line ?? 1)?.id];
    }),
  );
  const cases = groupBy([...symbols.values()].flat().filter(isTestCase), ({ path }) => path);
  const byImports = await importSelector(
    graph,
    files.map(({ path }) => path),
  );
  const results = [];
  for (const [symbol, ran] of ranBy) {
    const ids = new Set((await selectTests(rows, [{ symbol }])).tests.map((test) => test.symbol.id));
    const count = (isSelected: (test: CoveredTest) => boolean) => ({
      hit: [...ran].filter(isSelected).length,
      size: tests.filter(isSelected).length,
    });
    // A command runs a file whole when all of its cases are selected, and with them those of any shared suite.
    const whole = new Set([...cases].flatMap(([path, all]) => (all.every(({ id }) => ids.has(id)) ? path : [])));
    const isOurs = (test: CoveredTest) =>
      whole.has(test.path) || ids.has(fileId(REPO, test.path)) || ids.has(declaring.get(test) ?? "");
    results.push({
      symbol,
      ran: ran.size,
      ours: count(isOurs),
      imports: count(byImports(symbol.path)),
      missed: [...ran].find((test) => !isOurs(test)),
    });
  }
  const worst = results.filter(({ missed }) => missed).sort((a, b) => b.ran - b.ours.hit - (a.ran - a.ours.hit));
  for (const { symbol, ran, ours, missed } of worst.slice(0, misses)) {
    console.error(
      `${symbol.path} ${symbol.qualifiedName}: ${ours.hit} of ${ran}; missed ${missed!.path} ${missed!.name}`,
    );
  }
  const sum = (of: (result: (typeof results)[number]) => number) =>
    results.reduce((total, result) => total + of(result), 0);
  const share = (part: number, whole: number) => (part / whole).toFixed(3);
  const runs = sum(({ ran }) => ran);
  const choices = results.length * tests.length;
  return {
    tests: tests.length,
    functions: results.length,
    "recall, over all pairs of function and test": share(
      sum(({ ours }) => ours.hit),
      runs,
    ),
    "recall, mean by function": share(
      sum(({ ours, ran }) => ours.hit / ran),
      results.length,
    ),
    "functions with no test missed": share(results.length - worst.length, results.length),
    "share of the suite selected": share(
      sum(({ ours }) => ours.size),
      choices,
    ),
    "share of the suite that ran the function": share(runs, choices),
    "by imports: recall": share(
      sum(({ imports }) => imports.hit),
      runs,
    ),
    "by imports: share of the suite": share(
      sum(({ imports }) => imports.size),
      choices,
    ),
  };
}

export async function run(args: string[]): Promise<void> {
  const options = {
    skip: { type: "string" },
    coverage: { type: "string" },
    misses: { type: "string", default: "0" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length === 0) throw new Error(`Usage: npm run bench -- ${usage}`);
  const checkout = realpathSync(resolve(positionals[0]));
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "codereach-bench-")));
  try {
    const isKept = values.coverage !== undefined && existsSync(values.coverage);
    const tests: CoveredTest[] = isKept
      ? JSON.parse(readFileSync(values.coverage!, "utf8"))
      : measureCoverage(checkout, scratch, positionals.slice(1), values.skip);
    if (tests.length === 0) throw new Error(`No test of ${checkout} ran. Install its dependencies first.`);
    if (values.coverage && !isKept) writeFileSync(values.coverage, JSON.stringify(tests));
    const { store, graph } = await indexed(checkout, scratch);
    const figures = await score(graph, tests, Number(values.misses));
    await store.close();
    console.log(`| ${basename(checkout)} | |\n|---|---|`);
    for (const [name, value] of Object.entries(figures)) console.log(`| ${name} | ${value} |`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
