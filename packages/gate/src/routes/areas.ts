import { cyclesOf, dependenciesOf, importersOf, importsOf, treeOf, unusedOf } from "@codereach/analysis";
import {
  areaFields,
  firstOf,
  renderCycles,
  renderDependencies,
  renderImporters,
  renderImports,
  renderTree,
  renderUnused,
  showCycles,
  showTree,
  showUses,
} from "@codereach/reports";
import { fitList, outermost, SAID } from "../budgeted-lists.js";
import { fileAt, type Place, placeNamedIn, placeOfTerm } from "../named-places.js";
import type { Reading } from "../request.js";
import { areaIn, narrowed, type RequestArea } from "../request-area.js";
import { type Asking, isMiss, MISS, type Serve, type Served } from "../route-context.js";
import { withoutArea } from "../subjects.js";
import { isCalledPlace, parsePhrase } from "../terms.js";
import { anyOf, PLACES } from "../vocabulary.js";
import { impact as impactOfSymbol, outline } from "./graph.js";
import { file } from "./source.js";

/** Serves a question about the file or folder that the request names, or with `inPassing` else about the whole. */
export const aboutPlace =
  (serve: (asking: Asking, place: Place) => Promise<Served>, inPassing = false): Serve =>
  async (asking, { subject }) => {
    const place = await placeNamedIn(asking, subject, inPassing);
    return isMiss(place) ? place : serve(asking, place);
  };

async function treeText(asking: Asking, { scope, path }: Place): Promise<Served> {
  const found = await treeOf(scope, path);
  const list = { total: found.entries.length, caveats: found.caveats, remedy: "ask about a folder in it" };
  return fitList(asking, list, async (count) =>
    renderTree(await showTree(scope.graph, { ...found, ...SAID, entries: outermost(found.entries, count) }, count)),
  );
}

const ABOUT_PLACES = /^(?:contents?|main|root|first|quick(?:ly)?|brief(?:ly)?|very|names?|sub-?\w+|\d+|l|listing)$/i;

const LAYOUT = new RegExp(
  String.raw`\b(?:${PLACES}|${anyOf(`dir\\w*, files, layout, structure\\w*, organi[sz]\\w+, tree, top, root, map, overview,
  pieces, parts, components, sources?, tests`)})\b`,
  "i",
);

/** "Show the project layout" is about the whole repository, unless it names a place in passing. */
const asksForLayout = ({ subject, head }: Reading): boolean => subject === head && LAYOUT.test(head);

/** Whether a plain word is a place only by chance, as "session" is in "where is the session hash checked". */
function leavesWordsOver(reading: Reading, { path }: Place): boolean {
  const { subject, routes } = reading;
  const { terms } = parsePhrase(subject);
  const standsIn = routes[0] === "definition";
  // "The cron module" is not the whole repository, even if no place is called so.
  if (path === "" && terms.some(({ text }) => isCalledPlace(subject, text) && !ABOUT_PLACES.test(text))) return true;
  if (!standsIn && (asksForLayout(reading) || terms.some(({ shape }) => shape === "path"))) return false;
  if (!standsIn && terms.some(({ text }) => isCalledPlace(subject, text))) return false;
  return (
    terms.some(
      ({ text, shape }) =>
        shape === "word" && !ABOUT_PLACES.test(text) && !path.toLowerCase().includes(text.toLowerCase()),
    ) && terms.length > 1
  );
}

/** A file is no tree: it has an outline, or else only its text. */
export const tree: Serve = async (asking, reading) => {
  const place = await placeNamedIn(asking, reading.subject, asksForLayout(reading));
  if (isMiss(place)) return place;
  if (leavesWordsOver(reading, place) || (place.path === "" && reading.routes[0] === "definition")) return MISS;
  const row = await fileAt(place);
  if (!row) return treeText(asking, place);
  if (/:\d/.test(reading.subject)) return MISS;
  const named = { ...reading, subject: `\`${row.path}\`` };
  const within = { ...asking, scope: place.scope };
  const outlined = await outline(within, named);
  return isMiss(outlined) ? file(within, named) : outlined;
};

const importList =
  (find: typeof importsOf, render: typeof renderImports, command: string) =>
  (area?: RequestArea): Serve =>
    aboutPlace(async (asking, { scope, path }) => {
      const found = await find(scope, path || ".");
      const { kept, heading } = narrowed(found.uses, "import", ({ site, role }) => [site.path, role], { area });
      const list = { total: kept.length, caveats: found.caveats, remedy: `page through \`${command}\`` };
      const fitted = await fitList(asking, list, async (count) => {
        const uses = await showUses(scope.graph, firstOf(kept, count, found.complete));
        return heading + render({ ...areaFields(found), uses, ...SAID });
      });
      return { ...fitted, isDoubtful: found.caveats.some(({ code }) => code === "MENTIONED") };
    });

