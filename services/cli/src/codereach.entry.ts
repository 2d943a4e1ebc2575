#!/usr/bin/env node
// Starts the command from the bytecode that the build left, since compiling it would take a quarter of a query's time.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { cacheFileOf, scriptOf } from "./code-cache.js";

const requireOutside = createRequire(import.meta.url);
const chunks = new Map<string, { exports: unknown }>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return requireOutside(name);
  let chunk = chunks.get(name);
  if (chunk) return chunk.exports;
  chunk = { exports: {} };
  chunks.set(name, chunk);
  try {
    const file = fileURLToPath(new URL(name, import.meta.url));
    const cache = cacheFileOf(file);
    const run = scriptOf(file, existsSync(cache) ? readFileSync(cache) : undefined).runInThisContext();
    run(chunk.exports, load, chunk, file);
  } catch (error) {
    chunks.delete(name);
    throw error;
  }
  return chunk.exports;
}

load("./command.js");
