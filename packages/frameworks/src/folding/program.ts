import { byKeys, nameOfId, type SymbolId, unique } from "@codereach/model";
import { Call, type Reader } from "./call.js";
import { Callers, isNamed, type Wait } from "./callers.js";
import type { CallSite, Code } from "./code.js";
import type { Folder } from "./folder.js";
import { type Lineage, lineageOf } from "./members.js";
import { fullNames, type Names } from "./names.js";
import { Scope } from "./scope.js";
import { firstOpen, type Open, openIn, optionsOf, type Value } from "./values.js";

export const compareSites = byKeys<CallSite>(
  (site) => site.file.path,
  (site) => site.fact.at.line,
  (site) => site.fact.at.column,
);

/** The code of a repository as one framework asks about it. Every list has a defined order. */
export class Program {
  readonly folder: Folder;
  readonly callers: Callers;
  /** The scope that assumes nothing. */
  readonly scope: Scope;
  readonly #packages: readonly string[];

  constructor(folder: Folder, packages: readonly string[] = [], shared?: Program) {
    this.folder = folder;
    this.scope = shared?.scope ?? new Scope();
    this.callers = shared?.callers ?? new Callers(folder, this.scope);
    this.#packages = packages;
  }

  /** The facts as they are written, for what the questions below do not cover. */
  get code(): Code {
    return this.folder.code;
  }

  /** The same program, in which short names are meant in these packages. */
  within(packages: readonly string[]): Program {
    return new Program(this.folder, packages, this);
  }

  /** The calls of these outside functions. One whose receiver is a parameter is followed to its callers to find out. */
  calls(names: Names): Call[] {
    return this.#find(names, false);
  }

  annotations(names: Names): Call[] {
    return this.#find(names, true);
  }

  /** The annotations that stand on a declaration, or with `parameters` on its parameters. */
  annotationsOn(id: SymbolId, names?: Names, parameters = false): Call[] {
    const file = (this.code.function(id) ?? this.code.class(id) ?? this.code.variable(id))?.file;
    return (file?.annotationsById.get(id) ?? [])
      .filter(({ annotates }) => (annotates?.kind === "parameter") === parameters)
      .map((site) => new Call(this.folder, site, this.scope))
      .filter((call) => names === undefined || this.is(call.callee, names));
  }

  /** Whether a value is one of these outside things, an object of such a type, or a subclass of one. */
  is(value: Value, names: Names): boolean {
    const wanted = fullNames(this.#packages, names);
    return optionsOf(value).some((option) => {
      const id = option.kind === "class" ? option.id : option.kind === "instance" ? option.class : undefined;
      return (id ? this.lineage(id).outside : [option]).some((it) => isNamed(it, wanted));
    });
  }

  /** The classes that extend one of these outside types, directly or not. */
  subclasses(names: Names): SymbolId[] {
    const found = new Set(this.#spellings(names).flatMap((name) => this.code.classesExtending(name)));
    for (const id of found) for (const subclass of this.code.classesExtending(nameOfId(id))) found.add(subclass);
    return [...found].filter((id) => this.is({ kind: "class", id }, names)).sort();
  }

  lineage(id: SymbolId): Lineage {
    return lineageOf(this.folder, id, this.scope);
  }

  /** What a variable holds, or the function, class or module that an id names. */
  valueOf(id: SymbolId): Value {
    return this.folder.symbol(id, this.scope);
  }

  member(of: Value, name: string): Value {
    return this.folder.member(of, name, this.scope);
  }

  /**
   * The call once for each caller and each turn of a loop that the values depend on. Where one of `wrapped` comes from
   * a parameter, the function is a wrapper, and its caller becomes the call's place. `others` leave the place alone.
   */
  trace(call: Call, wrapped: readonly Reader[], others: readonly Reader[] = []): Call[] {
    return this.callers.trace(call, (inner): Wait | undefined => {
      const openOf = (readers: readonly Reader[]): Open | undefined => firstOpen(readers.map((read) => read(inner)));
      const first = openOf(wrapped);
      const open = first ?? openOf(others);
      return open && { open, isWrapper: first !== undefined };
    });
  }

  #spellings(names: Names): string[] {
    const own = fullNames(this.#packages, names).flatMap((name) => this.folder.library.spellingsOf(name));
    return unique([...own, ...unique(own).flatMap((name) => this.code.aliasesOf(name))]);
  }

  #find(names: Names, isAnnotation: boolean): Call[] {
    const wanted = fullNames(this.#packages, names);
    const sites = unique(this.#spellings(names).flatMap((name) => this.code.sitesNamed(name)));
    return sites
      .filter(({ annotates }) => (annotates !== undefined) === isAnnotation)
      .sort(compareSites)
      .flatMap((site) => {
        const call = new Call(this.folder, site, this.scope);
        const isIt = ({ callee }: Call): boolean => isNamed(callee, wanted);
        const waitOf = (inner: Call): Wait | undefined => {
          const isUndecided = optionsOf(inner.callee).some(({ kind }) => kind === "unknown") && !isIt(inner);
          const open = isUndecided ? openIn(inner.callee) : undefined;
          return open && { open };
        };
        return this.callers.expand(call, waitOf).filter(isIt);
      });
  }
}
