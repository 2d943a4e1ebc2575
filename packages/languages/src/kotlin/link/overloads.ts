import type { Parameter } from "@codereach/model";
import { isObject } from "../../java/conversions.js";
import { type Decl, type Expr, inLibrary, isCallable, unitOf } from "../../linker/facts.js";
import { isNative, native, sameOrigin, sameValue, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { RECEIVER_SUPERTYPES } from "../library/builders.js";
import { asIterable, fit, functionTypeOf, isFunctionType, MAYBE, NO, UNLIKELY, YES } from "./conversions.js";
import { isSameSignature } from "./overrides.js";
import { isKotlin, type KotlinLinker, nearest } from "./packages.js";
import type { Level } from "./scopes.js";
import type { Signature } from "./signatures.js";

/** Choosing compares them in pairs, at every call. */
const MAX_OVERLOADS = 200;

export interface Argument {
  value: Value;
  /** The operation that passes it, if it is `named`, `spread` or `trailing`, and the name. */
  op: string;
  name: string;
}

/** A signature that may take the arguments. The lists have an item for each of those, and last for an extended value. */
export interface Trial {
  signature: Signature;
  /** As declared. */
  wanted: Value[];
  /** With the type arguments of the receiver. */
  seen: Value[];
  fits: number[];
  sureness: number;
  extended: Value | undefined;
  /** For each argument, the index of its parameter. */
  slots: number[];
}

/** Undefined when the arguments are too many, too few or wrongly named. */
function slotsOf(parameters: readonly Parameter[], args: readonly Argument[]): number[] | undefined {
  const slots: number[] = [];
  let next = 0;
  for (const { op, name } of args) {
    const slot =
      op === "named"
        ? parameters.findIndex((it) => it.name === name)
        : op === "trailing"
          ? parameters.length - 1
          : next;
    const parameter = parameters[slot];
    if (!parameter || (!parameter.rest && (op === "spread" || slots.includes(slot)))) return undefined;
    if (slot === next && (!parameter.rest || op === "named")) next++;
    slots.push(slot);
  }
  return parameters.every((it, index) => it.optional || it.rest || slots.includes(index)) ? slots : undefined;
}

function isAccessible(decl: Decl, at: Expr): boolean {
  const [home, here] = [unitOf(decl), unitOf(at.scope)];
  if (decl.modifiers.includes("private")) return home === here;
  const isOpen = decl.traits.includes("public") || decl.modifiers.includes("protected") || inLibrary(decl);
  return isOpen || home.head.module === here.head.module;
}

/** An override repeats no default values, so it takes those of the function that it hides. */
function withoutOverridden(linker: KotlinLinker, signatures: readonly Signature[]): Signature[] {
  const kept: Signature[] = [];
  for (const signature of signatures) {
    const index = kept.findIndex(
      (nearer) =>
        (nearer.decl === signature.decl && nearer.inputs.length === signature.inputs.length) ||
        (signature.decl?.parent?.parent &&
          nearer.decl?.parent !== signature.decl.parent &&
          isSameSignature(linker, nearer, signature)),
    );
    const nearer = kept[index];
    if (!nearer) kept.push(signature);
    else if (signature.parameters.some(({ optional }) => optional)) {
      const parameters = nearer.parameters.map((it, at) => ({
        ...it,
        optional: it.optional ?? signature.parameters[at]?.optional,
      }));
      kept[index] = { ...nearer, parameters };
    }
  }
  return kept;
}

function attempt(
  linker: KotlinLinker,
  signature: Signature,
  level: Level,
  args: readonly Argument[],
  at: Expr,
): Trial | undefined {
  const { decl, parameters, inputs, variables } = signature;
  const slots = slotsOf(parameters, args);
  if (!slots) return undefined;
  const outer =
    variables.length > 0 && signature.bindings.size > 0
      ? new Map([...signature.bindings].filter(([name]) => !variables.includes(name)))
      : signature.bindings;
  const wanted = slots.map((slot, index) => {
    const isWhole = parameters[slot]?.rest && /^(spread|named)$/.test(args[index]?.op ?? "");
    return isWhole ? native("array", inputs.slice(slot, slot + 1)) : (inputs[slot] ?? UNKNOWN);
  });
  const seen = wanted.map((type) => substitute(type, outer));
  const fits = args.map(({ value }, index) => {
    const refusesNull =
      decl &&
      isKotlin(decl) &&
      wanted[index]?.kind !== "variable" &&
      !parameters[slots[index] ?? 0]?.type?.endsWith("?");
    return isNative(value, "null") && refusesNull ? UNLIKELY : fit(linker, value, seen[index] ?? UNKNOWN);
  });
  let { extended } = level;
  if (extended && signature.extends) {
    const type = substitute(signature.extends, outer);
    let fitted = fit(linker, extended, type);
    const iterable = fitted === NO && decl && inLibrary(decl) ? asIterable(linker, extended) : undefined;
    if (iterable) [extended, fitted] = [iterable, fit(linker, iterable, type)];
    wanted.push(signature.extends);
    seen.push(type);
    fits.push(fitted);
  }
  const sureness = Math.min(decl && !isAccessible(decl, at) ? UNLIKELY : YES, ...fits);
  return sureness === NO ? undefined : { signature, wanted, seen, fits, sureness, extended, slots };
}

function isAsSpecific(linker: KotlinLinker, own: Value, other: Value): boolean {
  if (isFunctionType(own) && !isFunctionType(other) && functionTypeOf(linker, other)) return true;
  const erase = (type: Value): Value =>
    "args" in type && type.args.length > 0 && !isFunctionType(type)
      ? { ...type, args: type.args.map((it) => linker.concrete(it)) }
      : linker.concrete(type);
  return sameValue(own, other) || fit(linker, erase(own), erase(other)) === YES;
}

/** Whether the first would be chosen over the second, or equal it, whatever the unknown arguments turn out to be. */
function holdsAgainst(linker: KotlinLinker, a: Trial, b: Trial): boolean {
  return a.seen.every((own, index) => {
    const other = b.seen[index];
    if (!other || sameValue(own, other)) return true;
    if (a.fits[index] !== YES) return isAsSpecific(linker, own, other) && isAsSpecific(linker, other, own);
    return b.fits[index] === YES ? isAsSpecific(linker, own, other) : !isAsSpecific(linker, other, own);
  });
}

/** Between equally specific ones, in this order. The lower number wins. */
const TIE_BREAKS: ((trial: Trial) => number)[] = [
  ({ signature }) => Number(signature.variables.length > 0),
  ({ signature }) => Number(signature.parameters.some(({ rest }) => rest)),
  ({ signature, slots }) => signature.parameters.length - new Set(slots).size,
  ({ signature }) => signature.parameters.filter(({ type }) => type?.endsWith("?")).length,
];

/** A function or a constructor that fits comes before a value of the same name that can be invoked. */
function withoutInvoked(trials: Trial[]): Trial[] {
  const direct = trials.filter(({ signature: { decl } }) => decl && isCallable(decl) && decl.name !== "invoke");
  return direct.some(({ sureness }) => sureness === YES) ? direct : trials;
}

function mostSpecific(linker: KotlinLinker, all: Trial[], at: Expr): Trial[] {
  const trials = withoutInvoked(all);
  let best = trials.filter((a) => trials.every((b) => a === b || holdsAgainst(linker, a, b)));
  if (best.length === 0) return trials;
  for (const rank of TIE_BREAKS) {
    const lowest = Math.min(...best.map(rank));
    best = best.filter((trial) => rank(trial) === lowest);
  }
  const unitAt = ({ signature }: Trial): unknown => signature.decl?.unit;
  if (new Set(best.map(unitAt)).size === 1) return best;
  const chosen = nearest(best, ({ signature }) => signature.decl ?? at.scope, unitOf(at.scope));
  return best.filter((trial) => chosen && unitAt(trial) === unitAt(chosen));
}

/**
 * Whether an extension may be taken for its receiver. A value whose type is not known, or is a library's, may have a
 * member of the name, which would win. So the receiver must be proven to have the type that the project extends.
 */
function isCredible(linker: KotlinLinker, { signature: { decl }, extended, fits, seen }: Trial, level: Level): boolean {
  if (!extended || !decl || (extended.kind !== "unknown" && extended.kind !== "foreign")) return true;
  const wanted = linker.concrete(seen.at(-1) ?? UNKNOWN);
  const isSure = extended.kind === "foreign" && fits.at(-1) === YES;
  if (inLibrary(decl)) return isSure || !level.isImplicit || isObject(wanted);
  if (extended.kind === "unknown") return false;
  if (isObject(wanted)) return extended.role === "instance";
  if (wanted.kind !== "foreign") return false;
  // A type from a wildcard import, or from the table of builders, is known only by its name.
  if (extended.name === wanted.name) return !extended.origin || !wanted.origin || sameOrigin(extended, wanted);
  return RECEIVER_SUPERTYPES.get(extended.name)?.includes(wanted.name) ?? false;
}

/**
 * What the compiler would choose from the first level that has a fitting signature. Several when the types that would
 * decide are not known, and none when nothing takes these arguments.
 */
export function choose(
  linker: KotlinLinker,
  levels: Iterable<Level>,
  signaturesIn: (level: Level) => Signature[],
  args: readonly Argument[],
  at: Expr,
): Trial[] {
  let unlikely: Trial[] | undefined;
  for (const level of levels) {
    const signatures = signaturesIn(level);
    if (signatures.length === 0) continue;
    if (signatures.length > MAX_OVERLOADS) return [];
    const trials: Trial[] = [];
    for (const signature of withoutOverridden(linker, signatures)) {
      const trial = attempt(linker, signature, level, args, at);
      if (trial && isCredible(linker, trial, level)) trials.push(trial);
    }
    const likely = trials.filter(({ sureness }) => sureness >= MAYBE);
    // A string or a map is taken for an `Iterable` only where it has no such function of its own.
    const direct = likely.filter(({ extended }) => extended === level.extended);
    if (likely.length > 0)
      return likely.length === 1 ? likely : mostSpecific(linker, direct.length > 0 ? direct : likely, at);
    if (trials.length > 0) unlikely ??= trials;
  }
  return unlikely ? mostSpecific(linker, unlikely, at) : [];
}
