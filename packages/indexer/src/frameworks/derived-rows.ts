import type { Derived, DerivedSymbol } from "@codereach/frameworks";
import {
  append,
  byKeys,
  compareEdges,
  compareSymbols,
  compareText,
  EdgeCollector,
  type EdgeKind,
  type FileUnit,
  groupBy,
  isFileId,
  type KeyRow,
  type Lines,
  MAX_DOC,
  MAX_SIGNATURE,
  PLAIN_CONTRACT,
  type Position,
  parseId,
  placeNumber,
  type Site,
  type Span,
  type SymbolId,
  type SymbolRow,
  shortHashOf,
} from "@codereach/model";
import type { Additions } from "./memo.js";

export type Rows = Pick<FileUnit, "symbols" | "edges" | "keys">;

const comparePositions = byKeys<Position>(
  (it) => it.line,
  (it) => it.column,
);

const compareKeys = byKeys<KeyRow>(
  (key) => key.site.line,
  (key) => key.site.column,
  (key) => JSON.stringify(key),
);

/** The name at a span's start is left out, so the call that registers a route stays its owner's. */
const covers = ({ start, end }: Span, at: Position): boolean =>
  comparePositions(start, at) < 0 && comparePositions(at, end) < 0;

/** The file's own symbol stays first. */
const inOrder = (symbols: readonly SymbolRow[]): SymbolRow[] => [
  ...symbols.filter(({ id }) => isFileId(id)),
  ...symbols.filter(({ id }) => !isFileId(id)).sort(compareSymbols),
];

/** Symbols are in the order of their starts, so the last one around a place is the innermost. */
const symbolAround = (symbols: readonly SymbolRow[], at: Position): SymbolRow | undefined =>
  symbols.findLast(
    ({ startLine, startColumn, endLine, endColumn, modifiers }) =>
      !modifiers.includes("synthetic") &&
      covers({ start: { line: startLine, column: startColumn }, end: { line: endLine, column: endColumn } }, at),
  );

function symbolRow(symbol: DerivedSymbol, { repo, path }: SymbolRow, lines: Lines): SymbolRow {
  const { id, parent, kind, name, span, at, signature = "", doc = "" } = symbol;
  const offset = ({ line, column }: Position): number => lines.offsetOf(line) + column - 1;
  const body = lines.text.slice(offset(span.start), offset(span.end));
  return {
    id,
    repo,
    path,
    kind,
    name,
    qualifiedName: [...(parseId(parent)?.segments ?? []).map((it) => it.name), name].join("."),
    parent,
    startLine: span.start.line,
    startColumn: span.start.column,
    endLine: span.end.line,
    endColumn: span.end.column,
    docLine: span.start.line,
    nameLine: at.line,
    nameColumn: at.column,
    signature: signature.slice(0, MAX_SIGNATURE),
    doc: doc.slice(0, MAX_DOC),
    exported: !symbol.isInternal,
    modifiers: symbol.isSynthetic ? ["synthetic"] : [],
    overloads: [],
    otherNames: [],
    signatureHash: shortHashOf(signature.replace(name, "")),
    bodyHash: shortHashOf(body.replace(/\s+/g, "")),
    contract: PLAIN_CONTRACT,
  };
}

/** Finds the derived symbols that take over a use. Of nested spans the innermost wins, and several may share it. */
function adopterFinder(symbols: readonly DerivedSymbol[]): (owner: SymbolId, at: Position) => SymbolId[] {
  const byOwner = new Map<SymbolId, { id: SymbolId; span: Span }[]>();
  for (const { id, adopts = [] } of symbols) for (const { owner, span } of adopts) append(byOwner, owner, { id, span });
  return (owner, at) => {
    const around = byOwner.get(owner)?.filter(({ span }) => covers(span, at)) ?? [];
    if (around.length === 0) return [];
    const [inner] = around.toSorted((a, b) => comparePositions(b.span.start, a.span.start));
    return around
      .filter(({ span }) => inner && comparePositions(span.start, inner.span.start) === 0)
      .map(({ id }) => id);
  };
}

