import {
  calleesOf,
  callersOf,
  callPathOf,
  type Impact,
  impactOf,
  outlineOf,
  type Resolved,
  referencesOf,
  type Scope,
  subtypesOf,
  supertypesOf,
  type Uses,
} from "@codereach/analysis";
import { type Caveat, counted, type Graph, isPlainFile, listSome, type SymbolRow } from "@codereach/model";
import {
  firstOf,
  renderCallees,
  renderCallPath,
  renderHierarchy,
  renderImpact,
  renderOutline,
  renderUses,
  showImpact,
  showUses,
} from "@codereach/reports";
import type { Rendering } from "@codereach/retrieval";
import { type Budgeted, fitList, outermost, SAID } from "../budgeted-lists.js";
import { fittingFirst } from "../namesakes.js";
import type { Reading } from "../request.js";
import { narrowed } from "../request-area.js";
import { isMiss, MISS, type Serve } from "../route-context.js";
import { notAnswered, type Subject, type Subjects, symbolIn, symbolsIn, withoutArea } from "../subjects.js";
import { parsePhrase } from "../terms.js";
import { WORD_CLASSES } from "../word-classes.js";

/** The answer about one symbol, before it is cut to a budget. */
export interface Listing {
  total: number;
  caveats: readonly Caveat[];
  /** It was kept to the place that the request names. */
  isNarrowed?: boolean;
  /** The graph could not settle it, so the source may tell more. */
  isDoubtful?: boolean;
  render(count: number): string | Promise<string>;
}

type Places = Pick<Subjects, "area" | "home">;

/** Null where the question makes no sense of that symbol. */
type Question = (scope: Scope, symbol: SymbolRow, places: Places, isNamed: boolean) => Promise<Listing | null>;

const MAX_NAMESAKES_ANSWERED = 4;
const LONG_FUNCTION = 60;

const { USE, RISK, EDIT, LAYOUT, HIERARCHY, PARTS } = WORD_CLASSES;
const ASKING = `(?:${[USE, RISK, EDIT, LAYOUT, HIERARCHY, PARTS].join("|")})`;
const ASKING_WORD = new RegExp(`^${ASKING}$`, "i");
/** Without such a word or a rule, only the weights say that a request is about the graph. */
const HAS_ASKING_WORD = new RegExp(String.raw`\b${ASKING}\b`, "i");

/** Where no rule has cut the subject out, the words that make the question are not left over. */
const askingWordsIn = ({ subject, head }: Reading): number =>
  subject === head ? parsePhrase(subject).terms.filter(({ text }) => ASKING_WORD.test(text)).length : 0;

const isCommonField = ({ symbols }: Subject): boolean =>
  symbols.length > MAX_NAMESAKES_ANSWERED && symbols.every(({ kind }) => kind === "FIELD");

function namesakesOf(symbols: readonly SymbolRow[]): Caveat[] {
  const others = symbols.slice(MAX_NAMESAKES_ANSWERED).map(({ id }) => id);
  const rest = others.length > 0 ? ` Not answered: ${listSome(others)}.` : "";
  const message = `${counted(symbols.length, "symbol")} are called ${symbols[0]?.name}, and each stands apart.${rest}`;
  return symbols.length > 1 ? [{ code: "AMBIGUOUS_SYMBOL", message }] : [];
}

/** Serves a question about whatever the request names. Namesakes are answered one by one, never merged. */
export const about =
  (command: string, question: Question): Serve =>
  async (asking, reading) => {
    const named = await symbolsIn(asking, reading.subject, reading.head);
    if (isMiss(named)) return named;
    const { area, home, unread } = named;
    const subjects = named.subjects.map((it) => ({ ...it, symbols: fittingFirst(it.symbols, reading.subject) }));
    const isNamed = parsePhrase(withoutArea(reading.subject, area ?? home)).terms.some(({ marked }) => marked);
    // A reading that only stands in for a definition has no wording of its own to excuse a spare word.
    const maxSpare = reading.routes[0] === "definition" ? 0 : 1 + askingWordsIn(reading);
    if (!isNamed && subjects.some(({ spare }) => spare > maxSpare)) return MISS;
    // Of a name that many fields share, the lines that spell it say more than the uses of the first few.
    if (reading.routes.includes("grep") && subjects.some(isCommonField)) return MISS;
    const asked = subjects.flatMap(({ symbols }) => symbols.slice(0, MAX_NAMESAKES_ANSWERED));
    const listings = (
      await Promise.all(asked.map((symbol) => question(asking.scope, symbol, { area, home }, isNamed)))
    ).filter((it) => it !== null);
    if (listings.length === 0) return MISS;

    const caveats = [
      ...unread,
      ...notAnswered(area && !listings.every(({ isNarrowed }) => isNarrowed) ? [area.said.trim()] : []),
      ...subjects.flatMap(({ symbols, caveats }) => [...namesakesOf(symbols), ...caveats]),
      ...listings.flatMap((listing) => listing.caveats),
    ];
    const total = Math.max(...listings.map((listing) => listing.total));
    const fitted = await fitList(asking, { total, caveats, remedy: `page through \`${command}\`` }, async (count) =>
      (await Promise.all(listings.map((listing) => listing.render(count)))).join("\n\n"),
    );
    // A plain word may have meant a topic, of which the zero of one symbol says nothing.
    const isMisleading = !isNamed && !area && total === 0;
    const isUnasked = reading.subject === reading.head && !HAS_ASKING_WORD.test(reading.head);
    return {
      ...fitted,
      subject: asked[0]?.id,
      isDoubtful: isMisleading || isUnasked || listings.some((it) => it.isDoubtful),
    };
  };

