import { groupBy, unique } from "@codereach/model";
import { type Decl, type Expr, inLibrary, isType, membersNamed, ownerOf, unitOf } from "../../linker/facts.js";
import { Fuel, type Memo } from "../../linker/fuel.js";
import type { Program } from "../../linker/rules.js";
import { isDecl, type Outside, type Target } from "../../linker/values.js";
import { GLOB, UNNAMED } from "../extract/imports.js";
import { Crates, isModule, moduleAround } from "./crates.js";

type Namespace = "type" | "value" | "macro" | "any";

const NAMESPACES: Readonly<Record<string, Namespace>> = {
  "type-path": "type",
  "value-path": "value",
  "macro-path": "macro",
  "attribute-path": "any",
  "use-path": "any",
};

const NONE: readonly Target[] = [];
/** The fuel for following one import. */
const IMPORT_STEP = 3;

export const has = (decl: Decl, trait: string): boolean => decl.traits.includes(trait);

function isIn(namespace: Namespace, decl: Decl): boolean {
  if (has(decl, "generated")) return false;
  if (namespace === "any") return true;
  if (has(decl, "macro")) return namespace === "macro";
  const isTypeName = isType(decl) || decl.kind === "NAMESPACE" || decl.kind === "FILE";
  if (namespace === "type") return isTypeName || has(decl, "variant");
  return namespace === "value" && (!isTypeName || has(decl, "tuple") || has(decl, "unit"));
}

/** The key of a declaration in the library's table, where each file is a crate. */
export function outsideOf(decl: Decl): Outside {
  const { path } = unitOf(decl);
  if (!decl.parent) return { ecosystem: path === "std" ? "builtin" : "cargo", package: path, names: [] };
  const outer = outsideOf(decl.parent);
  return { ...outer, names: [...outer.names, decl.receiver, decl.name].filter(Boolean) };
}

export const targetOf = (target: Target): Target => (isDecl(target) && inLibrary(target) ? outsideOf(target) : target);

const firstNameOf = (path: Expr): string => (path.of ? firstNameOf(path.of) : path.name);

/** Resolves paths through modules and imports. It needs no types, so it has fuel of its own. */
export class Names {
  readonly crates: Crates;
  readonly #program: Program;
  readonly #fuel = new Fuel();
  readonly #imports: Memo<Decl, readonly Target[]> = new Map();
  readonly #members = new Map<Decl, Memo<string, readonly Target[]>>();
  readonly #standard = new Map<string, Decl | undefined>();
  #macros: Map<string, Decl[]> | undefined;

  constructor(program: Program) {
    this.#program = program;
    this.crates = new Crates(program);
  }

