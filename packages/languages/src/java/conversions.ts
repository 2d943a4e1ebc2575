import { allMembers, type Decl, unitOf } from "../linker/facts.js";
import {
  argsOf,
  type Instance,
  isNative,
  type Native,
  native,
  sameOrigin,
  sameValue,
  substitute,
  UNKNOWN,
  type Value,
} from "../linker/values.js";
import type { JavaLinker } from "./packages.js";

/** How sure it is that a value can be passed for a parameter. */
export const NO = 0;
export const UNLIKELY = 1;
export const MAYBE = 2;
export const YES = 3;

const BOXES: Record<string, string> = {
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
  boolean: "Boolean",
};
const PRIMITIVES = new Map(Object.entries(BOXES).map(([primitive, box]) => [box, primitive]));
const NUMBERS = ["byte", "short", "char", "int", "long", "float", "double"];

export const isPrimitive = (value: Value): value is Native & { name: never } =>
  value.kind === "native" && Object.hasOwn(BOXES, value.name);
const langName = (value: Value): string =>
  value.kind === "instance" && unitOf(value.decl).head.module === "java.lang" ? value.decl.name : "";
export const isObject = (value: Value): boolean => langName(value) === "Object";
const isFinalInLang = (value: Value): boolean =>
  langName(value) === "String" || langName(value) === "Class" || PRIMITIVES.has(langName(value));

export const boxed = (linker: JavaLinker, value: Value): Value =>
  isPrimitive(value) ? linker.index.lang(BOXES[value.name] ?? "") : value;

function unboxed(value: Value): Value {
  const primitive = PRIMITIVES.get(langName(value));
  return primitive ? native(primitive) : value;
}

const widens = (from: string, to: string): boolean =>
  from === to || (to !== "char" && NUMBERS.includes(from) && NUMBERS.indexOf(from) < NUMBERS.indexOf(to));

const OBJECT_METHODS = new Set(["equals", "hashCode", "toString"]);

/** The one abstract method of a functional interface, as a "lambda" of its result and parameters. */
export function functionalSignature(linker: JavaLinker, type: Value): Native | undefined {
  if (type.kind !== "instance" || type.decl.kind !== "INTERFACE") return undefined;
  const implemented = new Set<string>();
  for (const ancestor of linker.ancestors(type)) {
    if (ancestor.kind !== "instance") continue;
    for (const decl of allMembers(ancestor.decl)) {
      const key = `${decl.name} ${decl.inputs.length}`;
      if (decl.kind !== "METHOD" || OBJECT_METHODS.has(decl.name)) continue;
      if (decl.modifiers.includes("abstract") && !implemented.has(key)) {
        const bindings = linker.bindingsOf(ancestor);
        return native(
          "lambda",
          [linker.valueOf(decl), ...linker.inputsOf(decl)].map((part) => substitute(part, bindings)),
        );
      }
      implemented.add(key);
    }
  }
  return undefined;
}

const isOpaque = (value: Value): boolean =>
  value.kind !== "instance" || (unitOf(value.decl).place === "library" && !isObject(value));

function lambdaFit(linker: JavaLinker, lambda: Native, parameter: Value): number {
  if (parameter.kind !== "instance") return parameter.kind === "native" ? NO : MAYBE;
  const signature = functionalSignature(linker, parameter);
  if (!signature)
    return parameter.decl.kind === "INTERFACE" && linker.lineage(parameter.decl).some(({ kind }) => kind !== "instance")
      ? MAYBE
      : NO;
  const [result] = lambda.args;
  if (!result) return YES;
  if (lambda.args.length !== signature.args.length) return NO;
  const wantsValue = !isNative(signature.args[0], "void");
  return isNative(result, wantsValue ? "void" : "value") ? NO : YES;
}

function instanceFit(linker: JavaLinker, arg: Instance, parameter: Value): number {
  if (parameter.kind === "native") return NO;
  if (parameter.kind === "instance" && linker.asInstanceOf(arg, parameter.decl)) return YES;
  const lineage = linker.lineage(arg.decl);
  if (
    parameter.kind === "foreign" &&
    lineage.some((ancestor) => ancestor.kind === "foreign" && sameOrigin(ancestor, parameter))
  )
    return YES;
  // The library's table is complete among its own types, but says nothing of any other.
  if (parameter.kind === "foreign") return isFinalInLang(arg) || !lineage.some(isOpaque) ? NO : UNLIKELY;
  const hasGap = lineage.some(
    (ancestor) =>
      ancestor.kind === "unknown" || (ancestor.kind === "foreign" && (isOpaque(parameter) || !ancestor.origin)),
  );
  return hasGap && !isFinalInLang(parameter) ? UNLIKELY : NO;
}

