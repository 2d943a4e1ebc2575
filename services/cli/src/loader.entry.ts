// Loads code from the bytecode that the build left, since compiling it would take a quarter of a query's time.
// The build makes `load` the `require` of every other entry.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { scriptOf, storedBytecodeOf } from "./bytecode.js";

interface Module {
  exports: unknown;
}

const requireOutside = createRequire(import.meta.url);
const chunks = new Map<string, Module>();

function run(module: Module, file: string, bytecode: Buffer | undefined, require: (name: string) => unknown): void {
  scriptOf(file, bytecode).runInThisContext()(module.exports, require, module, file, dirname(file));
}

// A library outside the bundle may have bytecode too.
const compile = requireOutside.extensions[".js"];
requireOutside.extensions[".js"] = (module, file) => {
  const bytecode = storedBytecodeOf(file);
  return bytecode ? run(module, file, bytecode, createRequire(file)) : compile(module, file);
};

export function load(name: string): unknown {
  if (!name.startsWith("./")) return requireOutside(name);
  let chunk = chunks.get(name);
  if (chunk) return chunk.exports;
  chunk = { exports: {} };
  chunks.set(name, chunk);
  try {
    const file = fileURLToPath(new URL(name, import.meta.url));
    run(chunk, file, storedBytecodeOf(file), load);
  } catch (error) {
    chunks.delete(name);
    throw error;
  }
  return chunk.exports;
}
