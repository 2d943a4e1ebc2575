import { type Decl, type Expr, inLibrary, isCallable, isType, unitOf } from "../../linker/facts.js";
import {
  argsOf,
  foreignMember,
  free,
  instance,
  type Meaning,
  type Member,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import type { CSharpLinker } from "./namespaces.js";
import {
  inherits,
  isObject,
  listedResult,
  OUTSIDE,
  outsideResult,
  partNames,
  RELAYED,
  seenAs,
  signatureOf,
  systemName,
  typesOf,
} from "./types.js";

/** A use points at each part of a partial type, up to this many. */
const MAX_PARTS = 8;

export const partTargets = (linker: CSharpLinker, type: Decl): readonly Decl[] =>
  linker.index.partsOf(type).slice(0, MAX_PARTS);

export const typeMeaning = (linker: CSharpLinker, type: Decl): Meaning => ({
  value: typeOf(instance(linker.index.whole(type))),
  targets: partTargets(linker, type),
});

export function isAccessible(linker: CSharpLinker, decl: Decl, from: Decl): boolean {
  const { modifiers, parent } = decl;
  if (!parent || !isType(parent) || inLibrary(decl)) return true;
  if (decl.traits.includes("internal")) return unitOf(decl).repo === unitOf(from).repo;
  const isProtected = modifiers.includes("protected");
  if (!isProtected && !modifiers.includes("private")) return true;
  for (let around: Decl | null = from; around; around = around.parent) {
    if (!isType(around)) continue;
    if (isProtected ? inherits(linker, around, parent) : linker.index.partsOf(parent).includes(around)) return true;
  }
  return false;
}

/** An interface may extend a generic one several times, and then has its members once for each. */
function inEachForm(linker: CSharpLinker, type: Value, member: Member): Member[] {
  const { parent } = member.decl;
  if (parent?.kind !== "INTERFACE" || parent.typeParameters.length === 0 || inLibrary(parent)) return [member];
  const forms = seenAs(linker, type, linker.index.whole(parent));
  return forms.length > 1 ? forms.map((form) => ({ ...member, bindings: linker.bindingsOf(form) })) : [member];
}

/** Every member of a name that a value has, hidden and overridden ones included, the nearest first. */
export function membersOf(linker: CSharpLinker, receiver: Value, name: string): Member[] {
  const found: Member[] = [];
  for (const type of typesOf(linker, receiver)) {
    if (type.kind !== "instance") continue;
    // A class does not have the members of its interfaces, but the library's table leaves out what they repeat.
    const hasAll = (decl: Decl): boolean =>
      type.decl.kind === "INTERFACE" ||
      (inLibrary(decl) &&
        linker
          .lineage(type.decl)
          .some((it) => it.kind === "instance" && it.decl.kind === "CLASS" && inLibrary(it.decl) && !isObject(it)));
    for (const members of linker.declarations(type, name, receiver)) {
      for (const member of members) {
        const { decl } = member;
        if (decl.kind === "CONSTRUCTOR" || decl.traits.includes("explicit")) continue;
        if (decl.parent?.kind === "INTERFACE" && !hasAll(decl)) continue;
        if (!found.some((known) => known.decl === decl)) found.push(...inEachForm(linker, type, member));
      }
    }
  }
  return found;
}

/** What a name means that is not called, given the members that it may stand for. */
export function meaningOf(linker: CSharpLinker, members: readonly Member[]): Meaning | undefined {
  const [first] = members;
  if (!first) return undefined;
  if (isType(first.decl)) return typeMeaning(linker, first.decl);
  if (isCallable(first.decl)) return linker.meaningOf(members.filter(({ decl }) => isCallable(decl)));
  // Those of one type are the parts of a partial property, or lie in the branches of an `#if`.
  const owner = first.decl.parent && linker.index.whole(first.decl.parent);
  const twins = members.filter(({ decl }) => decl.parent && linker.index.whole(decl.parent) === owner);
  return { value: linker.meaningOf([first]).value, targets: twins.map(({ decl }) => decl) };
}

export const fitsArity = ({ decl }: Member, arity: number): boolean =>
  decl.typeParameters.length === arity || (arity === 0 && isCallable(decl));

export function nestedType(linker: CSharpLinker, outer: Decl, name: string, arity: number): Member | undefined {
  const isWanted = (member: Member): boolean => isType(member.decl) && fitsArity(member, arity);
  // A type may name its own nested type among its bases, before those are known.
  return (
    linker.index.membersOf(outer, name).map(free).find(isWanted) ??
    membersOf(linker, instance(outer), name).find(isWanted)
  );
}

/** A member that no declaration provides. */
export function undeclared(linker: CSharpLinker, qualifier: Value, name: string): Meaning {
  const owner = qualifier.kind === "type" ? qualifier.of : qualifier;
  if (owner.kind === "foreign") {
    const targets = owner === OUTSIDE ? null : foreignMember(owner.origin, name).targets;
    return { value: listedResult(linker, owner, name) ?? outsideResult([owner]), targets };
  }
  if (owner.kind !== "instance") return UNRESOLVED;
  if (!inLibrary(owner.decl)) {
    const isOpen = linker.lineage(owner.decl).some(({ kind }) => kind === "foreign");
    return isOpen ? { value: RELAYED, targets: [] } : UNRESOLVED;
  }
  const value = owner.decl.kind === "ENUM" ? owner : outsideResult([owner]);
  return { value, targets: linker.undeclaredMember(owner, name).targets };
}

/** The member `name` of a value or a type, if it has one. */
export function declaredMember(
  linker: CSharpLinker,
  qualifier: Value,
  { name, args, scope }: Expr,
): Meaning | undefined {
  const index = partNames(qualifier)?.findIndex((part, at) => part === name || name === `Item${at + 1}`) ?? -1;
  if (index >= 0) return unnamed(argsOf(qualifier)[index] ?? UNKNOWN);
  const receiver = qualifier.kind === "type" ? qualifier.of : qualifier;
  const all = membersOf(linker, receiver, name).filter((member) => fitsArity(member, args.length));
  const accessible = all.filter(({ decl }) => isAccessible(linker, decl, scope));
  return meaningOf(linker, accessible.length > 0 ? accessible : all);
}

/** The value of a property, or the result of a method that takes no arguments. */
function resultOfMember(linker: CSharpLinker, receiver: Value, name: string): Value {
  const member = membersOf(linker, receiver, name).find(({ decl }) => decl.inputs.length === 0);
  const value = member ? substitute(linker.valueOf(member.decl), member.bindings) : UNKNOWN;
  return systemName(value) === "Any" ? (signatureOf(linker, value)?.[0] ?? UNKNOWN) : value;
}

/** A generic type without source is taken to hold its one argument, as a collection or a task does. */
const contentOf = (value: Value & { kind: "foreign" }): Value =>
  (value.args.length === 1 && value.args[0]) || outsideResult([value]);

export function elementOf(linker: CSharpLinker, collection: Value): Value {
  if (collection.kind === "foreign") return contentOf(collection);
  for (const name of ["IEnumerable", "IAsyncEnumerable"]) {
    const type = linker.index.libraryType(name, 1);
    const element = type && seenAs(linker, collection, type)[0]?.args[0];
    if (element) return element;
  }
  return resultOfMember(linker, resultOfMember(linker, collection, "GetEnumerator"), "Current");
}

export const awaited = (linker: CSharpLinker, task: Value): Value =>
  task.kind === "foreign"
    ? contentOf(task)
    : resultOfMember(linker, resultOfMember(linker, task, "GetAwaiter"), "GetResult");

/** One of the `count` parts that a value is taken apart into. */
export function partOf(linker: CSharpLinker, whole: Value, index: number, count: number): Value {
  if (partNames(whole)) return argsOf(whole)[index] ?? UNKNOWN;
  const written = membersOf(linker, whole, "Deconstruct").find(({ decl }) => decl.inputs.length === count);
  if (written) return substitute(linker.inputsOf(written.decl)[index] ?? UNKNOWN, written.bindings);
  if (whole.kind !== "instance") return UNKNOWN;
  const primary = linker.index.membersOf(whole.decl, whole.decl.name).find(({ standIn }) => standIn);
  return substitute((primary && linker.inputsOf(primary)[index]) ?? UNKNOWN, linker.bindingsOf(whole));
}
