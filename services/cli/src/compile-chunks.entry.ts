// The last step of the build: writes the bytecode of each chunk, and of the libraries that it is given, for this Node.
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { bytecodeFileOf, scriptOf } from "./bytecode.js";

/** Larger chunks are libraries of which little runs, so their functions are left to be compiled when they are called. */
const MAX_EAGER_BYTES = 500_000;
/** Larger ones are data, which bytecode would only repeat. */
const MAX_BYTES = 2_000_000;

function compile(file: string, isEager: boolean): void {
  setFlagsFromString(isEager ? "--no-lazy" : "--lazy");
  const target = bytecodeFileOf(file);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.draft`, scriptOf(file).createCachedData());
  renameSync(`${target}.draft`, target);
}

const folder = fileURLToPath(new URL(".", import.meta.url));
for (const name of readdirSync(folder)) {
  const chunk = join(folder, name);
  const { size } = statSync(chunk);
  if (name.endsWith(".js") && name !== "codereach.js" && size <= MAX_BYTES) compile(chunk, size <= MAX_EAGER_BYTES);
}
for (const library of process.argv.slice(2)) compile(library, true);
