import { lookUpFiles, rankOfRole } from "@codereach/analysis/graph/roles";
import { byKeys, counted, type FileRole, type Graph, hasCode, listSome, wordParts } from "@codereach/model";
import {
  clipped,
  type GrepOptions,
  type GrepResult,
  glob,
  grep,
  renderGlob,
  renderGrep,
  withSymbols,
} from "@codereach/retrieval";
import { pathFilter } from "@codereach/retrieval/path-pattern";
import { STOP_WORDS } from "@codereach/retrieval/ranking/vocabulary";
import { introduced } from "../budgeted-lists.js";
import { parseGrepCommand } from "../grep-command.js";
import { areaIn } from "../request-area.js";
import { type Asking, MISS, type Serve, type Served } from "../route-context.js";
import { ANY_GAP, searchesFor } from "../searches.js";
import { withoutArea } from "../subjects.js";
import { parsePhrase, type Term } from "../terms.js";
import { reportsFault } from "./source.js";

const SAYS_WHERE = /^(?:in|under|inside|within|across|from)$/;
/** The lines that spell a text do not tell how it works. */
const ASKS_HOW = /^(?:why|how(?! (?:many|often)\b)|explain)\b/i;
/** No hit takes fewer tokens than this. */
const LEAST_TOKENS_A_HIT = 4;

/** The part of the view that a request keeps a search to. */
interface Area {
  /** For the answer: " in src/core". */
  label: string;
  paths: string[];
  keeps?(path: string, role: FileRole): boolean;
  /** Words that seem to say where to look, and name no one place. Files whose paths have them come first. */
  hints?: string[];
}

const EVERYWHERE: Area = { label: "", paths: [] };

const bare = (path: string): string => path.replace(/^\.?\/|\/$/g, "");

function areaOfPaths(places: readonly string[]): Area {
  const paths = places.flatMap((place) => [`**/${bare(place)}`, `**/${bare(place)}/**`]);
  return places.length > 0 ? { label: ` in ${listSome([...places])}`, paths } : EVERYWHERE;
}

/** A place that a request names in plain words. */
async function areaInWords(asking: Asking, head: string) {
  const named = await areaIn(asking, head);
  if (!named) return undefined;
  const { path, label, keeps } = named;
  return { ...named, area: path ? areaOfPaths([path]) : { label, paths: [], keeps } };
}

/** A guess at a pattern may not be a valid one, which is then only a guess that failed. */
const unlessBad = (error: unknown): undefined => {
  if (hasCode(error, "BAD_INPUT")) return undefined;
  throw error;
};

