import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { DEFINITIONS } from "../registry.js";
import { type Extracted, loadParser } from "./parse.js";

async function serve(): Promise<void> {
  const { languages, withFacts } = workerData as { languages: string[]; withFacts?: boolean };
  const definitions = DEFINITIONS.flat().filter(({ profile }) => languages.includes(profile.id));
  const parse = await loadParser(definitions);

  for await (const [texts] of parentPort ? on(parentPort, "message") : []) {
    const results: Extracted[] = [];
    for (const text of texts as string[]) {
      results.push(parse(text, withFacts));
      // Native trees are freed only between turns of the event loop.
      await setImmediate();
    }
    parentPort?.postMessage(results);
  }
}

// A failure reaches the parent as the thread's error.
void serve();
