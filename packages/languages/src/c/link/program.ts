import { append } from "@codereach/model";
import { type Decl, type Expr, isType, NO_DECLS, type Unit, unitOf } from "../../linker/facts.js";
import type { Memo } from "../../linker/fuel.js";
import type { Linker } from "../../linker/linker.js";
import type { Program } from "../../linker/rules.js";
import { platformOf } from "../conditions.js";
import { Includes } from "./includes.js";

export type CLinker = Linker<CProgram>;

export const has = (decl: Decl, trait: string): boolean => decl.traits.includes(trait);
export const traitOf = (decl: Decl, word: string): string | undefined =>
  decl.traits.find((trait) => trait.startsWith(`${word} `))?.slice(word.length + 1);
export const isPrototype = (decl: Decl): boolean => decl.modifiers.includes("prototype");
export const isInC = (decl: Decl): boolean => unitOf(decl).head.language === "c";
export const isNamespace = (decl: Decl): boolean => decl.kind === "NAMESPACE" && !decl.standIn && !has(decl, "using");

/** The name under which `using namespace` is declared. */
export const DIRECTIVE = "using namespace";

export const within = (space: string, name: string): string => (space && name ? `${space}::${name}` : space || name);
export const outerOf = (space: string): string => space.slice(0, Math.max(space.lastIndexOf("::"), 0));

/** The scope in which a declaration is found by its name, which is not always the one that it is written in. */
function homeOf(decl: Decl): Decl | null {
  let home = decl.parent;
  if (home?.kind === "ENUM" && !has(home, "scoped")) return homeOf(home);
  const leavesClasses = has(decl, "friend") || (isInC(decl) && (isType(decl) || decl.kind === "VARIABLE"));
  while (leavesClasses && home?.kind === "CLASS") home = home.parent;
  return home;
}

/** Whether only its own translation unit can use a declaration. */
export function isInternal(decl: Decl): boolean {
  if (decl.modifiers.includes("static") && (decl.kind === "FUNCTION" || decl.kind === "VARIABLE")) return true;
  for (let scope = decl.parent; scope; scope = scope.parent)
    if (isNamespace(scope) && has(scope, "anonymous")) return true;
  return false;
}

/** The declarations of all files by namespace and name. A namespace is its path, such as `a::b`; the global one is empty. */
export class CProgram {
  readonly includes: Includes;
  readonly definitions: Memo<Decl, readonly Decl[]> = new Map();
  readonly #macros = new Map<string, Decl[]>();
  readonly #declared = new Map<string, Decl[]>();
  readonly #qualified = new Map<string, Decl[]>();
  /** The path that each namespace's members have, which for an inline one is that of the namespace around it. */
  readonly #namespaces = new Map<string, string>();
  readonly #spaces = new Map<Decl, string>();

  constructor(program: Program) {
    this.includes = new Includes(program);
    const decls = program.units.flatMap((unit) => unit.decls);
    for (const decl of decls) if (has(decl, "macro")) append(this.#macros, decl.name, decl);
    for (const decl of decls) {
      const home = homeOf(decl);
      if (!home || decl.standIn || has(decl, "macro") || has(decl, "unnamed")) continue;
      if (isNamespace(decl)) this.#addNamespace(decl, home);
      else if (decl.receiver) append(this.#qualified, decl.name, decl);
      else if (!home.parent || isNamespace(home)) append(this.#declared, within(this.spaceOf(home), decl.name), decl);
    }
  }

  #addNamespace(decl: Decl, home: Decl): void {
    const space = this.spaceOf(decl);
    for (let path = space; path; path = outerOf(path)) this.#namespaces.set(path, path);
    if (has(decl, "inline")) this.#namespaces.set(within(this.spaceOf(home), decl.name), space);
  }

  /** The innermost namespace that is, or lies around, a declaration. */
  spaceOf(decl: Decl | null): string {
    if (!decl?.parent) return "";
    if (!isNamespace(decl) || has(decl, "inline")) return this.spaceOf(decl.parent);
    let space = this.#spaces.get(decl);
    if (space === undefined) {
      const opened = this.macros(traitOf(decl, "through") ?? "").flatMap((macro) => traitOf(macro, "opens") ?? []);
      space = within(this.spaceOf(decl.parent), opened[0] ?? decl.name);
      this.#spaces.set(decl, space);
    }
    return space;
  }

  macros(name: string): readonly Decl[] {
    return this.#macros.get(name) ?? NO_DECLS;
  }

  declared(space: string, name: string): readonly Decl[] {
    return this.#declared.get(within(space, name)) ?? NO_DECLS;
  }

  /** The declarations of a name that are written with a qualifier, as in `Owner::name`. */
  qualified(name: string): readonly Decl[] {
    return this.#qualified.get(name) ?? NO_DECLS;
  }

  namespace(space: string, name: string): string | undefined {
    return this.#namespaces.get(within(space, name));
  }

  /** The namespace that a `using namespace` names. */
  nominated(directive: Decl): string | undefined {
    const pathOf = (expr: Expr | null): string => (expr ? within(pathOf(expr.of), expr.name) : "");
    for (let space = this.spaceOf(directive); ; space = outerOf(space)) {
      const found = this.namespace(space, pathOf(directive.value));
      if (found !== undefined || !space) return found;
    }
  }

  /** Those that a file's includes reach, with those first that its own build compiles. */
  visible(decls: readonly Decl[], from: Unit): readonly Decl[] {
    if (decls.length === 0) return decls;
    const sight = this.includes.sightOf(from);
    const seen = decls.filter(({ unit }) => unit?.place === "library" || (unit && sight.has(unit)));
    return seen.length < 2 ? seen : seen.sort((a, b) => Number(this.isBuilt(b, from)) - Number(this.isBuilt(a, from)));
  }

  isBuilt(decl: Decl, from: Unit): boolean {
    return this.includes.sightOf(from).get(unitOf(decl)) !== false && this.includes.isCompiled(decl, from);
  }

  /** Those that a file sees only where it is itself included, with those of its own platform first. */
  around(decls: readonly Decl[], from: Unit): readonly Decl[] {
    const platform = platformOf(from.path) ?? "linux";
    const rank = (decl: Decl): number =>
      Number((platformOf(unitOf(decl).path) ?? platform) !== platform || !this.includes.isCompiled(decl, from));
    return decls
      .filter((decl) => this.includes.areCompiledTogether(unitOf(decl), from))
      .sort((a, b) => rank(a) - rank(b));
  }
}

/** Both languages link against one index. */
const programs = new WeakMap<Program, CProgram>();

export function programOf(program: Program): CProgram {
  const index = programs.get(program) ?? new CProgram(program);
  programs.set(program, index);
  return index;
}