  /** What a path names, the usual build's variant first. Undefined when it starts from a type, as `Vec::new` does. */
  resolve(path: Expr): readonly Target[] | undefined {
    const { op, name, of, scope } = path;
    if (op === "extern-crate") return name === "self" ? [this.crates.rootOf(scope)] : this.#crate(name, scope);
    const namespace = NAMESPACES[op];
    if (!namespace) return undefined;
    if (!of) return this.#first(path, namespace);
    if (of.op === "path-root") {
      const crate = this.#crate(name, scope);
      return crate.length > 0 ? crate : this.#member(this.crates.rootOf(scope), name, namespace);
    }
    const owners = this.resolve(of);
    if (!owners) return undefined;
    const found = unique(owners.flatMap((owner) => this.#below(owner, name, namespace)));
    if (found.length > 0 && found.every((it) => isDecl(it) && this.isForbidden(it, scope))) return NONE;
    const isOfType = owners.some((owner) => isDecl(owner) && isType(owner));
    return found.length === 0 && isOfType ? undefined : found;
  }

  /** A type or a trait of the standard library, by its name in the table's prelude. */
  standard(name: string): Decl | undefined {
    if (!this.#standard.has(name)) this.#standard.set(name, this.#inPrelude(name, "type").find(isDecl));
    return this.#standard.get(name);
  }

  #inPrelude(name: string, namespace: Namespace): readonly Target[] {
    const std = this.crates.described("std");
    const [prelude] = std ? membersNamed(std, "prelude") : [];
    return prelude ? this.#member(prelude, name, namespace) : NONE;
  }

  /** Whether code can call a trait's methods without naming it. */
  seesTrait(scope: Decl, trait: Decl): boolean {
    for (let around: Decl | null = scope; around; around = isModule(around) ? null : around.parent) {
      if (!isModule(around) && !has(around, "block")) continue;
      if ([trait.name, UNNAMED].some((name) => this.#member(around, name, "type").includes(trait))) return true;
    }
    return false;
  }

  isVisible(decl: Decl, from: Decl): boolean {
    if (has(decl, "public") || has(decl, "macro_export")) return true;
    if (has(decl, "package"))
      return this.crates.rootOf(decl) === this.crates.rootOf(from) || this.crates.isShared(decl);
    const home = moduleAround(decl.parent ?? decl);
    let module: Decl | undefined = moduleAround(from);
    while (module && module !== home) module = this.crates.parentOf(module);
    return module !== undefined;
  }

  /** Whether it is certain that code may not name a declaration. A macro's body names it from wherever it expands. */
  isForbidden(decl: Decl, from: Decl): boolean {
    if (!decl.parent || inLibrary(decl) || has(decl, "macro") || this.isVisible(decl, from)) return false;
    // Several crates of a package may share a file.
    if (has(decl, "package")) return !this.crates.inOnePackage(decl, from) && this.crates.isPlaced(decl);
    return (
      this.crates.isPlaced(decl) &&
      this.crates.isPlaced(from) &&
      !this.crates.isShared(from) &&
      !has(ownerOf(from), "macro")
    );
  }

  #crate(name: string, scope: Decl): readonly Target[] {
    const crate = this.crates.named(name, unitOf(scope));
    return crate ? [crate] : NONE;
  }

  #below(owner: Target, name: string, namespace: Namespace): readonly Target[] {
    if (!isDecl(owner)) return [{ ...owner, names: [...owner.names, name] }];
    if (name === "super") return [this.crates.parentOf(owner) ?? []].flat();
    if (!isModule(owner) && owner.kind !== "ENUM") return NONE;
    const found = this.#member(owner, name, namespace);
    if (found.length > 0 || !isModule(owner)) return found;
    if (inLibrary(owner)) return this.#below(outsideOf(owner), name, namespace);
    const mayBeMacro = (namespace === "macro" || namespace === "any") && owner === this.crates.rootOf(owner);
    return mayBeMacro ? this.#crateMacros(name, owner).filter((it) => has(it, "macro_export")) : NONE;
  }

  #first({ name, scope, args }: Expr, namespace: Namespace): readonly Target[] {
    const [module, root] = [moduleAround(scope), this.crates.rootOf(scope)];
    if (name === "crate" || name === "self") return [name === "self" ? module : root];
    if (name === "super") return this.#below(module, name, namespace);
    const inImport = args[0]?.op === "in-import";
    const crate = namespace === "type" || inImport ? this.#crate(name, scope) : NONE;
    for (let around: Decl | null = scope; around; around = around === module ? null : around.parent) {
      if (around !== module && !has(around, "block")) continue;
      // In `use time::time`, the first name is not the one that the import itself binds.
      const isOwnStart = ({ value }: Decl): boolean =>
        !!value && value.op !== "extern-crate" && firstNameOf(value) === name;
      const listed = membersNamed(around, name);
      const others =
        namespace === "type" || inImport ? listed.filter((it) => !has(it, "import") || !isOwnStart(it)) : listed;
      const found =
        crate.length > 0 || others.length < listed.length
          ? this.#follow(others, namespace)
          : this.#member(around, name, namespace);
      if (found.length > 0) return found;
    }
    if (crate.length > 0) return crate;
    if (namespace === "macro" || namespace === "any") {
      const macros = this.#textualMacros(name, module);
      if (macros.length > 0) return macros;
    }
    // `extern crate` at the root is seen everywhere. In the 2015 edition, an import starts at the root.
    const atRoot = membersNamed(root, name).filter((it) => root !== module && (inImport || has(it, "extern")));
    if (atRoot.length > 0) return this.#follow(atRoot, namespace);
    return namespace === "macro" ? NONE : this.#inPrelude(name, namespace);
  }

  #crateMacros(name: string, within: Decl): Decl[] {
    this.#macros ??= groupBy(
      this.#program.units.flatMap(({ decls }) => decls.filter((decl) => has(decl, "macro") && !has(decl, "template"))),
      (decl) => decl.name,
    );
    return (this.#macros.get(name) ?? []).filter((it) => this.crates.rootOf(it) === this.crates.rootOf(within));
  }

