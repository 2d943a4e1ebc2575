import type { KeyPlace, Term } from "@codereach/model";
import type { CallSite } from "./code.js";
import type { Folder } from "./folder.js";
import { lastName } from "./names.js";
import type { Scope } from "./scope.js";
import { NOTHING, openIn, UNKNOWN, type Unknown, type Value } from "./values.js";

/** Reads one value from a call. */
export type Reader = (call: Call) => Value;

interface Spread {
  args: (() => Value)[];
  named: Map<string, () => Value>;
  /** Stands for the arguments of a spread that is not known. */
  rest?: Unknown;
}

/** A call or an annotation, with its arguments folded under one set of assumptions. */
export class Call {
  readonly folder: Folder;
  readonly site: CallSite;
  readonly scope: Scope;
  /** The site that answers for it: itself, or the call of the wrapper that it stands in. */
  readonly outer: CallSite;
  #spread?: Spread;

  constructor(folder: Folder, site: CallSite, scope: Scope, outer = site) {
    this.folder = folder;
    this.site = site;
    this.scope = scope;
    this.outer = outer;
  }

  /** Where a row about this call stands. */
  get place(): KeyPlace {
    return { from: this.outer.fact.owner, site: this.outer.fact.at };
  }

  get callee(): Value {
    return this.#fold(this.site.fact.callee);
  }

  /** The last part of the name of an outside callee: `post` for `client.post(...)`. */
  get name(): string {
    const { callee } = this;
    const written = this.site.fact.callee;
    if (callee.kind === "outside") return lastName(callee.name);
    return written.kind === "member" ? written.name : "";
  }

  /** The object whose method is called. */
  get receiver(): Value {
    const written = this.site.fact.callee;
    if ((written.kind === "member" || written.kind === "symbol") && written.of) return this.#fold(written.of);
    const { callee } = this;
    return (callee.kind === "outside" ? callee.of : callee.kind === "function" ? callee.self : undefined) ?? NOTHING;
  }

  get result(): Value {
    return this.folder.resultOf(this);
  }

  /** The function, class or variable that an annotation stands on. */
  get annotated(): Value {
    const target = this.site.annotates;
    if (!target) return NOTHING;
    if (target.kind === "function") return { kind: "function", function: target.function, scope: this.scope };
    return target.kind === "parameter" ? UNKNOWN : this.folder.symbol(target.id, this.scope);
  }

  /** The positional arguments. */
  get args(): Value[] {
    return this.#arguments().args.map((fold) => fold());
  }

  get keywords(): Map<string, Value> {
    return new Map([...this.#arguments().named].map(([name, fold]) => [name, fold()]));
  }

  /** The argument that is passed at a position, which counts from the end if negative, or else by a name. */
  argument(index: number | null, name?: string): Value {
    const { args, named, rest } = this.#arguments();
    const fold = (name === undefined ? undefined : named.get(name)) ?? (index === null ? undefined : args.at(index));
    return fold?.() ?? rest ?? NOTHING;
  }

  keyword(name: string): Value {
    return this.argument(null, name);
  }

  /** A field, an entry or a method of a value. */
  member(of: Value, name: string): Value {
    return this.folder.member(of, name, this.scope);
  }

  #fold(term: Term): Value {
    return this.folder.fold(term, this.site.file, this.scope);
  }

  #arguments(): Spread {
    if (this.#spread) return this.#spread;
    const spread: Spread = { args: [], named: new Map() };
    for (const term of this.site.fact.args) {
      const value = term.kind === "spread" ? this.#fold(term.of) : undefined;
      if (value?.kind === "record") {
        for (const [name, entry] of value.entries) spread.named.set(name, () => entry);
        spread.rest ??= value.rest;
      } else if (spread.rest) continue;
      else if (!value) spread.args.push(() => this.#fold(term));
      else if (value.kind === "list") spread.args.push(...value.items.map((item) => () => item));
      else spread.rest = { kind: "unknown", open: openIn(value) };
    }
    for (const [name, term] of Object.entries(this.site.fact.named ?? {}))
      spread.named.set(name, () => this.#fold(term));
    this.#spread = spread;
    return spread;
  }
}
