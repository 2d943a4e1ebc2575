import { setFlagsFromString } from "node:v8";
import type { Runner } from "@codereach/queue";

/** How much bytecode a function runs before it is optimised. The first is V8's own. */
const BUDGETS = { preview: 67_584, other: 1_000_000 };

/**
 * Readies V8 for each task. Node 20 has no middle tier, and optimises a function in full as soon as it is warm.
 * Linking warms thousands, and compiling them then costs more than it saves, so they must be hotter first.
 * A preview only parses, which keeps few functions busy and takes a quarter less time without that delay.
 */
export function withV8Flags(runner: Runner): Runner {
  if (Number.parseInt(process.versions.v8, 10) !== 11) return runner;
  const set = (budget: number): void => setFlagsFromString(`--interrupt-budget=${budget} --no-turbo-inlining`);
  set(BUDGETS.other);
  return {
    ...runner,
    run(task, options) {
      set(task.kind === "preview" ? BUDGETS.preview : BUDGETS.other);
      return runner.run(task, options);
    },
  };
}
