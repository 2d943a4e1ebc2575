import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import type { CoveredTest } from "./coverage.js";

/** Builds each package's tests once with coverage, and runs every test in a process of its own. `skip` matches `FILE#NAME`. */
export function goCoverage(root: string, scratch: string, skip?: RegExp): CoveredTest[] {
  const go = (...args: string[]) => execFileSync("go", args, { cwd: root, encoding: "utf8" }).trim();
  const module = go("list", "-m");
  const [binary, profile] = [join(scratch, "package.test"), join(scratch, "cover.out")];
  const tests: CoveredTest[] = [];
  const format = "{{.Dir}}{{range .TestGoFiles}}|{{.}}{{end}}{{range .XTestGoFiles}}|{{.}}{{end}}";
  for (const [folder, ...files] of go("list", "-f", format, "./...")
    .split("\n")
    .map((line) => line.split("|"))) {
    if (files.length === 0) continue;
    go("test", "-c", "-vet=off", "-cover", "-coverpkg=./...", "-o", binary, folder);
    const blocksOf = (pattern: string): string[] => {
      rmSync(profile, { force: true });
      spawnSync(binary, [`-test.run=${pattern}`, `-test.coverprofile=${profile}`, "-test.timeout=30s"], {
        cwd: folder,
      });
      const lines = existsSync(profile) ? readFileSync(profile, "utf8") : "";
      return [...lines.matchAll(/^(.+):(\d+)\.\d+,\S+ \d+ [1-9]\d*$/gm)].map(
        ([, file, line]) => `${file.slice(module.length + 1)}:${line}`,
      );
    };
    // What runs when the package loads runs for every test, and tells nothing about any.
    const onLoad = new Set(blocksOf("^$"));
    for (const file of files) {
      const text = readFileSync(join(folder, file), "utf8");
      for (const { 1: name, index } of text.matchAll(/^func (Test\w*)\(\w+ \*testing\.T\)/gm)) {
        if (skip?.test(`${file}#${name}`)) continue;
        const ran = blocksOf(`^${name}$`).filter((block) => !onLoad.has(block));
        tests.push({
          path: relative(root, join(folder, file)),
          name,
          line: text.slice(0, index).split("\n").length,
          ran,
        });
      }
    }
  }
  return tests;
}
