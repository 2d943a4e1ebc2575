import { type Expr, membersNamed, unitOf } from "../linker/facts.js";
import { infer } from "../linker/inference.js";
import {
  argsOf,
  type Bindings,
  bounded,
  type Foreign,
  instance,
  isLibraryOnly,
  isNative,
  type Meaning,
  type Member,
  native,
  sameValue,
  substitute,
  UNKNOWN,
  UNRESOLVED,
  union,
  type Value,
  variablesIn,
} from "../linker/values.js";
import { functionalSignature, isVarargs } from "./conversions.js";
import { KEEPS_TYPE, PLATFORM_RESULTS } from "./library.js";
import { receiverOf } from "./names.js";
import { type Candidate, chooseOverload } from "./overloads.js";
import type { JavaLinker } from "./packages.js";

export function constructors(linker: JavaLinker, expr: Expr): Meaning {
  const created = linker.value(expr.of);
  if (created.kind === "foreign") return { value: created, targets: created.origin ? [created.origin] : [] };
  if (created.kind !== "instance") return UNRESOLVED;
  const { decl } = created;
  if (decl.kind === "INTERFACE" || unitOf(decl).place === "library") return { value: created, targets: [decl] };
  const bindings = expr.name === "<>" ? new Map() : linker.bindingsOf(created);
  const declared = membersNamed(decl, decl.name).filter(({ kind }) => kind === "CONSTRUCTOR");
  return linker.meaningOf(declared.map((found) => ({ decl: found, bindings, receiver: created })));
}

const declaredResult = (linker: JavaLinker, { decl }: Member): Value =>
  decl.kind === "CONSTRUCTOR" && decl.parent
    ? instance(decl.parent, linker.variablesOf(decl.parent))
    : linker.valueOf(decl);

function bindingsFor(
  linker: JavaLinker,
  { member, parameters }: Candidate,
  args: readonly Value[],
  expected?: Value,
): Bindings {
  const { decl, bindings } = member;
  const ofClass = decl.kind === "CONSTRUCTOR" && bindings.size === 0 ? (decl.parent?.typeParameters ?? []) : [];
  if (ofClass.length === 0 && decl.typeParameters.length === 0) return bindings;
  const pairs = args.map((arg, index): [Value, Value] => [parameters[index] ?? UNKNOWN, arg]);
  const result = declaredResult(linker, member);
  if (expected)
    pairs.push([(expected.kind === "instance" && linker.asInstanceOf(result, expected.decl)) || result, expected]);
  // One that no argument can decide stays as it is, and so has its bound.
  const decidable = variablesIn(pairs.map(([declared]) => declared));
  const own = decl.typeParameters.filter(
    (name) => !bindings.has(`<${name}>`) && (decidable.has(name) || result.kind !== "variable"),
  );
  return infer(linker, member, [...ofClass, ...own], pairs);
}

/** In `toCollection(TreeSet::new)`, only the stream says what the collection holds. */
function withElements(collector: Value): Value {
  const [element = UNKNOWN, state = UNKNOWN, collection] = argsOf(collector);
  if (collector.kind !== "instance" || collection?.kind !== "instance") return collector;
  const isOpen = collection.decl.typeParameters.length === 1 && collection.args.every(({ kind }) => kind === "unknown");
  return isOpen ? instance(collector.decl, [element, state, instance(collection.decl, [element])]) : collector;
}

function resultOf(linker: JavaLinker, candidate: Candidate, args: readonly Value[], expected?: Value): Value {
  const { decl, receiver } = candidate.member;
  if (decl.name === "getClass" && receiver) return linker.index.lang("Class", [receiver]);
  if (decl.name === "clone" && receiver && isNative(receiver, "array")) return receiver;
  const declared = declaredResult(linker, candidate.member);
  const isPlain = declared.kind !== "variable" && argsOf(declared).length === 0;
  if (isPlain) return declared;
  const result = substitute(declared, bindingsFor(linker, candidate, args, expected));
  return bounded(decl.name === "toCollection" && unitOf(decl).place === "library" ? withElements(result) : result);
}

export function outsideResult(linker: JavaLinker, callee: Foreign, inputs: readonly Value[]): Value {
  if (callee.role === "instance") return callee;
  const isPlatform = callee.origin?.ecosystem === "builtin";
  const known =
    callee.name === "toString" || isPlatform
      ? PLATFORM_RESULTS.find(([names]) => names.test(callee.name))?.[1]
      : undefined;
  if (known) return known === "String" ? linker.index.lang(known) : native(known);
  const [qualifier] = inputs;
  if (
    isPlatform &&
    qualifier?.kind === "foreign" &&
    !/^[A-Z_]+$|s$/.test(qualifier.name) &&
    qualifier.role !== "result" &&
    KEEPS_TYPE.test(callee.name)
  ) {
    return { ...qualifier, role: "instance" };
  }
  return callee.origin && inputs.every(isLibraryOnly) ? { ...callee, role: "result" } : UNKNOWN;
}

