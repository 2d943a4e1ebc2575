import { type Expr, inLibrary, isCallable } from "../linker/facts.js";
import { infer, resultOf } from "../linker/inference.js";
import {
  bounded,
  type Foreign,
  type Instance,
  instance,
  isDecl,
  isNative,
  type Meaning,
  type Member,
  mapOptions,
  mergeMeanings,
  optionsOf,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  union,
  unnamed,
  type Value,
  variablesIn,
} from "../linker/values.js";
import { constructorOf } from "./classes.js";
import type { PythonLinker } from "./modules.js";
import { iterated, typingName } from "./typing.js";

/** Whether the first parameter is given by the receiver rather than by an argument. */
export function isBound({ decl, receiver }: Member): boolean {
  if (!receiver || decl.kind === "FUNCTION" || decl.traits.includes("staticmethod")) return false;
  return receiver.kind !== "type" || (decl.traits.includes("classmethod") && decl.name !== "__new__");
}

/** For each argument, the index of the parameter that takes it, or -1. */
function parametersFor(member: Member, args: readonly Expr[]): number[] {
  const { parameters } = member.decl;
  const rest = (kind: string): number => parameters.findIndex((parameter) => parameter.rest === kind);
  let next = Number(isBound(member));
  return args.map(({ op, name }) => {
    const byName = op === "named" ? parameters.findIndex((parameter) => parameter.name === name) : -1;
    if (op === "named") return byName >= 0 ? byName : rest("named");
    const parameter = parameters[next];
    return parameter && !parameter.rest && parameter.only !== "name" ? next++ : rest("positional");
  });
}

function* pairsFor(linker: PythonLinker, member: Member, args: readonly Expr[]): Generator<[Value, Value]> {
  const inputs = linker.inputsOf(member.decl);
  if (isBound(member)) yield [inputs[0] ?? UNKNOWN, member.receiver ?? UNKNOWN];
  for (const [position, index] of parametersFor(member, args).entries()) {
    const arg = args[position];
    const value = linker.value(arg);
    // `*items` passes its items. Those of `**named` go to parameters that cannot be told.
    if (arg?.op !== "spread") yield [inputs[index] ?? UNKNOWN, value];
    else if (arg.name === "*")
      yield [inputs[index] ?? UNKNOWN, linker.step(UNKNOWN, () => iterated(linker, value, arg))];
  }
}

function mayTake(linker: PythonLinker, declared: Value, actual: Value): boolean {
  return optionsOf(declared).some((wanted) =>
    optionsOf(actual).some((given) => {
      if (wanted.kind === "type" || given.kind === "type")
        return wanted.kind === given.kind || (wanted.kind !== "instance" && given.kind !== "instance");
      if (wanted.kind !== "instance" || given.kind !== "instance" || wanted.decl.kind === "INTERFACE") return true;
      return (
        !!linker.asInstanceOf(given, wanted.decl) || linker.lineage(given.decl).some(({ kind }) => kind !== "instance")
      );
    }),
  );
}

function accepts(linker: PythonLinker, member: Member, args: readonly Expr[]): boolean {
  if (args.some(({ op }) => op === "spread")) return true;
  const taken = parametersFor(member, args);
  const isMissing = member.decl.parameters.some(
    ({ optional, rest }, index) => index >= Number(isBound(member)) && !optional && !rest && !taken.includes(index),
  );
  return (
    !isMissing &&
    !taken.includes(-1) &&
    [...pairsFor(linker, member, args)].every(([declared, actual]) => mayTake(linker, declared, actual))
  );
}

/** The first overload that takes the arguments, or else every definition. */
function definitionsFor(linker: PythonLinker, members: readonly Member[], args: readonly Expr[]): readonly Member[] {
  const signatures = members.filter(({ decl }) => decl.traits.includes("overload"));
  const chosen = signatures.find((member) => accepts(linker, member, args));
  return chosen ? [chosen] : members;
}

/** What calling a function gives. */
export function invoke(linker: PythonLinker, members: readonly Member[], args: readonly Expr[]): Value {
  const results = definitionsFor(linker, members, args).map((member) => {
    const isOpen = (name: string): boolean => name !== "Self" && !member.bindings.has(name);
    return resultOf(linker, member, isOpen, () => pairsFor(linker, member, args));
  });
  return union(results);
}

/** The declared type of one argument of a call, with the type parameters that the others decide. */
export function expectedArgument(linker: PythonLinker, callee: Value, { name, args }: Expr): Value {
  const type = callee.kind === "type" ? callee.of : UNKNOWN;
  const members =
    type.kind === "instance" ? constructorOf(linker, type.decl) : callee.kind === "function" ? callee.overloads : [];
  const [member] = definitionsFor(linker, members, args);
  if (!member) return UNKNOWN;
  const declared = linker.inputsOf(member.decl)[parametersFor(member, args)[Number(name)] ?? -1] ?? UNKNOWN;
  const open = [...variablesIn([declared]).keys()].filter((variable) => !member.bindings.has(variable));
  return substitute(declared, infer(linker, member, open, pairsFor(linker, member, args)));
}

