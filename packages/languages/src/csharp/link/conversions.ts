import { allMembers, inLibrary } from "../../linker/facts.js";
import {
  argsOf,
  type Instance,
  type Member,
  type Native,
  substitute,
  UNKNOWN,
  type Value,
} from "../../linker/values.js";
import { awaited, elementOf } from "./members.js";
import type { CSharpLinker } from "./namespaces.js";
import {
  isObject,
  isSameType,
  isStruct,
  isVague,
  lineageOf,
  OUTSIDE,
  partNames,
  present,
  seenAs,
  signatureOf,
  systemName,
} from "./types.js";

/** How sure it is that a value converts to a type. */
export const NO = 0;
export const UNLIKELY = 1;
export const MAYBE = 2;
export const YES = 3;

const REALS = "Single Double Decimal";
/** The numeric types, each with those that it widens to, from the narrowest. */
export const WIDENINGS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    SByte: `Int16 Int32 Int64 ${REALS}`,
    Byte: `Int16 UInt16 Int32 UInt32 Int64 UInt64 ${REALS}`,
    Int16: `Int32 Int64 ${REALS}`,
    UInt16: `Int32 UInt32 Int64 UInt64 ${REALS}`,
    Char: `UInt16 Int32 UInt32 Int64 UInt64 ${REALS}`,
    Int32: `IntPtr Int64 ${REALS}`,
    UInt32: `Int64 UInt64 ${REALS}`,
    Int64: REALS,
    UInt64: REALS,
    Single: "Double",
    Double: "",
    Decimal: "",
  }).map(([name, wider]) => [name, wider.split(" ").filter(Boolean)]),
);

export const isLambda = (value: Value): value is Native & { name: `lambda${string}` } =>
  value.kind === "native" && value.name.startsWith("lambda");

export const isVoid = (value: Value | undefined): boolean => systemName(value) === "Void";

const hasSource = (value: Value): boolean => value.kind === "instance" && !inLibrary(value.decl);

/** A type of the library that no other can extend. */
const isClosed = (value: Value): boolean =>
  value.kind === "instance" && (isStruct(value) || value.decl.kind === "TYPE" || value.decl.traits.includes("sealed"));

function argumentsFit(linker: CSharpLinker, from: Instance, to: Instance): boolean {
  const { typeParameters, traits } = to.decl;
  return to.args.every((wanted, index) => {
    const given = from.args[index] ?? UNKNOWN;
    if (isSameType(given, wanted)) return true;
    const isCovariant = traits.includes(`out ${typeParameters[index]}`);
    if (!isCovariant && !traits.includes(`in ${typeParameters[index]}`)) return false;
    const [narrow, wide] = isCovariant ? [given, wanted] : [wanted, given];
    return !isStruct(narrow) && linker.step(NO, () => subtyping(linker, narrow, wide)) >= MAYBE;
  });
}

/** Libraries name many a class after its base, as they do exceptions and streams. */
const isNamedAfter = (name: string, base: string): boolean =>
  /^(Exception|Stream|Attribute|EventArgs)$/.test(base) && name.endsWith(base);

/** Whether a value has a type by inheritance, as the receiver of an extension method must. */
export function subtyping(linker: CSharpLinker, from: Value, to: Value): number {
  if (isObject(to)) return YES;
  if (isVague(to)) return MAYBE;
  if (isVague(from)) return from === OUTSIDE && (hasSource(to) || to.kind === "variable") ? UNLIKELY : MAYBE;
  if (isSameType(from, to)) return YES;
  const lineage = lineageOf(linker, from);
  if (to.kind === "instance") {
    const ways = seenAs(linker, from, to.decl);
    if (ways.length > 0) return ways.some((way) => argumentsFit(linker, way, to)) ? YES : NO;
  } else if (to.kind !== "foreign")
    return lineage.some((it) => it.kind === "variable" && isSameType(it, to)) ? YES : NO;
  const outside = lineage.flatMap((ancestor) => (ancestor.kind === "foreign" ? ancestor.name : []));
  if (to.kind === "foreign") {
    if (outside.includes(to.name)) return from.kind === "foreign" && from.name === to.name ? UNLIKELY : YES;
    if (outside.length > 0) return MAYBE;
    // The library's table is complete among its own types, but says nothing of any other.
    return lineage.some((it) => systemName(it) && !isObject(it)) ? UNLIKELY : NO;
  }
  if (outside.length === 0 || hasSource(to) || isClosed(to)) return NO;
  if (outside.some((name) => isNamedAfter(name, to.decl.name))) return YES;
  return to.decl.kind === "INTERFACE" && from.kind === "foreign" ? MAYBE : UNLIKELY;
}

/** The first of these methods that takes as many arguments as a delegate passes. */
export const methodFor = (overloads: readonly Member[], signature: readonly Value[]): Member[] =>
  overloads.filter(({ decl }) => decl.inputs.length === signature.length - 1);

/** What a delegate must give for a lambda's result to be compared with it. */
export const wantedResult = (linker: CSharpLinker, lambda: Native, [result = UNKNOWN]: readonly Value[]): Value =>
  lambda.name.includes("async") && !isVoid(result) ? awaited(linker, result) : result;

