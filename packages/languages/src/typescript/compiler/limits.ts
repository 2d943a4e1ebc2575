import { createContext, Script } from "node:vm";
import type { FileProblem } from "@codereach/model";

/** Far above what any ordinary file needs on a busy machine, since a result that depends on time is not repeatable. */
export const PARSE_LIMIT_MS = 60_000;
export const CHECK_LIMIT_MS = 180_000;

const context = createContext({});
const script = new Script("work()");

/** The compiler never yields, so only the engine itself can stop it. The work's state is unusable afterwards. */
export function withTimeLimit<T>(milliseconds: number, work: () => T): T {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds, displayErrors: false });
  } finally {
    context.work = undefined;
  }
}

export const isTimeout = (error: unknown): boolean =>
  (error as { code?: unknown } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";

export function limitProblem(error: unknown, stage: "parser" | "type checker", loss: string): FileProblem {
  let cause = `The ${stage} failed (${String(error).split("\n")[0]})`;
  if (isTimeout(error)) cause = `The ${stage} ran out of time`;
  else if (/call stack/i.test(cause)) cause = `The code nests too deeply for the ${stage}`;
  return { code: "PARSER_LIMIT", message: `${cause}, so ${loss}.` };
}
