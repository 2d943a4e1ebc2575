import { type Decl, type Expr, isType, unitOf } from "../linker/facts.js";
import { isNative, type Member, native, substitute, UNKNOWN, type Value } from "../linker/values.js";
import {
  fit,
  functionalSignature,
  isObject,
  isPrimitive,
  isVarargs,
  MAYBE,
  NO,
  sameErasure,
  YES,
} from "./conversions.js";
import type { JavaLinker } from "./packages.js";

/** Choosing compares them in pairs, at every call. */
const MAX_OVERLOADS = 200;

export interface Candidate {
  member: Member;
  /** The declared type of the parameter that each argument goes to. */
  parameters: readonly Value[];
}

/** A method's parameters, with the last of variable arity as an array. */
function declaredInputs(linker: JavaLinker, decl: Decl): readonly Value[] {
  const inputs = linker.inputsOf(decl);
  return isVarargs(decl) ? [...inputs.slice(0, -1), native("array", inputs.slice(-1))] : inputs;
}

function seenFrom({ decl, bindings }: Member, values: readonly Value[]): readonly Value[] {
  if (bindings.size === 0) return values;
  const outer =
    decl.typeParameters.length > 0
      ? new Map([...bindings].filter(([name]) => !decl.typeParameters.includes(name)))
      : bindings;
  return values.map((value) => substitute(value, outer));
}

/** Whether the first method overrides the second, given that both are members of one type. */
export function hasSameSignature(linker: JavaLinker, a: Member, b: Member): boolean {
  if (a.decl.inputs.length !== b.decl.inputs.length) return false;
  const [own, other] = [declaredInputs(linker, a.decl), declaredInputs(linker, b.decl)];
  const same = (left: readonly Value[], right: readonly Value[]): boolean =>
    left.every((input, index) => sameErasure(linker, input, right[index] ?? UNKNOWN));
  return same(seenFrom(a, own), seenFrom(b, other)) || same(own, other);
}

function isAccessible(linker: JavaLinker, decl: Decl, at: Expr): boolean {
  const [home, here] = [unitOf(decl), unitOf(at.scope)];
  if (decl.modifiers.includes("private")) return home === here;
  if (decl.traits.includes("public") || home.place === "library" || home.head.module === here.head.module) return true;
  for (let around: Decl | null = at.scope; around && decl.modifiers.includes("protected"); around = around.parent) {
    if (isType(around) && linker.lineage(around).some((type) => type.kind === "instance" && type.decl === decl.parent))
      return true;
  }
  return false;
}

interface Trial extends Candidate {
  /** The parameters as the receiver sees them. */
  seen: readonly Value[];
  sureness: number;
}

function isAtLeastAsSpecific(linker: JavaLinker, a: Trial, b: Trial, args: readonly Value[]): boolean {
  const count = Math.max(a.seen.length, b.seen.length);
  return Array.from({ length: count }).every((_, index) => {
    const own = a.seen[index] ?? a.seen.at(-1) ?? UNKNOWN;
    const other = b.seen[index] ?? b.seen.at(-1) ?? UNKNOWN;
    if (fit(linker, own, other, false) === YES) return true;
    // For a lambda that fits both, an interface whose method returns something is preferred.
    const [mine, theirs] =
      isNative(args[index], "lambda") || args[index]?.kind === "union"
        ? [own, other].map((type) => functionalSignature(linker, type))
        : [];
    return !!mine && !!theirs && isNative(theirs.args[0], "void") && !isNative(mine.args[0], "void");
  });
}

