import { resolveTarget } from "@codereach/analysis";
import { byKeys, type Caveat, isPlainFile, listSome, type SymbolRow, unique } from "@codereach/model";
import { type Asking, isMiss, type Miss } from "./route-context.js";
import { isCalledPlace, parsePhrase, type Term } from "./terms.js";

/** What a phrase names. Several symbols are namesakes, best first. */
export interface Subject {
  symbols: SymbolRow[];
  caveats: Caveat[];
  /** Words of the phrase that played no part in finding it. */
  spare: number;
}

export const NO_SUBJECT: Caveat = {
  code: "NO_SUBJECT",
  message:
    'The request names nothing. Name a symbol or a path; "this" and "it" need a session with an earlier subject.',
};

const MAX_TERMS = 6;
const MAX_NAMESAKES = 2000;

const lastName = ({ text }: Term): string =>
  text
    .replace(/\(.*$|^@/g, "")
    .split(/\.|::|(?<=\w)#/)
    .at(-1) ?? "";

const SHAPE_ORDER: Term["shape"][] = ["name", "literal", "path", "word"];
const likeliestFirst = byKeys<Term>(
  (term) => SHAPE_ORDER.indexOf(term.shape),
  (term) => Number(!term.marked),
);

/** Whether another term says where the symbol is: "parse in Parser", "parse in src/a.ts". */
function liesIn(symbol: SymbolRow, { text, shape }: Term, phrase: string): boolean {
  const wanted = text.toLowerCase().replace(/\/$/, "");
  const path = `/${symbol.path.toLowerCase()}/`;
  if (shape === "path") return path.includes(`/${wanted}/`);
  if (isCalledPlace(phrase, text)) return path.replace(/\.\w+\/$/, "/").includes(`/${wanted}/`);
  return symbol.qualifiedName.toLowerCase().split(".").slice(0, -1).includes(wanted);
}

/** Prose spells `TokenQueue` and `url_for` as two words. */
function compounds(terms: readonly Term[]): Term[] {
  const words = terms.every(({ shape }) => shape === "word") ? terms.flatMap(({ text }) => text.split("-")) : [];
  return words.length > 1
    ? ["", "_"].map((joint) => ({ text: words.join(joint), shape: "word", marked: true, after: "" }))
    : [];
}

async function lastSubject({ scope, session }: Asking): Promise<Subject | Miss> {
  const symbols = await scope.graph.reader.symbols(session?.subjects.slice(-1) ?? []);
  return symbols.length > 0 ? { symbols, caveats: [], spare: 0 } : { missed: [NO_SUBJECT] };
}

const REQUEST = /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) (?:https?:\/)?\/[^\s`'"]*|\bhttps?:\/\/[^\s`'"]+/;

/** The routes that a method and a path, or a whole URL, name. */
export async function routesIn({ scope }: Asking, text: string): Promise<SymbolRow[]> {
  const request = REQUEST.exec(text)?.[0];
  if (request === undefined) return [];
  const { target, candidates, caveats } = await resolveTarget(scope, request);
  return target ? [target] : caveats[0]?.code === "AMBIGUOUS_SYMBOL" ? candidates : [];
}

/** Finds the symbol or the source file that a phrase names, by probing the index with each of its terms. */
export async function symbolIn(asking: Asking, text: string): Promise<Subject | Miss> {
  const { scope } = asking;
  const routes = await routesIn(asking, text);
  if (routes.length > 0) return { symbols: routes, caveats: [], spare: 0 };
  const { terms: written, kinds, pointsBack } = parsePhrase(text);
  if (pointsBack && written.length === 0) return lastSubject(asking);
  const terms = written
    .filter(({ shape }) => shape !== "regex")
    .sort(likeliestFirst)
    .slice(0, MAX_TERMS);
  const joined = compounds(written);
  const named = await scope.subject.reader.symbolsNamed([...joined, ...terms].map(lastName), MAX_NAMESAKES);
  const called = (term: Term): SymbolRow[] =>
    named
      .filter((symbol) => !isPlainFile(symbol))
      .filter(({ name, kind }) => kind !== "TEST" || name === term.text)
      .filter(({ name }) => name.toLowerCase() === lastName(term).toLowerCase());
  /** Prose does not keep a name's case. */
  const spelling = (term: Term): string =>
    term.text.includes(".") || called(term).some(({ name }) => name === term.text)
      ? term.text
      : (called(term)[0]?.name ?? term.text);

  for (const term of terms) {
    const isQualified = term.shape === "name" && /\w(?:\.|::|#)\w/.test(term.text);
    // `Node.clone` says where it is, so only a path may say more; and a word never displaces a name beside it.
    const others = terms.filter((other) => other !== term && (!isQualified || other.shape === "path"));
    const placed = called(term).filter(
      (symbol) =>
        (!isQualified ||
          symbol.qualifiedName.split(".").at(-2) ===
            term.text
              .replace(/\(.*/, "")
              .split(/\.|::|#/)
              .at(-2)) &&
        others.some(
          (other) =>
            liesIn(symbol, other, text) && (term.marked || !others.some((it) => it !== other && it.shape === "name")),
        ),
    );
    const exact = placed.filter(({ name }) => name === lastName(term));
    const outer = (exact.length > 0 ? exact : placed).filter(({ kind }) => kind !== "CONSTRUCTOR");
    if (outer.length > 0) return { symbols: outer, caveats: [], spare: written.length - 2 };
  }

  const missed: Caveat[] = [];
  for (const term of [...joined, ...terms]) {
    const isCode = term.shape === "name" || term.shape === "path";
    // A word of prose may be a name by chance, so it never stands in for a name that is unknown.
    if (!isCode && (called(term).length === 0 || missed.length > 0)) continue;
    if (!term.marked && terms.some(({ marked }) => marked)) continue;
    const { target, candidates, caveats } = await resolveTarget(scope, isCode ? term.text : spelling(term));
    const spare = joined.includes(term) ? 0 : written.length - 1;
    if (target) return { symbols: [target], caveats, spare };
    if (caveats[0]?.code === "AMBIGUOUS_SYMBOL") {
      const fitting = candidates.filter(({ kind }) => kinds?.includes(kind));
      return { symbols: fitting.length > 0 ? fitting : candidates, caveats: [], spare };
    }
    const near = unique(candidates.map(({ qualifiedName }) => qualifiedName));
    const hint = near.length > 0 ? ` Near misses: ${listSome(near, 4)}.` : "";
    if (caveats[0]) missed.push({ ...caveats[0], message: caveats[0].message + hint }, ...caveats.slice(1));
  }
  return pointsBack ? lastSubject(asking) : { missed };
}

const MAX_LISTED = 4;

/** Each subject of a list such as "parse and render", or else the one subject of the phrase. */
export async function symbolsIn(asking: Asking, text: string): Promise<Subject[] | Miss> {
  const parts = text.split(/,? and |, /);
  const isList =
    parts.length > 1 &&
    parts.length <= MAX_LISTED &&
    parts.every((part) => parsePhrase(`the ${part}`).terms.length === 1);
  const listed = isList ? await Promise.all(parts.map((part) => symbolIn(asking, part))) : [];
  const found = listed.filter((each): each is Subject => !isMiss(each));
  const [first, ...rest] = found;
  if (first && rest.length > 0) {
    const missed = listed.flatMap((each) => (isMiss(each) ? each.missed : []));
    return [{ ...first, caveats: [...first.caveats, ...missed] }, ...rest];
  }
  const subject = await symbolIn(asking, text);
  return isMiss(subject) ? subject : [subject];
}
