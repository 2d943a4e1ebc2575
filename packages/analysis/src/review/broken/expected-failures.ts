import { detailOf, fileId, fileOfKey, groupBy, HTTP, type KeyRow, repoOfKey } from "@codereach/model";
import type { Rows } from "../rows.js";

/** The statuses of a missing route, as a number or as a constant of any library. One inside a path is none. */
const NO_SUCH_ROUTE = /(?<![\d/])40[45](?!\d)|not[_ ]?found|method[_ ]?not[_ ]?allowed/i;

const QUOTED_PATH = /["'`]\//;
const MAX_ROW_LINES = 8;

/** The rows of a table of cases that hold a path. A row is taken to end where the next path is written. */
function rowsWith(path: string, lines: readonly string[]): string[] {
  const holdsPath = (line: string): boolean => line.split(/["'`?#]/).includes(path);
  return lines.flatMap((line, index) => {
    if (!holdsPath(line)) return [];
    const below = lines.slice(index + 1, index + MAX_ROW_LINES);
    const next = below.findIndex((it) => QUOTED_PATH.test(it));
    return [line, ...(next < 0 ? below : below.slice(0, next))].join("\n");
  });
}

/**
 * The uses that are meant to find no provider. A framework may say so. A test says so by naming the status between
 * its request and its next one, in whatever form its library of assertions has, or beside the path in a table of cases.
 */
export async function expectedFailures(rows: Rows, uses: readonly KeyRow[]): Promise<Set<KeyRow>> {
  await rows.load(uses.map(({ from }) => from));
  const inTests = uses.filter((use) => use.kind === HTTP && rows.file(fileOfKey(use))?.role === "TEST");
  const files = inTests.map(fileOfKey);
  const [texts, neighbours] = await Promise.all([rows.graph.texts(files), rows.graph.keys.in(files, ["use"])]);
  const requestsOf = groupBy(
    neighbours.filter(({ kind }) => kind === HTTP),
    ({ from }) => from,
  );
  const namesFailure = (use: KeyRow): boolean => {
    const { from, site } = use;
    const requests = (requestsOf.get(from) ?? []).map((row) => row.site.line);
    const later = requests.filter((line) => line > site.line);
    const firstLine = Math.max(
      rows.symbol(from)?.startLine ?? site.line,
      ...requests.filter((line) => line < site.line).map((line) => line + 1),
    );
    const lastLine = Math.min(rows.symbol(from)?.endLine ?? site.line, ...later.map((line) => line - 1));
    const text = texts.get(fileId(repoOfKey(use), use.path));
    const above = text && firstLine < site.line ? text.range(firstLine, site.line - 1).split("\n") : [];
    const cases = rowsWith(use.name.slice(use.name.indexOf(" ") + 1), above);
    return [text?.range(site.line, lastLine) ?? "", ...cases].some((it) => NO_SUCH_ROUTE.test(it));
  };
  return new Set([...uses.filter((use) => detailOf(use).expectsFailure), ...inTests.filter(namesFailure)]);
}
