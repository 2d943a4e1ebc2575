import { setImmediate as nextTurn } from "node:timers/promises";
import { LANGUAGES } from "@codereach/languages";

/** Loads the grammars and the compiler ahead of a first job. A signal is heard between two languages. */
export async function loadAnalysers(signal?: AbortSignal): Promise<void> {
  // The compiler takes longest, so it comes last.
  for (const language of LANGUAGES.toReversed()) {
    await nextTurn();
    if (signal?.aborted) return;
    await (await language.createAnalyser()).close();
  }
}
