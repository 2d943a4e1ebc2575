import {
  boxed,
  commonType,
  functionalSignature,
  isObject,
  isPrimitive,
  fit as javaFit,
  MAYBE,
  NO,
  UNLIKELY,
  YES,
} from "../../java/conversions.js";
import { allMembers, inLibrary } from "../../linker/facts.js";
import { argsOf, isNative, type Native, native, sameValue, UNKNOWN, union, type Value } from "../../linker/values.js";
import { isKotlin, javaOf, type KotlinLinker, libraryType } from "./packages.js";
import { asValue } from "./types.js";

export { MAYBE, NO, UNLIKELY, YES };

export const isFunctionType = (value: Value): value is Native & { name: never } =>
  isNative(value, "fun") || isNative(value, "fun.");

/** A lambda is a native of its result, named `lambda` and its number of parameters, or `lambda any` if that is open. */
export const lambdaOf = (arity: string, result: Value): Native => native(`lambda ${arity}`, [result]);

export const isLambda = (value: Value): value is Native & { name: never } =>
  value.kind === "native" && value.name.startsWith("lambda ");

/** A function type, or an interface with one abstract method as the function type that converts to it. */
export function functionTypeOf(linker: KotlinLinker, type: Value): Native | undefined {
  if (isFunctionType(type)) return type;
  if (type.kind !== "instance") return undefined;
  const { decl } = type;
  const isFunctional = isKotlin(decl)
    ? decl.traits.includes("fun")
    : decl.kind === "INTERFACE" &&
      allMembers(decl).filter(({ name, modifiers }) => modifiers.includes("abstract") && name !== "equals").length < 2;
  const signature = isFunctional && functionalSignature(javaOf(linker), type);
  if (signature) return native("fun", signature.args);
  return linker.ancestors(type).find(isFunctionType);
}

/** The parameters of a function type, without its receiver. */
export const parametersOf = ({ name, args }: Native): readonly Value[] => args.slice(name === "fun." ? 2 : 1);

function functionFit(linker: KotlinLinker, arg: Native, parameter: Value): number {
  if (isObject(parameter)) return YES;
  if (parameter.kind === "foreign") return MAYBE;
  const wanted = functionTypeOf(linker, parameter);
  if (!wanted) return NO;
  if (isFunctionType(arg)) return arg.args.length === wanted.args.length ? YES : NO;
  const [arity, count] = [arg.name.slice("lambda ".length), parametersOf(wanted).length];
  return arity === "any" || (arity === "" ? count < 2 : Number(arity) === count) ? YES : NO;
}

const MAX_NESTING = 3;

/** Overloads may differ in type arguments alone. Variance is not kept, so either may be the subtype. */
function argumentsFit(linker: KotlinLinker, arg: Value, parameter: Value, depth: number): number {
  const given = argsOf(parameter.kind === "instance" ? linker.asInstanceOf(arg, parameter.decl) : arg);
  const fits = argsOf(parameter).map((wanted, index) => {
    const actual = given[index] ?? UNKNOWN;
    if (isNative(wanted, "?") || (wanted.kind === "variable" && isObject(linker.boundOf(wanted)))) return YES;
    if (isNative(actual, "?") || actual.kind === "variable") return isObject(wanted) ? YES : MAYBE;
    // No table lists all the subtypes of a library's type.
    if (wanted.kind === "foreign") return Math.max(fit(linker, actual, wanted, depth + 1), UNLIKELY);
    return fit(linker, actual, wanted, depth + 1) || (fit(linker, wanted, actual, depth + 1) && UNLIKELY);
  });
  return Math.min(YES, ...fits);
}

