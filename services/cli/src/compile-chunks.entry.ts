// The last step of the build: writes the bytecode of each chunk, for this Node.
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { cacheFileOf, scriptOf } from "./code-cache.js";

/** Larger chunks are libraries of which little runs, so loading all their bytecode would cost more than it saves. */
const MAX_BYTES = 500_000;

const folder = fileURLToPath(new URL(".", import.meta.url));
for (const name of readdirSync(folder)) {
  const chunk = join(folder, name);
  if (!name.endsWith(".js") || name === "codereach.js" || statSync(chunk).size > MAX_BYTES) continue;
  // Every function is compiled, and the flag is put back because a cache is only used under the flags that it names.
  setFlagsFromString("--no-lazy");
  const script = scriptOf(chunk);
  setFlagsFromString("--lazy");
  const cache = cacheFileOf(chunk);
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(`${cache}.draft`, script.createCachedData());
  renameSync(`${cache}.draft`, cache);
}