function lambdaFit(linker: CSharpLinker, lambda: Native, signature: readonly Value[]): number {
  const [result = UNKNOWN, ...inputs] = lambda.args;
  if (!lambda.name.includes("any") && inputs.length !== signature.length - 1) return NO;
  if (!inputs.every((input, index) => isSameType(input, signature[index + 1] ?? UNKNOWN))) return NO;
  const wanted = wantedResult(linker, lambda, signature);
  const isTask = /^(Value)?Task$/.test(systemName(signature[0]));
  if (lambda.name.includes("async") && !isTask && signature[0]?.kind === "instance" && !isVoid(signature[0])) return NO;
  if (isVoid(wanted)) return lambda.name.includes("value") ? NO : YES;
  if (isVoid(result)) return lambda.name.includes("async") && isVague(wanted) && !isTask ? YES : NO;
  return conversion(linker, result, wanted) === NO ? NO : YES;
}

function functionFit(linker: CSharpLinker, from: Value, to: Value): number {
  const signature = signatureOf(linker, to);
  if (!signature) {
    if (to.kind === "foreign" || isVague(to)) return MAYBE;
    const hasOwnType = !isLambda(from) || from.args.slice(1).every(({ kind }) => kind !== "unknown");
    return /^(Object|Delegate|(Lambda)?Expression)$/.test(systemName(to)) ? (hasOwnType ? YES : UNLIKELY) : NO;
  }
  if (isLambda(from)) return lambdaFit(linker, from, signature);
  if (from.kind !== "function") return YES;
  const fits = ({ decl }: Member): boolean => isVoid(linker.valueOf(decl)) === isVoid(signature[0]);
  return systemName(to) !== "Expression" && methodFor(from.overloads, signature).some(fits) ? YES : NO;
}

function nativeFit(linker: CSharpLinker, from: Native, to: Value): number {
  if (from.name === "null") {
    const isPlainVariable = to.kind === "variable" && !isStruct(to);
    return isPlainVariable ? MAYBE : isStruct(to) && !/^(Nullable|(ReadOnly)?Span)$/.test(systemName(to)) ? NO : YES;
  }
  if (from.name === "collection") {
    const element = systemName(to) === "String" || isObject(to) ? UNKNOWN : elementOf(linker, to);
    if (element.kind === "unknown") return isVague(to) || argsOf(to).length > 0 ? MAYBE : NO;
    return conversion(linker, from.args[0] ?? UNKNOWN, element) === NO ? NO : YES;
  }
  if (!partNames(from)) return YES;
  const parts = argsOf(present(to));
  if (!partNames(present(to))) return subtyping(linker, from, to);
  if (parts.length !== from.args.length) return NO;
  return Math.min(...from.args.map((part, index) => conversion(linker, part, parts[index] ?? UNKNOWN)));
}

function standard(linker: CSharpLinker, from: Value, to: Value): number {
  if (systemName(to) === "Nullable") return standard(linker, present(from), present(to));
  return WIDENINGS.get(systemName(from))?.includes(systemName(to)) ? YES : subtyping(linker, from, to);
}

/** Through an `implicit operator` of either type. */
function userDefined(linker: CSharpLinker, from: Value, to: Value): number {
  let best = NO;
  for (const owner of [present(from), present(to)].flatMap((it) =>
    it.kind === "instance" ? linker.ancestors(it) : [],
  )) {
    if (owner.kind !== "instance" || owner.decl.kind !== "CLASS") continue;
    for (const decl of linker.index.partsOf(owner.decl).flatMap(allMembers)) {
      if (!decl.traits.includes("implicit")) continue;
      const [input = UNKNOWN, result = UNKNOWN] = [linker.inputsOf(decl)[0] ?? UNKNOWN, linker.valueOf(decl)].map(
        (type) => substitute(type, linker.bindingsOf(owner)),
      );
      best = Math.max(best, Math.min(standard(linker, present(from), present(input)), standard(linker, result, to)));
    }
  }
  return best;
}

/** Whether a value converts to a type implicitly. */
export function conversion(linker: CSharpLinker, from: Value, to: Value): number {
  if (isLambda(from) || from.kind === "function" || systemName(from) === "Any") return functionFit(linker, from, to);
  if (from.kind === "native") return nativeFit(linker, from, to);
  const direct = standard(linker, from, to);
  if (direct >= MAYBE || isVague(from)) return direct;
  // A type without source may have conversions of its own.
  const least = from.kind === "foreign" && systemName(to) ? UNLIKELY : NO;
  return Math.max(direct, least, userDefined(linker, from, to));
}

/** The type of an expression that has one of several values: the one that all convert to. */
export function commonType(linker: CSharpLinker, values: readonly Value[]): Value {
  const typed = values.filter((value) => value.kind !== "native" || partNames(value));
  const known = typed.filter((value) => !isVague(value));
  const covers = (type: Value): boolean =>
    known.every((value) => value === type || conversion(linker, value, type) === YES);
  const [best] = known.filter(covers).sort((a, b) => Number(argsOf(a).some(isVague)) - Number(argsOf(b).some(isVague)));
  return best ?? (known.length > 0 ? UNKNOWN : (typed[0] ?? values[0] ?? UNKNOWN));
}
