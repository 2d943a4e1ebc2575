import type { AffectedTest, TestCommand } from "@codereach/analysis/review/result";
import type { Rows } from "@codereach/analysis/review/rows";
import { testCommands } from "@codereach/analysis/review/tests/commands";
import { testsWithin } from "@codereach/analysis/review/tests/selection";
import { byKeys, counted, fileId, folderOf, groupBy, listSome, type SymbolId, type SymbolRow } from "@codereach/model";
import { testsText } from "@codereach/reports/review/text";
import { oneLine } from "@codereach/retrieval";
import { topicWordsIn, wordsPresentIn } from "./topic-words.js";

const MAX_NAMED_FOR_TOPIC = 8;
const FILES_WITH_NAMES = 3;

export const labelOf = ({ kind, qualifiedName, path, startLine }: SymbolRow): string =>
  kind === "FILE" ? path : `${qualifiedName} (${path}:${startLine})`;

/** Every test of the files that a rule puts with those of these tests. */
async function testsBeside(
  rows: Rows,
  tests: readonly AffectedTest[],
  groupOf: (path: string) => string,
): Promise<AffectedTest[]> {
  const files: SymbolId[] = [];
  for (const [repo, own] of groupBy(tests, (test) => test.repo)) {
    const groups = new Set(own.map(({ path }) => groupOf(path)));
    for (const { path, role } of await rows.listing(repo)) {
      if (groups.has(groupOf(path)) && (role === "TEST" || groups.has(path))) files.push(fileId(repo, path));
    }
  }
  const given = new Set(tests.map(({ symbol }) => symbol.id));
  const beside = await testsWithin(rows, await rows.load(files));
  return [...tests, ...beside.filter(({ symbol }) => !given.has(symbol.id))];
}

/**
 * Commands that run at least these tests, in at most so many characters. Those for whole files or folders are shorter
 * than those that name each test. A runner's command for its whole suite is no choice, since it may skip some.
 */
export async function shortCommandLines(
  rows: Rows,
  tests: readonly AffectedTest[],
  exact: TestCommand[],
  most: number,
): Promise<string[]> {
  const linesOf = (commands: TestCommand[]): string[] | undefined => {
    const lines = testsText(tests[0]?.repo ?? "", { tests: [], commands }, { limit: 0 }).filter(Boolean);
    return lines.join("").length <= most ? lines : undefined;
  };
  const short = linesOf(exact);
  if (short) return short;
  for (const [noun, groupOf] of [
    ["files", (path: string) => path],
    ["folders", folderOf],
  ] as const) {
    const all = await testsBeside(rows, tests, groupOf);
    const wider = linesOf((await testCommands(rows, all, groupOf === folderOf)).commands);
    const note = `That runs the other tests of their ${noun} too, since an exact command would be long.`;
    if (wider) return all.length > tests.length ? [...wider, note] : wider;
  }
  return ["Their command is too long to show. Raise the budget, or ask how to run one file."];
}

/** The tests whose titles have the most of a request's other words, as "flush" in "tests that flush a Logger". */
export function namedForTopic(tests: readonly AffectedTest[], subject: string, symbol: SymbolRow): AffectedTest[] {
  const all = topicWordsIn(subject);
  const own = wordsPresentIn(symbol.qualifiedName, all);
  const words = all.filter((word) => !own.includes(word));
  const countIn = ({ fullName }: AffectedTest): number => wordsPresentIn(fullName ?? "", words).length;
  return tests.filter((test) => !test.onlyLoads && countIn(test) > 0).sort(byKeys((test) => -countIn(test)));
}

/** Many tests, by their files. Those that only load the code are counted apart, unless there are no others. */
export function filesListing(
  head: string,
  tests: readonly AffectedTest[],
  first: readonly AffectedTest[],
  commands: string[],
): { total: number; render(count: number): string } {
  const using = tests.filter(({ onlyLoads }) => !onlyLoads);
  const listed = using.length > 0 ? using : tests;
  const loading = tests.length - listed.length;
  const files = [...groupBy(listed, ({ path }) => path)].map(([path, own], at) => {
    const names = at < FILES_WITH_NAMES ? own.flatMap(({ name }) => name ?? []) : [];
    return `  ${path}  ${counted(own.length, "test")}${names.length > 0 ? `: ${oneLine(listSome(names))}` : ""}`;
  });
  const titled = first
    .slice(0, MAX_NAMED_FOR_TOPIC)
    .map(({ path, symbol, fullName }) => `  ${path}:${symbol.startLine}  ${oneLine(fullName ?? "")}`);
  const share = loading > 0 ? `. ${loading} of them only load it through imports; the others are` : ",";
  const render = (count: number): string =>
    [
      `${head}${share} in ${counted(files.length, "file")}, nearest first`,
      ...files.slice(0, count),
      ...(titled.length > 0 ? ["With words of the request in their titles:"] : []),
      ...(count >= files.length ? [...titled, ...commands] : titled.slice(0, count)),
    ].join("\n");
  return { total: files.length, render };
}
