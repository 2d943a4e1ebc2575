import { type Caveat, counted, type SymbolId } from "@codereach/model";
import type { TestPlan } from "../result.js";
import type { Rows } from "../rows.js";
import { testCommands } from "./commands.js";
import { type Seed, selectTests } from "./selection.js";
import { MAX_VISITS } from "./steps.js";

/** The tests of some repositories that reach the seeds, and how to run them. */
export async function planTests(
  rows: Rows,
  seeds: readonly Seed[],
  repos: ReadonlySet<string>,
): Promise<TestPlan & { tested: Set<SymbolId>; caveats: Caveat[] }> {
  const selection = await selectTests(rows, seeds);
  const tests = selection.tests.filter(({ repo }) => repos.has(repo));
  const { commands, caveats } = await testCommands(rows, tests);
  if (!selection.testsAreExact) {
    const message = `The search for tests stopped after ${counted(MAX_VISITS, "symbol")}. Run the whole suite.`;
    caveats.push({ code: "TRUNCATED", message });
  }
  return { ...selection, tests, commands, caveats };
}
