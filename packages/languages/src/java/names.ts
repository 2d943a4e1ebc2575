import { type Decl, type Expr, isType, membersNamed, unitOf } from "../linker/facts.js";
import {
  foreignMember,
  free,
  instance,
  type Meaning,
  type Member,
  type Module,
  mergeMeanings,
  NO_VALUES,
  native,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../linker/values.js";
import { LANG_TYPES, PLATFORM_TYPES, STATIC_NAMES } from "./library.js";
import type { JavaLinker } from "./packages.js";

const isCapitalised = (name: string): boolean => /^\p{Lu}/u.test(name);
const isField = ({ kind }: Decl): boolean => kind === "FIELD";

function remembered(linker: JavaLinker, home: Decl, question: string, answer: () => Meaning): Meaning {
  const memo = linker.index.lookups.get(home) ?? new Map();
  linker.index.lookups.set(home, memo);
  return linker.fuel.remember(memo, question, answer);
}

/** The value whose members a qualifier has. */
export function receiverOf(linker: JavaLinker, value: Value): Value {
  const seen = linker.concrete(value.kind === "type" ? value.of : value);
  return seen.kind === "native" && seen.name === "array" ? linker.index.lang("Object") : seen;
}

function nearest(
  linker: JavaLinker,
  receiver: Value,
  name: string,
  wanted: (decl: Decl) => boolean,
  from?: Expr,
): Member | undefined {
  if (receiver.kind !== "instance") return undefined;
  // A class may name its own nested type in its header, before its supertypes are known.
  const own = wanted === isType ? membersNamed(receiver.decl, name).find(isType) : undefined;
  if (own) return free(own);
  for (const members of linker.declarations(receiver, name)) {
    const found = members.find(({ decl }) => wanted(decl));
    const isHidden = from && found?.decl.parent !== receiver.decl && found?.decl.modifiers.includes("private");
    if (found && !isHidden) return found;
  }
  return undefined;
}

export function packageMember(linker: JavaLinker, module: Module, name: string, at: Expr): Meaning {
  const type = linker.index.type(module.name || ".", name, unitOf(at.scope));
  if (type) return linker.meaningOf([free(type)]);
  const inner = module.name ? `${module.name}.${name}` : name;
  if (!isCapitalised(name) || linker.index.isPackage(inner)) return unnamed(linker.index.module(inner));
  return foreignMember(module.rest, name);
}

export function typeMember(linker: JavaLinker, qualifier: Value, name: string, at: Expr): Meaning {
  if (qualifier.kind === "module") return packageMember(linker, qualifier, name, at);
  const receiver = receiverOf(linker, qualifier);
  const found = nearest(linker, receiver, name, isType);
  return found ? linker.meaningOf([found]) : linker.undeclaredMember(receiver, name);
}

export function fieldMember(linker: JavaLinker, qualifier: Value, name: string): Meaning {
  if (name === "length" && qualifier.kind === "native") return unnamed(native("int"));
  const receiver = receiverOf(linker, qualifier);
  const found = nearest(linker, receiver, name, isField) ?? nearest(linker, receiver, name, isType);
  return found ? linker.meaningOf([found]) : linker.undeclaredMember(receiver, name);
}

/** Every method of a name that a value has, overridden ones included, the nearest first. */
export function methodsOf(linker: JavaLinker, qualifier: Value, name: string): Member[] {
  const receiver = receiverOf(linker, qualifier);
  if (receiver.kind === "union") return receiver.options.flatMap((option) => methodsOf(linker, option, name));
  if (receiver.kind !== "instance") return [];
  // An interface's static methods are not inherited.
  const isInherited = ({ parent, modifiers }: Decl): boolean =>
    parent === receiver.decl || parent?.kind !== "INTERFACE" || !modifiers.includes("static");
  return [...linker.declarations(receiver, name, qualifier)]
    .flat()
    .filter(({ decl }) => decl.kind === "METHOD" && isInherited(decl));
}

export function method(linker: JavaLinker, qualifier: Value, name: string): Meaning {
  if (qualifier.kind !== "instance" || qualifier.args.length > 0) return findMember(linker, qualifier, name);
  const { decl } = qualifier;
  return remembered(linker, decl, `method ${name}`, () => findMember(linker, instance(decl), name));
}

function findMember(linker: JavaLinker, qualifier: Value, name: string): Meaning {
  const overloads = methodsOf(linker, qualifier, name);
  return overloads.length > 0
    ? linker.meaningOf(overloads)
    : linker.undeclaredMember(receiverOf(linker, qualifier), name);
}

export function staticImport(linker: JavaLinker, type: Value, name: string): Meaning {
  const found = [method(linker, type, name), fieldMember(linker, type, name)];
  return found[0]?.value.kind === "foreign" ? (found[1] ?? UNRESOLVED) : mergeMeanings(found);
}

/** The types that a file imports all static members of. */
const staticWildcards = (linker: JavaLinker, at: Expr): Value[] =>
  unitOf(at.scope)
    .file.bases.filter(({ op }) => op === "staticWildcard")
    .map(({ of }) => linker.value(of));

/** A member of an imported type without source. Of a wildcard, only well-known names: any other may have been deleted. */
function outsideStatic(linker: JavaLinker, at: Expr): Meaning | undefined {
  const isOpen = (type: Value): boolean =>
    type.kind === "foreign" ||
    (type.kind === "type" && type.of.kind === "instance" && type.of.decl.unit?.place === "library");
  const nameOf = (type: Value): string =>
    type.kind === "foreign" ? type.name : type.kind === "type" && type.of.kind === "instance" ? type.of.decl.name : "";
  const owner =
    at.args.map(linker.value).find(isOpen) ??
    staticWildcards(linker, at).find(
      (type) =>
        isOpen(type) && STATIC_NAMES.some(([owners, names]) => owners.test(nameOf(type)) && names.test(at.name)),
    );
  return owner && linker.undeclaredMember(receiverOf(linker, owner), at.name);
}

function* scopesFrom(scope: Decl | null): Generator<Decl> {
  for (let around = scope; around?.parent; around = around.parent) yield around;
}

const selfOf = (linker: JavaLinker, type: Decl): Value => instance(type, linker.variablesOf(type));

function importedMember(
  linker: JavaLinker,
  types: readonly Value[],
  name: string,
  wanted: (decl: Decl) => boolean,
): Meaning | undefined {
  const found = types.map((type) => nearest(linker, receiverOf(linker, type), name, wanted)).find(Boolean);
  return found && linker.meaningOf([found]);
}

function findType(linker: JavaLinker, at: Expr, scope: Decl | null): Meaning | undefined {
  const { name } = at;
  const unit = unitOf(at.scope);
  for (const around of scopesFrom(scope)) {
    const local = membersNamed(around, name).find(isType);
    const found = local
      ? free(local)
      : isType(around)
        ? nearest(linker, instance(around), name, isType, at)
        : undefined;
    if (found) return linker.meaningOf([found]);
  }
  if (at.of) return linker.meaning(at.of);
  const imported = importedMember(linker, at.args.map(linker.value), name, isType);
  if (imported) return imported;
  const sibling = linker.index.type(unit.head.module, name, unit);
  if (sibling) return linker.meaningOf([free(sibling)]);
  const wildcards = [...unit.file.bases.map(({ of }) => linker.value(of)), linker.index.module("java.lang")];
  for (const wildcard of wildcards) {
    const inPackage = wildcard.kind === "module" ? linker.index.type(wildcard.name, name, unit) : undefined;
    if (inPackage && !inPackage.traits.includes("public") && unitOf(inPackage).place !== "library") continue;
    const found = inPackage ? linker.meaningOf([free(inPackage)]) : importedMember(linker, [wildcard], name, isType);
    if (found) return found;
  }
  const home = wildcards.find(
    (wildcard) =>
      wildcard.kind === "module" &&
      (wildcard.name === "java.lang" ? LANG_TYPES : PLATFORM_TYPES.get(wildcard.name))?.test(name),
  );
  return home?.kind === "module" ? foreignMember(home.rest, name) : undefined;
}

/** A compact source file declares fields and methods outside any class. */
const fileMembers = (at: Expr, kind: Decl["kind"]): Member[] =>
  membersNamed(unitOf(at.scope).file, at.name)
    .filter((decl) => decl.kind === kind)
    .map(free);

function findVariable(linker: JavaLinker, at: Expr): Meaning | undefined {
  for (const around of scopesFrom(at.scope)) {
    const found = isType(around) ? nearest(linker, selfOf(linker, around), at.name, isField, at) : undefined;
    if (found) return linker.meaningOf([found]);
  }
  const own = fileMembers(at, "FIELD");
  if (own.length > 0) return linker.meaningOf(own);
  return importedMember(linker, [...at.args.map(linker.value), ...staticWildcards(linker, at)], at.name, isField);
}

/** The innermost class that has a method of the name decides, whether or not the arguments fit. */
function findMethod(linker: JavaLinker, at: Expr): Meaning {
  for (const around of scopesFrom(at.scope)) {
    const overloads = isType(around) ? methodsOf(linker, selfOf(linker, around), at.name) : [];
    if (overloads.some(({ decl }) => decl.parent === around || !decl.modifiers.includes("private")))
      return linker.meaningOf(overloads);
  }
  const own = fileMembers(at, "METHOD");
  if (own.length > 0) return linker.meaningOf(own);
  const isStatic = ({ decl }: Member): boolean => decl.modifiers.includes("static") || !decl.visible;
  const imported = (types: Value[]): Member[] =>
    types.flatMap((type) => methodsOf(linker, type, at.name)).filter(isStatic);
  const single = imported(at.args.map(linker.value));
  const overloads =
    at.args.length > 0 && single.length === 0 ? [] : [...single, ...imported(staticWildcards(linker, at))];
  return overloads.length > 0 ? linker.meaningOf(overloads) : (outsideStatic(linker, at) ?? UNRESOLVED);
}

function find(linker: JavaLinker, at: Expr): Meaning {
  if (at.op === "freeMethod") return findMethod(linker, at);
  const isVariable = at.op === "name";
  const found =
    (isVariable ? findVariable(linker, at) : undefined) ??
    findType(linker, at, at.op === "headerName" ? at.scope.parent : at.scope) ??
    outsideStatic(linker, at);
  if (found) return found;
  if (linker.index.isPackage(at.name) || (!isVariable && !isCapitalised(at.name)))
    return unnamed(linker.index.module(at.name));
  // Two mentions of one missing type are still the same type, which is enough to choose an overload.
  return isVariable
    ? UNRESOLVED
    : { value: { kind: "foreign", origin: null, name: at.name, role: "name", args: NO_VALUES }, targets: [] };
}

/** A name that no local binds, as a variable, a type or a method, according to its operation. */
export function lookup(linker: JavaLinker, at: Expr): Meaning {
  // Names mean the same throughout a class, except in a method that declares classes of its own.
  const home = at.scope.members || isType(at.scope) || !at.scope.parent ? at.scope : at.scope.parent;
  return remembered(linker, home, `${at.op} ${at.name}`, () => find(linker, at));
}
