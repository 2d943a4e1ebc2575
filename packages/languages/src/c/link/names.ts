import { type Decl, type Expr, isCallable, isType, unitOf } from "../../linker/facts.js";
import {
  foreignMember,
  free,
  instance,
  type Meaning,
  type Member,
  NO_VALUES,
  native,
  type Outside,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { builtinNamed } from "../extract/builtin-types.js";
import { classOf, definitionsOf, sameSignature } from "./definitions.js";
import { ANY, type Found, inClass, lookUp, lookUpIn, selfOf, TAGS, TYPES } from "./lookup.js";
import { type CLinker, has, isInC, isPrototype } from "./program.js";
import { C_LIBRARY, CPP_LIBRARY, isStandardName, testLibraryOf } from "./standard-names.js";
import { bare, constant, isConst } from "./types.js";

const MACRO = native("macro");
/** Each is compared with every other. */
const MAX_OVERLOADS = 200;

/** One for each function among some declarations. A prototype is preferred, since it has the default arguments. */
export function distinctFunctions(linker: CLinker, members: readonly Member[], at: Expr): Member[] {
  const distinct: Member[] = [];
  const defaults = ({ decl }: Member): number => decl.parameters.filter(({ optional }) => optional).length;
  // In C a name is one function, and the definition is what knows its parameters.
  const isOne = (a: Decl, b: Decl): boolean => (isInC(at.scope) && isInC(a)) || sameSignature(linker, a, b);
  for (const member of members.toSorted((a, b) => defaults(b) - defaults(a))) {
    if (!distinct.some(({ decl }) => isOne(decl, member.decl))) distinct.push(member);
  }
  return distinct;
}

/** A use leads to the definition. Where there is none, it stays unresolved and refers to the prototype. */
export function functionTargets(linker: CLinker, decl: Decl, at: Expr): Omit<Meaning, "value"> {
  const targets = definitionsOf(linker, decl, unitOf(at.scope));
  return targets.length > 0 ? { targets } : { targets, referenced: [decl] };
}

export function functionMeaning(linker: CLinker, members: readonly Member[], at: Expr): Meaning {
  if (members.length > MAX_OVERLOADS) return UNRESOLVED;
  const overloads = distinctFunctions(linker, members, at);
  const [only, other] = overloads;
  const named = only && !other ? functionTargets(linker, only.decl, at) : { targets: [] };
  return { value: { kind: "function", overloads }, ...named };
}

function typeMeaning(linker: CLinker, members: readonly Member[], at: Expr): Meaning {
  const from = unitOf(at.scope);
  const written = members.filter(({ decl }) => decl.visible && !has(decl, "special"));
  // In C, `name` is the typedef and `struct name` is the struct.
  const aliases = written.filter(({ decl }) => decl.kind === "TYPE");
  const [first] = aliases.length > 0 ? aliases : written;
  if (first?.decl.kind === "TYPE") {
    const value = typeOf(substitute(linker.valueOf(first.decl), first.bindings));
    return { value, targets: aliases.map(({ decl }) => decl) };
  }
  const forward = members.find(({ decl }) => has(decl, "forward"))?.decl;
  const decls = first ? written.map(({ decl }) => decl) : forward ? definitionsOf(linker, forward, from) : [];
  const type = decls[0] ?? forward ?? members[0]?.decl;
  // Inside a template, its own name and the classes that it holds keep its arguments.
  const args = type ? linker.variablesOf(type).map(({ name }) => members[0]?.bindings.get(name)) : [];
  const isBound = args.every((arg) => arg !== undefined);
  return {
    value: type ? typeOf(instance(type, isBound ? args : NO_VALUES)) : UNKNOWN,
    targets: decls.length > 0 ? decls : null,
  };
}

function variableMeaning(linker: CLinker, members: readonly Member[], at: Expr): Meaning {
  const [{ decl, bindings, receiver }] = members as [Member];
  const type = substitute(linker.valueOf(decl), bindings);
  const value = receiver && isConst(receiver) && !has(decl, "mutable") ? constant(type) : type;
  const defined = members.map((it) => it.decl).filter((it) => !isPrototype(it));
  // A static field is declared in its class, and may be defined outside it.
  const isApart =
    defined.length === 0 ||
    (decl.kind === "FIELD" && decl.parent?.kind === "CLASS" && decl.modifiers.includes("static"));
  const targets = !isApart ? defined : definitionsOf(linker, decl, unitOf(at.scope));
  return { value, targets: targets.length > 0 ? targets : [decl] };
}

/** Variants are all targets, but only the first gives the value, as it would in one build. */
export function meaningOf(linker: CLinker, found: Found, at: Expr): Meaning {
  if (typeof found === "string") return unnamed({ kind: "module", name: found, units: [], rest: null });
  const own = found.filter(({ decl }) => !has(decl, "using"));
  const brought = found
    .filter(({ decl }) => has(decl, "using") && decl !== at.scope)
    .map(({ decl }) => linker.step(UNRESOLVED, () => (decl.value ? linker.meaning(decl.value) : UNRESOLVED)));
  const functions = [
    ...own.filter(({ decl }) => isCallable(decl)),
    ...brought.flatMap(({ value }) => (value.kind === "function" ? value.overloads : [])),
  ];
  if (functions.length > 0) return functionMeaning(linker, functions, at);
  const variables = own.filter(({ decl }) => !isType(decl));
  if (variables.length > 0) return variableMeaning(linker, variables, at);
  return own.length > 0 ? typeMeaning(linker, own, at) : (brought[0] ?? UNRESOLVED);
}

const isFound = (found: Found): boolean => typeof found === "string" || found.length > 0;

const unknownName = (name: string): Meaning => ({
  value: { kind: "foreign", origin: null, name, role: "name", args: NO_VALUES },
  targets: [],
});

function outside(linker: CLinker, { name, scope }: Expr): Meaning {
  const builtin = builtinNamed(name);
  if (builtin) return unnamed(typeOf(native(builtin)));
  const library: Outside | undefined = isStandardName(name)
    ? C_LIBRARY
    : testLibraryOf(name, linker.index.includes.sightOf(unitOf(scope)).keys());
  return library ? foreignMember(library, name) : unknownName(name);
}

export function macrosAt(linker: CLinker, { name, scope }: Expr): readonly Decl[] {
  const { index } = linker;
  const all = index.macros(name);
  const seen = index.visible(all, unitOf(scope));
  return seen.length > 0 || isStandardName(name) ? seen : index.around(all, unitOf(scope));
}

/** A macro that is a literal has its type. One that is called is whatever it expands to, which is not known. */
const macroValue = (linker: CLinker, macro: Decl): Value => (macro.value ? linker.valueOf(macro) : MACRO);

/** A name without a qualifier. Where a macro shares it with a declaration, each belongs to some build. */
export function plainName(linker: CLinker, expr: Expr): Meaning {
  const wanted = expr.op === "tag" ? TAGS : expr.op === "typeName" ? TYPES : ANY;
  let found = lookUp(linker, expr, wanted);
  // A template's argument parses as a type even when it is a constant.
  if (!isFound(found) && wanted === TYPES) found = lookUp(linker, expr, ANY);
  const members = typeof found === "string" ? [] : found;
  const macros = members[0]?.receiver ? [] : macrosAt(linker, expr);
  const [macro] = macros;
  const isBuilt = (decl: Decl): boolean => linker.index.isBuilt(decl, unitOf(expr.scope));
  if (isStandardName(expr.name) && typeof found !== "string" && !members.some(({ decl }) => isBuilt(decl))) {
    // The repository's own version stands in where a platform lacks the standard one.
    const standIns = members.flatMap(({ decl }) => definitionsOf(linker, decl, unitOf(expr.scope)));
    return { ...outside(linker, expr), referenced: [...standIns, ...macros] };
  }
  if (macro && !isFound(found)) {
    const value = wanted === ANY ? macroValue(linker, macro) : unknownName(expr.name).value;
    return isBuilt(macro) ? { value, targets: macros } : { value, targets: null, referenced: macros };
  }
  const meaning = isFound(found) ? meaningOf(linker, found, expr) : outside(linker, expr);
  if (!macro) return meaning;
  // A prototype may be all that is left of a function where the macro replaces it.
  const targets = meaning.targets?.length ? meaning.targets : null;
  return { ...meaning, targets, referenced: [...(meaning.referenced ?? []), ...macros] };
}

/** `Scope::name`. */
export function scopedName(linker: CLinker, expr: Expr): Meaning {
  const { name } = expr;
  const outer = linker.value(expr.of);
  if (!expr.of || outer.kind === "module") {
    const space = outer.kind === "module" ? outer.name : "";
    const any = lookUpIn(linker, expr, space, ANY);
    const found = isFound(any) ? any : lookUpIn(linker, expr, space, TYPES);
    if (isFound(found)) return meaningOf(linker, found, expr);
    if (!space || (space === "std" && builtinNamed(name))) return outside(linker, expr);
    return /^std($|::)/.test(space)
      ? foreignMember({ ...CPP_LIBRARY, names: space.split("::") }, name)
      : unknownName(name);
  }
  if (outer.kind === "foreign") return outer.origin ? foreignMember(outer.origin, name) : unknownName(name);
  const type = outer.kind === "type" ? bare(outer.of) : UNKNOWN;
  if (type.kind === "instance" && type.decl.name === name) return { value: outer, targets: [type.decl] };
  // What a template's parameter has cannot be known, and is no name that could go missing.
  return type.kind === "variable" ? { value: UNKNOWN, targets: [] } : memberOf(linker, type, name, expr);
}

export function memberOf(linker: CLinker, object: Value, name: string, at: Expr): Meaning {
  const type = bare(object);
  const found = type.kind === "instance" ? inClass(linker, type, name, ANY, object) : [];
  if (found.length > 0) return meaningOf(linker, found, at);
  return name.startsWith("~") ? unnamed(UNKNOWN) : linker.undeclaredMember(type, name);
}

/** The object of the method that lies around a declaration. */
export function thisAt(linker: CLinker, innermost: Decl): Value {
  for (let scope: Decl | null = innermost; scope; scope = scope.parent) {
    const type = classOf(linker, scope);
    if (type) return has(scope, "const") ? constant(selfOf(linker, type)) : selfOf(linker, type);
  }
  return UNKNOWN;
}

/** Functions that are found through the namespaces of a call's arguments. */
export function foundByArguments(linker: CLinker, call: Expr, args: readonly Value[]): Member[] {
  const { index } = linker;
  const spaces = new Set<string>();
  const add = (value: Value): void => {
    if (value.kind === "instance") {
      for (const it of linker.lineage(value.decl)) if (it.kind === "instance") spaces.add(index.spaceOf(it.decl));
    }
    if ("args" in value) value.args.forEach(add);
  };
  args.forEach(add);
  const decls = [...spaces].flatMap((space) => index.declared(space, call.name).filter(isCallable));
  return index.visible(decls, unitOf(call.scope)).map(free);
}
