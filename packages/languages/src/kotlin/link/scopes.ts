import { boxed } from "../../java/conversions.js";
import { type Decl, type Expr, inLibrary, isType, membersNamed, unitOf } from "../../linker/facts.js";
import {
  foreignMember,
  free,
  type Instance,
  instance,
  isDecl,
  isNative,
  type Meaning,
  type Member,
  optionsOf,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  type Value,
} from "../../linker/values.js";
import { STRING_MEMBERS } from "../library/types.js";
import { castTo } from "./conversions.js";
import { isKotlin, javaOf, type KotlinLinker, libraryType } from "./packages.js";
import { asValue, companionOf, expanded, packageMember, wildcardsOf } from "./types.js";

/** Declarations that a name may mean, and among which the arguments choose. An earlier level wins over a later one. */
export interface Level {
  members: readonly Member[];
  /** For members, the value that has them. */
  owner?: Value;
  /** For extensions, the value that they would extend. */
  extended?: Value;
  /** The receiver is not written. */
  isImplicit?: boolean;
}

export const isExtension = (decl: Decl): boolean => decl.bases.length > 0 && !isType(decl);

const isStatic = (decl: Decl): boolean =>
  isType(decl) ? !decl.traits.includes("inner") : decl.modifiers.includes("static");

/** What a value's type and its supertypes declare under a name, the nearest first. Constructors are no members. */
export function declaredIn(linker: KotlinLinker, value: Instance, name: string): Member[] {
  const found: Member[] = [];
  for (const ancestor of linker.lineage(value.decl)) {
    if (ancestor.kind !== "instance") continue;
    const decls = membersNamed(ancestor.decl, name);
    if (decls.length === 0) continue;
    // Kotlin hides most of the methods of Java's String, and has extensions of the same names with other results.
    if (ancestor.decl.name === "String" && inLibrary(ancestor.decl) && !STRING_MEMBERS.test(name)) continue;
    const bindings = linker.bindingsOf(substitute(ancestor, linker.bindingsOf(value)) as Instance);
    for (const decl of decls) if (decl.kind !== "CONSTRUCTOR") found.push({ decl, bindings, receiver: value });
  }
  return found;
}

/** The members of a value, or the static members and nested types of a type. */
export function membersOf(linker: KotlinLinker, receiver: Value, name: string): readonly Member[] {
  const memo = linker.index.members.get(receiver) ?? new Map();
  if (memo.size === 0) linker.index.members.set(receiver, memo);
  return linker.fuel.remember(memo, name, () => findMembers(linker, receiver, name));
}

function findMembers(linker: KotlinLinker, receiver: Value, name: string): Member[] {
  return optionsOf(linker.concrete(receiver)).flatMap((option) => {
    const written = option.kind === "type" ? expanded(linker, option.of) : option;
    const seen = boxed(javaOf(linker), written);
    const type = seen.kind === "native" && option.kind !== "type" ? libraryType(linker, "java.lang.Object") : seen;
    if (type.kind !== "instance") return [];
    return declaredIn(linker, type, name).filter(({ decl }) =>
      option.kind === "type"
        ? isStatic(decl) || (isType(decl) && isKotlin(decl))
        : !isType(decl) || !isStatic(decl) || !isKotlin(decl),
    );
  });
}

/** What a class brings into scope besides its instance: its static members, and its companion and those of its bases. */
function staticReceivers(linker: KotlinLinker, type: Decl): Value[] {
  const classes = linker
    .lineage(type)
    .flatMap((it) => (it.kind === "instance" && (it.decl === type || it.decl.kind !== "INTERFACE") ? it.decl : []));
  return [typeOf(instance(type)), ...classes.flatMap((it) => companionOf(it) ?? []).map((it) => instance(it))];
}

/** The implicit receivers of a chain, the innermost first. */
export const receiversIn = (linker: KotlinLinker, chain: Expr | undefined): readonly Value[] =>
  chain ? linker.fuel.remember(linker.index.receivers, chain, () => findReceivers(linker, chain)) : [];

function findReceivers(linker: KotlinLinker, chain: Expr): Value[] {
  const receivers: Value[] = [];
  let casts: Value[] = [];
  /** In a nested class that is not `inner`, the classes around it have no instance. */
  let isNested = false;
  for (let link = chain; link?.of; link = link.of) {
    const [written] = link.args;
    const value = linker.value(written);
    const type = written?.op === "self" ? written.of?.scope : written?.op === "declared" ? written.scope : undefined;
    if (link.op === "castReceiver") casts.push(value);
    else if (
      !isNative(value, "none") &&
      written?.op !== "declared" &&
      (!type || !isNested || type.traits.includes("object"))
    ) {
      receivers.push(casts.reduce((known, cast) => castTo(linker, known, cast), asValue(value)));
      casts = [];
    }
    if (!type) continue;
    if (type.name) receivers.push(...staticReceivers(linker, type));
    if (type.name && !type.traits.includes("inner") && type.parent && isType(type.parent)) isNested = true;
  }
  return receivers;
}

