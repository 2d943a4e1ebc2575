import { append, type SymbolId } from "@codereach/model";
import type { Call, Reader } from "./call.js";
import type { CodeFunction } from "./code.js";
import type { Folder } from "./folder.js";
import { fullNames, lastName, memberName, type Names, outsideName } from "./names.js";
import type { Scope } from "./scope.js";
import type { Value } from "./values.js";

/** A function that a framework calls with an object of its own, such as a plug-in or the body of a group of routes. */
export interface CallbackRule {
  call: Names;
  function: Reader;
  /** The parameter that receives the call's result. Default 0. */
  parameter?: number;
  /** What that parameter receives instead. */
  gives?(call: Call, given: CodeFunction): Value;
}

/** Gives the value of a member by its name, or nothing if that is not known. */
export type MemberValue = (name: string, folder: Folder, scope: Scope, of?: Value) => Value | undefined;

/** Gives the value of a parameter, or nothing if the annotation does not set it. */
export type Supplier = (annotation: Call, parameter: string) => Value | undefined;

/** What folding must be told about a package, because its source is never read. */
export interface LibraryRules {
  /** Such as `pypi:flask`. Short names are meant in each of them. */
  packages: readonly string[];
  /**
   * Other names of one thing, each with its usual name: a longer import path, or a subtype that behaves alike.
   * `npm:*:#*.then` stands for that member of every type of an ecosystem.
   */
  aliases?: Readonly<Record<string, string>>;
  /**
   * What a call returns: the name of a type, or a value. Otherwise the result has the name of what was called.
   * `Builder.*` stands for every other method of a type.
   */
  returns?: Readonly<Record<string, string | Reader>>;
  callbacks?: readonly CallbackRule[];
  /** What a name means that nothing declares, or a parameter of that name whose value is not known. */
  globals?: Readonly<Record<string, string>>;
  /** By the name of an imported object or of a type, what its members hold, such as the project's settings. */
  memberValues?: Readonly<Record<string, MemberValue>>;
  /** By annotation, what the framework puts into the field or the parameter that carries it. */
  injects?: Readonly<Record<string, Reader>>;
  /** By a function's annotation, what its parameter of some name is given. */
  supplies?: Readonly<Record<string, Supplier>>;
}

/** The rules of every framework in use, by full name. */
export class Library {
  readonly returns = new Map<string, string | Reader>();
  readonly memberValues = new Map<string, MemberValue>();
  readonly globals = new Map<string, string>();
  readonly injects = new Map<string, Reader>();
  readonly supplies = new Map<string, Supplier>();
  readonly callbacks: (CallbackRule & { call: string[] })[] = [];
  /** The outside name of a symbol, in a repository that holds a framework's own source. */
  readonly nameOfOwn: (id: SymbolId) => string | undefined;
  readonly #packages: ReadonlySet<string>;
  readonly #aliases = new Map<string, string>();
  readonly #names = new Map<string, string>();
  readonly #spellings = new Map<string, string[]>();

  constructor(all: readonly LibraryRules[], nameOfOwn: Library["nameOfOwn"]) {
    this.nameOfOwn = nameOfOwn;
    this.#packages = new Set(all.flatMap(({ packages }) => packages));
    for (const {
      packages,
      aliases = {},
      returns = {},
      callbacks = [],
      injects = {},
      supplies = {},
      globals = {},
      memberValues = {},
    } of all) {
      for (const [from, read] of Object.entries(memberValues))
        for (const name of fullNames(packages, from)) this.memberValues.set(name, read);
      const first = (name: string): string => fullNames(packages, name)[0] ?? name;
      for (const [from, to] of Object.entries(aliases)) {
        for (const name of fullNames(packages, from)) this.#aliases.set(name, first(to));
        append(this.#spellings, lastName(to), lastName(from));
      }
      for (const [from, to] of Object.entries(returns)) {
        for (const name of fullNames(packages, from)) this.returns.set(name, typeof to === "string" ? first(to) : to);
        if (typeof to === "string") append(this.#spellings, lastName(to), lastName(from));
      }
      for (const [from, read] of Object.entries(injects))
        for (const name of fullNames(packages, from)) this.injects.set(name, read);
      for (const [from, read] of Object.entries(supplies))
        for (const name of fullNames(packages, from)) this.supplies.set(name, read);
      for (const [from, to] of Object.entries(globals)) {
        this.globals.set(from, first(to));
        append(this.#spellings, lastName(to), from);
      }
      for (const rule of callbacks) this.callbacks.push({ ...rule, call: fullNames(packages, rule.call) });
    }
  }

  /** Whether a name lies in the package of a framework that is in use. */
  describes(name: string): boolean {
    return this.#packages.has(name.slice(0, name.indexOf(":#")));
  }

  usualName(name: string): string {
    return this.#aliases.get(name) ?? name;
  }

  /** The usual name of a member of an outside value. */
  nameOfMember(type: string, member: string): string {
    const name = memberName(type, member);
    return this.#aliases.get(name) ?? this.#aliases.get(`${type.slice(0, type.indexOf(":"))}:*:#*.${member}`) ?? name;
  }

  nameOfKey(key: string): string {
    let name = this.#names.get(key);
    if (name === undefined) {
      const [prefix = "", descriptor = ""] = outsideName(key).split("#");
      name = descriptor.split(".").reduce((owner, part) => this.usualName(memberName(owner, part)), `${prefix}#`);
      this.#names.set(key, name);
    }
    return name;
  }

  /** What a bare name means under imports of whole packages. Only a name that a framework's rules list is found. */
  nameAmong(wildcards: readonly string[], name: string): string | undefined {
    const found = wildcards
      .map((key) => memberName(this.nameOfKey(key), name))
      .find((it) => this.#aliases.has(it) || this.returns.has(it));
    return found && this.usualName(found);
  }

  /** The last names under which something of this name may be written. */
  spellingsOf(name: string): string[] {
    return [lastName(name), ...(this.#spellings.get(lastName(name)) ?? [])];
  }
}
