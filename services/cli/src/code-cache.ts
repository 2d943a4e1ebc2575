import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

/** V8's own check cannot tell all builds of Node apart, and bytecode for another may crash it. */
const BUILD = `${process.version}-${process.platform}-${process.arch}`;

export const cacheFileOf = (chunk: string): string => join(dirname(chunk), "bytecode", `${basename(chunk)}-${BUILD}`);

/** A CommonJS chunk as a function. V8 compiles the source if it has no use for the cache. */
export const scriptOf = (chunk: string, cachedData?: Buffer): Script =>
  new Script(`(function (exports, require, module, __filename) {${readFileSync(chunk, "utf8")}\n})`, {
    filename: chunk,
    cachedData,
  });