/** Whether a value converts to a parameter's type, with type arguments erased. */
export function fit(linker: JavaLinker, arg: Value, parameter: Value, boxing: boolean): number {
  if (parameter.kind === "union")
    return Math.min(...parameter.options.map((option) => fit(linker, arg, option, boxing)));
  if (arg.kind === "union") return Math.max(...arg.options.map((option) => fit(linker, option, parameter, boxing)));
  if (parameter.kind === "variable") {
    if (sameValue(arg, parameter)) return YES;
    return isNative(arg, "lambda") ? MAYBE : fit(linker, arg, linker.boundOf(parameter), boxing);
  }
  if (parameter.kind === "unknown") return isPrimitive(arg) && !boxing ? NO : MAYBE;
  switch (arg.kind) {
    case "variable":
      // It may be that of a called method, which takes whatever type is wanted.
      return Math.max(fit(linker, linker.boundOf(arg), parameter, boxing), isPrimitive(parameter) ? NO : UNLIKELY);
    case "instance":
      if (!isPrimitive(parameter)) return instanceFit(linker, arg, parameter);
      return boxing && unboxed(arg) !== arg ? fit(linker, unboxed(arg), parameter, false) : NO;
    case "native":
      if (arg.name === "lambda") return lambdaFit(linker, arg, parameter);
      if (arg.name === "null") return isPrimitive(parameter) ? NO : YES;
      if (arg.name === "array") {
        if (parameter.kind !== "native")
          return isObject(parameter)
            ? YES
            : parameter.kind === "foreign" && /^(Serializable|Cloneable)$/.test(parameter.name)
              ? YES
              : NO;
        const [from = UNKNOWN, to = UNKNOWN] = [arg.args[0], parameter.args[0]];
        if (parameter.name !== "array") return NO;
        return isPrimitive(from) && isPrimitive(to) ? Number(sameValue(from, to)) * YES : fit(linker, from, to, false);
      }
      if (!isPrimitive(arg)) return MAYBE;
      if (parameter.kind === "native") return widens(arg.name, parameter.name) ? YES : NO;
      return boxing ? fit(linker, boxed(linker, arg), parameter, false) : NO;
    case "foreign":
      if (isObject(parameter) || (parameter.kind === "foreign" && sameOrigin(arg, parameter))) return YES;
      if (arg.role !== "instance")
        return parameter.kind === "instance" && unitOf(parameter.decl).place === "own" ? UNLIKELY : MAYBE;
      if (parameter.kind === "native" || isFinalInLang(parameter)) return NO;
      // The platform names its streams and exceptions after their base class.
      if (arg.origin?.ecosystem === "builtin" && parameter.kind === "instance" && isOpaque(parameter)) {
        const base = /(InputStream|OutputStream|Exception)$/.exec(arg.name)?.[0];
        if (base)
          return parameter.decl.name === base || (base === "Exception" && parameter.decl.name === "Throwable")
            ? YES
            : UNLIKELY;
      }
      return isOpaque(parameter) || !arg.origin ? MAYBE : NO;
    default:
      return isObject(parameter) ? YES : MAYBE;
  }
}

/** The type of a sum, a product and the like. */
export function arithmetic(linker: JavaLinker, operator: string, operands: readonly Value[]): Value {
  const text = operands.find((operand) => langName(operand) === "String");
  if (text) return text;
  const names = operands
    .map((operand) => unboxed(linker.concrete(operand)))
    .map((value) => (isPrimitive(value) ? value.name : ""));
  if (names.includes("boolean") && operator !== "+") return native("boolean");
  if (names.includes("double") && operator !== "+") return native("double");
  return names.includes("")
    ? UNKNOWN
    : native(NUMBERS[Math.max(NUMBERS.indexOf("int"), ...names.map((name) => NUMBERS.indexOf(name)))] ?? "int");
}

/** The type of an expression that has one of several values: their nearest common supertype. */
export function commonType(linker: JavaLinker, values: readonly Value[]): Value {
  const options = values.filter((value) => !isNative(value, "null"));
  const known = options.filter(
    (value) => value.kind !== "unknown" && (value.kind !== "foreign" || value.role === "instance"),
  );
  const [first] = known;
  if (!first) return options[0] ?? values[0] ?? UNKNOWN;
  if (known.length < options.length) return isFinalInLang(first) || isPrimitive(first) ? first : UNKNOWN;
  if (known.every((value) => sameValue(value, first)))
    return options.length < values.length ? boxed(linker, first) : first;
  if (known.every((value) => isPrimitive(unboxed(value)))) return arithmetic(linker, "?", known);
  const seen = linker.concrete(boxed(linker, first));
  const covers = (type: Value): boolean => known.every((value) => fit(linker, value, type, true) === YES);
  const richest = known.filter(covers).find((value) => argsOf(value).every(({ kind }) => kind !== "unknown"));
  return richest ?? (seen.kind === "instance" ? linker.ancestors(seen) : [seen]).find(covers) ?? UNKNOWN;
}

/** Whether two parameter types are one after erasure. A method's own type parameters count as their bounds. */
export function sameErasure(linker: JavaLinker, a: Value, b: Value): boolean {
  if (a.kind === "variable" || b.kind === "variable")
    return sameValue(a, b) || sameErasure(linker, linker.concrete(a), linker.concrete(b));
  if (a.kind === "union" || b.kind === "union") return a.kind === b.kind;
  if (a.kind === "instance") return b.kind === "instance" && a.decl === b.decl;
  if (a.kind === "foreign") return b.kind === "foreign" && a.name === b.name;
  if (a.kind !== "native" || b.kind !== "native") return a.kind === b.kind;
  return a.name === b.name && a.args.every((arg, index) => sameErasure(linker, arg, b.args[index] ?? UNKNOWN));
}

export const isVarargs = (decl: Decl): boolean => decl.parameters.at(-1)?.rest !== undefined;
