import { on } from "node:events";
import { parentPort } from "node:worker_threads";
import { declarationsIn } from "../analyser.js";

async function serve(): Promise<void> {
  for await (const [files] of parentPort ? on(parentPort, "message") : []) {
    parentPort?.postMessage(await declarationsIn(files));
  }
}

// A failure reaches the parent as the thread's error.
void serve();