const COMMENT = /^\s*(?:\/[/*]|[*#] )/;

/**
 * Production code comes first, since a budget cuts the list short. Where a text stands in for a symbol, files that have
 * it only in comments come last.
 */
async function find(
  graph: Graph,
  search: GrepOptions,
  { paths, keeps, hints = [] }: Area,
  wantsCode = false,
): Promise<GrepResult | undefined> {
  const found = await grep(graph, { ...search, paths }).catch(unlessBad);
  if (!found) return undefined;
  const fileOf = await lookUpFiles(graph, new Set(found.matches.map(({ file }) => file)));
  const withCode = new Set(
    found.matches.flatMap(({ file, line }) => (COMMENT.test(file.lines.line(line)) ? [] : file)),
  );
  const matches = found.matches
    .filter(({ file }) => keeps?.(file.path, fileOf(file).role) ?? true)
    .sort(
      byKeys(
        ({ file }) => Number(!wordParts(file.path).some((part) => hints.includes(part))),
        ({ file }) => Number(wantsCode && !withCode.has(file)),
        ({ file }) => rankOfRole(fileOf(file).role),
      ),
    );
  return { ...found, matches };
}

/** The pattern and the place were read from prose, so the answer says what they were taken to be. */
async function hitsText(asking: Asking, search: GrepOptions, area: Area, found: GrepResult, context = 0) {
  const graph = asking.scope.results;
  const { matches, complete } = found;
  const pattern = clipped(search.pattern, 100);
  const what = `${search.regex ? `/${pattern}/` : `"${pattern}"`}${search.ignoreCase ? " in any case" : ""}${area.label}`;
  const caveats = [...asking.caveats, ...found.caveats.filter(({ code }) => code !== "NO_MATCH")];
  if (matches.length === 0) {
    const [place] = area.paths;
    const isUnknown = area.paths.length === 2 && place && (await glob(graph, place)).files.length === 0;
    const none = isUnknown
      ? { code: "UNKNOWN_PATH", message: `No indexed file is${area.label}.` }
      : { code: "NO_MATCH", message: `No line matches ${what}.` };
    return renderGrep(graph, [], { budget: asking.budget, caveats: [none, ...caveats], complete });
  }
  const hits = await withSymbols(graph, matches.slice(0, asking.budget / LEAST_TOKENS_A_HIT));
  const head = `${what}: ${complete ? "" : "at least "}${counted(matches.length, "line")}`;
  return introduced(asking, head, ({ budget }) =>
    renderGrep(graph, hits, { budget, caveats, context, total: matches.length, complete }),
  );
}

async function commandText(asking: Asking): Promise<Served | undefined> {
  const command = parseGrepCommand(asking.request);
  if (!command) return undefined;
  const { search, places, globs, context } = command;
  const within = areaOfPaths(places);
  const allows = pathFilter(globs);
  const label = within.label + (globs.length > 0 ? ` (${globs.join(" ")})` : "");
  const area = { label, paths: within.paths, keeps: allows };
  const found = await find(asking.scope.results, search, area);
  return found && hitsText(asking, search, area, found, context);
}

export const text: Serve = async (asking, { head, subject, other, routes, rule }) => {
  const typed = await commandText(asking).catch(unlessBad);
  if (typed) return typed;
  const phrase = `${subject} ${other}`.trim();
  const isPlace = ({ shape, after }: Term, index: number): boolean =>
    shape === "path" && (SAYS_WHERE.test(after) || (index > 0 && /^(?:e?grep|rg|ag|ack|git grep) /.test(head)));
  const places = parsePhrase(phrase).terms.filter(isPlace);
  const inWords = places.length > 0 ? undefined : await areaInWords(asking, head);
  const area = inWords?.area ?? areaOfPaths(places.map((place) => place.text));
  const wanted = parsePhrase(withoutArea(phrase, inWords)).terms.filter((term, index) => !isPlace(term, index));
  // As a fall-back for a name that is no symbol, only that name is worth looking for.
  const isFirstChoice = routes[0] === "grep";
  if (!isFirstChoice && /^(?:wh(?:ich|at|om?)|others?)$/i.test(subject)) return MISS;
  if (!isFirstChoice && reportsFault(head, subject)) return MISS;
  const isName = wanted.length === 1 || (wanted.length === 2 && wanted.every(({ text }) => /^\p{Lu}/u.test(text)));
  if (!isFirstChoice && !isName && wanted.every(({ shape }) => shape === "word")) return MISS;

  // Several plain words that no rule called a text may well be a description.
  const isProse = wanted.length > 1 && wanted.every(({ text, marked }) => !marked && /^\p{L}+$/u.test(text));
  const isGuess = /^\S+: /.test(subject) || (rule === "words-of-text" && isProse);
  const isOfWords = rule === "words-of-text" && wanted.every(({ shape }) => shape === "word");
  // That nothing uses a name is the answer to "where is X used", even if X is declared outside the index.
  const isUnusedName = subject !== head && routes.includes("references") && isName && wanted[0]?.shape === "name";
  // The lines that spell `ctx.throw` are its uses, and the method may be declared under another owner.
  const isMemberCall =
    routes[0] === "definition" && wanted.some(({ shape, text }) => shape === "name" && text.includes("."));
  const searches = searchesFor(wanted, isFirstChoice ? subject : "");
  const hints = [
    ...(/^(?:in|under|across) /.test(other) ? wordParts(other) : []),
    ...(/^(?:\w+ )?tests /i.test(head) ? ["test", "tests", "spec"] : []),
  ];
  const anywhere = { ...EVERYWHERE, hints: hints.filter((word) => !STOP_WORDS.has(word)) };
  const areas = area === EVERYWHERE ? [anywhere] : inWords?.isSure === false ? [area, anywhere] : [area];
  for (const within of areas) {
    for (const search of searches) {
      // Words that the pattern holds are part of a message, and no place.
      const where = inWords && search.pattern.includes(inWords.said) ? EVERYWHERE : within;
      const found = await find(asking.scope.results, search, where, !isFirstChoice);
      // That a quotation appears nowhere is an answer; that some words do not is only a wrong guess.
      const isExact = search.pattern.includes(ANY_GAP)
        ? wanted.length < 3 && rule !== "words-of-text"
        : !search.pattern.includes(" ") || wanted.length < 3 || wanted.some(({ marked }) => marked);
      const isLast = search === searches.at(-1) && within === areas.at(-1);
      const settles = isLast && (isFirstChoice || isUnusedName) && !isGuess && isExact;
      if (!found || (found.matches.length === 0 && !settles)) continue;
      // The source may put a message together from pieces, or have other words for a topic.
      const isPhrase = search.pattern.includes(" ") || search.pattern.includes(ANY_GAP);
      const isDoubtful =
        ASKS_HOW.test(head) ||
        (found.matches.length === 0 ? isPhrase || !isFirstChoice : (isPhrase && isOfWords) || isMemberCall);
      const isWidened = within !== areas[0] && where === within && found.matches.length > 0;
      const elsewhere = isWidened ? [{ code: "NO_MATCH", message: `None of these lines is${area.label}.` }] : [];
      const noted = { ...asking, caveats: [...asking.caveats, ...elsewhere] };
      return { ...(await hitsText(noted, search, where, found)), isDoubtful };
    }
  }
  return MISS;
};

export const files: Serve = async ({ scope, budget, caveats }, { subject, other }) => {
  const [name, ...rest] = parsePhrase(subject).terms;
  if (!name) return MISS;
  const folder = parsePhrase(other).terms[0] ?? rest.find(({ after }) => SAYS_WHERE.test(after) || after === "the");
  const start = folder ? `**/${bare(folder.text)}/**/` : "**/";
  const found = await glob(scope.results, start + (name.text.includes("*") ? name.text : `*${name.text}*`)).catch(
    unlessBad,
  );
  if (!found?.files.length) return MISS;
  return renderGlob(found.files, { budget, caveats: [...caveats, ...found.caveats], complete: found.complete });
};
