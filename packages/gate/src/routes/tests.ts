import { findDependents, lookUpFiles, type Scope, unprovenUses } from "@codereach/analysis";
import { Rows } from "@codereach/analysis/review/rows";
import { testCommands } from "@codereach/analysis/review/tests/commands";
import { planTests } from "@codereach/analysis/review/tests/plan";
import { type Caveat, counted, fileOfEdge, type Graph, listSome, type SymbolRow, unique } from "@codereach/model";
import { testsText } from "@codereach/reports/review/text";
import { grep } from "@codereach/retrieval";
import { narrowed } from "../request-area.js";
import { isMiss, MISS, type Serve } from "../route-context.js";
import { parsePhrase } from "../terms.js";
import { filesListing, labelOf, namedForTopic, shortCommandLines } from "../test-lists.js";
import { about } from "./graph.js";

/** Of more tests than this, their files say more than the first few names. */
const MAX_TESTS_NAMED = 40;

export async function testsReaching({ graph, reach }: Scope, symbol: SymbolRow, rows = new Rows(graph)) {
  await rows.load([symbol.id]);
  return planTests(rows, [{ symbol }], new Set(reach.repos));
}

/** Where a test for a symbol would belong. */
async function testsOfNeighbours(graph: Graph, symbol: SymbolRow): Promise<string> {
  const neighbours = await graph.reader.symbolsIn([symbol]);
  const { dependents } = await findDependents(graph, neighbours, { depth: 2, possible: "none" });
  const files = unique(dependents.flatMap(({ role, symbol: it }) => (role === "TEST" ? it.path : [])));
  return files.length > 0 ? ` The rest of its file is tested in ${listSome(files)}.` : "";
}

/** That no test was found is no proof, and the answer says where one may hide. */
async function whyNone({ graph }: Scope, symbol: SymbolRow): Promise<Caveat> {
  const { dependents } = await findDependents(graph, [symbol], { depth: 3, possible: "none" });
  const helpers = dependents.flatMap(({ role, symbol: it }) =>
    role === "TEST" ? `${it.name} (${it.path}:${it.nameLine})` : [],
  );
  if (helpers.length > 0) {
    const message = `Test code reaches it, though as no test of a known runner: ${listSome(helpers, 6)}.`;
    return { code: "POSSIBLE_USES", message };
  }
  const users = dependents.map((it) => it.symbol).filter(({ overloads }) => overloads.length > 0);
  const { uses } = await unprovenUses(graph, users, ["CALLS"]);
  const fileAt = await lookUpFiles(
    graph,
    uses.map(({ edge }) => fileOfEdge(edge)),
  );
  const inTests = uses.filter(({ edge }) => fileAt(fileOfEdge(edge)).role === "TEST");
  if (inTests.length === 0) {
    const message = "A test that starts the program, or reaches it through reflection, is not seen.";
    return { code: "NO_USES", message: message + (await testsOfNeighbours(graph, symbol)) };
  }
  // A test that also spells the name of the class is the likelier to mean this one.
  const stem = symbol.qualifiedName.split(".")[0] ?? "";
  const paths = unique(inTests.map(({ edge }) => fileOfEdge(edge).path));
  const likeliest = [...paths.filter((path) => path.includes(stem)), ...paths.filter((path) => !path.includes(stem))];
  const names = unique(inTests.flatMap(({ symbols }) => symbols.map(({ qualifiedName }) => qualifiedName)));
  const message = `Tests may reach it through ${listSome(names)}, by calls that could not be resolved: ${listSome(likeliest)}.`;
  return { code: "POSSIBLE_USES", message };
}

/** Whether tests have a word, and none of those tests is among the given ones. */
async function isOnlyInOtherTests({ results }: Scope, word: string, tests: readonly { path: string }[]) {
  const { matches, complete } = await grep(results, { pattern: word, ignoreCase: true });
  const fileAt = await lookUpFiles(results, new Set(matches.map(({ file }) => file)));
  const spelling = new Set(matches.flatMap(({ file }) => (fileAt(file).role === "TEST" ? file.path : [])));
  return complete && spelling.size > 0 && !tests.some(({ path }) => spelling.has(path));
}

const reaching: Serve = (asking, reading) =>
  about("plan", async (scope, symbol, { area }, isNamed) => {
    // A class of tests is where to look, and not what is tested.
    if (symbol.kind === "CLASS" && (await lookUpFiles(scope.graph, [symbol]))(symbol).role === "TEST") return null;
    const rows = new Rows(scope.graph);
    const all = await testsReaching(scope, symbol, rows);
    // A plain word is then a topic of those tests, and the name of this symbol by chance.
    if (!isNamed && all.tests.length > 0 && (await isOnlyInOtherTests(scope, symbol.name, all.tests))) return null;
    // "Which tests" is no limit on an answer that has nothing else.
    const limit = area && !/^ in tests?$/.test(area.label) ? area : undefined;
    const { kept, heading } = narrowed(all.tests, "test", ({ path }) => [path, "TEST"], { area: limit });
    const { commands } = limit ? await testCommands(rows, kept) : all;
    const caveats = all.tests.length > 0 ? all.caveats : [await whyNone(scope, symbol), ...all.caveats];
    const mayBeTested = all.tests.length === 0 && caveats[0]?.code === "POSSIBLE_USES";
    const finding = mayBeTested ? "Tests may reach" : `${heading}${counted(kept.length, "test")} can reach`;
    const head = `${finding} ${labelOf(symbol)}`;
    const first = namedForTopic(kept, reading.subject, symbol);
    if (kept.length > MAX_TESTS_NAMED) {
      const lines = await shortCommandLines(rows, kept, commands, asking.budget / 2);
      return { ...filesListing(head, kept, first, lines), caveats, isNarrowed: true };
    }
    const tests = unique([...first, ...kept]);
    const render = (count: number): string => {
      const plan = { tests, commands: count < tests.length ? [] : commands };
      return [head, ...testsText(symbol.repo, plan, { limit: count })].filter(Boolean).join("\n");
    };
    return { total: tests.length, caveats, isNarrowed: true, isDoubtful: mayBeTested, render };
  })(asking, reading);

/** A plain word that is only a field or a variable is a topic, whose tests a search finds. */
export const tests: Serve = async (asking, reading) => {
  const served = await reaching(asking, reading);
  if (isMiss(served) || !served.subject || parsePhrase(reading.subject).terms.some(({ marked }) => marked))
    return served;
  const [symbol] = await asking.scope.graph.reader.symbols([served.subject]);
  return symbol?.kind === "FIELD" || symbol?.kind === "VARIABLE" ? MISS : served;
};
