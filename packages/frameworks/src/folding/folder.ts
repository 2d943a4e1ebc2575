import { isFileId, nameOfId, pathOfId, type SymbolId, type Term } from "@codereach/model";
import { Call } from "./call.js";
import type { CallSite, Code, CodeFile } from "./code.js";
import type { Library } from "./library.js";
import { memberOf, variableValue } from "./members.js";
import { lastName } from "./names.js";
import { parameterValue, selfValue, writtenValue } from "./parameters.js";
import type { Binding, Scope } from "./scope.js";
import { formatted, joined } from "./strings.js";
import {
  either,
  isLoop,
  isNothing,
  mapOptions,
  NOTHING,
  openIn,
  type Provenance,
  type RecordValue,
  textOf,
  UNKNOWN,
  type Value,
} from "./values.js";

/** How deeply terms may nest, counting those of the constants and functions that they lead to. */
const MAX_NESTING = 250;
/** How many functions deep a result is followed. */
const MAX_CALL_DEPTH = 8;
/** How many calls are followed for one value. */
const MAX_CALLS = 400;
/** How many terms are folded for one value inside other functions. Fields that are set from each other multiply them. */
const MAX_INNER_STEPS = 10_000;
const MAX_TURNS = 200;
const MAX_ITEMS = 10_000;

type TermOf<Kind> = Extract<Term, { kind: Kind }>;
type FunctionValue = Extract<Value, { kind: "function" }>;

/** The value that a variable is known to have where a file runs. */
type Environment = (path: string, variable: string) => string | undefined;

/** Works out what terms stand for, across files. What it cannot prove within its bounds is unknown. */
export class Folder {
  readonly code: Code;
  readonly library: Library;
  /** The files that have facts, in order. */
  readonly paths: readonly string[];
  readonly #environmentOf: Environment;
  /** How many values have been worked out so far. */
  work = 0;
  #nesting = 0;
  #calls = 0;
  #innerSteps = 0;

  constructor(code: Code, library: Library, environmentOf: Environment, paths: readonly string[]) {
    this.paths = paths;
    this.#environmentOf = environmentOf;
    this.code = code;
    this.library = library;
  }