const importsIn = importList(importsOf, renderImports, "imports")();

/** That a build file or a document imports nothing would mislead. */
export const imports: Serve = async (asking, reading) => {
  const place = await placeNamedIn(asking, reading.subject);
  if (isMiss(place)) return place;
  const row = await fileAt(place);
  const isEmpty = row?.counts.symbols === 0 && (await importsOf(place.scope, place.path)).uses.length === 0;
  return isEmpty ? MISS : importsIn(asking, reading);
};

const importersIn = importList(importersOf, renderImporters, "importers");

/** The reading without the place that limits its answer. A place that is all of the subject limits nothing. */
async function apartFromArea(asking: Asking, whole: Reading): Promise<[Reading, RequestArea | undefined]> {
  const area = await areaIn(asking, whole.head);
  const subject = withoutArea(whole.subject, area);
  return area && (!area.isLast || namesOnlyPlace(subject)) ? [{ ...whole, subject }, area] : [whole, undefined];
}

/** A class may share its file's name, and what depends on it is more than the imports of that file. */
export const importers: Serve = async (asking, whole) => {
  const [reading, area] = await apartFromArea(asking, whole);
  const saysPlace = /\b(?:package|module|file|folder|directory)\b/i.test(reading.subject);
  const { terms } = parsePhrase(reading.subject);
  const isClass = terms.some(({ shape, text }) => shape !== "path" && /^\p{Lu}[^.]*$/u.test(text));
  if (isClass && !saysPlace) return MISS;
  const place = await placeNamedIn(asking, reading.subject);
  if (isMiss(place)) return place;
  const row = await fileAt(place);
  // Nothing imports a template, so that none does would mislead.
  const isPlain = row !== undefined && !row.language;
  if (isPlain && (await importersOf(place.scope, place.path)).uses.length === 0) return MISS;
  return leavesWordsOver(reading, place) ? MISS : importersIn(area)(asking, reading);
};

export const namesOnlyPlace = (phrase: string): boolean => {
  const { terms } = parsePhrase(phrase);
  return terms.length === 1 && (terms[0]?.shape === "path" || /\b(?:package|module|folder|directory)\b/i.test(phrase));
};

const ONLY_IMPORTS = {
  code: "IMPORTS_ONLY",
  message: "For a folder, only imports from outside it count. Code that is not indexed may use it too.",
};

/** What hangs on a folder is what imports it. A file's declarations may be used without any import, as in Go and Java. */
export const impact: Serve = async (asking, whole) => {
  const [reading, area] = await apartFromArea(asking, whole);
  const isPlace = namesOnlyPlace(reading.subject) && !/:\d/.test(reading.subject);
  const place = isPlace ? await placeNamedIn(asking, reading.subject) : MISS;
  if (isMiss(place)) return impactOfSymbol(asking, whole);
  const row = await fileAt(place);
  if (!row) return importersIn(area)({ ...asking, caveats: [...asking.caveats, ONLY_IMPORTS] }, reading);
  const isWritten = parsePhrase(reading.subject).terms[0]?.text.includes(".");
  return impactOfSymbol(asking, isWritten ? reading : { ...reading, subject: `\`${row.path}\`` });
};

const unusedIn = aboutPlace(async (asking, { scope, path }) => {
  const found = await unusedOf(scope, path);
  const list = { total: found.symbols.length, caveats: found.caveats, remedy: "page through `unused`" };
  const describes = scope.subject.view.repositories;
  return fitList(
    asking,
    list,
    (count) =>
      (path && `Only in ${path}:\n`) +
      renderUnused({ symbols: firstOf(found.symbols, count, found.complete), describes, ...SAID }),
  );
}, true);

/** Whether one symbol is dead shows in its references, and not in a list for the whole repository. */
export const unused: Serve = async (asking, reading) => {
  const name = parsePhrase(reading.subject).terms.find(({ shape }) => shape === "name");
  return name && !(await placeOfTerm(asking.scope, name)) ? MISS : unusedIn(asking, reading);
};

export const cycles = aboutPlace(async (asking, { scope, path }) => {
  const found = await cyclesOf(scope, path);
  const list = { total: found.cycles.length, caveats: found.caveats, remedy: "page through `cycles`" };
  return fitList(asking, list, async (count) =>
    renderCycles(await showCycles(scope.graph, { ...found, ...SAID }, count)),
  );
}, true);

export const modules = aboutPlace(async (asking, { scope, path }) => {
  const { area, dependencies, caveats } = await dependenciesOf(scope, path);
  const list = { total: dependencies.length, caveats, remedy: "ask about one folder" };
  return fitList(asking, list, (count) =>
    renderDependencies({ ...areaFields({ area }), root: "", dependencies: firstOf(dependencies, count), ...SAID }),
  );
}, true);
