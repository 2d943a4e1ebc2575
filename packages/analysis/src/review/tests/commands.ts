import {
  batchesOf,
  type Caveat,
  fileId,
  folderOf,
  groupBy,
  type Lines,
  listSome,
  pathBelow,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { subtypesOf } from "../inheritance.js";
import type { AffectedTest, TestCommand, TestRunner } from "../result.js";
import type { Rows } from "../rows.js";
import { type RunnerHome, runnerOf } from "./runners.js";
import { titlesOf } from "./selection.js";
import { isTestCase, sharedSuiteOf } from "./steps.js";

interface TestFile {
  home: RunnerHome;
  /** From the folder that the runner starts in. */
  path: string;
  lines: Lines | undefined;
  /** Each selected test with the suites or classes around it, outermost first. */
  tests: SymbolRow[][];
  /** Every test in it is selected. */
  isWhole: boolean;
}

/** Keeps a command well below what any shell takes. A longer selection falls back to whole files or packages. */
const MAX_FILTER = 6000;
const MAX_FILES = 100;

export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
/** A path that starts with a dash would be read as an option. */
const asPath = (path: string): string => (path.startsWith("-") ? `./${path}` : path);
const fits = (words: string[]): boolean => words.join(" ").length <= MAX_FILTER;

/** Commands that run at least the given tests. */
export async function testCommands(
  rows: Rows,
  tests: readonly AffectedTest[],
): Promise<{ commands: TestCommand[]; caveats: Caveat[] }> {
  const commands: TestCommand[] = [];
  const unknown: string[] = [];
  for (const [repo, inRepo] of groupBy(await withInherited(rows, tests), ({ file }) => file.repo)) {
    const paths = new Set((await rows.listing(repo)).map((file) => file.path));
    const [texts] = await Promise.all([
      rows.graph.texts(inRepo.map(({ file }) => file)),
      rows.loadFiles(inRepo.map(({ file }) => file)),
    ]);
    const files: TestFile[] = [];
    for (const [path, inFile] of groupBy(inRepo, ({ file }) => file.path)) {
      const home = await runnerOf(rows, { repo, path }, paths);
      const selected = new Set(inFile.map(({ titles }) => titles.at(-1)?.id));
      const isWhole =
        inFile.some(({ file }) => file.kind === "FILE") ||
        rows.inFile({ repo, path }).every((symbol) => !isTestCase(symbol) || selected.has(symbol.id));
      const lines = texts.get(fileId(repo, path));
      const tests = inFile.map(({ titles }) => titles);
      if (home) files.push({ home, path: pathBelow(home.directory, path) ?? path, lines, tests, isWhole });
      else unknown.push(path);
    }
    for (const group of groupBy(files, ({ home }) => JSON.stringify(home)).values()) {
      const home = group[0]?.home;
      for (const selection of home ? SELECTORS[home.runner](group, home) : []) {
        if (home) commands.push(commandOf(repo, home, selection));
      }
    }
  }
  const message = `No command is given for ${listSome(unknown)}: no import or manifest names a supported test runner.`;
  return { commands, caveats: unknown.length > 0 ? [{ code: "UNKNOWN_TEST_RUNNER", message }] : [] };
}

/** In Java and Python, a test runs again in every subclass of its class, and never in an abstract one. */
async function withInherited(rows: Rows, tests: readonly AffectedTest[]) {
  const runs: { file: SymbolRow; titles: SymbolRow[] }[] = [];
  for (const [parent, inParent] of groupBy(
    tests.filter(({ symbol }) => !sharedSuiteOf(rows, symbol)),
    ({ symbol }) => symbol.parent,
  )) {
    const owner = rows.symbol(parent);
    const classes = owner?.kind === "CLASS" ? [owner, ...(await subtypesOf(rows, [owner.id], ["EXTENDS"]))] : undefined;
    const runnable = classes?.filter(
      (type) => !type.modifiers.includes("abstract") && !(classes.length > 1 && isPytestMixin(type)),
    );
    for (const { symbol } of inParent) {
      if (!runnable) runs.push({ file: symbol, titles: titlesOf(rows, symbol) });
      for (const type of runnable ?? []) runs.push({ file: type, titles: [...titlesOf(rows, type), symbol] });
    }
  }
  return runs;
}

const isPytestMixin = (type: SymbolRow): boolean =>
  type.path.endsWith(".py") && !type.name.startsWith("Test") && !type.signature.includes("TestCase");

function commandOf(repo: string, { runner, directory, program }: RunnerHome, selection: string[]): TestCommand {
  const args = [...program, ...selection];
  const line = args.map(shellWord).join(" ");
  const command = directory ? `(cd ${shellWord(asPath(directory))} && ${line})` : line;
  return { repo, runner, directory, args, command };
}

/** Whether a title stands in the source as it will be at run time: not a template, nor a pattern for `each`. */
function isPlainTitle({ name, startLine, nameLine, modifiers }: SymbolRow, lines: Lines | undefined): boolean {
  const source = lines?.range(startLine, nameLine + 1) ?? "";
  const isQuoted = ["'", '"', "`"].some((quote) =>
    new RegExp(`${escapeRegExp(quote + name + quote)}\\s*,`).test(source),
  );
  return isQuoted && !modifiers.includes("suite") && !/\$[{\w]|%[\w#$%]|\\|^\s|\s$|\p{Cc}/u.test(name);
}

/** One command for the files that run whole, and one that picks the others' tests by title. */
const byTitle =
  (select: (paths: string[], titles: string[][]) => string[]) =>
  (files: TestFile[]): string[][] => {
    const titlesIn = ({ tests }: TestFile): SymbolRow[] => tests.flatMap((titles) => titles.at(-1) ?? []);
    const canPick = (file: TestFile): boolean =>
      !file.isWhole && titlesIn(file).every((test) => isPlainTitle(test, file.lines));
    const namesIn = (file: TestFile): string[] => titlesIn(file).map(({ name }) => name);
    const picked: TestFile[] = [];
    for (const file of files.filter(canPick).sort((a, b) => a.tests.length - b.tests.length)) {
      if (picked.length < MAX_FILES && fits([...picked, file].flatMap(namesIn))) picked.push(file);
    }
    const whole = files.filter((file) => !picked.includes(file)).map(({ path }) => asPath(path));
    const paths = picked.map(({ path }) => asPath(path)).sort();
    return [...(paths.length > 0 ? [select(paths, picked.map(namesIn))] : []), ...batchesOf(whole, MAX_FILES)];
  };

const anyOf = (names: string[]): string => `(${unique(names).map(escapeRegExp).join("|")})`;
const jestStyle = byTitle((paths, titles) => [...paths, "-t", `(^| )${anyOf(titles.flat())}$`]);

/** Each test as its class's full name, with `$` before a nested one, and its method. */
function javaTests({ tests, lines }: TestFile): { type: string; method: string }[] {
  const inPackage = /^[ \t]*package\s+([\p{L}\p{N}_.]+)\s*;/mu.exec(lines?.text ?? "")?.[1];
  return tests.map((titles) => {
    const names = titles.map(({ name }) => name);
    return { type: (inPackage ? `${inPackage}.` : "") + names.slice(0, -1).join("$"), method: names.at(-1) ?? "" };
  });
}

const SELECTORS: Record<TestRunner, (files: TestFile[], home: RunnerHome) => string[][]> = {
  VITEST: jestStyle,
  JEST: jestStyle,
  // Node 20 runs a subtest only when its parent's name matches too, and a match of the parent runs them all.
  NODE_TEST: (files) =>
    byTitle((paths, titles) => [`--test-name-pattern=^${anyOf(titles.flat())}$`, ...paths])(
      files.map((file) => ({
        ...file,
        isWhole: file.isWhole || file.tests.some((titles) => titles.slice(0, -1).some(isTestCase)),
      })),
    ),
  PYTEST(files) {
    const ids = files.flatMap(({ path, tests, isWhole }) =>
      isWhole ? asPath(path) : tests.map((titles) => [asPath(path), ...titles.map(({ name }) => name)].join("::")),
    );
    return fits(ids)
      ? [ids]
      : [
          ...batchesOf(
            files.map(({ path }) => asPath(path)),
            MAX_FILES,
          ),
        ];
  },
  GO_TEST: (files) =>
    [...groupBy(files, ({ path }) => folderOf(path))].flatMap(([folder, inPackage]) => {
      const tests = inPackage.flatMap((file) => file.tests.flatMap((titles) => titles[0] ?? []));
      const names = unique(tests.map(({ name }) => name));
      // The methods of a suite run under a function of another name.
      const canPick = fits(names) && tests.every((test) => test.kind === "TEST" && test.qualifiedName === test.name);
      return [[folder ? `./${folder}` : ".", ...(canPick ? ["-run", `^${anyOf(names)}$`] : [])]];
    }),
  MAVEN(files, { module }) {
    const types = groupBy(files.flatMap(javaTests), ({ type }) => type);
    const whole = new Set(
      files.filter((file) => file.isWhole).flatMap((file) => javaTests(file).map(({ type }) => type)),
    );
    const exact = [...types].map(([type, tests]) =>
      whole.has(type) ? type : `${type}#${unique(tests.map(({ method }) => method)).join("+")}`,
    );
    const filter = [exact, [...types.keys()]].find(fits);
    const inModule = module ? ["-pl", asPath(module), "-am", "-Dsurefire.failIfNoSpecifiedTests=false"] : [];
    return [["test", ...inModule, ...(filter ? [`-Dtest=${filter.join(",")}`] : [])]];
  },
  GRADLE(files, { module }) {
    const exact = files.flatMap((file) =>
      javaTests(file).map(({ type, method }) => (file.isWhole ? type : `${type}.${method}`)),
    );
    const filter = [unique(exact), unique(files.flatMap(javaTests).map(({ type }) => type))].find(fits) ?? [];
    return [
      [`${module ? `:${module.replaceAll("/", ":")}` : ""}:test`, ...filter.flatMap((test) => ["--tests", test])],
    ];
  },
};
