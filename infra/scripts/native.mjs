// Compiles those parts of the native parser whose prebuilt binary does not load here. Tests and benchmarks want them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const { dependencies } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** @type {string[]} */
const missing = [];
for (const name of Object.keys(dependencies).filter((each) => each.startsWith("tree-sitter"))) {
  await import(name).catch(() => missing.push(name));
}

if (missing.length > 0) {
  console.error(`Compiling ${missing.join(" and ")}, since no prebuilt binary loads here.`);
  const { status } = spawnSync(`npm rebuild --ignore-scripts=false ${missing.join(" ")}`, {
    cwd,
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { JOBS: "max", ...process.env },
  });
  // The product works without it, and so do all tests but the native parser's own.
  if (status !== 0) console.error("That needs Python 3, make and a C++20 compiler. WebAssembly is used instead.");
}
