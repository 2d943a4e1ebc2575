import type { KeyPlace, SymbolId, Term } from "@codereach/model";
import type { CallSite, Code, CodeFile } from "../folding/code.js";

/** A term where it stands. */
export interface Written {
  term: Term;
  file: CodeFile;
  owner: SymbolId;
  /** The index of the function around it. */
  within?: number | undefined;
}

/** A word of the source and its place. */
export interface Word extends KeyPlace {
  text: string;
}

const MAX_DEPTH = 8;

export const inCall = ({ file, fact: { owner, within } }: CallSite, term: Term): Written => ({
  term,
  file,
  owner,
  within,
});

/** The argument that is passed by a name, or else at a position. */
export function argumentOf(site: CallSite, index: number | null, name?: string): Written | undefined {
  const { args, named } = site.fact;
  const term =
    (name && named && Object.hasOwn(named, name) && named[name]) || (index === null ? undefined : args[index]);
  return term && inCall(site, term);
}

export function valueOfVariable(code: Code, id: SymbolId | undefined): Written | undefined {
  const { file, fact } = (id && code.variable(id)) || {};
  return file && fact?.value && { term: fact.value, file, owner: fact.id };
}

/** The part of a word that starts at an offset. */
export const partOf = ({ from, site }: KeyPlace, offset: number, text: string): Word => ({
  from,
  site: { line: site.line, column: site.column + offset },
  text,
});

/** A local is replaced by its value, so equal terms in one function are taken for one local. */
const isSameLocal = (a: Term, b: Term): boolean => a.kind === b.kind && JSON.stringify(a) === JSON.stringify(b);

/** What the function around a local passes to these methods of it, such as `append`. */
export function passedTo({ term, file, within }: Written, methods: readonly string[]): CallSite[] {
  if (within === undefined) return [];
  return methods
    .flatMap((method) => file.sitesByName.get(method) ?? [])
    .filter(({ fact }) => fact.within === within && fact.callee.kind === "member" && isSameLocal(fact.callee.of, term));
}

/** What the function around a local stores in it by key. */
export function storedIn({ term, file, within, owner }: Written): [string, Written][] {
  return file.facts.assignments.flatMap(({ target, value, ...at }): [string, Written][] =>
    at.within === within && target.kind === "member" && isSameLocal(target.of, term)
      ? [[target.name, { term: value, file, owner, within }]]
      : [],
  );
}

/** The items that are written out for a value: through lists, alternatives, constants and what a local is given later. */
export function itemsIn(code: Code, written: Written | undefined, depth = 0): Written[] {
  if (!written || depth > MAX_DEPTH) return [];
  const { term } = written;
  const inner = (terms: readonly Term[]): Written[] =>
    terms.flatMap((it) => itemsIn(code, { ...written, term: it }, depth + 1));
  const added = (): Written[] => passedTo(written, ["add", "append", "extend"]).flatMap(({ fact }) => inner(fact.args));
  switch (term.kind) {
    case "list":
      return [...inner(term.items), ...added()];
    case "result":
      return [written, ...added()];
    case "either":
      return inner(term.options);
    case "spread":
      return inner([term.of]);
    case "concat":
      // The pieces of one string are no items.
      return term.parts.some(({ kind }) => kind === "text") ? [] : inner(term.parts);
    case "unknown":
      return term.like ? inner([term.like]) : [];
    case "symbol": {
      const value = valueOfVariable(code, term.id);
      return value ? itemsIn(code, value, depth + 1) : [written];
    }
    default:
      return [written];
  }
}

export const wordOf = ({ term, owner }: Written): Word[] =>
  term.kind === "text" ? [{ from: owner, site: term.at, text: term.value }] : [];

/** The strings among a value's items. */
export const wordsIn = (code: Code, written: Written | undefined): Word[] => itemsIn(code, written).flatMap(wordOf);

/** The entries of the records among a value's items whose keys are strings. */
export const entriesIn = (code: Code, written: Written | undefined): [Word, Written][] =>
  itemsIn(code, written).flatMap((item) =>
    (item.term.kind === "record" ? item.term.entries : []).flatMap(({ key, value }) =>
      wordOf({ ...item, term: key }).map((word): [Word, Written] => [word, { ...item, term: value }]),
    ),
  );

/** The named arguments of a call, also those of a record that it spreads. */
export function keywordsOf(code: Code, site: CallSite): [Word, Written][] {
  const { args, named = {}, namedAt = {}, owner, at } = site.fact;
  return [
    ...Object.entries(named).map(([text, term]): [Word, Written] => [
      { from: owner, site: namedAt[text] ?? at, text },
      inCall(site, term),
    ]),
    ...args.flatMap((term) => (term.kind === "spread" ? entriesIn(code, inCall(site, term)) : [])),
  ];
}