/** Of overloads that take a lambda equally well, those that suit the type of its result best. */
function byLambdaResults(linker: JavaLinker, trials: Trial[], args: readonly Value[]): Trial[] {
  return args.reduce((left, arg, index) => {
    const result = isNative(arg, "lambda") ? arg.args[0] : undefined;
    if (!result || !(isPrimitive(result) || result.kind === "instance")) return left;
    const wanted = (trial: Trial): Value =>
      functionalSignature(linker, trial.seen[index] ?? UNKNOWN)?.args[0] ?? UNKNOWN;
    const possible = left.filter((trial) => fit(linker, result, wanted(trial), true) !== NO);
    const beats = (own: Value, other: Value): boolean =>
      isPrimitive(own) === isPrimitive(other) || other.kind === "unknown"
        ? fit(linker, own, other, false) === YES
        : isPrimitive(own) === isPrimitive(result);
    const best = possible.filter(
      (a) =>
        fit(linker, result, wanted(a), true) === YES && possible.every((b) => a === b || beats(wanted(a), wanted(b))),
    );
    return [best, possible].find(({ length }) => length > 0) ?? left;
  }, trials);
}

/** The three phases of the language: by subtyping, with boxing, with variable arity. */
const PHASES = ["strict", "boxing", "varargs"] as const;

function tryPhase(linker: JavaLinker, member: Member, args: readonly Value[], phase: (typeof PHASES)[number]): Trial[] {
  const { decl } = member;
  const expands = phase === "varargs";
  if (expands ? !isVarargs(decl) || args.length < decl.inputs.length - 1 : args.length !== decl.inputs.length)
    return [];
  const inputs = linker.inputsOf(decl);
  const parameters = expands
    ? [...inputs, ...args.slice(inputs.length).map(() => inputs.at(-1) ?? UNKNOWN)]
    : declaredInputs(linker, decl);
  const seen = seenFrom(member, parameters);
  // In the library's table, `Object...` stands for any parameters, so it takes a lambda too.
  const takesAnything = expands && unitOf(decl).place === "library";
  let sureness = YES;
  for (const [index, arg] of args.entries()) {
    const parameter = seen[index] ?? UNKNOWN;
    if (!takesAnything || !isObject(parameter))
      sureness = Math.min(sureness, fit(linker, arg, parameter, phase !== "strict"));
  }
  return sureness === NO ? [] : [{ member, parameters, seen, sureness }];
}

/**
 * The overload that the compiler would choose. Several when the types that would decide are not known,
 * and none when no overload takes these arguments.
 */
export function chooseOverload(
  linker: JavaLinker,
  all: readonly Member[],
  args: readonly Value[],
  at: Expr,
): Candidate[] {
  const byCount = all.filter(({ decl }) => decl.inputs.length === args.length || isVarargs(decl));
  if (byCount.length > MAX_OVERLOADS) return [];
  const accessible = byCount.length > 1 ? byCount.filter(({ decl }) => isAccessible(linker, decl, at)) : byCount;
  const members: Member[] = [];
  for (const member of accessible.length > 0 ? accessible : byCount) {
    if (
      !members.some(
        (nearer) =>
          nearer.decl === member.decl ||
          (nearer.decl.parent !== member.decl.parent && hasSameSignature(linker, nearer, member)),
      )
    ) {
      members.push(member);
    }
  }
  const doubtful: Trial[] = [];
  for (const phase of PHASES) {
    const trials = members.flatMap((member) => tryPhase(linker, member, args, phase));
    const sure = trials.filter(({ sureness }) => sureness === YES);
    const earlier = doubtful.filter(
      ({ sureness, member }) => sureness === MAYBE && !sure.some((trial) => trial.member === member),
    );
    const fresh = trials.filter(
      ({ sureness, member }) => sureness < YES && !doubtful.some((trial) => trial.member === member),
    );
    doubtful.push(...fresh);
    if (sure.length === 0) continue;
    const best = sure.find((a) => sure.every((b) => a === b || isAtLeastAsSpecific(linker, a, b, args)));
    if (!best) return byLambdaResults(linker, sure, args);
    return [
      best,
      ...earlier,
      ...fresh.filter((trial) => trial.sureness === MAYBE && isAtLeastAsSpecific(linker, trial, best, args)),
    ];
  }
  const likeliest = Math.max(...doubtful.map(({ sureness }) => sureness));
  return doubtful.filter(({ sureness }) => sureness === likeliest);
}
