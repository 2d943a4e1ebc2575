import { detailOf, fileId, fileOfKey, groupBy, HTTP, type KeyRow, repoOfKey } from "@codereach/model";
import type { Rows } from "../rows.js";

/** The statuses of a missing route, as a number or as a constant of any library. One inside a path is none. */
const NO_SUCH_ROUTE = /(?<![\d/])40[45](?!\d)|not[_ ]?found|method[_ ]?not[_ ]?allowed/i;

/**
 * The uses that are meant to find no provider. A framework may say so. A test says so by naming the status between
 * its request and its next one, in whatever form its library of assertions has.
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
    const later = (requestsOf.get(from) ?? []).map((row) => row.site.line).filter((line) => line > site.line);
    const lastLine = Math.min(rows.symbol(from)?.endLine ?? site.line, ...later.map((line) => line - 1));
    return NO_SUCH_ROUTE.test(texts.get(fileId(repoOfKey(use), use.path))?.range(site.line, lastLine) ?? "");
  };
  return new Set([...uses.filter((use) => detailOf(use).expectsFailure), ...inTests.filter(namesFailure)]);
}
