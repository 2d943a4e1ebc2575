import type { ArgumentShape } from "@codereach/model";
import { allMembers, type Decl, type Expr, unitOf } from "../../linker/facts.js";
import { byPosition, resultOf } from "../../linker/inference.js";
import {
  type Instance,
  isNative,
  type Meaning,
  type Member,
  sameValue,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { constructorsOf, costOf, IMPOSSIBLE } from "./conversions.js";
import { definitionsOf } from "./definitions.js";
import { distinctFunctions, foundByArguments, functionTargets, memberOf, thisAt } from "./names.js";
import { argumentsOf, chooseOverloads } from "./overloads.js";
import { type CLinker, has, isInC } from "./program.js";
import { bare, isStandard, pointeeOf } from "./types.js";

function resultOfMember(linker: CLinker, member: Member, args: readonly Expr[]): Value {
  const { decl, bindings } = member;
  const isOpen = (name: string): boolean => decl.typeParameters.includes(name) && !bindings.has(name);
  return resultOf(linker, member, isOpen, () => byPosition(linker.inputsOf(decl), args.map(linker.value)));
}

/** Overloads that cannot be told apart may still agree on their result. */
function resultOfAny(linker: CLinker, members: readonly Member[], args: readonly Expr[]): Value {
  const [first = UNKNOWN, ...others] = members.map((member) => resultOfMember(linker, member, args));
  return others.every((other) => sameValue(bare(first), bare(other))) ? first : UNKNOWN;
}

/** The result of an operator or a method that the language calls on an object. */
export function resultOfMethod(
  linker: CLinker,
  object: Value,
  name: string,
  at: Expr,
  args: readonly Expr[] = [],
): Value {
  const { value } = memberOf(linker, object, name, at);
  if (value.kind !== "function") return UNKNOWN;
  const chosen = value.overloads.length > 1 ? chooseOverloads(linker, value.overloads, args, object) : value.overloads;
  return resultOfAny(linker, chosen, args);
}

function constructorsFor(linker: CLinker, type: Instance, depth = 0): Member[] {
  const bindings = linker.bindingsOf(type);
  const own = constructorsOf(type.decl).map((decl) => ({ decl, bindings, receiver: null }));
  const inherits = allMembers(type.decl).some((it) => has(it, "using") && it.value?.of?.name === it.name);
  const [, base] = inherits && depth < 8 ? linker.ancestors(type) : [];
  return base?.kind === "instance" ? [...own, ...constructorsFor(linker, base, depth + 1)] : own;
}

/** The constructors that may run. Null when none is written that fits, and the compiler provides one. */
function chooseConstructors(linker: CLinker, type: Instance, expr: Expr): readonly Member[] | null {
  const all = distinctFunctions(linker, constructorsFor(linker, type), expr);
  if (all.length === 0) return null;
  const chosen = chooseOverloads(linker, all, expr.args);
  const isCopy = ({ decl }: Member): boolean => {
    const input = bare(linker.inputsOf(decl)[0]);
    return input.kind === "instance" && input.decl === type.decl;
  };
  if (expr.args.length === 1 && !chosen.some(isCopy)) {
    const given = linker.value(expr.args[0]);
    const [cost, other] = [type, linker.inputsOf(chosen[0]?.decl ?? type.decl)[0]].map(
      (it) => it && costOf(linker, it, given),
    );
    const mayCopy = cost !== IMPOSSIBLE && (chosen.length === 0 || (cost ?? 9) < Math.min(other ?? 9, 3));
    if (mayCopy) return null;
  }
  const takesList = ({ decl }: Member): boolean => decl.parameters[0]?.type?.includes("initializer_list") === true;
  return chosen.length === 0 && all.some(takesList) ? all.filter(takesList) : chosen;
}

function construct(linker: CLinker, callee: Meaning, type: Value, expr: Expr): Meaning {
  const referenced = callee.targets ?? [];
  const made = bare(type);
  const isObject =
    made.kind === "instance" && made.decl.kind === "CLASS" && made.decl.visible && !isStandard(made.decl);
  if (!isObject || expr.of?.op === "cast") return { value: type, targets: null, referenced };
  // An object that is made from a result of its own class is that result, so no constructor runs.
  const [only] = expr.args.length === 1 ? (argumentsOf(linker, expr.args) ?? []) : [];
  if (only?.isTemporary && sameValue(bare(only.value), made)) return { value: type, targets: null, referenced };
  const chosen = chooseConstructors(linker, made, expr);
  if (chosen?.length === 0)
    return { value: type, targets: expr.of?.op === "made" && has(made.decl, "special") ? null : [], referenced };
  const best = chosen?.length === 1 ? chosen[0] : undefined;
  const defined = best ? definitionsOf(linker, best.decl, unitOf(expr.scope)) : [];
  if (defined.some((it) => !has(it, "defaulted"))) return { value: type, targets: defined, referenced };
  // Whichever constructor it is, the call makes an object of this class.
  const isSilent = expr.use?.form === "implicit" && !chosen && expr.args.length === 0 && isInC(made.decl);
  return {
    value: type,
    targets: isSilent ? null : [made.decl],
    referenced: [...referenced.filter((it) => it !== made.decl), ...defined],
  };
}

/** The overloads that a call may run. */
function chosenBy(linker: CLinker, expr: Expr, callee: Value): readonly Member[] {
  const named = callee.kind === "function" ? callee.overloads : [];
  if (isInC(expr.scope) && named.length === 1) return named;
  const word = expr.of?.op === "template" ? expr.of.of : expr.of;
  const isOpen = word?.op === "name" && named.every(({ receiver }) => !receiver);
  const more = isOpen ? foundByArguments(linker, expr, expr.args.map(linker.value)) : [];
  const added = more.filter(({ decl }) => !named.some((it) => it.decl === decl));
  const all = added.length > 0 ? distinctFunctions(linker, [...named, ...added], expr) : named;
  const object = word?.op === "field" ? linker.value(word.of) : all.length > 1 ? thisAt(linker, expr.scope) : UNKNOWN;
  return chooseOverloads(linker, all, expr.args, object);
}

function callOverloads(linker: CLinker, callee: Meaning, chosen: readonly Member[], expr: Expr): Meaning {
  const value = resultOfAny(linker, chosen, expr.args);
  const [first, other] = chosen;
  // The library's table has only some overloads, and a key names them all alike.
  const named = callee.value.kind === "function" ? callee.value.overloads : [];
  const standard = (first ? chosen : named).every(({ decl }) => isStandard(decl)) ? (first ?? named[0]) : undefined;
  if (standard) return { value: first ? value : resultOfMember(linker, standard, expr.args), targets: [standard.decl] };
  const macros = callee.referenced?.filter((it) => "kind" in it && has(it, "macro")) ?? [];
  // A macro of the same name may take other arguments.
  if (!first || other) return { value, targets: macros.length > 0 ? null : [], referenced: macros };
  const { targets, referenced = [] } = functionTargets(linker, first.decl, expr);
  return {
    value,
    targets: targets?.length === 0 && macros.length > 0 ? null : targets,
    referenced: [...referenced, ...macros],
  };
}

export function call(linker: CLinker, expr: Expr): Meaning {
  const callee = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  const { value } = callee;
  if (value.kind === "type") return construct(linker, callee, value.of, expr);
  const isUnknownName = value.kind === "foreign" && expr.of?.op === "name" && !isInC(expr.scope);
  if (value.kind === "function" || isUnknownName) {
    const chosen = chosenBy(linker, expr, value);
    if (chosen.length > 0 || !isUnknownName) return callOverloads(linker, callee, chosen, expr);
  }
  const pointed = bare(pointeeOf(value) ?? value);
  if (isNative(pointed, "func")) return { ...callee, value: pointed.args[0] ?? UNKNOWN };
  if (pointed.kind !== "instance") return { ...callee, value: UNKNOWN };
  if (isStandard(pointed.decl)) {
    const [signature] = pointed.args;
    return { ...callee, value: isNative(signature, "func") ? (signature.args[0] ?? UNKNOWN) : UNKNOWN };
  }
  const operator = memberOf(linker, value, "operator()", expr);
  if (operator.value.kind !== "function") return unnamed(UNKNOWN);
  const called = callOverloads(
    linker,
    operator,
    chooseOverloads(linker, operator.value.overloads, expr.args, value),
    expr,
  );
  return {
    value: called.value,
    targets: called.targets?.length ? called.targets : null,
    referenced: callee.targets ?? [],
  };
}

/** A call leads to the definition, which lacks the default arguments of the prototype. So no argument counts as missing. */
export function argumentShape(linker: CLinker, expr: Expr, written: ArgumentShape): ArgumentShape {
  const callee = linker.value(expr.of);
  const made = callee.kind === "type" ? bare(callee.of) : UNKNOWN;
  const all =
    made.kind === "instance" ? constructorsFor(linker, made) : callee.kind === "function" ? callee.overloads : [];
  const hasDefaults = ({ decl }: { decl: Decl }): boolean => decl.parameters.some(({ optional }) => optional);
  return all.some(hasDefaults) ? { ...written, spread: true } : written;
}