/** Calls a special method, such as `__iter__`. */
export function callMethod(
  linker: PythonLinker,
  receiver: Value,
  name: string,
  at: Expr,
  args: readonly Expr[] = [],
): Value {
  return mapOptions(linker.member(receiver, name, at).value, (method) =>
    method.kind === "function" ? invoke(linker, method.overloads, args) : UNKNOWN,
  );
}

function construct(linker: PythonLinker, type: Instance, created: Value, args: readonly Expr[]): Meaning {
  const { decl } = type;
  if (inLibrary(decl) && decl.name === "type")
    return { value: args.length === 1 ? mapOptions(linker.value(args[0]), typeOf) : UNKNOWN, targets: [decl] };
  const constructors = constructorOf(linker, decl);
  const variables = linker.variablesOf(decl);
  const [chosen] = variables.length > 0 && type.args.length === 0 ? definitionsFor(linker, constructors, args) : [];
  let value = created;
  if (chosen) {
    const pairs = [...pairsFor(linker, chosen, args)].map(
      ([declared, actual]) => [substitute(declared, chosen.bindings), actual] as const,
    );
    value = bounded(
      substitute(
        instance(decl, variables),
        infer(
          linker,
          chosen,
          variables.map(({ name }) => name),
          pairs,
        ),
      ),
    );
  }
  const run = constructors.map((found) => found.decl).filter((found) => !inLibrary(found));
  return run.length > 0 ? { value, targets: run, referenced: [decl] } : { value, targets: [decl] };
}

function callOutside(linker: PythonLinker, callee: Foreign, expr: Expr): Value {
  const [first, second] = expr.args;
  switch (typingName(callee)) {
    case "cast":
      return linker.instantiate(linker.value(first));
    case "TypeVar":
      return typeOf({ kind: "variable", name: expr.scope.name, decl: expr.scope });
    case "NewType":
      return linker.value(second);
    default:
      // By convention, a capital names a class.
      return callee.role === "name" && /^\p{Lu}/u.test(callee.name) ? { ...callee, role: "instance" } : UNKNOWN;
  }
}

/** What calling a value runs and gives, whatever name it was reached by. */
function callValue(linker: PythonLinker, callee: Value, expr: Expr): Meaning {
  if (callee.kind === "function")
    return { value: invoke(linker, callee.overloads, expr.args), targets: callee.overloads.map(({ decl }) => decl) };
  if (callee.kind === "foreign") return unnamed(callOutside(linker, callee, expr));
  if (callee.kind === "type") {
    const built = optionsOf(callee.of).map((created) => {
      const type = linker.concrete(created);
      return type.kind === "instance" ? construct(linker, type, created, expr.args) : unnamed(created);
    });
    return mergeMeanings(built);
  }
  if (isNative(callee, "func")) return unnamed(callee.args[0] ?? UNKNOWN);
  const method = linker.member(callee, "__call__", expr).value;
  return method.kind === "function" ? callValue(linker, method, expr) : unnamed(UNKNOWN);
}

const MAX_BRANCHES = 4;

/** Whether a local may hold what a caller passed, which can be any function or subclass. */
const isPassedIn = (local: Expr | null, depth = 0): boolean =>
  local?.op === "either"
    ? depth > MAX_BRANCHES || local.args.some((option) => isPassedIn(option, depth + 1))
    : /^(parameter|isinstance|assigned)$/.test(local?.op ?? "");

export function call(linker: PythonLinker, expr: Expr): Meaning {
  const callee = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  const ran = mergeMeanings(optionsOf(callee.value).map((option) => callValue(linker, option, expr)));
  if (!callee.targets && expr.of?.op === "subscript") return { ...callee, value: ran.value };
  if (!callee.targets)
    return expr.of?.op === "local" && isPassedIn(expr.of.of)
      ? unnamed(ran.value)
      : { value: ran.value, targets: ran.targets?.length ? ran.targets : null };
  // A variable or a field that holds a function is called too; a property is only read.
  const isAccessor = (target: (typeof callee.targets)[number]): boolean =>
    isDecl(target) && target.modifiers.includes("accessor");
  const holders = callee.targets.filter(
    (target) => !isDecl(target) || target.kind === "FIELD" || target.kind === "VARIABLE",
  );
  const named = (ran.referenced ?? []).filter((target) => callee.targets?.includes(target));
  const skipped = callee.targets.filter((target) => isDecl(target) && isCallable(target) && isAccessor(target));
  const targets = [...holders, ...(ran.targets ?? [])];
  return {
    value: ran.value,
    targets: targets.length === 0 && skipped.length > 0 ? null : targets,
    referenced: [...named, ...skipped],
  };
}