/** What an import names: all top-level declarations of that name, or the static members of a class or an object. */
function importedFrom(linker: KotlinLinker, home: Value, name: string, at: Expr): readonly Member[] {
  if (home.kind === "module") return linker.index.declared(home.name || ".", name, unitOf(at.scope)).map(free);
  const statics = home.kind === "type" ? membersOf(linker, home, name) : [];
  const isObject = home.kind === "type" && home.of.kind === "instance" && home.of.decl.traits.includes("object");
  return isObject ? [...membersOf(linker, home.of, name), ...statics.filter(({ decl }) => isType(decl))] : statics;
}

export function importMeaning(linker: KotlinLinker, at: Expr): Meaning {
  const home = linker.value(at.of);
  const members = importedFrom(linker, home, at.name, at);
  const ofType =
    home.kind === "module" && members.some(({ decl }) => isType(decl)) && packageMember(linker, home, at.name, at);
  if (ofType)
    return {
      ...ofType,
      targets: [...(ofType.targets ?? []), ...members.map(({ decl }) => decl).filter((decl) => !isType(decl))],
    };
  if (members.length > 0) return { value: UNKNOWN, targets: members.map(({ decl }) => decl) };
  if (home.kind !== "module") return linker.undeclaredMember(home.kind === "type" ? home.of : home, at.name);
  return /^\p{Lu}/u.test(at.name) ? packageMember(linker, home, at.name, at) : foreignMember(home.rest, at.name);
}

/** The meaning of a single import of the name from a package without source, if the file has one. */
export function outsideImport(linker: KotlinLinker, at: Expr): Meaning | undefined {
  const meanings = at.args.flatMap((binder) => (binder.op === "import" ? linker.meaning(binder) : []));
  return meanings.find(({ targets }) => !targets?.some(isDecl));
}

/** By priority: what single imports, the file's package, wildcard imports and the standard library have under a name. */
function topLevel(linker: KotlinLinker, at: Expr): (readonly Member[])[] {
  const unit = unitOf(at.scope);
  const { name, args } = at;
  const isShadowed = !!outsideImport(linker, at);
  return [
    args.flatMap((it) => (it.op === "import" ? importedFrom(linker, linker.value(it.of), it.name, it) : [])),
    linker.index
      .declared(unit.head.module, name, unit)
      .filter((decl) => !isShadowed || !isType(decl))
      .map(free),
    isShadowed ? [] : wildcardsOf(linker, at).flatMap((home) => importedFrom(linker, home, name, at)),
    isShadowed ? [] : linker.index.declared("kotlin", name).map(free),
  ];
}

/**
 * The levels of a name, with or without a receiver, in the order of the language: members before extensions, and inner
 * receivers before outer ones. Its expression has the binders of `bindersOf` as its arguments.
 */
export function* levelsOf(linker: KotlinLinker, at: Expr, written = at.of && linker.value(at.of)): Generator<Level> {
  const plain = (members: readonly Member[]): Member[] => members.filter(({ decl }) => !isExtension(decl));
  if (written?.kind === "module") return yield { members: plain(importedFrom(linker, written, at.name, at)) };
  const locals = at.args.filter(({ op }) => op === "declared").map(({ scope }) => free(scope));
  if (!written && locals.length > 0) yield { members: plain(locals) };
  const explicit = written && [
    ...new Set([written, asValue(written.kind === "type" ? typeOf(expanded(linker, written.of)) : written)]),
  ];
  for (const receiver of explicit ?? [])
    yield { members: plain(membersOf(linker, receiver, at.name)), owner: receiver };

  /** A property whose type is a function with a receiver is called like an extension. */
  const holdsExtension = ({ decl }: Member): boolean =>
    (decl.kind === "FIELD" || decl.kind === "VARIABLE") && isNative(linker.valueOf(decl), "fun.");
  const implicit = receiversIn(linker, at.args[0]);
  const inScope = implicit.map((receiver) => membersOf(linker, receiver, at.name));
  const outermost = topLevel(linker, at);
  const around = [...inScope, ...outermost].filter(({ length }) => length > 0);
  const extensions = [locals, ...around]
    .map((members) => members.filter(({ decl }) => isExtension(decl)))
    .filter(({ length }) => length > 0);
  for (const [index, extended] of (explicit ?? implicit).entries()) {
    if (!explicit) yield { members: plain(inScope[index] ?? []), owner: extended };
    if (extended.kind === "type") continue;
    for (const members of extensions) yield { members, extended, isImplicit: !explicit };
    if (explicit && at.op === "callee" && around.length > 0)
      yield { members: around.flat().filter(holdsExtension), extended };
  }
  if (!explicit) for (const members of outermost) if (members.length > 0) yield { members: plain(members) };
}

/** A member that no declaration provides, of a value whose type may be a library's. */
export function undeclared(linker: KotlinLinker, receiver: Value, name: string): Meaning {
  if (receiver.kind === "module") return foreignMember(receiver.rest, name);
  const type = linker.concrete(receiver.kind === "type" ? expanded(linker, receiver.of) : receiver);
  return type.kind === "union" ? UNRESOLVED : linker.undeclaredMember(boxed(javaOf(linker), type), name);
}
