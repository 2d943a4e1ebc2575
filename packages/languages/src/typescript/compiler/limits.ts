import { setImmediate as nextTurn } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { type FileProblem, messageOf } from "@codereach/model";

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

/** Each time limit starts a thread, so small pieces of work share one for this long. */
const SLICE_MS = 20;

/** Yields the result of each item's work. Where that throws or takes too long, `recover` gives the result. */
export async function* eachWithTimeLimit<Item, Result>(
  items: readonly Item[],
  milliseconds: number,
  work: (item: Item) => Result,
  recover: (item: Item, error: unknown) => Result,
): AsyncGenerator<Result> {
  for (let first = 0; first < items.length; ) {
    const results: Result[] = [];
    const next = (): Item | undefined => items[first + results.length];
    const until = performance.now() + SLICE_MS;
    try {
      withTimeLimit(milliseconds, () => {
        do results.push(work(next() as Item));
        while (next() !== undefined && performance.now() < until);
      });
    } catch (error) {
      const failed = next();
      if (failed !== undefined) results.push(recover(failed, error));
    }
    first += results.length;
    for (const result of results) {
      yield result;
      await nextTurn();
    }
  }
}

/** The native compiler did not answer in time. */
export class TimeLimitError extends Error {}

export const isTimeout = (error: unknown): boolean =>
  error instanceof TimeLimitError || (error as { code?: unknown } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";

export function limitProblem(error: unknown, stage: "parser" | "type checker", loss: string): FileProblem {
  let cause = `The ${stage} failed (${messageOf(error).split("\n")[0]})`;
  if (isTimeout(error)) cause = `The ${stage} ran out of time`;
  else if (/call stack/i.test(cause)) cause = `The code nests too deeply for the ${stage}`;
  return { code: "PARSER_LIMIT", message: `${cause}, so ${loss}.` };
}
