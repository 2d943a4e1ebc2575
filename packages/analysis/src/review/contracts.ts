import { type Caveat, type Graph, listSome, type SymbolRow, unique } from "@codereach/model";
import { reviewRulesOf } from "./language-rules.js";

// Rows of an older release have no contract. What is unknown is never taken for a difference.

export const isRequired = ({ contract }: SymbolRow): boolean => contract?.required === true;

export const resultsDiffer = (a: SymbolRow, b: SymbolRow): boolean =>
  a.contract !== null && b.contract !== null && a.contract.result !== b.contract.result;

/** Whether callers get something else back. A result that is only now written down may be what it always was. */
export function givesOtherResult(before: SymbolRow, after: SymbolRow): boolean {
  if (before.modifiers.includes("async") !== after.modifiers.includes("async")) return true;
  if (!resultsDiffer(before, after) || before.contract?.result === "") return false;
  return after.contract?.result !== "" || reviewRulesOf(after.path).resultsAreAlwaysWritten === true;
}

/** Says that some of the rows behind an answer have no contract, unless the answer's view says so already. */
export function oldRowCaveats({ view }: Graph, symbols: readonly SymbolRow[]): Caveat[] {
  const repos = unique(symbols.filter(({ contract }) => contract === null).map(({ repo }) => repo)).sort();
  if (repos.length === 0 || view.caveats.some(({ code }) => code === "OLD_INDEX")) return [];
  const message = `An older release indexed ${listSome(repos)}, and did not record results, visibility or required members. Changes to those may be missed. Run \`codereach index\` there.`;
  return [{ code: "OLD_INDEX", message }];
}
