import { lookUpFiles } from "@codereach/analysis";
import { type Caveat, counted, fileId, hasCode, listSome, type SymbolRow, unique } from "@codereach/model";
import { context, read, show, type Wanted } from "@codereach/retrieval";
import { placesOf } from "@codereach/retrieval/traces/places";
import { absentWords } from "../absent-words.js";
import { onlyCaveats } from "../budgeted-lists.js";
import { withMatchingLines } from "../matching-lines.js";
import { filesOf, placesNamedLike, testFilesNamed } from "../matching-paths.js";
import { mentionsIn } from "../mentions.js";
import { fileAt, placeNamedIn } from "../named-places.js";
import { framesOf, headOf } from "../request.js";
import { areaIn, isNearRoot, type RequestArea } from "../request-area.js";
import { type Asking, isMiss, MISS, type Serve, type Served } from "../route-context.js";
import { notAnswered, symbolIn, symbolsIn, withoutArea } from "../subjects.js";
import { parsePhrase } from "../terms.js";
import { SYMPTOM } from "../vocabulary.js";

const MAX_FRAMES = 12;
/** Of a function longer than this, a frame shows only the lines around its own. */
const LONG_FUNCTION = 60;
const AROUND_LINE = 8;
const LINES = /(?:\blines? |(?<=\w):)(\d{1,9})(?:(?:-|–| to | through | - )(\d{1,9}))?/i;

const FAULT = new RegExp(String.raw`\b${SYMPTOM}\b`, "i");

/** "Gives the wrong value for a duration field" asks for no declaration, whatever is called "duration". */
export const reportsFault = (head: string, subject: string): boolean =>
  FAULT.test(head.replace(subject, "")) && parsePhrase(subject).terms.every(({ shape }) => shape === "word");

export function likeliestOf(symbols: readonly SymbolRow[]): Caveat[] {
  const ids = symbols.map(({ id }) => id);
  const message = `${counted(ids.length, "symbol")} are called ${symbols[0]?.name}, likeliest first: ${listSome(ids, 2)}.`;
  return ids.length > 1 ? [{ code: "AMBIGUOUS_SYMBOL", message }] : [];
}

const MAX_PROTOTYPES = 100;

/** C and C++ declare a function apart from its body, and document it there. */
async function prototypesOf({ scope }: Asking, symbols: readonly SymbolRow[]): Promise<SymbolRow[]> {
  const bodies = symbols.filter(({ overloads, modifiers }) => overloads.length > 0 && !modifiers.includes("prototype"));
  const names = unique(bodies.map(({ name }) => name));
  const named = names.length > 0 ? await scope.subject.reader.symbolsNamed(names, MAX_PROTOTYPES) : [];
  return named.filter(
    (it) =>
      it.modifiers.includes("prototype") &&
      !symbols.some(({ id }) => id === it.id) &&
      bodies.some(({ repo, qualifiedName }) => repo === it.repo && qualifiedName === it.qualifiedName),
  );
}

export const definition: Serve = async (asking, { head, subject: phrase, other }) => {
  if (reportsFault(head, phrase)) return MISS;
  const named = await symbolsIn(asking, `${phrase} ${other}`, head);
  if (isMiss(named)) {
    // A plain word may be a topic, so the search goes on, and its answer must not pass for a definition.
    const isUnknownWord = /\b(?:defin|declar)/i.test(head) && named.missed.length === 0 && /^\w+$/.test(phrase);
    return isUnknownWord
      ? { missed: [{ code: "UNKNOWN_SYMBOL", message: `No symbol is called "${phrase}".` }] }
      : named;
  }
  const { subjects, area } = named;
  const marked = parsePhrase(withoutArea(phrase, area ?? named.home)).terms.some((term) => term.marked);
  // A plain word that is declared only somewhere else is a topic.
  if (area && !marked) return MISS;
  // Every name gets its likeliest symbol before any gets its namesakes.
  const symbols = [
    ...subjects.flatMap((it) => it.symbols.slice(0, 1)),
    ...subjects.flatMap((it) => it.symbols.slice(1)),
  ];
  const spare = Math.max(...subjects.map((it) => it.spare));
  if (symbols[0]?.kind === "FILE" || (spare > 0 && !marked)) return MISS;
  // "The tests that serialise a Format" are not where Format is declared.
  if (area && !area.path) {
    const fileOf = await lookUpFiles(asking.scope.graph, symbols);
    if (!symbols.some((it) => area.keeps(it.path, fileOf(it).role))) return MISS;
  }

  const unread = [...named.unread, ...notAnswered(area ? [area.said.trim()] : [])];
  const caveats = [
    ...asking.caveats,
    ...unread,
    ...subjects.flatMap((it) => [...it.caveats, ...likeliestOf(it.symbols)]),
  ];
  const { budget, held } = asking;
  // A class that is too long is shown by its members' signatures, and should still show how it is declared.
  const heads = symbols
    .slice(0, 1)
    .map(({ repo, path, startLine, nameLine }) => ({ repo, path, startLine, endLine: nameLine }));
  const options = { budget, held, caveats };
  const shown = await show(asking.scope.graph, [...symbols, ...(await prototypesOf(asking, symbols))], options);
  const isBare = shown.slices.length + shown.pointers.length === 0;
  return {
    ...(isBare ? await show(asking.scope.graph, [...heads, ...symbols], options) : shown),
    subject: symbols[0]?.id,
  };
};

