import { type Caveat, counted, groupBy, listSome, type SymbolId } from "@codereach/model";
import type { TestCommand, TestPlan } from "../result.js";
import type { Rows } from "../rows.js";
import { testCommands } from "./commands.js";
import type { UntracedFile } from "./inputs.js";
import { type Seed, selectTests, testsUnder } from "./selection.js";
import { MAX_VISITS } from "./steps.js";

/** The tests of some repositories that reach the seeds, and how to run them. */
export async function planTests(
  rows: Rows,
  seeds: readonly Seed[],
  repos: ReadonlySet<string>,
  untraced: readonly UntracedFile[] = [],
): Promise<TestPlan & { suiteCommands: TestCommand[]; tested: Set<SymbolId>; caveats: Caveat[] }> {
  const selection = await selectTests(rows, seeds);
  const selected = new Map(selection.tests.map((test) => [test.symbol.id, test]));
  const unknown: string[] = [];
  for (const [folder, files] of groupBy(untraced, (file) => file.folder)) {
    const paths = files.map(({ path }) => path);
    const reason = `It lies in the package of ${listSome(paths, 1)}, whose reach is unknown.`;
    const all = await testsUnder(rows, files[0]?.repo ?? "", folder, reason);
    for (const test of all) if (!selected.has(test.symbol.id)) selected.set(test.symbol.id, test);
    if (all.length > 0) unknown.push(...paths);
  }
  const tests = [...selected.values()].filter(({ repo }) => repos.has(repo));
  const { commands, suiteCommands, caveats } = await testCommands(rows, tests);
  if (unknown.length > 0) {
    const message = `What depends on ${listSome(unknown)} could not be worked out, so all tests of the same package are selected.`;
    caveats.push({ code: "UNKNOWN_REACH", message });
  }
  if (!selection.testsAreExact) {
    const message = `The search for tests stopped after ${counted(MAX_VISITS, "symbol")}. Run the whole suite.`;
    caveats.push({ code: "TRUNCATED", message });
  }
  return { ...selection, tests, commands, suiteCommands, caveats };
}
