import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { entryUrl, type Pace } from "@codereach/model";
import type { TextPatternOptions } from "./text-pattern.js";

export interface LineToMatch {
  options: TextPatternOptions;
  line: string;
}

type Finder = (question: LineToMatch) => Promise<number>;

const finders = new WeakMap<Pace, Finder>();

function startFinder({ signal }: Pace): Finder {
  signal.throwIfAborted();
  const thread = new Worker(entryUrl("line-matcher"));
  signal.addEventListener("abort", () => void thread.terminate());
  // Replies carry no id, so each question waits for the reply to the one before it.
  let last = Promise.resolve(0);
  return (question) => {
    last = last.then(async () => {
      thread.postMessage(question);
      const [offset] = await once(thread, "message", { signal });
      return offset as number;
    });
    return last;
  };
}

/** A match within one line cannot be interrupted, so a slow one runs on a thread that ends with the request. */
export function findOnThread(
  pace: Pace,
  { pattern, regex, ignoreCase, word }: TextPatternOptions,
  line: string,
): Promise<number> {
  const find = finders.get(pace) ?? startFinder(pace);
  finders.set(pace, find);
  return find({ options: { pattern, regex, ignoreCase, word }, line });
}
