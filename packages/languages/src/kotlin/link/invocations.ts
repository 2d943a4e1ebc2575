import { arithmetic, isPrimitive } from "../../java/conversions.js";
import { outsideResult } from "../../java/invocations.js";
import type { Expr } from "../../linker/facts.js";
import { inLibrary } from "../../linker/facts.js";
import { infer } from "../../linker/inference.js";
import {
  argsOf,
  type Bindings,
  bounded,
  foreignMember,
  isNative,
  type Meaning,
  native,
  sameValue,
  substitute,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
  variablesIn,
} from "../../linker/values.js";
import { LAMBDA_RECEIVERS } from "../library/builders.js";
import { OTHER_FUNCTIONS } from "../library/types.js";
import { eitherOf, fit, functionTypeOf, lambdaOf, MAYBE, YES } from "./conversions.js";
import { type Argument, choose, type Trial } from "./overloads.js";
import { javaOf, type KotlinLinker, libraryType } from "./packages.js";
import { isExtension, type Level, levelsOf, outsideImport, undeclared } from "./scopes.js";
import { ofConstructors, ofHeldExtension, ofValue, type Signature, signaturesOf } from "./signatures.js";
import { asValue, defaultType, missingType, wildcardsOf } from "./types.js";

const unwrapped = (arg: Expr): Expr => (/^(named|spread|trailing)$/.test(arg.op) && arg.of) || arg;

const calleeOf = ({ of }: Expr): Expr => (of?.op === "explicit" ? of.of : of) as Expr;

/** A lambda's body takes no part in the choice, so it is not evaluated yet. */
function argumentOf(linker: KotlinLinker, arg: Expr): Argument {
  const passed = unwrapped(arg);
  const isFunction = passed.op === "lambda" || passed.op === "reference";
  const value = isFunction
    ? lambdaOf(passed.op === "lambda" ? passed.name : "any", UNKNOWN)
    : asValue(linker.value(passed));
  return { value, op: arg === passed ? "" : arg.op, name: arg.name };
}

/** The signatures that a call would choose. */
export function trialsOf(
  linker: KotlinLinker,
  call: Expr,
  args = call.args.map((arg) => argumentOf(linker, arg)),
): Trial[] {
  const callee = calleeOf(call);
  const only = (signatures: Signature[]): Trial[] => choose(linker, [{ members: [] }], () => signatures, args, callee);
  if (callee.op === "constructor") return only(ofConstructors(linker, linker.value(callee.of)));
  const local = callee.args.find(({ op }) => op === "local");
  const invoked = callee.name === "invoke" && callee.of ? callee.of : callee.of ? undefined : local;
  const direct = invoked ? only(ofValue(linker, null, linker.value(invoked))) : [];
  if (direct.length > 0) return direct;
  const signaturesIn = ({ members, extended }: Level): Signature[] =>
    members.flatMap((member) =>
      extended && !isExtension(member.decl) ? ofHeldExtension(linker, member) : signaturesOf(linker, member),
    );
  const found = choose(linker, levelsOf(linker, callee), signaturesIn, args, callee);
  return found.length === 0 && local && isNative(linker.value(local), "fun.")
    ? only(ofValue(linker, null, linker.value(local)))
    : found;
}

export function bindingsFor(linker: KotlinLinker, trial: Trial, call: Expr): Bindings {
  const { signature, wanted, extended, slots } = trial;
  const { variables, decl } = signature;
  if (variables.length === 0 || !decl) return signature.bindings;
  if (call.of?.op === "explicit") {
    const given = variables.map((name, index) => [name, linker.value(call.of?.args[index])] as const);
    return new Map([...signature.bindings, ...given]);
  }
  const valueAt = (index: number): Value => asValue(linker.value(call.args[index] && unwrapped(call.args[index])));
  const pairs: [Value, Value][] = [];
  if (extended) {
    const [declared = UNKNOWN, held] = [wanted.at(-1), argsOf(extended)];
    // A library's container, such as a `Flow<T>`, has functions like those of an `Iterable<T>`.
    const isContainer = extended.kind === "foreign" && declared.kind === "instance" && held.length === 1;
    pairs.push([declared, isContainer ? { ...declared, args: held } : extended]);
  }
  for (const [index, slot] of slots.entries()) {
    const declared = wanted[index] ?? UNKNOWN;
    if (slots.indexOf(slot) < index || variablesIn([declared]).size === 0) continue;
    // The items of a `vararg` decide together.
    const items = slots.flatMap((other, at) => (other === slot && wanted[at] === declared ? valueAt(at) : []));
    pairs.push([declared, items.length > 1 ? eitherOf(linker, items) : valueAt(index)]);
  }
  return infer(linker, { decl, bindings: signature.bindings, receiver: null }, variables, pairs);
}