/** How sure it is that a value can be passed for a parameter. */
export function fit(linker: KotlinLinker, arg: Value, parameter: Value, depth = 0): number {
  if (isNative(arg, "nothing") || isNative(arg, "null")) return YES;
  if (parameter.kind === "variable")
    return sameValue(arg, parameter) ? YES : fit(linker, arg, linker.boundOf(parameter), MAX_NESTING);
  if (isObject(parameter)) return YES;
  if (parameter.kind === "unknown") return MAYBE;
  if (parameter.kind === "foreign" && parameter.name === "Annotation" && arg.kind === "instance")
    return arg.decl.traits.includes("annotation")
      ? YES
      : !isKotlin(arg.decl) && !inLibrary(arg.decl) && arg.decl.kind === "INTERFACE"
        ? MAYBE
        : NO;
  if (parameter.kind === "union") return Math.min(...parameter.options.map((it) => fit(linker, arg, it, depth)));
  if (arg.kind === "union") return Math.max(...arg.options.map((it) => fit(linker, it, parameter, depth)));
  if (arg.kind === "variable") return Math.max(fit(linker, linker.boundOf(arg), parameter, depth), UNLIKELY);
  if (isLambda(arg) || isFunctionType(arg)) return functionFit(linker, arg, parameter);
  if (isFunctionType(parameter)) {
    if (arg.kind === "instance") return linker.lineage(arg.decl).some(isFunctionType) ? YES : NO;
    return arg.kind === "native" ? NO : arg.kind === "unknown" ? MAYBE : UNLIKELY;
  }
  if (arg.kind === "native" && parameter.kind === "native" && arg.name !== "array") {
    // An integer that is written out takes any type of integer, but no other number is converted.
    return arg.name === parameter.name
      ? YES
      : arg.name === "int" && /^(long|short|byte)$/.test(parameter.name)
        ? UNLIKELY
        : NO;
  }
  const java = javaOf(linker);
  const erased = javaFit(java, arg, arg.kind === "instance" ? boxed(java, parameter) : parameter, true);
  const hasArguments = erased === YES && depth < MAX_NESTING && argsOf(parameter).length > 0;
  return hasArguments ? argumentsFit(linker, arg, parameter, depth) : erased;
}

/** The library table declares the functions of arrays and maps only where they differ from those of an `Iterable`. */
export function asIterable(linker: KotlinLinker, value: Value): Value | undefined {
  if (isNative(value, "array")) return libraryType(linker, "java.util.List", value.args);
  const map = libraryType(linker, "java.util.Map");
  const seen = map.kind === "instance" ? linker.asInstanceOf(value, map.decl) : undefined;
  const entry = seen?.decl.members?.get("Entry")?.[0];
  if (entry) return libraryType(linker, "java.util.Set", [{ kind: "instance", decl: entry, args: seen.args }]);
  return fit(linker, value, libraryType(linker, "java.lang.CharSequence")) === YES && value.kind === "instance"
    ? libraryType(linker, "java.util.List", [native("char")])
    : undefined;
}

/** The type of an expression that has one of several values. */
export function eitherOf(linker: KotlinLinker, values: readonly Value[]): Value {
  const ending = values.filter((value) => !isNative(value, "nothing"));
  const options = ending.filter((value) => !isNative(value, "null")).map(asValue);
  if (options.length > 1) return commonType(javaOf(linker), options);
  return options[0] ?? ending[0] ?? values[0] ?? UNKNOWN;
}

/** A value that is known to have one more type. Where neither includes the other, a union stands for having both. */
export function castTo(linker: KotlinLinker, value: Value, type: Value): Value {
  if (value.kind === "unknown" || fit(linker, type, value, MAX_NESTING) === YES) return type;
  return fit(linker, value, type, MAX_NESTING) === YES ? value : union([type, value]);
}

/** Brings a declared type and an argument into one shape, for inference. */
export function align(linker: KotlinLinker, declared: Value, actual: Value): [Value, Value] | undefined {
  if (declared.kind === "variable") {
    const saysNothing = actual.kind === "native" && /^(null|nothing|\?|lambda .*)$/.test(actual.name);
    return [declared, saysNothing ? UNKNOWN : actual];
  }
  const wanted = isLambda(actual) || isFunctionType(actual) ? functionTypeOf(linker, declared) : undefined;
  if (wanted) return [wanted, native(wanted.name, argsOf(actual))];
  return isPrimitive(actual) ? [declared, boxed(javaOf(linker), actual)] : undefined;
}
