import { type Arguments, type CallFact, isFileId, type Position, type SymbolId, type Term } from "@codereach/model";
import { type Argument, type Draft, type FileDraft, isSmall } from "./draft.js";
import type { Idioms } from "./idioms.js";
import type { Places } from "./places.js";

/** Where a name leads. `needsObject` marks a member that is not static. */
export type Found = { id: SymbolId; needsObject?: boolean } | { key: string };

/** Says where the name at an offset leads, if anywhere. */
export type Lookup = (offset: number) => Found | undefined;

const UNKNOWN: Term = { kind: "unknown" };

const isModule = (term: Term): boolean => term.kind === "symbol" && isFileId(term.id);

/** Turns drafts into terms. A call must be in `calls` before any draft of its result is read. */
export class Terms {
  readonly calls: CallFact[] = [];
  readonly #draft: FileDraft;
  readonly #places: Places;
  readonly #lookup: Lookup;
  readonly #idioms: Idioms;
  readonly #imports: ReadonlyMap<string, string>;

  constructor(draft: FileDraft, places: Places, lookup: Lookup, idioms: Idioms) {
    this.#draft = draft;
    this.#places = places;
    this.#lookup = (offset) => {
      const found = lookup(offset);
      return found && "key" in found && idioms.stableKey ? { key: idioms.stableKey(found.key) } : found;
    };
    this.#imports = new Map(draft.imports);
    this.#idioms = idioms;
  }

  readonly of = (draft: Draft): Term => {
    switch (draft[0]) {
      case "text":
        return { kind: "text", value: draft[1], at: this.#places.positionAt(draft[2]) };
      case "literal":
        return { kind: "literal", value: draft[1] };
      case "name": {
        const of = draft[3] && this.of(draft[3]);
        return of && this.#idioms.environment?.byName && this.#isEnvironment(of)
          ? { kind: "environment", name: this.of(["text", draft[1], draft[2]]) }
          : this.#name(draft[1], this.#lookup(draft[2]), of);
      }
      case "environment":
        return { kind: "environment", name: this.of(draft[1]) };
      case "inner": {
        const found = this.#lookup(draft[2]);
        return this.#name(draft[1], found, found && "id" in found && found.needsObject ? this.of(draft[3]) : undefined);
      }
      case "declared": {
        const symbol = this.#places.symbolNamedAt(draft[1]);
        return symbol ? this.#name(symbol.name, symbol, draft[2] && this.of(draft[2])) : UNKNOWN;
      }
      case "generic": {
        const of = this.of(draft[1]);
        const isNamed = of.kind === "symbol" || of.kind === "outside" || of.kind === "unknown";
        return isNamed ? { ...of, typeArguments: draft[2].map(this.of) } : of;
      }
      case "concat":
        return { kind: "concat", parts: draft[1].map(this.of) };
      case "list":
        return { kind: "list", items: draft[1].map(this.of) };
      case "either":
        return { kind: "either", options: draft[1].map(this.of) };
      case "spread":
        return { kind: "spread", of: this.of(draft[1]) };
      case "element":
        return { kind: "element", of: this.of(draft[1]), ...(draft[2] !== undefined && { index: draft[2] }) };
      case "like":
        return { kind: "unknown", ...(draft[2] && { name: draft[2] }), like: this.of(draft[1]) };
      case "self": {
        const type = this.of(draft[1]);
        return type.kind === "symbol" ? { kind: "self", type: type.id } : UNKNOWN;
      }
      case "percent":
        return percent(this.of(draft[1]), this.of(draft[2]));
      case "record": {
        const entries = draft[1].map(([key, value]) => ({ key: this.of(key), value: this.of(value) }));
        return draft[2] ? { kind: "record", entries, type: this.of(draft[2]) } : { kind: "record", entries };
      }
      case "index":
        return this.#index(this.of(draft[1]), this.of(draft[2]));
      case "parameter":
        return { kind: "parameter", function: draft[1], index: draft[2] };
      case "result":
        return this.#idiom(this.calls[draft[1]]) ?? { kind: "result", call: draft[1] };
      case "written":
        return { kind: "written", call: draft[1], index: draft[2] };
      case "function": {
        const symbol = this.#places.symbolNamedAt(this.#draft.functions[draft[1]]?.at);
        return symbol ? { kind: "symbol", id: symbol.id } : { kind: "function", index: draft[1] };
      }
      case "unknown":
        return draft[1] ? { kind: "unknown", name: draft[1] } : UNKNOWN;
    }
  };

  arguments(drafts: readonly Argument[]): Arguments {
    const args: Term[] = [];
    const named: [string, Term][] = [];
    const places: [string, Position][] = [];
    for (const draft of drafts) {
      if (draft[0] !== "named") args.push(this.of(draft));
      else {
        named.push([draft[1], this.of(draft[2])]);
        if (draft[3] !== undefined) places.push([draft[1], this.#places.positionAt(draft[3])]);
      }
    }
    if (named.length === 0) return { args };
    return {
      args,
      named: Object.fromEntries(named),
      ...(places.length > 0 && { namedAt: Object.fromEntries(places) }),
    };
  }

  #isEnvironment(term: Term): boolean {
    return term.kind === "outside" && term.key === this.#idioms.environment?.key;
  }

  #name(name: string, found: Found | undefined, of: Term | undefined): Term {
    if (found && "id" in found) {
      return of && !isModule(of) ? { kind: "symbol", id: found.id, of } : { kind: "symbol", id: found.id };
    }
    if (!of) {
      const key = found?.key ?? this.#imports.get(name);
      return key ? { kind: "outside", key } : { kind: "unknown", name };
    }
    if (!found) return { kind: "member", of, name };
    const isQualified = of.kind === "outside" || isModule(of);
    return isQualified ? { kind: "outside", key: found.key } : { kind: "member", of, name, key: found.key };
  }

  #index(of: Term, key: Term): Term {
    if (this.#isEnvironment(of)) return { kind: "environment", name: key };
    if (key.kind === "text") return { kind: "member", of, name: key.value };
    const isFixed = of.kind === "list" && !of.items.some(({ kind }) => kind === "spread");
    const item = isFixed && key.kind === "literal" && typeof key.value === "number" && of.items.at(key.value);
    return item || { kind: "element", of };
  }

  #idiom(call: CallFact | undefined): Term | undefined {
    if (!call) return undefined;
    const { callee, args, named } = call;
    if (callee.kind !== "member" && callee.kind !== "outside") return undefined;
    const { calls, methods = {} } = this.#idioms;
    const receiver = callee.kind === "member" ? callee.of : undefined;
    const isInPlace = callee.kind === "member" && IN_PLACE.has(callee.of.kind) && Object.hasOwn(methods, callee.name);
    const term = (isInPlace ? methods[callee.name] : calls[callee.key ?? ""])?.({ receiver, args, named });
    return term && isSmall(term) ? term : undefined;
  }
}

const IN_PLACE: ReadonlySet<Term["kind"]> = new Set(["text", "concat", "format", "list"]);

function percent(template: Term, given: Term): Term {
  const format = { kind: "format", style: "percent", template } as const;
  if (given.kind !== "record") return { ...format, args: given.kind === "list" ? given.items : [given] };
  const named = given.entries.flatMap(({ key, value }) => (key.kind === "text" ? [[key.value, value] as const] : []));
  return { ...format, args: [], named: Object.fromEntries(named) };
}
