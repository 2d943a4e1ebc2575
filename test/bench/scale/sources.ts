// The repositories that the benchmarks of scale make for themselves.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { byKeys, groupBy, hashOf } from "@codereach/model";
import { git } from "../support/command.js";

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|java|go)$/;
const NOT_THE_LIBRARY = /^cmd\/|(?:^|\/)(?:vendor|testdata|_\w+)\//;
/** Generated tables declare a constant a line, and lie in a few packages that a small sample could not hold. */
const GENERATED = /^\/\/ Code generated .* DO NOT EDIT/m;
/** A sample may be larger than asked by this share. */
const SLACK = 0.01;
const CALLERS_A_FILE = 100;

function linesOf(folder: string, paths: readonly string[]): number {
  return paths.reduce((sum, path) => sum + readFileSync(join(folder, path), "latin1").split("\n").length - 1, 0);
}

/** The lines of a checkout's regular files in the languages that are analysed. */
export async function sourceLines(checkout: string): Promise<number> {
  const entries = (await git(checkout, "ls-files", "-z", "--stage")).split("\0");
  const regular = entries.filter((entry) => entry.startsWith("100") && SOURCE_FILE.test(entry));
  return linesOf(
    checkout,
    regular.map((entry) => entry.slice(entry.indexOf("\t") + 1)),
  );
}

async function commitAll(folder: string): Promise<string> {
  for (const command of ["init -q", "add -A", "-c gc.auto=0 commit -qm Start"])
    await git(folder, ...command.split(" "));
  return folder;
}

function placeFor(folder: string, path: string): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  return join(folder, path);
}

/** The packages of Go's standard library, with their tests and without generated files, in the order of their paths' hashes. */
export function libraryPackages(): { library: string; packages: { files: string[]; lines: number }[] } {
  const library = join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "src");
  const paths = readdirSync(library, { recursive: true, encoding: "utf8" }).filter(
    (path) =>
      path.endsWith(".go") &&
      !NOT_THE_LIBRARY.test(path) &&
      !GENERATED.test(readFileSync(join(library, path), "latin1")),
  );
  const packages = [...groupBy(paths, dirname)]
    .sort(byKeys(([path]) => hashOf(path)))
    .map(([, files]) => ({ files, lines: linesOf(library, files) }));
  return { library, packages };
}

/** A repository for each size, of whole packages of Go's standard library. Each sample holds the ones before it. */
export async function librarySamples(folder: string, name: string, sizes: readonly number[]): Promise<string[]> {
  const { library, packages } = libraryPackages();
  const left = new Set(packages);
  const taken = ["go.mod"];
  let lines = 0;
  const samples: string[] = [];
  for (const size of sizes) {
    for (const each of left) {
      if (lines >= size || lines + each.lines > size * (1 + SLACK)) continue;
      left.delete(each);
      taken.push(...each.files);
      lines += each.lines;
    }
    if (lines < size) throw new Error(`The library at ${library} gives ${lines} lines, and ${size} were asked for.`);
    const sample = join(folder, `${name}-${size}`);
    for (const path of taken) copyFileSync(join(library, path), placeFor(sample, path));
    samples.push(await commitAll(sample));
  }
  return samples;
}

/** A module in which this many functions call `Hub`. */
export function hubRepository(folder: string, callers: number): Promise<string> {
  const root = join(folder, "hub");
  writeFileSync(placeFor(root, "go.mod"), "module example.com/hub\n");
  writeFileSync(placeFor(root, "core/core.go"), "package core\n\nfunc Hub(n int) int { return n }\n");
  for (let first = 0; first < callers; first += CALLERS_A_FILE) {
    const numbers = Array.from({ length: Math.min(CALLERS_A_FILE, callers - first) }, (_, index) => first + index);
    const functions = numbers.map((number) => `func Use${number}() int { return core.Hub(${number}) }\n`);
    const head = `package users${first}\n\nimport "example.com/hub/core"\n\n`;
    writeFileSync(placeFor(root, `users${first}/users.go`), head + functions.join(""));
  }
  return commitAll(root);
}
