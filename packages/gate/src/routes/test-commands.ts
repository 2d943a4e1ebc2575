import type { AffectedTest } from "@codereach/analysis/review/result";
import { Rows } from "@codereach/analysis/review/rows";
import { testCommands } from "@codereach/analysis/review/tests/commands";
import { testsUnder, testsWithin } from "@codereach/analysis/review/tests/selection";
import { counted, fileId, listSome, unique } from "@codereach/model";
import { fitList } from "../budgeted-lists.js";
import { filesOf, pathsNamed } from "../matching-paths.js";
import { fileAt, placeOfTerm } from "../named-places.js";
import { type Asking, isMiss, MISS, type Serve } from "../route-context.js";
import { parsePhrase } from "../terms.js";
import { labelOf, shortCommandLines } from "../test-lists.js";
import { about, type Listing } from "./graph.js";

/** More files than this share a word by chance. */
const MAX_FILES = 40;

async function commandListing(
  asking: Asking,
  rows: Rows,
  held: AffectedTest[],
  where?: string,
): Promise<Listing | null> {
  if (held.length === 0) return null;
  const { commands, caveats } = await testCommands(rows, held);
  const head = `${counted(held.length, "test")} in ${where ?? listSome(unique(held.map(({ path }) => path)), 6)}`;
  const text = [head, ...(await shortCommandLines(rows, held, commands, 2 * asking.budget))].join("\n");
  return { total: 1, caveats, isNarrowed: true, render: () => text };
}

/** The tests of a folder, or those of the files that are named for some words, as in "the login tests". */
async function testsCalled(asking: Asking, rows: Rows, phrase: string): Promise<AffectedTest[]> {
  const [term, other] = parsePhrase(phrase).terms;
  const place = term?.shape === "path" && !other ? await placeOfTerm(asking.scope, term) : undefined;
  if (place && !(await fileAt(place))) return testsUnder(rows, place.scope.repo ?? "", place.path, "");
  const code = (await filesOf(asking)).filter(({ counts }) => counts.symbols > 0);
  const paths = new Set(pathsNamed(code, phrase, MAX_FILES));
  const files = await rows.load(code.flatMap(({ repo, path }) => (paths.has(path) ? fileId(repo, path) : [])));
  return testsWithin(rows, files);
}

/** The command that runs a named test, or those of a class, a suite, a file, a folder or a topic. */
export const testCommand: Serve = async (asking, reading) => {
  const rows = new Rows(asking.scope.graph);
  const ofNamed = about("plan", async (_, symbol) =>
    commandListing(asking, rows, await testsWithin(rows, [symbol]), labelOf(symbol)),
  );
  const { terms } = parsePhrase(reading.subject);
  const isTopic = / tests$/i.test(reading.subject) && !terms.some(({ marked }) => marked);
  const served = isTopic ? MISS : await ofNamed(asking, reading);
  if (!isMiss(served)) return served;
  const saysTests = /\btests\b/i.test(reading.head) || terms[0]?.shape === "path";
  const listing = saysTests && (await commandListing(asking, rows, await testsCalled(asking, rows, reading.subject)));
  return listing ? fitList(asking, { ...listing, remedy: "" }, listing.render) : served;
};
