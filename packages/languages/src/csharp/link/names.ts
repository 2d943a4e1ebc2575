import { type Decl, type Expr, isType, unitOf } from "../../linker/facts.js";
import {
  foreignMember,
  instance,
  type Meaning,
  type Member,
  type Module,
  NO_VALUES,
  typeOf,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { LISTED_TYPES } from "../library/listed-types.js";
import {
  declaredMember,
  fitsArity,
  isAccessible,
  meaningOf,
  membersOf,
  nestedType,
  typeMeaning,
  undeclared,
} from "./members.js";
import { type CSharpLinker, joinNames, originOf } from "./namespaces.js";
import { selfOf } from "./types.js";
import { type Level, levelsAround } from "./usings.js";

/** The types around a declaration, and the declaration itself if it is one, the innermost first. */
export function typesAround(scope: Decl | null): Decl[] {
  const types: Decl[] = [];
  for (let around = scope; around; around = around.parent) if (isType(around)) types.push(around);
  return types;
}

/** The members of a name that `using static` brings in. */
export const staticMembers = (linker: CSharpLinker, { statics }: Level, name: string): Member[] =>
  statics.flatMap((type) =>
    membersOf(linker, linker.instantiate(linker.step(UNRESOLVED.value, () => linker.value(type))), name),
  );

/** A type with source wins over one of the library's table, which may be listed where the real one is not in scope. */
function typeIn(linker: CSharpLinker, namespaces: readonly string[], at: Expr): Meaning | undefined {
  const { name, args, scope } = at;
  const found = namespaces.flatMap((it) => linker.index.type(it, name, args.length, unitOf(scope)) ?? []);
  const type = found.find((decl) => unitOf(decl).place !== "library") ?? found[0];
  if (type) return typeMeaning(linker, type);
  const home = namespaces.find((namespace) => LISTED_TYPES.get(namespace)?.has(name));
  return home === undefined ? undefined : foreignMember(originOf(home), name);
}

function namespaceMember(linker: CSharpLinker, namespace: string, at: Expr): Meaning | undefined {
  const inner = joinNames(namespace, at.name);
  const isNamespace = at.args.length === 0 && linker.index.exists(inner);
  return typeIn(linker, [namespace], at) ?? (isNamespace ? unnamed(linker.index.module(inner)) : undefined);
}

/** Two mentions of one missing type are still the same type, which is enough to choose an overload. */
const missing = (name: string): Meaning => ({
  value: { kind: "foreign", origin: null, name, role: "name", args: NO_VALUES },
  targets: [],
});

export function moduleMember(linker: CSharpLinker, module: Module, at: Expr): Meaning {
  const found = namespaceMember(linker, module.name, at);
  if (found) return found;
  const inner = linker.index.module(joinNames(module.name, at.name));
  // Without source, only the last part of a type's name is certain to be a type.
  if (inner.rest && (at.op === "qualifier" || module.name === "" || isImported(linker, inner.name, at))) {
    return unnamed(inner);
  }
  return module.rest ? foreignMember(module.rest, at.name) : missing(at.name);
}

/** Whether a `using` or a package shows that there is a namespace of this name. */
function isImported(linker: CSharpLinker, namespace: string, at: Expr): boolean {
  const startsWithIt = (name: string): boolean => name.startsWith(`${namespace}.`);
  return (
    levelsAround(linker, at.scope).some(({ imported }) =>
      imported.some((it) => it === namespace || startsWithIt(it)),
    ) || linker.program.needs.some(({ name }) => startsWithIt(name))
  );
}

function findInTypes(linker: CSharpLinker, at: Expr): Meaning | undefined {
  const { op, name, args, scope } = at;
  for (const type of typesAround(op === "headerName" ? scope.parent : scope)) {
    const self = selfOf(linker, type);
    const members =
      op === "name" ? membersOf(linker, self, name) : [nestedType(linker, self.decl, name, args.length) ?? []];
    const usable = members.flat().filter((it) => fitsArity(it, args.length) && isAccessible(linker, it.decl, scope));
    if (usable.length > 0) return meaningOf(linker, usable);
  }
  return undefined;
}

function findImported(linker: CSharpLinker, level: Level, at: Expr): Meaning | undefined {
  const alias = at.args.length === 0 ? level.aliases.get(at.name) : undefined;
  if (alias) return linker.step(UNRESOLVED, () => linker.meaning(alias));
  const isUsable = (member: Member): boolean =>
    (at.op === "name" || isType(member.decl)) && fitsArity(member, at.args.length);
  return (
    typeIn(linker, level.imported, at) ?? meaningOf(linker, staticMembers(linker, level, at.name).filter(isUsable))
  );
}

function find(linker: CSharpLinker, at: Expr): Meaning {
  if (unitOf(at.scope).place === "library") {
    const type = linker.index.libraryType(at.name, at.args.length);
    return type ? typeMeaning(linker, type) : missing(at.name);
  }
  const member = findInTypes(linker, at);
  if (member) return member;
  for (const [index, level] of levelsAround(linker, at.scope).entries()) {
    const seesUsings = index > 0 || at.op !== "usingName";
    const found = namespaceMember(linker, level.namespace, at) ?? (seesUsings && findImported(linker, level, at));
    if (found) return found;
  }
  const isNamespace = at.op === "usingName" || isImported(linker, at.name, at);
  const module = isNamespace && at.args.length === 0 ? linker.index.module(at.name) : undefined;
  return module ? unnamed(module) : missing(at.name);
}

/** Gives a generic type the arguments that its name is written with. */
function withArguments(linker: CSharpLinker, meaning: Meaning, { args }: Expr): Meaning {
  const { value } = meaning;
  if (args.length === 0) return meaning;
  const given = args.map(linker.value);
  if (value.kind === "foreign" && value.role === "name") return { ...meaning, value: { ...value, args: given } };
  const isGeneric = value.kind === "type" && value.of.kind === "instance";
  return isGeneric && value.of.kind === "instance"
    ? { ...meaning, value: typeOf(instance(value.of.decl, given)) }
    : meaning;
}

/** A name that no local binds: a value or a type, or only a type, according to its operation. */
export function lookup(linker: CSharpLinker, at: Expr): Meaning {
  // Names mean the same throughout a type.
  const home = typesAround(at.scope)[0] ?? at.scope;
  const memo = linker.index.lookups.get(home) ?? new Map<string, never>();
  linker.index.lookups.set(home, memo);
  const found = linker.fuel.remember(memo, `${at.op} ${at.name} ${at.args.length}`, () => find(linker, at));
  return withArguments(linker, found, at);
}

function findMember(linker: CSharpLinker, qualifier: Value, at: Expr): Meaning {
  if (qualifier.kind === "module") return moduleMember(linker, qualifier, at);
  if (at.op !== "access" && qualifier.kind === "foreign") return foreignMember(qualifier.origin, at.name);
  const outer = at.op !== "access" && qualifier.kind === "type" ? qualifier.of : undefined;
  const nested = outer?.kind === "instance" ? nestedType(linker, outer.decl, at.name, at.args.length) : undefined;
  if (nested) return typeMeaning(linker, nested.decl);
  return declaredMember(linker, qualifier, at) ?? undeclared(linker, qualifier, at.name);
}

/** A name after a dot. */
export const member = (linker: CSharpLinker, qualifier: Value, at: Expr): Meaning =>
  withArguments(linker, findMember(linker, qualifier, at), at);
