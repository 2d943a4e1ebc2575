import { setImmediate as nextTurn } from "node:timers/promises";
import { FAMILIES } from "@codereach/languages";

/** Loads the grammars and the compiler ahead of a first job. A signal is heard between two languages. */
export async function loadAnalysers(signal?: AbortSignal): Promise<void> {
  // The compiler takes longest, so it comes last.
  for (const family of FAMILIES.toReversed()) {
    await nextTurn();
    if (signal?.aborted) return;
    await (await family.createAnalyser()).close();
  }
}
