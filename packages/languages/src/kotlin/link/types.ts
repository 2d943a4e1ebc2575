import { LANG_TYPES, PLATFORM_TYPES } from "../../java/library.js";
import { allMembers, type Decl, type Expr, isType, membersNamed, unitOf } from "../../linker/facts.js";
import {
  foreignMember,
  free,
  instance,
  type Meaning,
  type Module,
  NO_VALUES,
  native,
  substitute,
  typeOf,
  UNKNOWN,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { JAVA_TYPES, OTHER_TYPES, PRIMITIVES } from "../library/types.js";
import { type KotlinLinker, libraryType, nearest } from "./packages.js";

const companions = new WeakMap<Decl, Decl | undefined>();

export function companionOf(type: Decl): Decl | undefined {
  if (!companions.has(type))
    companions.set(
      type,
      allMembers(type).find(({ traits }) => traits.includes("companion")),
    );
  return companions.get(type);
}

/** The name of an object, or of a class with a companion, is a value too. */
export function asValue(value: Value): Value {
  if (value.kind !== "type" || value.of.kind !== "instance") return value;
  const object = value.of.decl.traits.includes("object") ? value.of.decl : companionOf(value.of.decl);
  return object ? instance(object) : value;
}

/** A value of one of Kotlin's types that are Java's at run time. They are the same here, so that calls fit both ways. */
export function builtin(linker: KotlinLinker, name: string, args = NO_VALUES): Value | undefined {
  const mapped = JAVA_TYPES.get(name);
  if (mapped) return libraryType(linker, mapped, args);
  if (name === "Array") return native("array", args);
  const primitive = PRIMITIVES.get(name.replace(/Array$/, ""));
  return primitive ? (name.endsWith("Array") ? native("array", [native(primitive)]) : native(primitive)) : undefined;
}

/** What an alias stands for, and any other type as it is. */
export function expanded(linker: KotlinLinker, type: Value): Value {
  if (type.kind !== "instance" || type.decl.kind !== "TYPE") return type;
  return substitute(linker.valueOf(type.decl), linker.bindingsOf(type));
}

export const typeAmong = (decls: readonly Decl[], at: Expr): Decl | undefined =>
  nearest(decls.filter(isType), (decl) => decl, unitOf(at.scope));

function nestedType(linker: KotlinLinker, outer: Decl, name: string, inherited: boolean): Decl | undefined {
  const within = (type: Decl | undefined): Decl | undefined => type && membersNamed(type, name).find(isType);
  const own = within(outer) ?? within(companionOf(outer));
  if (own || !inherited) return own;
  for (const ancestor of linker.lineage(outer)) {
    // What is nested in an interface is not in scope in its implementations.
    const found = ancestor.kind === "instance" && ancestor.decl.kind !== "INTERFACE" && within(ancestor.decl);
    if (found) return found;
  }
  return undefined;
}

export function packageMember(linker: KotlinLinker, module: Module, name: string, at: Expr): Meaning {
  const type = typeAmong(linker.index.declared(module.name || ".", name, unitOf(at.scope)), at);
  if (type) return linker.meaningOf([free(type)]);
  const mapped = module.rest?.ecosystem === "builtin" && /^kotlin\b/.test(module.name) && builtin(linker, name);
  if (mapped) return unnamed(typeOf(mapped));
  const inner = linker.index.module(linker, module.name ? `${module.name}.${name}` : name);
  return /^\p{Lu}/u.test(name) && inner.units.length === 0 ? foreignMember(module.rest, name) : unnamed(inner);
}

export function typeMember(linker: KotlinLinker, qualifier: Value, name: string, at: Expr): Meaning {
  if (qualifier.kind === "module") return packageMember(linker, qualifier, name, at);
  const outer = qualifier.kind === "type" ? expanded(linker, qualifier.of) : qualifier;
  const written = name === "MutableEntry" ? "Entry" : name;
  const found = outer.kind === "instance" ? nestedType(linker, outer.decl, written, false) : undefined;
  return found ? linker.meaningOf([free(found)]) : linker.undeclaredMember(outer, name);
}

/** The packages and classes whose names a file imports with `*`. */
export const wildcardsOf = (linker: KotlinLinker, at: Expr): readonly Value[] => linker.basesOf(unitOf(at.scope).file);

/** A type that needs no import, or that a wildcard brings from the platform. */
export function defaultType(linker: KotlinLinker, at: Expr): Meaning | undefined {
  const { name } = at;
  const mapped = builtin(linker, name);
  if (mapped) return unnamed(typeOf(mapped));
  const declared = ["kotlin", "java.lang"].flatMap((module) => linker.index.declared(module, name)).find(isType);
  if (declared) return linker.meaningOf([free(declared)]);
  const imported = wildcardsOf(linker, at).find(
    (it) => it.kind === "module" && PLATFORM_TYPES.get(it.name)?.test(name),
  );
  if (imported?.kind === "module") return foreignMember(imported.rest, name);
  const home = OTHER_TYPES.test(name) ? "kotlin" : LANG_TYPES.test(name) ? "java.lang" : undefined;
  return home ? foreignMember({ ecosystem: "builtin", package: home, names: [] }, name) : undefined;
}

function findType(linker: KotlinLinker, at: Expr): Meaning | undefined {
  const { name, scope } = at;
  const unit = unitOf(scope);
  for (let around: Decl | null = scope; around?.parent; around = around.parent) {
    const found = isType(around) && nestedType(linker, around, name, around !== scope || at.op !== "headerName");
    if (found) return linker.meaningOf([free(found)]);
  }
  for (const imported of at.args) {
    const { targets, value } = linker.meaning(imported);
    const type = targets?.find((target) => "kind" in target && isType(target)) as Decl | undefined;
    if (type) return linker.meaningOf([free(type)]);
    if (value.kind === "foreign" || value.kind === "type") return { value, targets };
    if (targets?.length === 0) return undefined;
  }
  const sibling = typeAmong(linker.index.declared(unit.head.module, name, unit), at);
  if (sibling) return linker.meaningOf([free(sibling)]);
  for (const wildcard of wildcardsOf(linker, at)) {
    const found =
      wildcard.kind === "module"
        ? typeAmong(linker.index.declared(wildcard.name, name, unit), at)
        : wildcard.kind === "type" &&
          wildcard.of.kind === "instance" &&
          nestedType(linker, wildcard.of.decl, name, false);
    if (found) return linker.meaningOf([free(found)]);
  }
  return defaultType(linker, at);
}

/** Two mentions of one missing type are still the same type, which is enough to choose an overload. */
export const missingType = (name: string): Meaning => ({
  value: { kind: "foreign", origin: null, name, role: "name", args: NO_VALUES },
  targets: [],
});

export function lookupType(linker: KotlinLinker, at: Expr): Meaning {
  const home = isType(at.scope) || !at.scope.parent ? at.scope : at.scope.parent;
  const memo = linker.index.lookups.get(home) ?? new Map();
  linker.index.lookups.set(home, memo);
  return linker.fuel.remember(
    memo,
    `${at.op} ${at.name}`,
    () =>
      findType(linker, at) ??
      (/^\p{Ll}/u.test(at.name) ? unnamed(linker.index.module(linker, at.name)) : missingType(at.name)),
  );
}

export function instantiate(linker: KotlinLinker, type: Value, args: readonly Value[]): Value | undefined {
  if (type.kind !== "type") return undefined;
  const { of } = type;
  if (of.kind === "native")
    return of.name === "array" && of.args.length === 0 ? native("array", [args[0] ?? UNKNOWN]) : of;
  return of.kind === "instance" && of.decl.kind === "TYPE" ? expanded(linker, instance(of.decl, args)) : undefined;
}
