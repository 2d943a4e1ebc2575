import { type Decl, unitOf } from "../../linker/facts.js";
import { argsOf, isNative, native, UNKNOWN, type Value } from "../../linker/values.js";

/*
 * A pointer or an array is the native type `*` of what it points at, and a constant is `const` of its type. A reference
 * is the type that it refers to. The literals `0`, `nullptr`, `"…"` and `{…}` have types of their own.
 */

export const isConst = (value: Value): boolean => isNative(value, "const");

export const constant = (value: Value): Value => (isConst(value) ? value : native("const", [value]));

const STRING = native("*", [native("const", [native("char")])]);

/** A type without its outermost `const`. */
export function bare(value: Value | undefined): Value {
  if (value?.kind !== "native") return value ?? UNKNOWN;
  return value.name === "const" ? bare(value.args[0]) : value.name === "string" ? STRING : value;
}

export function pointeeOf(value: Value): Value | undefined {
  const pointer = bare(value);
  return isNative(pointer, "*") ? pointer.args[0] : undefined;
}

export const isArithmetic = (value: Value): boolean =>
  value.kind === "native" && /^(0|bool|float|(un)?signed .*|long.*|short|int|double|w?char\w*)$/.test(value.name);

export const isEnum = (value: Value): boolean => value.kind === "instance" && value.decl.kind === "ENUM";

export const isStandard = (decl: Decl): boolean => unitOf(decl).place === "library";

/** Undefined when a part of either is not known. All template parameters count as one type. */
export function sameType(a: Value, b: Value): boolean | undefined {
  if (a.kind === "unknown" || b.kind === "unknown") return undefined;
  if (a.kind === "variable" || b.kind === "variable") return a.kind === b.kind;
  if (a.kind === "foreign" || b.kind === "foreign") {
    if (isConst(a) || isConst(b)) return false;
    // An unknown name may be a typedef of anything but the repository's own classes.
    if (a.kind === "instance" || b.kind === "instance") return false;
    return a.kind === "foreign" && b.kind === "foreign" && a.name === b.name ? true : undefined;
  }
  const isAlike =
    (a.kind === "instance" && b.kind === "instance" && a.decl === b.decl) ||
    (a.kind === "native" && b.kind === "native" && a.name === b.name);
  if (!isAlike) return false;
  const others = argsOf(b);
  const parts = argsOf(a)
    .slice(0, others.length)
    .map((arg, index) => sameType(arg, others[index] ?? UNKNOWN));
  return parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;
}