  /** A `macro_rules!` is seen in the modules below its own, and above for as long as each has `#[macro_use]`. */
  #textualMacros(name: string, from: Decl): readonly Decl[] {
    const macros = this.#crateMacros(name, from);
    const reaches = (inner: Decl | null | undefined, module: Decl): boolean => {
      if (!inner || inner === module) return !!inner;
      const declaration = isModule(inner) && this.crates.declarationOf(inner);
      return !!declaration && has(declaration, "macro_use") && reaches(this.crates.parentOf(inner), module);
    };
    for (let module: Decl | undefined = from; module; module = this.crates.parentOf(module)) {
      const around = module;
      const found = macros.filter(({ parent }) => reaches(parent, around));
      if (found.length > 0) return found;
    }
    const imported = [...(this.crates.rootOf(from).members?.values() ?? [])]
      .flat()
      .filter((it) => has(it, "extern") && has(it, "macro_use"));
    const crates = [from, ...this.#follow(imported, "type").filter(isDecl)];
    return crates.flatMap((crate) => this.#crateMacros(name, crate)).filter((it) => has(it, "macro_export"));
  }

  /** What declarations and imports of one name stand for. What is declared hides what another package may have. */
  #follow(decls: readonly Decl[], namespace: Namespace): readonly Target[] {
    if (decls.length === 0) return NONE;
    const all = decls
      .toSorted((a, b) => Number(has(a, "unusual")) - Number(has(b, "unusual")))
      .flatMap((decl): readonly Target[] => {
        if (has(decl, "import")) return this.#fuel.remember(this.#imports, decl, this.#imported);
        return has(decl, "file") ? this.crates.filesOf(decl) : [decl];
      })
      .filter((target) => !isDecl(target) || isIn(namespace, target));
    return all.length > 1 ? unique(all.some(isDecl) ? all.filter(isDecl) : all) : all;
  }

  readonly #imported = ({ value }: Decl): readonly Target[] =>
    this.#fuel.burn(IMPORT_STEP, NONE, () => (value && this.resolve(value)) ?? NONE);

  #member(module: Decl, name: string, namespace: Namespace): readonly Target[] {
    const memo = this.#members.get(module) ?? new Map();
    this.#members.set(module, memo);
    return this.#fuel.remember(memo, `${namespace} ${name}`, () => this.#search(module, name, namespace));
  }

  /** What a module lists hides what its glob imports bring. */
  #search(start: Decl, name: string, namespace: Namespace): readonly Target[] {
    const modules = new Set([start]);
    const found: Target[] = [];
    for (const module of modules) {
      const seen = (decls: readonly Decl[]): readonly Decl[] =>
        module === start ? decls : decls.filter((decl) => this.isVisible(decl, start));
      const listed = this.#follow(seen(membersNamed(module, name)), namespace);
      found.push(...listed);
      if (listed.length > 0 && name !== UNNAMED) continue;
      // The path of a glob import is not looked up through that import itself.
      const globs = seen(membersNamed(module, GLOB)).filter(({ value }) => !value || firstNameOf(value) !== name);
      for (const glob of globs) for (const it of this.#follow([glob], "type")) if (isDecl(it)) modules.add(it);
    }
    return unique(found.some(isDecl) ? found.filter(isDecl) : found);
  }
}
