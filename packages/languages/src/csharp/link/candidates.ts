import type { Decl, Expr } from "../../linker/facts.js";
import { inLibrary } from "../../linker/facts.js";
import {
  argsOf,
  type Bindings,
  type Member,
  substitute,
  UNKNOWN,
  type Value,
  variablesIn,
} from "../../linker/values.js";
import { conversion, isLambda, MAYBE, NO, subtyping, UNLIKELY, WIDENINGS, YES } from "./conversions.js";
import { infer } from "./inference.js";
import { elementOf } from "./members.js";
import type { CSharpLinker } from "./namespaces.js";
import { isSameType, isStruct, isVague, present, signatureOf, systemName } from "./types.js";

export interface Argument {
  value: Value;
  /** Of the parameter that it is passed for, if that is written. */
  name?: string;
  /** `ref` or `out`. */
  passing?: string;
  /** An integer that is written out, which converts to narrower types too. */
  literal?: "zero" | "other";
  /** It stands before the dot of an extension method. */
  isReceiver?: boolean;
}

/** A method that can take the arguments. The lists have an entry for each argument. */
export interface Candidate {
  decl: Decl;
  /** The type whose method it counts as: for an override, the one that introduced the method. */
  owner: Decl | null;
  bindings: Bindings;
  /** As they are written. */
  declared: readonly Value[];
  /** With the type arguments put in. */
  parameters: readonly Value[];
  fits: readonly number[];
  sureness: number;
  /** Its `params` takes the arguments one by one. */
  isExpanded: boolean;
  usesDefaults: boolean;
}

export function argumentsOf(linker: CSharpLinker, call: Expr): Argument[] {
  return call.args.map((written) => {
    const passed = (written.op === "named" && written.of) || written;
    const inner = (passed.op === "passing" && passed.of) || passed;
    return {
      value: linker.value(inner),
      name: written.op === "named" ? written.name : undefined,
      passing: passed.op === "passing" ? passed.name : undefined,
      literal: inner.op === "integer" ? (inner.name ? "zero" : "other") : undefined,
    };
  });
}

export const passingOf = (decl: Decl, index: number): string | undefined =>
  /^(ref|out) /.exec(decl.parameters[index]?.type ?? "")?.[1];

export const isOwnVariable = (decl: Decl, type: Value | undefined): boolean =>
  type?.kind === "variable" && type.decl === decl;

/** For each argument, the index of its parameter. Undefined when the numbers or the names do not match. */
function positionsOf(decl: Decl, args: readonly Argument[], isExpanded: boolean): number[] | undefined {
  const { parameters } = decl;
  const last = parameters.length - 1;
  const positions = args.map(({ name }, index) =>
    name ? parameters.findIndex((it) => it.name === name) : isExpanded ? Math.min(index, last) : index,
  );
  const fits = (position: number, index: number): boolean =>
    position >= 0 &&
    position <= last &&
    (args[index]?.isReceiver || args[index]?.passing === passingOf(decl, position));
  const isSupplied = parameters.every(
    ({ optional }, index) => optional || positions.includes(index) || (isExpanded && index === last),
  );
  return isSupplied && positions.every(fits) ? positions : undefined;
}

function fitOf(linker: CSharpLinker, { value, passing, literal, isReceiver }: Argument, type: Value): number {
  const wanted = present(type);
  const isNumber = WIDENINGS.has(systemName(wanted)) && systemName(wanted) !== "Char";
  if (literal && (isNumber || (literal === "zero" && wanted.kind === "instance" && wanted.decl.kind === "ENUM"))) {
    return YES;
  }
  if (passing && value.kind !== "native") return isSameType(present(value), wanted) ? YES : NO;
  const takesSpan = /^(ReadOnly)?Span$/.test(systemName(type)) && !isVague(value);
  return isReceiver && !takesSpan ? subtyping(linker, value, type) : conversion(linker, value, type);
}