/** Whether the library's extension was chosen for a value whose own members, which would win, are not known. */
const isGuess = ({ signature: { decl }, extended, fits }: Trial): boolean =>
  !!extended &&
  !!decl &&
  inLibrary(decl) &&
  (extended.kind === "unknown" || (extended.kind === "foreign" && fits.at(-1) !== YES));

export function resultOf(linker: KotlinLinker, trial: Trial, call: Expr): Value {
  const declared = trial.signature.result();
  if (isGuess(trial) && declared.kind !== "variable" && argsOf(declared).length > 0) return UNKNOWN;
  if (declared.kind !== "variable" && argsOf(declared).length === 0) return declared;
  return bounded(substitute(declared, bindingsFor(linker, trial, call)));
}

export function agreed(values: readonly Value[]): Value {
  const [first = UNKNOWN] = values;
  return values.every((value) => sameValue(value, first)) ? first : UNKNOWN;
}

/** Whether an extension of the project is in scope that a library's value may fit, though that is not proven. */
function mayBeExtended(linker: KotlinLinker, at: Expr): boolean {
  return [...levelsOf(linker, at)].some(
    ({ members, extended }) =>
      extended &&
      members.some(
        ({ decl }) => !inLibrary(decl) && fit(linker, extended, linker.basesOf(decl)[0] ?? UNKNOWN) >= MAYBE,
      ),
  );
}

/** What a name means that nothing with source declares. */
export function outside(linker: KotlinLinker, at: Expr): Meaning {
  const imported = outsideImport(linker, at);
  if (imported) return imported;
  const receiver = at.of && linker.value(at.of);
  if (receiver ? isNative(receiver, "array") : OTHER_FUNCTIONS.test(at.name))
    return foreignMember({ ecosystem: "builtin", package: "kotlin", names: [] }, at.name);
  if (receiver?.kind === "foreign" && mayBeExtended(linker, at)) return UNRESOLVED;
  if (receiver) return undeclared(linker, receiver, at.name);
  return /^\p{Lu}/u.test(at.name) ? (defaultType(linker, at) ?? missingType(at.name)) : UNRESOLVED;
}

function outsideCall(linker: KotlinLinker, call: Expr): Meaning {
  const callee = calleeOf(call);
  if (callee.op === "constructor") {
    const created = linker.value(callee.of);
    return { value: created, targets: created.kind === "foreign" && created.origin ? [created.origin] : [] };
  }
  if (!callee.of && callee.args.some(({ op }) => op === "local")) return unnamed(UNKNOWN);
  const { value, targets } = outside(linker, callee);
  const types = call.of === callee ? [] : (call.of?.args.map(linker.value) ?? []);
  if (value.kind === "type") {
    const [created] = ofConstructors(linker, value.of);
    return {
      value: linker.instantiate(value, types),
      targets: created?.decl && inLibrary(created.decl) ? [created.decl] : targets,
    };
  }
  if (call.name === "toString") return { value: libraryType(linker, "java.lang.String"), targets };
  if (value.kind !== "foreign") return { value: UNKNOWN, targets: targets && [] };
  if (/^\p{Lu}/u.test(call.name)) return { value: linker.instantiate(value, types), targets };
  // A library's function that is told one type, such as `mockk<T>()` or `receive<T>()`, by convention gives a value of it.
  if (types.length === 1 && GIVES_ITS_TYPE.test(call.name)) return { value: types[0] ?? UNKNOWN, targets };
  const inputs = [...(callee.of ? [callee.of] : []), ...call.args].map((arg) => argumentOf(linker, arg).value);
  return { value: outsideResult(javaOf(linker), value, [...inputs, ...types]), targets };
}