/** A language's rows with what frameworks found in the file. `lines` is needed only for derived symbols. */
export function withDerived(
  rows: Rows,
  derived: Derived,
  lines: Lines,
): { rows: Rows; additions: Omit<Additions, "digest"> } {
  const [file] = rows.symbols;
  if (!file) return { rows, additions: { symbols: [], entries: [], owners: [], edges: [] } };
  const own = new Set(rows.symbols.map(({ id }) => id));
  const added = derived.symbols.filter(({ id }) => !own.has(id));
  const known = new Set([...own, ...added.map(({ id }) => id)]);
  const adoptersOf = adopterFinder(added);
  const ownersOf = (from: SymbolId, at: Position): SymbolId[] => {
    const adopters = adoptersOf(from, at);
    return adopters.length > 0 ? adopters : [known.has(from) ? from : (symbolAround(rows.symbols, at) ?? file).id];
  };

  const edges = new EdgeCollector(file.path);
  const changed = new Set<SymbolId>();
  const used = new Set<string>();
  const settling = groupBy(
    derived.references.filter(
      ({ site, isPossible }) => site.form !== "implicit" && (!isPossible || site.form === "missing"),
    ),
    ({ site }) => placeNumber(site),
  );
  /** The language's uses that a framework knows better. Each hands on its kind and its arguments. */
  const settled = new Map<number, { kind: EdgeKind; site: Site }>();
  const references = derived.references.map((reference) => ({
    reference,
    owners: ownersOf(reference.from, reference.site),
  }));
  // Most symbols of a file meet no finding, and their edges stay as they are.
  const touched = new Set([
    ...added.flatMap(({ adopts = [] }) => adopts.map(({ owner }) => owner)),
    ...references.flatMap(({ owners }) => owners),
    ...rows.edges.filter(({ sites }) => sites.some((site) => settling.has(placeNumber(site)))).map(({ from }) => from),
  ]);
  for (const { kind, from, resolution, to, sites } of rows.edges) {
    if (!touched.has(from)) continue;
    for (const site of sites) {
      const better = kind === "IMPORTS" ? undefined : settling.get(placeNumber(site));
      if (better?.some(({ isPossible }) => isPossible || resolution !== "resolved")) {
        settled.set(placeNumber(site), { kind, site });
        changed.add(from);
        continue;
      }
      const [first = from, ...others] = kind === "CALLS" || kind === "REFERENCES" ? adoptersOf(from, site) : [];
      edges.add(kind, first, resolution, to, site);
      if (first === from) continue;
      changed.add(from);
      // A site is written once, so for the other routes of one registration it is an implicit use.
      const { line, column, name } = site;
      for (const other of others)
        edges.add("REFERENCES", other, resolution, to, { line, column, name, form: "implicit" });
      for (const adopter of [first, ...others]) used.add(`${adopter} ${to}`);
    }
  }
  for (const { reference, owners } of references) {
    const { to, site, isPossible } = reference;
    for (const owner of owners) {
      if (site.form === "implicit" && used.has(`${owner} ${to}`)) continue;
      const written = site.form === "implicit" ? undefined : settled.get(placeNumber(site));
      edges.add(written?.kind ?? "REFERENCES", owner, isPossible ? "unresolved" : "resolved", to, {
        ...written?.site,
        ...site,
      });
      changed.add(owner);
    }
  }

  const marked = new Set(derived.entries);
  const isNewEntry = ({ id, modifiers }: SymbolRow): boolean => marked.has(id) && !modifiers.includes("entry");
  const mark = (it: SymbolRow): SymbolRow => (isNewEntry(it) ? { ...it, modifiers: [...it.modifiers, "entry"] } : it);
  const keys = derived.keys.flatMap((key) => ownersOf(key.from, key.site).map((from) => ({ ...key, from })));
  return {
    rows: {
      symbols: inOrder([...rows.symbols, ...added.map((symbol) => symbolRow(symbol, file, lines))].map(mark)),
      edges: [...rows.edges.filter(({ from }) => !touched.has(from)), ...edges.edges()].sort((a, b) =>
        compareText(a.from, b.from),
      ),
      keys: keys.sort(compareKeys),
    },
    additions: {
      symbols: added.map(({ id }) => id),
      entries: inOrder(rows.symbols.filter(isNewEntry)).map(({ id }) => id),
      owners: [...changed].sort(),
      edges: rows.edges.filter(({ from }) => changed.has(from)).sort(compareEdges),
    },
  };
}

/** The rows as the language gave them. */
export function withoutDerived({ symbols, edges }: Rows, additions: Additions): Rows {
  const added = new Set(additions.symbols);
  const changed = new Set([...added, ...additions.owners]);
  const marked = new Set(additions.entries);
  const unmark = (it: SymbolRow): SymbolRow =>
    marked.has(it.id) ? { ...it, modifiers: it.modifiers.filter((modifier) => modifier !== "entry") } : it;
  return {
    symbols: inOrder(symbols.filter(({ id }) => !added.has(id)).map(unmark)),
    edges: [...edges.filter(({ from }) => !changed.has(from)), ...additions.edges].sort(compareEdges),
    keys: [],
  };
}
