import {
  childId,
  detailOf,
  fileId,
  fileIdOf,
  idAllocator,
  type KeyPlace,
  type KeyRow,
  nameOfId,
  type Position,
  pathOfId,
  type Route,
  routeKey,
  routeName,
  type Site,
  type Span,
  type StoredName,
  type SymbolId,
  type SymbolKind,
  storedNameKey,
  unknownRouteKey,
} from "@codereach/model";
import type { CallSite } from "./folding/code.js";
import { symbolOf, type Value } from "./folding/values.js";
import { isAllHoles } from "./http/paths.js";
import type { Service } from "./services.js";

/** A symbol that no language declares, such as a route or a message of a contract. */
export interface DerivedSymbol {
  id: SymbolId;
  parent: SymbolId;
  kind: SymbolKind;
  name: string;
  span: Span;
  /** Where its name is written. */
  at: Position;
  signature?: string;
  doc?: string;
  /** Nothing outside its repository can use it. */
  isInternal?: true;
  /** It is declared nowhere, and only stands where it is first used. */
  isSynthetic?: true;
  /** The uses that `owner` makes inside these spans become this symbol's, as those of an inline handler do. */
  adopts?: { owner: SymbolId; span: Span }[];
}

/** What frameworks add to one file's rows. */
export interface Derived {
  keys: KeyRow[];
  symbols: DerivedSymbol[];
  /** The target of one that is only possible is a bare name. */
  references: { from: SymbolId; to: SymbolId; site: Site; isPossible?: true }[];
  entries: SymbolId[];
}

/** Collects what frameworks find, by the file that owns it. A finding that is repeated is kept once. */
export class Findings {
  readonly byPath = new Map<string, Derived>();
  readonly #repo: string;
  readonly #serviceOf: (path: string) => Service;
  readonly #findings = new Set<string>();
  readonly #routes = new Map<string, SymbolId>();
  readonly #allocate = idAllocator();

  constructor(repo: string, serviceOf: (path: string) => Service) {
    this.#repo = repo;
    this.#serviceOf = serviceOf;
  }

  /** The id of a file's own symbol, which every text file has. */
  file(path: string): SymbolId {
    return fileId(this.#repo, path);
  }

  /** An owner for what is found in a file's text. It stands for the innermost symbol around each finding's site. */
  around(path: string): SymbolId {
    return childId(this.file(path), { name: "symbol around" });
  }

  /** Adds a key row, with the service that it lies in. */
  key(row: KeyRow): void {
    const text = this.#textOf(row);
    if (this.#isNew(text)) this.#of(row.from).keys.push(JSON.parse(text));
  }

  /** Replaces each key row by what `revise` gives for it, which must lie in the same file. */
  reviseKeys(revise: (row: KeyRow) => KeyRow): void {
    for (const derived of this.byPath.values()) {
      derived.keys = derived.keys.map((row) => {
        const revised = revise(row);
        return revised === row ? row : JSON.parse(this.#textOf(revised));
      });
    }
  }

  /** Rows are compared with stored ones, in which a field that is undefined is left out, so each passes through JSON. */
  #textOf(row: KeyRow): string {
    const { name, serviceAliases } = this.#serviceOf(row.path);
    const detail = { service: name, ...(row.role !== "use" && { serviceAliases }), ...detailOf(row) };
    return JSON.stringify({ ...row, detail });
  }

  /** A use of a symbol that the language cannot see. Give it the form "string" if a rename should rewrite it there. It replaces
   * the language's unproven use at the same place. */
  reference(from: SymbolId, to: SymbolId, site: Site): void {
    this.#refer({ from, to, site });
  }

  /** A use whose target is not known, so that it may mean any declaration of this name. */
  possible(from: SymbolId, name: string, site: Site): void {
    this.#refer({ from, to: name, site: { ...site, form: "string" }, isPossible: true });
  }

  /** A name that is looked up in something which is known not to have it. A review reports it if it led somewhere before. */
  missing(from: SymbolId, site: Site): void {
    this.#refer({ from, to: site.name, site: { ...site, form: "missing" }, isPossible: true });
  }

  /** Says that something outside the code, such as a column, takes its name from a field. A rename warns of that. */
  stored(kind: StoredName, { id, at }: { id: SymbolId; at: Position }): void {
    this.key(storedNameKey(kind)("declare", id.slice(id.indexOf("#") + 1), { from: id, site: at }));
  }

  /** Marks a symbol that the framework calls with no use in the source. */
  entry(id: SymbolId): void {
    if (this.#isNew(id)) this.#of(id).entries.push(id);
  }

  symbol(symbol: Omit<DerivedSymbol, "id">): SymbolId {
    const id = this.#allocate(symbol.parent, { name: symbol.name });
    this.#of(id).symbols.push({ ...symbol, id });
    return id;
  }

  /** Adds a route's symbol, its key and its use of the handler. `place` is the call or annotation that registers it. */
  route(route: Omit<Route, "handler">, place: CallSite | FilePlace, handler: Value): SymbolId {
    const { owner, at, span } = "fact" in place ? place.fact : place;
    const name = routeName(route);
    const identity = JSON.stringify([owner, at, name, route.application, symbolOf(handler)]);
    const known = this.#routes.get(identity);
    if (known) return known;

    const body = handler.kind === "function" ? handler.function.fact : undefined;
    const inline = body && !body.id && fileIdOf(body.owner) === fileIdOf(owner) ? body : undefined;
    const target = symbolOf(handler) ?? (inline ? undefined : body?.owner);
    const isCall = "fact" in place && !place.annotates;
    // In a chain of registrations, each call's span starts where the chain does.
    const own = { start: at, end: span.end };
    const adopts = [
      ...(isCall ? [{ owner, span: own }] : []),
      ...(inline ? [{ owner: inline.owner, span: inline.span }] : []),
    ];
    const id = this.symbol({ parent: fileIdOf(owner), kind: "ROUTE", name, span: own, at, signature: name, adopts });
    const lines = inline && { line: inline.span.start.line, endLine: inline.span.end.line };
    this.key(routeKey({ ...route, handler: target ?? lines }, { from: id, site: at }));
    if (target) this.reference(id, target, { ...at, name: nameOfId(target), form: "implicit" });
    this.#routes.set(identity, id);
    return id;
  }

  /** Whether a path as it is written makes a route. One of which nothing is known is only counted. */
  knowsPath(written: string, place: KeyPlace): boolean {
    if (!isAllHoles(written)) return true;
    this.key(unknownRouteKey("serve", null, place));
    return false;
  }

  #refer(use: Derived["references"][number]): void {
    const { from, to, site, isPossible } = use;
    const identity = `${site.line} ${site.column} ${site.form} ${isPossible} ${site.name}\n${from}\n${to}`;
    if (this.#isNew(identity)) this.#of(from).references.push(use);
  }

  #isNew(finding: string): boolean {
    const size = this.#findings.size;
    return this.#findings.add(finding).size > size;
  }

  #of(id: SymbolId): Derived {
    const path = pathOfId(id);
    const derived = this.byPath.get(path) ?? { keys: [], symbols: [], references: [], entries: [] };
    this.byPath.set(path, derived);
    return derived;
  }
}

/** A place that is no call, such as the handler of a route that a file's path defines. */
export interface FilePlace {
  owner: SymbolId;
  at: Position;
  span: Span;
}