const GIVES_ITS_TYPE =
  /^(mockk?|spyk?|receive|body|getBean|decodeFromString|readValue|assertFailsWith|assertThrows|shouldThrow|assertIs)$/;

export function call(linker: KotlinLinker, at: Expr): Meaning {
  const trials = trialsOf(linker, at);
  const [first] = trials;
  if (!first) return outsideCall(linker, at);
  const value = agreed(trials.map((trial) => resultOf(linker, trial, at)));
  const { decl, named } = first.signature;
  if (isGuess(first)) return { value, targets: outside(linker, calleeOf(at)).targets };
  const isOne = trials.every(
    ({ signature }) => signature.decl === decl || (signature.decl && inLibrary(signature.decl)),
  );
  if (!isOne) return { value, targets: [] };
  if (!decl) return unnamed(value);
  const isNamed = named && named !== (decl.standIn ?? decl) && calleeOf(at).op !== "constructor";
  const target = named && decl.kind === "CONSTRUCTOR" && inLibrary(decl) ? named : decl;
  return { value, targets: [target], referenced: isNamed ? [named] : [] };
}

export function operator(linker: KotlinLinker, at: Expr): Meaning {
  const receiver = linker.concrete(linker.value(at.of?.of));
  if (receiver.kind === "unknown") return unnamed(UNKNOWN);
  if (isNative(receiver, "array") && at.name === "get") return unnamed(receiver.args[0] ?? UNKNOWN);
  const operands = [receiver, ...at.args.map(linker.value)];
  if (operands.every(isPrimitive) && !at.name.startsWith("range"))
    return unnamed(isNative(receiver, "char") ? UNKNOWN : arithmetic(javaOf(linker), "-", operands));
  const trials = trialsOf(linker, at).filter((trial) => !isGuess(trial));
  const { decl } = trials[0]?.signature ?? {};
  const isOwn = trials.length === 1 && decl && !inLibrary(decl);
  return { value: agreed(trials.map((trial) => resultOf(linker, trial, at))), targets: isOwn ? [decl] : null };
}

/** The type that a trial call wants for one of its arguments. Where overloads differ only in its result, that is unknown. */
export function expectedArgument(linker: KotlinLinker, { of: trial, name }: Expr): Value {
  if (!trial) return UNKNOWN;
  const wanted = trialsOf(linker, trial).map((it) => {
    const type = substitute(it.wanted[Number(name)] ?? UNKNOWN, bindingsFor(linker, it, trial));
    return functionTypeOf(linker, type) ?? native("fun", [UNKNOWN]);
  });
  const withoutResult = wanted.map(({ name, args }) => native(name, [UNKNOWN, ...args.slice(1)]));
  return bounded(agreed(wanted).kind === "unknown" ? agreed(withoutResult) : agreed(wanted));
}

/** The receiver that an imported function of a well-known library gives its lambda. */
export function builderReceiver(linker: KotlinLinker, trial: Expr | null | undefined): Value | undefined {
  if (!trial?.of) return undefined;
  const at = calleeOf(trial);
  const imports = at.args.filter(({ op }) => op === "import");
  const names =
    imports.length > 0
      ? imports.map((it) => [linker.value(it.of), it.name] as const)
      : wildcardsOf(linker, at).map((home) => [home, at.name] as const);
  const [type] = names.flatMap(
    ([home, name]) => (home.kind === "module" && LAMBDA_RECEIVERS.get(`${home.name}.${name}`)) || [],
  );
  return type ? linker.instantiate(missingType(type).value) : undefined;
}

/** A named argument refers to the property that its parameter declares. */
export function namedArgument(linker: KotlinLinker, { of: call, name }: Expr): Meaning {
  const [trial, other] = call ? trialsOf(linker, call) : [];
  const decl = trial?.signature.decl;
  const isDeclaring = decl && !other && (decl.standIn === decl.parent || (decl.name === "copy" && !decl.visible));
  const property = isDeclaring
    ? decl.parent?.members?.get(name)?.find(({ traits }) => traits.includes("parameter"))
    : undefined;
  return { value: UNKNOWN, targets: property ? [property] : null };
}