  fold(term: Term, file: CodeFile, scope: Scope): Value {
    if (term.kind === "literal") return term;
    if (term.kind === "text")
      return { kind: "text", parts: term.value ? [term.value] : [], origin: { path: file.path, at: term.at } };
    return this.once(term, scope, () => this.#fold(term, file, scope));
  }

  /** Remembers a value for its scope. While it is being worked out, it is unknown, which ends every cycle. */
  once(key: Term | CallSite | string, scope: Scope, work: () => Value): Value {
    const known = scope.known.get(key);
    if (known) return known;
    if (this.#nesting === 0) [this.#calls, this.#innerSteps] = [0, 0];
    if (this.#nesting >= MAX_NESTING || (scope.depth > 0 && ++this.#innerSteps > MAX_INNER_STEPS)) return UNKNOWN;
    this.#nesting++;
    this.work++;
    scope.known.set(key, UNKNOWN);
    const value = work();
    scope.known.set(key, value);
    this.#nesting--;
    return value;
  }

  #fold(term: Exclude<Term, TermOf<"text" | "literal">>, file: CodeFile, scope: Scope): Value {
    const fold = (inner: Term): Value => this.fold(inner, file, scope);
    switch (term.kind) {
      case "concat":
        return joined(term.parts.map(fold));
      case "format": {
        const args = this.#items(term.args, fold);
        const [only = UNKNOWN] = args;
        const isPacked = term.style === "percent" && args.length === 1;
        const named = (name: string): Value => {
          const given = term.named && Object.hasOwn(term.named, name) ? term.named[name] : undefined;
          return given ? fold(given) : only.kind === "record" ? this.member(only, name, scope) : UNKNOWN;
        };
        return formatted(term.style, fold(term.template), isPacked && only.kind === "list" ? only.items : args, named);
      }
      case "list": {
        const items = this.#items(term.items, fold);
        return items.length > MAX_ITEMS ? UNKNOWN : { kind: "list", items };
      }
      case "record":
        return this.#record(term, fold);
      case "symbol": {
        const value = this.symbol(term.id, scope, term.of && fold(term.of));
        return value.kind === "class" ? { ...value, typeArguments: term.typeArguments?.map(fold) } : value;
      }
      case "outside": {
        const name = this.library.nameOfKey(term.key);
        const read = this.library.memberValues.get(name.slice(0, name.lastIndexOf(".")));
        return (
          read?.(lastName(name), this, scope) ?? { kind: "outside", name, typeArguments: term.typeArguments?.map(fold) }
        );
      }
      case "member":
        return mapOptions(fold(term.of), (of) => this.#member(of, term, scope));
      case "parameter": {
        const owner = file.functions[term.function];
        return owner ? parameterValue(this, owner, term.index, scope) : UNKNOWN;
      }
      case "self":
        return selfValue(this, term.type, scope);
      case "result": {
        const site = file.calls[term.call];
        return site ? this.resultOf(new Call(this, site, scope)) : UNKNOWN;
      }
      case "written": {
        const site = file.calls[term.call];
        return site ? writtenValue(this, new Call(this, site, scope), term.index) : UNKNOWN;
      }
      case "element":
        return mapOptions(fold(term.of), (list) =>
          term.index !== undefined && list.kind === "list"
            ? (list.items.at(term.index) ?? UNKNOWN)
            : this.element(list, `${file.path} ${JSON.stringify(term.of)}`, scope),
        );
      case "function": {
        const inline = file.functions[term.index];
        return inline ? { kind: "function", function: inline, scope } : UNKNOWN;
      }
      case "either":
        return this.#configured(term.options[0], file, fold) ?? either(term.options.map(fold));
      case "environment":
        return (
          this.#configured(term, file, fold) ??
          (term.fallback ? fold(term.fallback) : { kind: "unknown", name: textOf(fold(term.name)), isUnset: true })
        );
      case "spread":
        return UNKNOWN;
      case "unknown": {
        const { wildcards } = file.facts;
        const name =
          term.name && (wildcards ? this.library.nameAmong(wildcards, term.name) : this.library.globals.get(term.name));
        return name ? { kind: "outside", name, typeArguments: term.typeArguments?.map(fold) } : term;
      }
    }
  }

  /** The value of a variable that is known to be set, which outranks its default. */
  #configured(term: Term | undefined, file: CodeFile, fold: (term: Term) => Value): Value | undefined {
    const name = term?.kind === "environment" && textOf(fold(term.name));
    const value = name && this.#environmentOf(file.path, name);
    return value ? { kind: "text", parts: [value] } : undefined;
  }

  #items(terms: readonly Term[], fold: (term: Term) => Value): Value[] {
    return terms.flatMap((term) => {
      const value = fold(term.kind === "spread" ? term.of : term);
      return term.kind === "spread" && value.kind === "list" ? value.items : [value];
    });
  }

  #record(term: TermOf<"record">, fold: (term: Term) => Value): Value {
    const entries = new Map<string, Value>();
    const record: RecordValue = { kind: "record", entries, type: term.type && fold(term.type) };
    for (const { key, value } of term.entries) {
      const name = value.kind === "spread" ? undefined : textOf(fold(key));
      const spread = value.kind === "spread" ? fold(value.of) : UNKNOWN;
      if (name !== undefined) entries.set(name, fold(value));
      else if (spread.kind === "record") {
        if (spread.rest?.open) entries.clear();
        for (const [inner, entry] of spread.entries) entries.set(inner, entry);
        record.rest = spread.rest ?? record.rest;
      } else if (!isNothing(spread)) {
        record.rest = { kind: "unknown", open: openIn(spread) };
        // A caller may yet replace the earlier entries.
        if (record.rest.open) entries.clear();
      }
    }
    return record;
  }

  /** The item of one turn, so that the values which a loop takes from one row stay together. */
  element(list: Value, key: string, scope: Scope): Value {
    const items = list.kind === "list" ? list.items : [];
    if (items.length === 0 || items.length > MAX_TURNS) return { kind: "unknown", open: openIn(list) };
    const turn = scope.turns.get(key);
    return turn === undefined ? { kind: "unknown", open: { key, count: items.length } } : (items[turn] ?? UNKNOWN);
  }

