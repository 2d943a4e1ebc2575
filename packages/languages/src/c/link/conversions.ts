import { allMembers, type Decl, membersNamed } from "../../linker/facts.js";
import { argsOf, type Instance, isNative, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { type CLinker, has } from "./program.js";
import { bare, isArithmetic, isConst, isEnum, isStandard, pointeeOf, sameType } from "./types.js";

/** The ranks of the standard's implicit conversions. Fractions order those of one rank. */
export const EXACT = 0;
const PROMOTION = 1;
const CONVERSION = 2;
const BY_USER = 3;
export const ELLIPSIS = 4;
export const IMPOSSIBLE = Infinity;

/** Undefined when a type that decides it is not known. */
export type Cost = number | undefined;

const hasVariables = (value: Value): boolean => value.kind === "variable" || argsOf(value).some(hasVariables);

/** Whether a type fits a pattern in which template parameters stand for anything. */
export function fitsPattern(pattern: Value, actual: Value): boolean | undefined {
  if (pattern.kind === "variable") return true;
  if (actual.kind === "variable") return undefined;
  if (!hasVariables(pattern)) return sameType(pattern, actual);
  const head = (value: Value): Value => ("args" in value ? { ...value, args: [] } : value);
  const others = argsOf(actual);
  const parts = argsOf(pattern)
    .slice(0, others.length)
    .map((part, index) => fitsPattern(part, others[index] ?? UNKNOWN));
  const all = [sameType(head(pattern), head(actual)), ...parts];
  return all.includes(false) ? false : all.includes(undefined) ? undefined : true;
}

/** For an object that is passed as itself or as one of its bases. */
function costOfUpcast(linker: CLinker, wanted: Instance, given: Instance): Cost {
  const ancestors = linker.ancestors(given);
  const depth = ancestors.findIndex((it) => it.kind === "instance" && it.decl === wanted.decl);
  if (depth < 0 || fitsPattern(wanted, depth === 0 ? given : (ancestors[depth] ?? UNKNOWN)) === false)
    return IMPOSSIBLE;
  return (depth === 0 ? EXACT : CONVERSION + depth / 100) + (hasVariables(wanted) ? 0.001 : 0);
}

function costOfPointer(linker: CLinker, wanted: Value, given: Value): Cost {
  if (wanted.kind === "variable") return 0.002;
  if (isConst(given) && !isConst(wanted)) return IMPOSSIBLE;
  const addsConst = isConst(wanted) === isConst(given) ? 0 : 0.1;
  const [to, from] = [bare(wanted), bare(given)];
  const fits = fitsPattern(to, from);
  if (fits) return addsConst + (hasVariables(to) ? 0.002 : 0);
  if (isNative(to, "void") && from.kind !== "unknown") return CONVERSION + 0.4 + addsConst / 10;
  if (to.kind !== "instance" || from.kind !== "instance") return fits === false ? IMPOSSIBLE : undefined;
  const upcast = costOfUpcast(linker, to, from);
  return upcast === undefined ? undefined : upcast + addsConst / 100;
}

function costOfNumber(wanted: string, given: Value): Cost {
  if (given.kind === "instance" && isEnum(given))
    return has(given.decl, "scoped") ? IMPOSSIBLE : wanted === "int" ? PROMOTION : CONVERSION;
  if (given.kind !== "native") return IMPOSSIBLE;
  if (!isArithmetic(given)) return wanted === "bool" && given.name === "*" ? CONVERSION + 0.5 : IMPOSSIBLE;
  const name = given.name === "0" ? "int" : given.name;
  if (name === wanted) return EXACT;
  const isPromoted = wanted === "int" ? /bool|char|short/.test(name) : wanted === "double" && name === "float";
  return isPromoted ? PROMOTION : CONVERSION;
}

/** Without constructors and conversion operators. */
function standardCost(linker: CLinker, wanted: Value, given: Value): Cost {
  if (wanted.kind === "variable") return 0.003;
  const isCallable = given.kind === "function" || isNative(given, "func");
  if (isNative(given, "{}"))
    return wanted.kind === "instance" && wanted.decl.name === "initializer_list" ? EXACT : undefined;
  if (wanted.kind === "foreign" || given.kind === "foreign") {
    if (sameType(wanted, given)) return EXACT;
    // A class of the repository becomes a library's type only through a base or an operator.
    const isPlain =
      given.kind === "instance" && !isEnum(given) && given.decl.bases.length === 0 && !isStandard(given.decl);
    return isPlain ? IMPOSSIBLE : undefined;
  }
  if (!/^(native|instance)$/.test(wanted.kind) || !(isCallable || /^(native|instance)$/.test(given.kind)))
    return undefined;
  if (isNative(given, "macro") || isNative(given, "wide string")) return undefined;
  if (wanted.kind === "instance") return given.kind === "instance" ? costOfUpcast(linker, wanted, given) : IMPOSSIBLE;
  if (wanted.kind === "native" && isArithmetic(wanted)) return costOfNumber(wanted.name, given);
  const [to, from] = [pointeeOf(wanted), pointeeOf(given)];
  if (isCallable) return isNative(to ?? wanted, "func") ? EXACT : IMPOSSIBLE;
  if (!to) return sameType(wanted, given) ? EXACT : IMPOSSIBLE;
  if (isNative(given, "0") || isNative(given, "nullptr")) return CONVERSION;
  return from ? costOfPointer(linker, to, from) : IMPOSSIBLE;
}

export const constructorsOf = (type: Decl): Decl[] =>
  membersNamed(type, type.name).filter(({ kind }) => kind === "CONSTRUCTOR");

function userCosts(linker: CLinker, wanted: Value, given: Value): Cost[] {
  const costs: Cost[] = [];
  if (wanted.kind === "instance") {
    for (const made of constructorsOf(wanted.decl)) {
      const takesOne = made.parameters.length > 0 && made.parameters.slice(1).every(({ optional }) => optional);
      if (!takesOne || has(made, "explicit")) continue;
      const input = bare(substitute(linker.inputsOf(made)[0] ?? UNKNOWN, linker.bindingsOf(wanted)));
      const isCopy = input.kind === "instance" && input.decl === wanted.decl && !isStandard(wanted.decl);
      if (!isCopy) costs.push(standardCost(linker, input, given));
    }
  }
  for (const ancestor of given.kind === "instance" ? linker.ancestors(given) : []) {
    if (ancestor.kind !== "instance") costs.push(ancestor.kind === "foreign" ? undefined : IMPOSSIBLE);
    for (const member of ancestor.kind === "instance" ? allMembers(ancestor.decl) : []) {
      if (!member.name.startsWith("operator ") || has(member, "explicit") || / (new|delete)\b/.test(member.name))
        continue;
      costs.push(standardCost(linker, wanted, bare(linker.valueOf(member))));
    }
  }
  return costs;
}

/** What it takes to pass a value as a type. */
export function costOf(linker: CLinker, parameter: Value, argument: Value): Cost {
  const [wanted, given] = [bare(parameter), bare(argument)];
  const standard = standardCost(linker, wanted, given);
  if (standard !== IMPOSSIBLE) return standard;
  const costs = userCosts(linker, wanted, given);
  if (costs.some((cost) => cost !== undefined && cost < IMPOSSIBLE)) return BY_USER;
  return costs.includes(undefined) ? undefined : IMPOSSIBLE;
}
