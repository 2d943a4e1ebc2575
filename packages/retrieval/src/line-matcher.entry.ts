import { parentPort } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import type { LineToMatch } from "./slow-lines.js";
import { type TextPattern, textPattern } from "./text-pattern.js";

const compiled = new LRUCache<string, TextPattern>({ max: 4, memoMethod: (key) => textPattern(JSON.parse(key)) });

parentPort?.on("message", ({ options, line }: LineToMatch) => {
  parentPort?.postMessage(compiled.memo(JSON.stringify(options)).find(line));
});