const around = (line: number) => ({ startLine: Math.max(line - AROUND_LINE, 1), endLine: line + AROUND_LINE });

const END_LINES = /\b(first|top|last|bottom) (\d{1,9}) lines\b/i;

function linesIn(text: string, count: number): { startLine?: number; endLine?: number } {
  const [, end, length] = END_LINES.exec(text) ?? [];
  if (end)
    return /first|top/i.test(end)
      ? { startLine: 1, endLine: Number(length) }
      : { startLine: Math.max(count - Number(length) + 1, 1) };
  const [, first, last] = LINES.exec(text) ?? [];
  if (first === undefined) return {};
  return last === undefined ? around(Number(first)) : { startLine: Number(first), endLine: Number(last) };
}

export const file: Serve = async (asking, { subject, head }) => {
  const phrase = subject.replace(END_LINES, "").replace(LINES, "");
  const { terms } = parsePhrase(phrase);
  if (!terms.some(({ shape }) => shape === "path") || terms.length > 2) return MISS;
  const place = await placeNamedIn(asking, phrase);
  if (isMiss(place)) return place;
  const { budget, held, caveats } = asking;
  const row = await fileAt(place);
  if (!row) return MISS;
  try {
    const reading = await read(place.scope.subject, {
      path: row.path,
      ...linesIn(head, row.lines),
      budget,
      held,
      caveats,
    });
    // Of a long file it would be the outline, which has a route of its own.
    if (reading.slices.length + reading.pointers.length === 0 && row.counts.symbols > 0) return MISS;
    return { ...reading, subject: fileId(row.repo, row.path) };
  } catch (error) {
    if (hasCode(error, "BAD_INPUT", "NOT_INDEXED"))
      return onlyCaveats(asking, [{ code: error.code, message: error.message }]);
    throw error;
  }
};

/** Ranking reads this much of a request; a longer one, such as a pasted log, is cut to its two ends. */
const MAX_TASK = 4000;

export function bundleOf(
  asking: Asking,
  first: Wanted[] = [],
  introduction: string[] = [],
  paths?: string[],
): Promise<Served> {
  const { scope, request, budget, held, semantic, caveats } = asking;
  const task =
    request.length > MAX_TASK ? `${request.slice(0, MAX_TASK / 2)}\n${request.slice(-MAX_TASK / 2)}` : request;
  return context(scope.results, { task, budget, held, semantic, caveats, first, introduction, paths });
}

/** A longer request is a report, whose last words say where a fault shows and not where to look. */
export const MAX_SCOPED = 160;
const WANTS_ALL = /^(?:(?:list|show|find|give)(?: me)?|what are|where are) (?:all|every)\b|^list\b/i;
const SELECTION = {
  code: "TRUNCATED",
  message: "This is the best-ranked code, and no complete list. For one, grep, or ask for the uses of a name.",
};

const MAX_GLOBS = 50;
/** Few files take fewer tokens than this to a line. */
const TOKENS_A_LINE = 8;
/** A smaller budget is better spent on source than on a line of paths. */
const LEAST_FOR_PATHS = 600;

/** Ranking knows tests and docs by itself, and leaves out no folder. Templates it would rank below the code that names them. */
async function globsOf(asking: Asking, { path, label, keeps }: RequestArea): Promise<string[]> {
  if (path) return [`./${path}`];
  if (!/^ in (?:the )?(?:templates?|readme|changelog)$/i.test(label)) return [];
  const kept = (await filesOf(asking)).filter((file) => keeps(file.path, file.role));
  // A folder that is named for its templates, with one extension, stands for all those below it.
  const globs = kept.map((file) => file.path.replace(/((?:^|\/)(?:templates?|views)\/).*(\.\w+)$/, "$1**/*$2"));
  return unique(globs).length <= MAX_GLOBS ? unique(globs) : [];
}

