import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

/** V8's own check cannot tell all builds of Node apart, and bytecode for another may crash it. */
const BUILD = `${process.version}-${process.platform}-${process.arch}`;
const DIST = dirname(fileURLToPath(import.meta.url));
/** Where bytecode has the hash of the flags that it was made under. */
const FLAGS_AT = 12;

/** A library's file is named with its folders, since many libraries have a `loader.js`. */
export function bytecodeFileOf(file: string): string {
  const name = dirname(file) === DIST ? basename(file) : file.split(sep).slice(-3).join("-");
  return join(DIST, "bytecode", `${name}-${BUILD}`);
}

export const storedBytecodeOf = (file: string): Buffer | undefined =>
  existsSync(bytecodeFileOf(file)) ? readFileSync(bytecodeFileOf(file)) : undefined;

/**
 * A CommonJS file as a function. V8 compiles the source if it has no use for the bytecode. It would refuse it as soon as
 * any flag has changed, though those that codereach sets only say when to optimise and to collect.
 */
export function scriptOf(file: string, bytecode?: Buffer): Script {
  if (bytecode && bytecode.length > FLAGS_AT)
    new Script("").createCachedData().copy(bytecode, FLAGS_AT, FLAGS_AT, FLAGS_AT + 4);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData: bytecode });
}