function meetsConstraints(linker: CSharpLinker, decl: Decl, bindings: Bindings): number {
  const fits = decl.typeParameters.map((name, index) => {
    const given = bindings.get(name) ?? UNKNOWN;
    if (systemName(given).endsWith("Span") && argsOf(given).length > 0) return NO;
    const isKnown = given.kind === "instance";
    if (decl.traits.includes(`class ${name}`) && isStruct(given)) return NO;
    if (decl.traits.includes(`struct ${name}`) && isKnown && (!isStruct(given) || present(given) !== given)) return NO;
    const bounds = isVague(given) ? [] : argsOf(linker.value(decl.bounds[index]));
    const worst = Math.min(YES, ...bounds.map((bound) => subtyping(linker, given, substitute(bound, bindings))));
    return worst === MAYBE ? YES : worst;
  });
  return Math.min(YES, ...fits);
}

/** The part of a parameter's type that an argument says something about: only the result, for a lambda without types. */
function shownBy(linker: CSharpLinker, value: Value, declared: Value): Value {
  const isUntyped = isLambda(value) && value.args.slice(1).every(({ kind }) => kind === "unknown");
  return (isUntyped && signatureOf(linker, declared)?.[0]) || declared;
}

function tryForm(
  linker: CSharpLinker,
  { decl, bindings: outer }: Member,
  args: readonly Argument[],
  typeArguments: readonly Value[],
  isExpanded: boolean,
): Candidate | undefined {
  const positions = positionsOf(decl, args, isExpanded);
  if (!positions) return undefined;
  const inputs = linker.inputsOf(decl);
  const last = inputs.length - 1;
  const declared = positions.map((position) => {
    const input = inputs[position] ?? UNKNOWN;
    return isExpanded && position === last ? elementOf(linker, input) : input;
  });
  let bindings = outer;
  const { typeParameters } = decl;
  if (typeArguments.length > 0) {
    bindings = new Map([...outer, ...typeParameters.map((name, at) => [name, typeArguments[at] ?? UNKNOWN] as const)]);
  } else if (typeParameters.length > 0) {
    const inferable = variablesIn(declared.map((type, at) => shownBy(linker, args[at]?.value ?? UNKNOWN, type)));
    if (!typeParameters.every((name) => inferable.has(name))) return undefined;
    const pairs = declared.map((type, index) => [type, args[index]?.value ?? UNKNOWN] as const);
    bindings = new Map([...outer, ...infer(linker, decl, pairs)]);
  }
  const parameters = declared.map((type) => substitute(type, bindings));
  const fits = args.map((arg, index) => {
    const type = parameters[index] ?? UNKNOWN;
    if (typeArguments.length > 0 || !isOwnVariable(decl, declared[index]) || !isVague(type))
      return fitOf(linker, arg, type);
    // A type parameter takes an argument of any type, but not one without a type.
    return isVague(arg.value) ? YES : UNLIKELY;
  });
  const sureness = Math.min(YES, ...fits);
  const allowed = sureness > NO && !inLibrary(decl) ? meetsConstraints(linker, decl, bindings) : YES;
  if (sureness === NO || allowed === NO) return undefined;
  const usesDefaults = decl.parameters.some(({ optional }, index) => optional && !positions.includes(index));
  return {
    decl,
    owner: decl.parent,
    bindings,
    declared,
    parameters,
    fits,
    sureness: Math.min(sureness, allowed),
    isExpanded,
    usesDefaults,
  };
}

/** How a method takes the arguments, if it can. */
export function candidateOf(
  linker: CSharpLinker,
  member: Member,
  args: readonly Argument[],
  typeArguments: readonly Value[],
): Candidate | undefined {
  const { typeParameters, parameters } = member.decl;
  if (typeArguments.length > 0 && typeArguments.length !== typeParameters.length) return undefined;
  const normal = tryForm(linker, member, args, typeArguments, false);
  if (normal?.sureness === YES || !parameters.at(-1)?.rest) return normal;
  const expanded = tryForm(linker, member, args, typeArguments, true);
  return expanded && expanded.sureness >= (normal?.sureness ?? NO) ? expanded : normal;
}