/** A file that fits the budget says more whole than in ranked parts. */
async function wholeFile(asking: Asking, path: string): Promise<Served | undefined> {
  const { scope, budget, held, caveats } = asking;
  const [row, other] = await scope.graph.reader.filesAt(scope.results.repos.map((repo) => ({ repo, path })));
  if (!row || other || row.problem || row.lines * TOKENS_A_LINE > budget) return undefined;
  const reading = await read(scope.results, { path, budget, held, caveats });
  return reading.complete ? reading : undefined;
}

/** The best source in the place that a request names, or in the tests that are named for it, or else anywhere. */
async function rankedIn(asking: Asking, topic: string, area?: RequestArea): Promise<Served> {
  const tests = area?.path ? [] : await testFilesNamed(asking, topic);
  const globs = area && tests.length === 0 ? await globsOf(asking, area) : tests.map((path) => `./${path}`);
  if (globs.length > 0) {
    const label = `Only${tests.length > 0 ? ` in ${listSome(tests, tests.length)}` : area?.label}:`;
    const within =
      (area?.path && (await wholeFile(asking, area.path))) ||
      (await bundleOf({ ...asking, request: topic }, [], [label], globs));
    if (within.slices.length + (within.pointers?.length ?? 0) > 0) return within;
  }
  const places = asking.budget < LEAST_FOR_PATHS ? "" : await placesNamedLike(asking, topic, area);
  return bundleOf(asking, [], places ? [places] : []);
}

/** A path before a few words is their place, as in "setup.cfg lint settings". */
function withPathLast(head: string): string {
  const [first] = mentionsIn(head);
  const rest =
    first?.shape === "path" && first.start === 0 && /^:? ((?:\S+ ){0,2}\S+)$/.exec(head.slice(first.end))?.[1];
  return first && rest ? `${rest} in ${first.text}` : head;
}

/** A bundle that keeps to the place that the request names, and does not pass for a complete list. */
export async function bundleAsAsked(given: Asking): Promise<Served> {
  const head = withPathLast(headOf(given.request));
  const notes = [...(WANTS_ALL.test(head) ? [SELECTION] : []), ...(await absentWords(given, head))];
  const asking = { ...given, caveats: [...given.caveats, ...notes] };
  if (given.request.length > MAX_SCOPED) return bundleOf(asking);
  const area = await areaIn(asking, head);
  // A plain word is taken for a folder only near the root, where folders are the parts of a system.
  const isPlain = area && !isNearRoot(area.path ?? "") && !/\p{Ll}\p{Lu}/u.test(area.said);
  const isMeant = area && (area.isSure || (area.isLast && !FAULT.test(head) && !isPlain));
  const place = isMeant ? area : undefined;
  const topic = withoutArea(head, place);
  return withMatchingLines(asking, topic, place, (budget) => rankedIn({ ...asking, budget }, topic, place));
}

export const bundle: Serve = async (asking, { head }) => {
  const { pointsBack, terms } = parsePhrase(head.replace(/^(?:how|why|explain|describe)\b|\bworks?$/gi, "the"));
  if (!pointsBack || terms.length > 0) return bundleAsAsked(asking);
  const subject = await symbolIn(asking, "it");
  if (isMiss(subject)) return subject;
  const request = `${asking.request} ${subject.symbols[0]?.qualifiedName}`;
  return bundleOf({ ...asking, request }, subject.symbols);
};

/** The code of a traceback's own frames, innermost first, then whatever else its words point at. */
export const frames: Serve = async (asking) => {
  const written = framesOf(asking.request);
  const innermostFirst = asking.request.includes('File "') ? written.reverse() : written;
  const places = [...(await placesOf(asking.scope.results, innermostFirst)).values()].slice(0, MAX_FRAMES);
  const [innermost] = places;
  if (!innermost) {
    const unplaced = { code: "FRAMES_NOT_FOUND", message: "No frame of the trace lies in an indexed file." };
    return bundleOf({ ...asking, caveats: [...asking.caveats, unplaced] });
  }
  const wanted = places.map(({ repo, path, line, symbol, named }): Wanted => {
    if (named) return named;
    return symbol && symbol.endLine - symbol.startLine <= LONG_FUNCTION ? symbol : { repo, path, ...around(line) };
  });
  const names = places.map(({ path, line, named }) =>
    named ? `${named.name} (now ${path}:${named.nameLine})` : `${path}:${line}`,
  );
  const served = await bundleOf(asking, wanted, [`Frames, innermost first: ${listSome(unique(names), 6)}`]);
  return { ...served, subject: (innermost.named ?? innermost.symbol)?.id };
};
