import type { AffectedTest, TestCommand } from "@codereach/analysis/review/result";
import { byKeys, counted, groupBy, listSome, type SymbolRow } from "@codereach/model";
import { testsText } from "@codereach/reports/review/text";
import { oneLine } from "@codereach/retrieval";
import { topicWordsIn, wordsPresentIn } from "./topic-words.js";

const MAX_NAMED_FOR_TOPIC = 8;
const FILES_WITH_NAMES = 3;

export const commandLines = (repo: string, commands: TestCommand[]): string[] =>
  testsText(repo, { tests: [], commands }, { limit: 0 }).filter(Boolean);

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
) {
  const loading = tests.every(({ onlyLoads }) => onlyLoads) ? [] : tests.filter(({ onlyLoads }) => onlyLoads);
  const using = loading.length > 0 ? tests.filter(({ onlyLoads }) => !onlyLoads) : tests;
  const files = [...groupBy(using, ({ path }) => path)].map(([path, own], at) => {
    const names = at < FILES_WITH_NAMES ? own.flatMap(({ name }) => name ?? []) : [];
    return `  ${path}  ${counted(own.length, "test")}${names.length > 0 ? `: ${oneLine(listSome(names))}` : ""}`;
  });
  const titled = first
    .slice(0, MAX_NAMED_FOR_TOPIC)
    .map(({ path, symbol, fullName }) => `  ${path}:${symbol.startLine}  ${oneLine(fullName ?? "")}`);
  const share = loading.length > 0 ? `. ${loading.length} of them only load it through imports; the others are` : ",";
  const render = (count: number): string =>
    [
      `${head}${share} in ${counted(files.length, "file")}, nearest first`,
      ...files.slice(0, count),
      ...(titled.length > 0 ? ["With words of the request in their titles:"] : []),
      ...(count >= files.length ? [...titled, ...commands] : titled.slice(0, count)),
    ].join("\n");
  return { total: files.length, render };
}
