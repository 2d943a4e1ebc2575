import type { Decl } from "../../linker/facts.js";
import { inLibrary } from "../../linker/facts.js";
import { argsOf, isNative, sameValue, UNKNOWN, type Value } from "../../linker/values.js";
import { has } from "./names.js";

/*
 * Rust's types as values. Besides the primitives, these are native:
 *
 * | name   | arguments                                                          |
 * |--------|--------------------------------------------------------------------|
 * | tuple  | its parts                                                          |
 * | slice  | its item; an `array` likewise                                      |
 * | fn     | the result and the parameters of a closure, a pointer or `Fn(…)`   |
 * | dyn    | the traits of `dyn Trait` or `impl Trait`                          |
 * | as     | a type and a trait, as in `<T as Trait>`                           |
 * | ::Name | an associated type that is still open: its type, and its trait     |
 * | =Name  | among a trait's arguments, what its associated type is             |
 * | where  | a predicate: a type, and the traits that it has                    |
 */

/** What the implementations of a type are listed under. */
export type Head = Decl | string;

/** What has been inferred so far of the type parameters that are being solved. */
export type Solution = Map<string, Value>;

const NUMBER = /^([iuf](8|16|32|64|128|size)|\{number\})$/;

export const isProjection = (value: Value): boolean => value.kind === "native" && value.name.startsWith("::");
export const isEquality = (value: Value): boolean => value.kind === "native" && value.name.startsWith("=");
export const isOwn = (value: Value): boolean => value.kind === "instance" && !inLibrary(value.decl);
export const isDerived = (value: Value, trait: string): boolean =>
  value.kind === "instance" && has(value.decl, `derive ${trait}`);
export const isTrait = (value: Value): boolean => value.kind === "instance" && value.decl.kind === "INTERFACE";

/** Nothing is known of what another package's function gives. */
export const isVague = (value: Value): boolean =>
  value.kind === "unknown" || (value.kind === "foreign" && value.role !== "instance");

/** A type from a package without source goes by its last name, since re-exports give it several paths. */
export function headOf(value: Value): Head | undefined {
  if (value.kind === "instance") return value.decl;
  if (value.kind === "foreign") return value.role === "instance" ? `foreign ${value.name}` : undefined;
  if (value.kind !== "native" || isProjection(value)) return undefined;
  return isNative(value, "dyn") ? headOf(argsOf(value)[0] ?? UNKNOWN) : value.name;
}

export const unsolved = (names: readonly string[]): Solution => new Map(names.map((name) => [name, UNKNOWN]));

/** The first, with its unknown parts taken from the second. */
export function merge(a: Value, b: Value): Value {
  if (isVague(a)) return b.kind === "unknown" || (isVague(b) && a.kind !== "unknown") ? a : b;
  if (isNative(a, "{number}") && b.kind === "native") return b;
  if (a === b || !("args" in a) || a.kind !== b.kind || headOf(a) !== headOf(b) || isProjection(a)) return a;
  const others = argsOf(b);
  return a.args.length === 0 ? a : { ...a, args: a.args.map((arg, at) => merge(arg, others[at] ?? UNKNOWN)) };
}

/** Solves the parameters in a pattern from an actual type. False when the two are certain to differ. */
export function bind(pattern: Value, actual: Value, solution: Solution): boolean {
  const known = pattern.kind === "variable" ? solution.get(pattern.name) : undefined;
  if (known && pattern.kind === "variable") {
    solution.set(pattern.name, merge(known, actual));
    return true;
  }
  if (isVague(pattern) || isVague(actual) || isProjection(pattern)) return true;
  if (pattern.kind === "variable") return sameValue(pattern, actual);
  if (isNative(pattern, "dyn") && isTrait(actual)) return bind(argsOf(pattern)[0] ?? UNKNOWN, actual, solution);
  if (pattern.kind === "native" && isNative(actual, "{number}")) return NUMBER.test(pattern.name);
  if (headOf(pattern) !== headOf(actual)) return false;
  const [wanted, given] = [argsOf(pattern), argsOf(actual)];
  if (isNative(pattern, "tuple") && wanted.length !== given.length) return false;
  return wanted.map((arg, at) => bind(arg, given[at] ?? UNKNOWN, solution)).every(Boolean);
}

export const hasUnknown = (value: Value): boolean => value.kind === "unknown" || argsOf(value).some(hasUnknown);