export function call(linker: JavaLinker, at: Expr): Meaning {
  const [callee, expected] = at.of?.op === "targeted" ? [at.of.of, linker.value(at.of.args[0])] : [at.of];
  const args = at.args.map(linker.value);
  const meaning = callee ? linker.meaning(callee) : UNRESOLVED;
  const { value } = meaning;
  const isConstruction = callee?.op === "constructor";
  if (isConstruction && value.kind !== "function") {
    // The copying constructor of a collection.
    const copied =
      callee.name === "<>" && value.kind === "instance"
        ? value.decl.typeParameters.map((_, index) => argsOf(args[0])[index] ?? UNKNOWN)
        : undefined;
    return copied && value.kind === "instance" ? { ...meaning, value: instance(value.decl, copied) } : meaning;
  }
  const qualifier = callee?.op === "method" ? [linker.value(callee.of)] : [];
  if (value.kind === "foreign") return { ...meaning, value: outsideResult(linker, value, [...qualifier, ...args]) };
  if (value.kind !== "function") {
    const known = at.name === "toString" ? linker.index.lang("String") : UNKNOWN;
    return { value: known, targets: [] };
  }
  const chosen = chooseOverload(linker, value.overloads, args, at);
  const results = chosen.map((candidate) => resultOf(linker, candidate, args, expected));
  const created = isConstruction ? linker.value(callee.of) : undefined;
  const agreed =
    results[0] && results.every((result) => sameValue(result, results[0] ?? UNKNOWN)) ? results[0] : undefined;
  const inLibrary = ({ decl }: Member): boolean => unitOf(decl).place === "library";
  // The library's table lists few of a method's overloads, and they all have one key.
  const members = chosen.length > 0 ? chosen.map(({ member }) => member) : value.overloads.filter(inLibrary);
  const target = members.length === 1 || members.every(inLibrary) ? members[0]?.decl : undefined;
  const namesClass = created?.kind === "instance" && at.name === created.decl.name && !target?.standIn;
  return {
    value: agreed ?? created ?? UNKNOWN,
    targets: target ? [target] : [],
    referenced: namesClass ? [created.decl] : [],
  };
}

/** The type that a trial call wants for one of its arguments. */
export function expectedArgument(linker: JavaLinker, { of: trial, name, args: outer }: Expr): Value {
  const callee = linker.value(trial?.of);
  if (!trial || callee.kind !== "function") return UNKNOWN;
  const args = trial.args.map(linker.value);
  const wanted = chooseOverload(linker, callee.overloads, args, trial).map((candidate) =>
    substitute(
      candidate.parameters[Number(name)] ?? UNKNOWN,
      bindingsFor(linker, candidate, args, outer[0] && linker.value(outer[0])),
    ),
  );
  const inputs = wanted.map((type) => native("", functionalSignature(linker, type)?.args.slice(1) ?? [type]));
  return inputs.every((input) => sameValue(input, inputs[0] ?? UNKNOWN)) ? bounded(wanted[0] ?? UNKNOWN) : UNKNOWN;
}

/** A method reference: its target, and its value as a lambda of each number of parameters that it could have. */
export function reference(linker: JavaLinker, expr: Expr): Meaning {
  const callee = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  if (callee.value.kind !== "function") {
    const result = expr.of?.op === "constructor" ? callee.value : UNKNOWN;
    const inputs = functionalSignature(linker, linker.value(expr.args[0]))?.args.slice(1);
    return { value: native("lambda", inputs ? [result, ...inputs.map(() => UNKNOWN)] : []), targets: callee.targets };
  }
  const qualifier = linker.value(expr.of?.of);
  const self = expr.of?.op === "method" && qualifier.kind === "type" ? receiverOf(linker, qualifier) : undefined;
  const isUnbound = ({ decl }: Member): boolean => !!self && decl.visible && !decl.modifiers.includes("static");
  const inputs = functionalSignature(linker, linker.value(expr.args[0]))?.args.slice(1);
  const { overloads } = callee.value;
  const choose = (members: Member[], args: readonly Value[]): [Candidate, readonly Value[]][] =>
    chooseOverload(linker, members, args, expr).map((candidate) => [candidate, args]);
  const withReceiver = (member: Member): Member => {
    const seen = linker.asInstanceOf(inputs?.[0] ?? UNKNOWN, member.decl.parent ?? undefined);
    return seen ? { ...member, bindings: linker.bindingsOf(seen) } : member;
  };
  const counts = new Set(overloads.map(({ decl }) => decl.inputs.length));
  const chosen = inputs
    ? [
        ...choose(
          overloads.filter((member) => !isUnbound(member)),
          inputs,
        ),
        ...(inputs.length > 0 ? choose(overloads.filter(isUnbound).map(withReceiver), inputs.slice(1)) : []),
      ]
    : [...counts].flatMap((count) => choose([...overloads], new Array<Value>(count).fill(UNKNOWN)));
  const lambdas = chosen.map(([candidate, args]) => {
    if (!inputs && isVarargs(candidate.member.decl)) return native("lambda");
    return native("lambda", [
      resultOf(linker, candidate, args),
      ...(self && isUnbound(candidate.member) ? [self] : []),
      ...args,
    ]);
  });
  const decls = [...new Set(chosen.map(([{ member }]) => member.decl))];
  const library = overloads.filter(({ decl }) => unitOf(decl).place === "library");
  const target = decls.length === 1 ? decls[0] : library.length === overloads.length ? library[0]?.decl : undefined;
  const type = target?.kind === "CONSTRUCTOR" && target.visible ? target.parent : null;
  return {
    value: lambdas.length > 0 ? union(lambdas) : native("lambda"),
    targets: target ? [target] : [],
    referenced: type ? [type] : [],
  };
}
