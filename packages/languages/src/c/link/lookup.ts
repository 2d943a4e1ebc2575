import { allMembers, type Decl, type Expr, isType, membersNamed, type Unit, unitOf } from "../../linker/facts.js";
import { free, type Instance, instance, type Member, type Value } from "../../linker/values.js";
import { classOf, ownerValueOf } from "./definitions.js";
import { type CLinker, DIRECTIVE, has, isInC, isInternal, isNamespace, outerOf } from "./program.js";
import { isStandardName } from "./standard-names.js";

/** What a name reaches in the nearest scope that has it: declarations, or the path of a namespace. */
export type Found = Member[] | string;

export type Wanted = (decl: Decl) => boolean;
export const ANY: Wanted = () => true;
export const TYPES: Wanted = (decl) => isType(decl) || has(decl, "using");
export const TAGS: Wanted = (decl) => decl.kind === "CLASS" || decl.kind === "ENUM";

const isEmpty = (found: Found): boolean => typeof found !== "string" && found.length === 0;

const openMembers = new WeakMap<Decl, Decl[]>();

/** The members of a class or a function, with the constants of its enums and the fields of its nameless unions. */
export function membersOf(scope: Decl, name: string): readonly Decl[] {
  let open = openMembers.get(scope);
  if (!open) {
    open = allMembers(scope).filter((it) => (it.kind === "ENUM" ? !has(it, "scoped") : has(it, "anonymous")));
    openMembers.set(scope, open);
  }
  const own = membersNamed(scope, name).filter(
    (it) => it.kind !== "CONSTRUCTOR" && !has(it, "friend") && !has(it, "unnamed"),
  );
  return own.length > 0 ? own : open.flatMap((inner) => membersOf(inner, name));
}

export const selfOf = (linker: CLinker, type: Decl): Instance => instance(type, linker.variablesOf(type));

export function inClass(linker: CLinker, type: Instance, name: string, wanted = ANY, receiver: Value = type): Member[] {
  for (const members of linker.declarations(type, name, receiver)) {
    const found = members.filter(({ decl }) => wanted(decl));
    if (found.length > 0) return found;
  }
  return [];
}

/** Narrows the declarations of a name to those that a file can use. */
type Reach = (decls: readonly Decl[]) => readonly Decl[];

function directivesIn(linker: CLinker, decls: readonly Decl[]): string[] {
  return decls.flatMap((directive) => linker.index.nominated(directive) ?? []);
}

class Search {
  readonly #linker: CLinker;
  readonly #from: Unit;
  readonly #name: string;
  readonly #wanted: Wanted;
  readonly #reach: Reach;

  constructor(linker: CLinker, from: Unit, name: string, wanted: Wanted, reach: Reach) {
    this.#linker = linker;
    this.#from = from;
    this.#name = name;
    this.#wanted = wanted;
    this.#reach = reach;
  }

  /** In namespaces, and in those that they use. */
  inSpaces(first: readonly string[]): Found {
    const { index } = this.#linker;
    const spaces = new Set(first);
    const members: Member[] = [];
    let namespace: string | undefined;
    for (const space of spaces) {
      members.push(...this.#reach(index.declared(space, this.#name).filter(this.#wanted)).map(free));
      namespace ??= this.#wanted === TYPES ? index.namespace(space, this.#name) : undefined;
      const directives = index.visible(index.declared(space, DIRECTIVE), this.#from);
      for (const used of directivesIn(this.#linker, directives)) spaces.add(used);
    }
    return members.length > 0 ? members : (namespace ?? members);
  }

  /** In a class, whose own name and those of its bases count as members, and in the classes around it. */
  #inClasses(innermost: Decl): Member[] {
    for (let type: Decl | undefined = innermost, depth = 0; type && depth < 30; depth++) {
      const found = isInC(type) ? [] : inClass(this.#linker, selfOf(this.#linker, type), this.#name, this.#wanted);
      if (found.length > 0) return found;
      for (const it of this.#linker.lineage(type)) {
        if (it.kind === "instance" && it.decl.name === this.#name && !has(it.decl, "special")) {
          return [{ ...free(it.decl), bindings: this.#linker.bindingsOf(it) }];
        }
      }
      type = classOf(this.#linker, type);
    }
    return [];
  }

  outwardsFrom(innermost: Decl): Found {
    const { index } = this.#linker;
    let space = index.spaceOf(innermost);
    const used: string[] = [];
    for (let scope = innermost; scope.parent && !isNamespace(scope); scope = scope.parent) {
      const own =
        scope.kind === "CLASS" ? this.#inClasses(scope) : membersOf(scope, this.#name).filter(this.#wanted).map(free);
      if (own.length > 0 && !has(scope, "macro")) return own;
      used.push(...directivesIn(this.#linker, membersNamed(scope, DIRECTIVE)));
      const owner = ownerValueOf(this.#linker, scope);
      const members = owner.kind === "instance" ? this.#inClasses(owner.decl) : [];
      if (members.length > 0) return members;
      if (owner.kind === "module") space = owner.name;
      // A test lies in its own namespace, and not in that of its fixture.
      else if (owner.kind === "instance" && !has(scope, "unnamed") && index.spaceOf(owner.decl).length > space.length) {
        space = index.spaceOf(owner.decl);
      }
    }
    for (; space; space = outerOf(space)) {
      const found = this.inSpaces([space]);
      if (!isEmpty(found)) return found;
    }
    return this.inSpaces(["", ...used]);
  }
}

/**
 * What a file includes comes first. A header may also rely on what is included before it, and C may call a function that
 * no header declares.
 */
function searching(linker: CLinker, { scope, name }: Expr, wanted: Wanted, run: (search: Search) => Found): Found {
  const { index } = linker;
  const from = unitOf(scope);
  const found = run(new Search(linker, from, name, wanted, (decls) => index.visible(decls, from)));
  if (!isEmpty(found) || isStandardName(name) || from.place === "library") return found;
  const isLinked = (decl: Decl): boolean =>
    isInC(scope) && isInC(decl) && decl.kind === "FUNCTION" && !isInternal(decl);
  const wider: Reach = (decls) => {
    const around = index.around(decls, from);
    return around.length > 0 ? around : decls.filter(isLinked);
  };
  return run(new Search(linker, from, name, wanted, wider));
}

export const lookUp = (linker: CLinker, expr: Expr, wanted: Wanted): Found =>
  searching(linker, expr, wanted, (search) => search.outwardsFrom(expr.scope));

export const lookUpIn = (linker: CLinker, expr: Expr, space: string, wanted: Wanted): Found =>
  searching(linker, expr, wanted, (search) => search.inSpaces([space]));
