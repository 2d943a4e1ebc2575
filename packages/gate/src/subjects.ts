import { lookUpFiles, resolveTarget } from "@codereach/analysis";
import { byKeys, type Caveat, isPlainFile, listSome, type SymbolRow, unique } from "@codereach/model";
import { handWrittenFirst } from "./namesakes.js";
import { areaIn, placeWordsIn, type RequestArea } from "./request-area.js";
import { type Asking, isMiss, type Miss } from "./route-context.js";
import { isCalledPlace, parsePhrase, type Term } from "./terms.js";
import { lettersOf } from "./topic-words.js";
import { PARTS, SHOW } from "./vocabulary.js";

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
const FLAG = /^--[a-z][a-z\d-]*$/;

const lastName = ({ text }: Term): string =>
  text
    .replace(/\(.*$|^@/g, "")
    .split(/\.|::|(?<=\w)#/)
    .at(-1) ?? "";

const ownerOf = ({ text, shape }: Term): string | undefined =>
  (shape === "name" &&
    text
      .replace(/\(.*/, "")
      .split(/\.|::|#/)
      .at(-2)) ||
  undefined;

const isMemberOf = ({ qualifiedName }: SymbolRow, owner = ""): boolean =>
  qualifiedName.split(".").at(-2)?.toLowerCase() === owner.toLowerCase();

/** A constructor that is named after its class is no namesake of it. */
const withoutConstructors = (symbols: SymbolRow[]): SymbolRow[] =>
  symbols.filter((it) => it.kind !== "CONSTRUCTOR" || !isMemberOf(it, it.name));

const SHAPE_ORDER: Term["shape"][] = ["name", "literal", "path", "word"];
const likeliestFirst = byKeys<Term>(
  (term) => SHAPE_ORDER.indexOf(term.shape),
  (term) => Number(!term.marked),
);

/** Whether another term says where the symbol is: "parse in Parser", "parse in src/a.ts". */
function liesIn(symbol: SymbolRow, { text, shape }: Term, isPackage: boolean): boolean {
  const wanted = text.toLowerCase().replace(/\/$/, "");
  const path = `/${symbol.path.toLowerCase()}/`;
  if (shape === "path") return path.includes(`/${wanted}/`);
  if (isPackage && path.replace(/\.\w+\/$/, "/").includes(`/${wanted}/`)) return true;
  return symbol.qualifiedName.toLowerCase().split(".").slice(0, -1).includes(wanted);
}

/** Prose spells `TokenQueue` and `MAX_STACK_DEPTH` as several words. Longer runs account for more, so they come first. */
function compounds(written: readonly Term[]): (Term & { covers: number })[] {
  // A program's `--dry-run` is most often its `dryRun` or `dry_run`.
  const terms = written.map((it): Term => (FLAG.test(it.text) ? { ...it, text: it.text.slice(2), shape: "word" } : it));
  if (terms.length > MAX_TERMS || terms.some(({ shape }) => shape !== "word")) return [];
  const runs = terms.flatMap((_, start) => terms.slice(start).map((_, more) => terms.slice(start, start + more + 1)));
  return runs
    .filter((run) => run.some(({ marked }) => marked) || !terms.some(({ marked }) => marked))
    .sort(byKeys((run) => -run.length))
    .flatMap((run) => {
      const words = run.flatMap(({ text }) => text.split("-"));
      return (words.length > 1 || written.some(({ text }) => FLAG.test(text)) ? ["", "_"] : []).map((joint) => ({
        text: words.join(joint),
        shape: "word" as const,
        marked: true,
        after: "",
        covers: run.length,
      }));
    });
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
export async function symbolIn(asking: Asking, text: string, area?: RequestArea): Promise<Subject | Miss> {
  const found = await meaningsIn(asking, text, area);
  if (isMiss(found)) return found;
  const { symbols, caveats } = await handWrittenFirst(asking.scope.graph, found.symbols);
  return { ...found, symbols, caveats: [...found.caveats, ...caveats] };
}

async function meaningsIn(asking: Asking, text: string, area?: RequestArea): Promise<Subject | Miss> {
  const { scope } = asking;
  const routes = await routesIn(asking, text);
  if (routes.length > 0) return { symbols: routes, caveats: [], spare: 0 };
  const { terms: written, kinds, pointsBack } = parsePhrase(text);
  if (pointsBack && written.length === 0) return lastSubject(asking);
  const terms = written
    .filter(({ shape }) => shape !== "regex")
    .sort(likeliestFirst)
    .slice(0, MAX_TERMS);
  const runs = compounds(written);
  const named = await scope.subject.reader.symbolsNamed([...runs, ...terms].map(lastName), MAX_NAMESAKES);
  const called = (term: Term): SymbolRow[] =>
    named
      .filter((symbol) => !isPlainFile(symbol))
      .filter(({ name, kind }) => kind !== "TEST" || name === term.text)
      .filter(({ name }) => name.toLowerCase() === lastName(term).toLowerCase());
  const isOfKind = (term: Term): boolean => called(term).some(({ kind }) => kinds?.includes(kind) ?? true);
  // "The client Config struct" is no field called `ClientConfig`.
  const joined = runs.filter((run) => isOfKind(run) || !terms.some(isOfKind));
  /** Prose does not keep a name's case. */
  const spelling = (term: Term): string =>
    term.text.includes(".") || called(term).some(({ name }) => name === term.text)
      ? term.text
      : (called(term)[0]?.name ?? term.text);

  const spareBeside = (term: Term): number => written.length - (joined.find((it) => it === term)?.covers ?? 1);
  const [likeliest] = [...joined.filter((term) => called(term).length > 0), ...terms];
  if (area && likeliest && !/[.:#]/.test(likeliest.text)) {
    const fileAt = await lookUpFiles(scope.graph, called(likeliest));
    const local = withoutConstructors(
      called(likeliest).filter((it) => it.name === spelling(likeliest) && area.keeps(it.path, fileAt(it).role)),
    );
    // "Outside tests" and "in the docs" say where the uses are, and not which symbol is meant.
    if (area.path && local.length > 0) return { symbols: local, caveats: [], spare: spareBeside(likeliest) };
  }

  for (const term of terms) {
    const isQualified = ownerOf(term) !== undefined;
    // `Node.clone` says where it is, so only a path may say more; and a word never displaces a name beside it.
    const others = terms.filter((other) => other !== term && (!isQualified || other.shape === "path"));
    // Unless the two words spell one name, the word before a name may be its package: "the client Config".
    const isPackage = (other: Term): boolean =>
      isCalledPlace(text, other.text) || (term.marked && term.after === other.text && !joined.some(isOfKind));
    const placed = called(term).filter(
      (symbol) =>
        (!isQualified || isMemberOf(symbol, ownerOf(term))) &&
        others.some(
          (other) =>
            liesIn(symbol, other, isPackage(other)) &&
            (term.marked || !others.some((it) => it !== other && it.shape === "name")),
        ),
    );
    const exact = placed.filter(({ name }) => name === lastName(term));
    const outer = withoutConstructors(exact.length > 0 ? exact : placed);
    if (outer.length > 0) return { symbols: outer, caveats: [], spare: written.length - 2 };
  }

  const missed: Caveat[] = [];
  for (const term of [...joined, ...terms]) {
    const isCode = term.shape === "name" || term.shape === "path";
    // A word of prose may be a name by chance, so it never stands in for a name that is unknown.
    if (!isCode && (called(term).length === 0 || missed.length > 0)) continue;
    if (!term.marked && terms.some(({ marked }) => marked)) continue;
    const { target, candidates, caveats } = await resolveTarget(scope, isCode ? term.text : spelling(term));
    const spare = spareBeside(term);
    if (target) return { symbols: [target], caveats, spare };
    if (caveats[0]?.code === "AMBIGUOUS_SYMBOL") {
      const fitting = candidates.filter(({ kind }) => kinds?.includes(kind));
      const outer = /\bconstructors?\b/i.test(text) ? [] : withoutConstructors(candidates);
      return { symbols: [fitting, outer].find((some) => some.length > 0) ?? candidates, caveats: [], spare };
    }
    const near = unique(candidates.map(({ qualifiedName }) => qualifiedName));
    const hint = near.length > 0 ? ` Near misses: ${listSome(near, 4)}.` : "";
    // Code calls a method on a variable, which is often named after its class: `parser.parse`.
    const members = called(term).filter((it) => ownerOf(term) && isMemberOf(it, ownerOf(term)));
    if (members.length > 0) return { symbols: members, caveats: [], spare };
    if (caveats[0]) missed.push({ ...caveats[0], message: caveats[0].message + hint }, ...caveats.slice(1));
  }
  return pointsBack ? lastSubject(asking) : { missed };
}

const MAX_LISTED = 6;
/** "The load and save methods of Store". */
const SHARED_OWNER = new RegExp(
  String.raw`^(?:${SHOW} )?(.+? (?:and|or) \S+)(?: ${PARTS})? (?:of|in|on|from) (\S+)\s*$`,
  "i",
);

export const notAnswered = (words: readonly string[]): Caveat[] =>
  words.length > 0
    ? [
        {
          code: "PARTLY_ANSWERED",
          message: `The answer leaves out ${listSome(
            words.map((it) => `"${it}"`),
            4,
          )}.`,
        },
      ]
    : [];

/** Each subject of a list such as "parse and render", or else the one subject of the phrase. */
async function listedIn(asking: Asking, text: string, area?: RequestArea): Promise<Subject[] | Miss> {
  const [, list = text, owner] = SHARED_OWNER.exec(text) ?? [];
  const items = list.split(/,? (?:and|or|&) |, /);
  // In such a list even a common word is a name.
  const parts = owner ? items.map((item) => item.replace(/^(?:the )?(\w+)$/, "`$1`")) : items;
  const namesOne = (part: string): boolean => {
    const { terms } = parsePhrase(`the ${part}`);
    return terms.length === 1 || (terms.length === 2 && terms.filter(({ marked }) => marked).length === 1);
  };
  const isList = parts.length > 1 && parts.every(namesOne);
  const listed = isList
    ? await Promise.all(
        parts.slice(0, MAX_LISTED).map((part) => symbolIn(asking, owner ? `${part} in ${owner}` : part, area)),
      )
    : [];
  const found = listed.filter((each): each is Subject => !isMiss(each));
  const [first, ...rest] = found;
  const beyond = notAnswered(items.slice(MAX_LISTED));
  const unknown = listed.flatMap((each) => (isMiss(each) ? each.missed : [])).filter((it) => it !== NO_SUBJECT);
  const missed = [...unknown, ...beyond];
  if (first && (rest.length > 0 || missed.length > 0))
    return [{ ...first, caveats: [...first.caveats, ...missed] }, ...rest];
  const subject = await symbolIn(asking, text, area);
  return isMiss(subject) ? subject : [subject];
}

export interface Subjects {
  subjects: Subject[];
  /** The place that the request keeps its answer to. */
  area?: RequestArea;
  /** The place that the request names, where that only says where its subject is declared. */
  home?: RequestArea;
  /** Says which names and places of the request played no part. */
  unread: Caveat[];
}

export const withoutArea = (phrase: string, area?: RequestArea): string =>
  ` ${phrase.trim()}`.replace(area?.said ?? "", "").trim();

/** What a phrase of a request names, and what the request says besides. */
export async function symbolsIn(asking: Asking, phrase: string, head: string): Promise<Subjects | Miss> {
  const said = await areaIn(asking, head);
  // In "parse in Parser", the last word is a class before it is a file.
  const isPlace = said && (said.isSure || !/\p{Lu}/u.test(said.said));
  // In "what is downstream from a.py", the place is the subject.
  const rest = parsePhrase(withoutArea(phrase, said));
  const area = isPlace && (rest.terms.length > 0 || rest.pointsBack) ? said : undefined;
  const text = withoutArea(phrase, area);
  const before = area && phrase.includes(area.said) ? phrase.slice(0, phrase.indexOf(area.said)) : "";
  const followsName = area?.isLast || parsePhrase(before).terms.some(({ shape }) => shape === "name");
  const subjects = await listedIn(asking, text, followsName ? area : undefined);
  if (isMiss(subjects)) return subjects;

  const symbols = subjects.flatMap((it) => it.symbols);
  const told = [...symbols.map(({ id }) => id), ...subjects.flatMap((it) => it.caveats.map(({ message }) => message))];
  const isTold = (word: string): boolean => told.some((it) => lettersOf(it).includes(lettersOf(word)));
  const names = parsePhrase(text)
    .terms.filter(({ marked, after }) => marked && /^(?:and|or)$/.test(after))
    .filter((term) => !isTold(lastName(term)))
    .map((term) => term.text);
  const places = placeWordsIn(head)
    .filter((words) => !said?.said.includes(words) && !words.includes(said?.said ?? "\0"))
    .filter((words) => !parsePhrase(words).terms.some((term) => isTold(lastName(term))));
  const isHome = followsName && area?.path !== undefined && symbols.every(({ path }) => area.keeps(path, "OTHER"));
  return {
    subjects,
    ...(isHome ? { home: area } : { area }),
    unread: notAnswered([...names, ...places.map((words) => words.trim())]),
  };
}