  #member(of: Value, { name, key }: TermOf<"member">, scope: Scope): Value {
    const value = this.member(of, name, scope);
    const declared = key && this.library.nameOfKey(key);
    if (!declared) return value;
    if (value.kind === "outside") return { ...value, declared };
    // A record has the methods of its language's dictionaries.
    const isMethod = of.kind === "record" && isNothing(value) && this.library.returns.has(declared);
    return value.kind === "unknown" || isMethod ? { kind: "outside", name: declared, of, open: openIn(value) } : value;
  }

  member(of: Value, name: string, scope: Scope): Value {
    return mapOptions(of, (option) => memberOf(this, option, name, scope));
  }

  /** The value of a declaration, perhaps reached through an object whose class overrides it. */
  symbol(id: SymbolId, scope: Scope, of?: Value): Value {
    const own = this.library.nameOfOwn(id);
    if (of) {
      const reached = this.member(of, nameOfId(id), scope);
      // The field of a row in a table is known once the turn of the loop is.
      if (of.kind === "unknown" && of.open && isLoop(of.open) && this.code.variable(id)) return reached;
      const named = this.code.function(id);
      const isOverload = named && reached.kind === "function" && reached.function.fact.class === named.fact.class;
      if (reached.kind !== "unknown" && !isNothing(reached) && !isOverload && (own || of.kind !== "outside"))
        return reached;
    }
    if (own) return { kind: "outside", name: this.library.nameOfKey(own), of, open: of && openIn(of) };
    return this.declared(id, scope, of);
  }

  declared(id: SymbolId, scope: Scope, self?: Value): Value {
    if (isFileId(id)) {
      // A module that is used as a value stands for its main export.
      const file = this.code.file(pathOfId(id));
      const main = file?.facts.exports?.findLast(({ name }) => name === "default");
      return file && main ? this.fold(main.value, file, scope.root) : { kind: "module", id };
    }
    const declared = this.code.function(id);
    if (declared) return { kind: "function", function: declared, scope, self };
    return this.code.class(id) ? { kind: "class", id } : variableValue(this, id, scope, self);
  }

  /** What a framework puts into a field, or into the parameter at an index of a function. */
  injected(file: CodeFile, id: SymbolId, scope: Scope, index?: number): Value | undefined {
    for (const site of this.library.injects.size > 0 ? (file.annotationsById.get(id) ?? []) : []) {
      if ((site.annotates?.kind === "parameter" ? site.annotates.index : undefined) !== index) continue;
      const call = new Call(this, site, scope.root);
      const read = call.callee.kind === "outside" && this.library.injects.get(call.callee.name);
      if (read) return read(call);
    }
    return undefined;
  }

  /** An object of which only the declared type is known. */
  ofType(type: Value, provenance: Provenance): Value {
    return mapOptions(type, (option) => {
      if (option.kind === "class") return { kind: "instance", class: option.id, ...provenance };
      if (option.kind !== "outside") return { kind: "unknown", open: provenance.open };
      return { kind: "outside", name: option.name, typeArguments: option.typeArguments, ...provenance };
    });
  }

  resultOf(call: Call): Value {
    return this.once(call.site, call.scope, () => mapOptions(call.callee, (callee) => this.#result(callee, call)));
  }

  #result(callee: Value, call: Call): Value {
    if (callee.kind === "class") return { kind: "instance", class: callee.id, made: call };
    if (callee.kind === "function") return this.returned(callee, call, { self: callee.self });
    if (callee.kind !== "outside") return { kind: "unknown", open: openIn(callee) };
    const { returns } = this.library;
    const rule =
      returns.get(callee.name) ??
      returns.get(callee.declared ?? "") ??
      returns.get(callee.name.replace(/[^.#]+$/, "*")) ??
      callee.name;
    if (typeof rule !== "string") return rule(call);
    return { kind: "outside", name: rule, made: call, open: callee.open };
  }

  /** What a function returns when a call runs it, or hands it to a library that does. */
  returned({ function: called, scope: written }: FunctionValue, call: Call, how: Binding): Value {
    const { file, fact } = called;
    if (fact.constructs && fact.class) return { kind: "instance", class: fact.class, made: call };
    if (call.scope.depth >= MAX_CALL_DEPTH || ++this.#calls > MAX_CALLS) return UNKNOWN;
    const scope = written.entering(called, { site: call.site, scope: call.scope, ...how }, call.scope);
    const value = fact.returns.length > 0 ? either(fact.returns.map((term) => this.fold(term, file, scope))) : NOTHING;
    const isVague = isNothing(value) || (value.kind === "unknown" && !value.open && !value.isUnset);
    if (isVague && fact.type) return this.ofType(this.fold(fact.type, file, scope), { made: call });
    return fact.returns.length > 0 ? value : UNKNOWN;
  }
}