const impactListing = (graph: Graph, found: Impact): Listing => ({
  total: found.dependents.length,
  caveats: found.target ? found.caveats : [],
  render: async (count) => renderImpact({ ...(await showImpact(graph, found, count)), ...(found.target && SAID) }),
});

export function impactText(asking: Budgeted, graph: Graph, found: Impact): Promise<Rendering> {
  const listing = impactListing(graph, found);
  return fitList(asking, { ...listing, remedy: "lower the depth" }, listing.render);
}

export const impact = about("impact", async (scope, { id }, { area }) => {
  const found = await impactOf(scope, id);
  const { kept, heading } = narrowed(found.dependents, "dependent", (it) => [it.symbol.path, it.role], { area });
  const listing = impactListing(scope.graph, { ...found, dependents: kept });
  return { ...listing, isNarrowed: true, render: async (count) => heading + (await listing.render(count)) };
});

function usesListing(scope: Scope, found: Resolved & Uses, render: typeof renderCallees, places: Places = {}): Listing {
  const { kept: uses, heading } = narrowed(found.uses, "use", ({ site, role }) => [site.path, role], places);
  return {
    total: uses.length,
    caveats: found.caveats,
    isNarrowed: true,
    render: async (count) =>
      heading + render({ ...found, ...SAID, uses: await showUses(scope.graph, firstOf(uses, count, found.complete)) }),
  };
}

export const callers = about("callers", async (scope, { id, kind, overloads }, places) => {
  const found = await callersOf(scope, id);
  const isCallable = found.uses.length > 0 || overloads.length > 0 || ["FUNCTION", "METHOD", "ROUTE"].includes(kind);
  return isCallable ? usesListing(scope, found, (shown) => renderUses(shown, "call"), places) : null;
});

/** A source file that is only imported has importers instead. A template that nothing is known to use is looked for as text. */
export const references = about("references", async (scope, symbol, places) => {
  const found = await referencesOf(scope, symbol.id);
  if (symbol.kind === "FILE" && found.uses.every(({ kind }) => kind === "IMPORTS" && !isPlainFile(symbol))) return null;
  return usesListing(scope, found, (shown) => renderUses(shown, "reference"), places);
});

export const callees = about("callees", async (scope, { id }) => ({
  ...usesListing(scope, await calleesOf(scope, id), renderCallees),
  isNarrowed: false,
}));

const relatives = (noun: "subtype" | "supertype", find: typeof subtypesOf): Serve =>
  about(`${noun}s`, async (scope, { id, kind }) => {
    const found = await find(scope, id);
    if (found.relatives.length === 0 && !["CLASS", "INTERFACE", "TYPE", "METHOD"].includes(kind)) return null;
    const render = (count: number): string =>
      renderHierarchy({ ...found, ...SAID, relatives: firstOf(found.relatives, count, found.complete) }, noun);
    return { total: found.relatives.length, caveats: found.caveats, render };
  });

export const subtypes = relatives("subtype", subtypesOf);
export const supertypes = relatives("supertype", supertypesOf);

/** The few declarations inside a function say less than its source. */
export const outline = about("outline", async (scope, { id, kind, startLine, endLine }) => {
  if ((kind === "FUNCTION" || kind === "METHOD") && endLine - startLine < LONG_FUNCTION) return null;
  const found = await outlineOf(scope, id);
  const totalCount = found.entries.length;
  if (totalCount === 0) return null;
  const render = (count: number): string =>
    renderOutline({
      ...found,
      ...SAID,
      entries: { nodes: outermost(found.entries, count), totalCount, totalIsExact: true },
    });
  return { total: totalCount, caveats: found.caveats, render };
});

export const callPath: Serve = async (asking, { subject, other }) => {
  const [from, to] = await Promise.all([symbolIn(asking, subject), symbolIn(asking, other)]);
  if (isMiss(from)) return from;
  if (isMiss(to)) return to;
  if (from.spare + to.spare > 2) return MISS;
  const { scope } = asking;
  const pairs = from.symbols
    .slice(0, 3)
    .flatMap((start) => to.symbols.slice(0, 3).map((end) => [start.id, end.id] as const));
  const paths = await Promise.all(pairs.map(([start, end]) => callPathOf(scope, start, end)));
  const best = paths.find(({ steps }) => steps.length > 0) ?? paths[0];
  if (!best) return MISS;
  const { nodes: steps } = await showUses(scope.graph, firstOf(best.steps, best.steps.length));
  const fitted = await fitList(asking, { total: 1, caveats: best.caveats, remedy: "" }, () =>
    renderCallPath({ ...best, ...SAID, steps }),
  );
  return { ...fitted, subject: best.to?.id };
};
