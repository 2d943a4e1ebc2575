import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { DEFINITIONS } from "../linked-languages.js";
import { createParser, type Extracted } from "./parse.js";

async function serve(): Promise<void> {
  const definition = DEFINITIONS.find(({ id }) => id === workerData);
  if (!definition) throw new Error(`No language is called ${workerData}.`);
  const parse = createParser(await definition.loadExtractor());

  for await (const [texts] of parentPort ? on(parentPort, "message") : []) {
    const results: Extracted[] = [];
    for (const text of texts as string[]) {
      results.push(parse(text));
      // Native trees are freed only between turns of the event loop.
      await setImmediate();
    }
    parentPort?.postMessage(results);
  }
}

// A failure reaches the parent as the thread's error.
void serve();
