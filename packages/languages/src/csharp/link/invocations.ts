import { type Expr, inLibrary, isCallable, isType } from "../../linker/facts.js";
import {
  argsOf,
  bounded,
  instance,
  isNative,
  type Meaning,
  type Member,
  NO_VALUES,
  substitute,
  type Target,
  UNKNOWN,
  UNRESOLVED,
  type Value,
} from "../../linker/values.js";
import { type Argument, argumentsOf, type Candidate } from "./candidates.js";
import { chooseExtension } from "./extensions.js";
import { isAccessible, meaningOf, membersOf, partTargets, undeclared } from "./members.js";
import { staticMembers, typesAround } from "./names.js";
import type { CSharpLinker } from "./namespaces.js";
import { areTwins, chooseOverload } from "./overloads.js";
import {
  isSameType,
  isStruct,
  isVague,
  lineageOf,
  listedResult,
  outsideResult,
  partNames,
  RELAYED,
  selfOf,
  signatureOf,
  systemName,
} from "./types.js";
import { levelsAround } from "./usings.js";

/** What a call reaches: the candidates that are left, or a meaning with the types of its parameters if those are known. */
type Callee = { candidates: readonly Candidate[] } | (Meaning & { inputs?: readonly Value[] });

function callDelegate(linker: CSharpLinker, { value, targets }: Meaning): Callee {
  const [result = value.kind === "foreign" ? RELAYED : UNKNOWN, ...inputs] =
    value.kind === "native" ? value.args : (signatureOf(linker, value) ?? []);
  const isAsync = value.kind === "native" && value.name.includes("async");
  const given = isAsync ? linker.index.system("Task", [result]) : result;
  return { value: given, targets, inputs: systemName(value) === "Any" ? undefined : inputs };
}

/** Undefined when none of the members can be called with these arguments. */
function callMember(
  linker: CSharpLinker,
  members: readonly Member[],
  callee: Expr,
  args: readonly Argument[],
): Callee | undefined {
  const methods = members.filter(({ decl }) => isCallable(decl) || callee.op === "indexer");
  const candidates = chooseOverload(linker, methods, args, callee.args.map(linker.value));
  if (candidates.length > 0) return { candidates };
  const fields = members.filter((member) => member.decl.kind === "FIELD" && !methods.includes(member));
  const field = meaningOf(linker, fields);
  return field && signatureOf(linker, field.value) ? callDelegate(linker, field) : undefined;
}

/** What is called when nothing fits: a field of a delegate type without source, or something that is not known. */
function callOther(
  linker: CSharpLinker,
  members: readonly Member[],
  inputs: readonly Value[],
  isOpen: boolean,
): Callee {
  const fields = members.filter(({ decl }) => decl.kind === "FIELD");
  const field = meaningOf(linker, fields);
  if (field && (field.value.kind === "foreign" || isVague(field.value))) return callDelegate(linker, field);
  return { value: isOpen ? outsideResult(inputs) : UNKNOWN, targets: [] };
}

const hasOutsideMembers = (linker: CSharpLinker, type: Value): boolean =>
  !!systemName(type) || lineageOf(linker, type).some(({ kind }) => kind === "foreign");

function callFree(linker: CSharpLinker, callee: Expr, args: readonly Argument[]): Callee {
  const { name, scope } = callee;
  const selves = typesAround(scope).map((type) => selfOf(linker, type));
  const isUsable = ({ decl }: Member): boolean => !isType(decl) && isAccessible(linker, decl, scope);
  const groups = [
    ...selves.map((self) => () => membersOf(linker, self, name)),
    ...levelsAround(linker, scope).map((level) => () => staticMembers(linker, level, name)),
  ];
  let unusable: Member[] = [];
  for (const group of groups) {
    const members = group().filter(isUsable);
    const found = members.length > 0 ? callMember(linker, members, callee, args) : undefined;
    if (found) return found;
    if (unusable.length === 0) unusable = members;
    // The innermost type that has a method of the name decides, whether or not the arguments fit.
    if (members.some(({ decl }) => isCallable(decl))) break;
  }
  return callOther(
    linker,
    unusable,
    [RELAYED],
    selves.some((self) => hasOutsideMembers(linker, self)),
  );
}

function callQualified(linker: CSharpLinker, callee: Expr, args: readonly Argument[]): Callee {
  const { name, scope } = callee;
  const qualifier = linker.value(callee.of);
  const receiver = qualifier.kind === "type" ? qualifier.of : qualifier;
  const part = partNames(receiver)?.indexOf(name) ?? -1;
  if (part >= 0) return callDelegate(linker, { value: argsOf(receiver)[part] ?? UNKNOWN, targets: null });
  if (name === "Invoke" && signatureOf(linker, receiver))
    return callDelegate(linker, { value: receiver, targets: null });
  const members = receiver.kind === "unknown" ? [] : membersOf(linker, receiver, name);
  // A property that is named like its type may stand for that type.
  const mayBeType =
    qualifier.kind === "type" || (receiver.kind === "instance" && receiver.decl.name === callee.of?.name);
  const usable = members.filter(
    ({ decl }) => isAccessible(linker, decl, scope) && (mayBeType || !decl.modifiers.includes("static")),
  );
  const found = callMember(linker, usable, callee, args);
  if (found) return found;
  const takesExtensions = qualifier.kind !== "type" && callee.op === "method";
  const candidates = takesExtensions ? chooseExtension(linker, receiver, callee, args) : [];
  if (candidates.length > 0) return { candidates };
  // One that a modifier forbids stays linked, so that a review can say what is wrong.
  const forbidden = usable.length === 0 ? callMember(linker, members, callee, args) : undefined;
  const inputs = [receiver, ...args.map(({ value }) => value), ...callee.args.map(linker.value)];
  const listed = listedResult(linker, receiver, name);
  const other =
    forbidden ??
    (listed ? { value: listed, targets: [] } : callOther(linker, usable, inputs, hasOutsideMembers(linker, receiver)));
  // A method of an object may be an extension from any package, or one that was deleted. That of a type is its own.
  const isStatic = qualifier.kind === "type" || (qualifier.kind === "foreign" && qualifier.role === "name");
  if ("candidates" in other || !isStatic || other.targets?.length !== 0) return other;
  return { ...other, targets: undeclared(linker, qualifier, name).targets };
}

function construct(linker: CSharpLinker, callee: Expr, args: readonly Argument[]): Callee {
  const created = linker.value(callee.of);
  const hasSource = created.kind === "instance" && !inLibrary(created.decl);
  if (callee.name === "implicit" && !hasSource) return { value: created, targets: null };
  if (created.kind === "foreign") return { value: created, targets: created.origin ? [created.origin] : [] };
  if (created.kind !== "instance") return created.kind === "unknown" ? UNRESOLVED : { value: created, targets: null };
  const { decl } = created;
  const targets = partTargets(linker, decl);
  if (decl.kind === "TYPE") return { value: created, targets, inputs: [created] };
  const declared = linker.index
    .membersOf(decl, decl.name)
    .filter(({ kind, modifiers }) => kind === "CONSTRUCTOR" && !modifiers.includes("static"));
  const bindings = linker.bindingsOf(created);
  const accessible = declared.filter((it) => isAccessible(linker, it, callee.scope));
  for (const constructors of [accessible, declared]) {
    const members = constructors.map((it) => ({ decl: it, bindings, receiver: created }));
    const candidates = chooseOverload(linker, members, args, NO_VALUES);
    if (candidates.length > 0) return { candidates };
  }
  const isImplied = !hasSource || (args.length === 0 && (declared.length === 0 || isStruct(created)));
  return { value: created, targets: isImplied ? targets : [] };
}

function calleeOf(linker: CSharpLinker, call: Expr): Callee {
  const { of: callee } = call;
  const args = argumentsOf(linker, call);
  if (callee?.op === "constructor") return construct(linker, callee, args);
  if (callee?.op === "freeMethod") return callFree(linker, callee, args);
  if (callee?.op === "method" || callee?.op === "indexer") return callQualified(linker, callee, args);
  const meaning = callee ? linker.meaning(callee) : UNRESOLVED;
  if (!callee || meaning.value.kind !== "function") return callDelegate(linker, meaning);
  return callMember(linker, meaning.value.overloads, callee, args) ?? UNRESOLVED;
}

/** The one value that all of them agree on. */
const agreed = ([first = UNKNOWN, ...others]: readonly Value[]): Value =>
  others.every((other) => isSameType(first, other, false)) ? first : UNKNOWN;

export const resultOf = (linker: CSharpLinker, candidates: readonly Candidate[]): Value =>
  bounded(agreed(candidates.map(({ decl, bindings }) => substitute(linker.valueOf(decl), bindings))));

export function targetsOf(linker: CSharpLinker, candidates: readonly Candidate[]): Target[] {
  const [first] = candidates;
  if (!first) return [];
  // The overloads of the library all have one key.
  if (candidates.every(({ decl }) => inLibrary(decl))) return [first.decl];
  return candidates.every((other) => areTwins(linker, first, other)) ? candidates.map(({ decl }) => decl) : [];
}

export function call(linker: CSharpLinker, at: Expr): Meaning {
  const callee = calleeOf(linker, at);
  const targets = "candidates" in callee ? targetsOf(linker, callee.candidates) : callee.targets;
  if (at.of?.op !== "constructor") {
    return { value: "candidates" in callee ? resultOf(linker, callee.candidates) : callee.value, targets };
  }
  const value = linker.value(at.of.of);
  const isOwnTarget = (target: Target): boolean => "kind" in target && (isType(target) || target.standIn !== null);
  const isNamed = !/^(new|base|this)$/.test(at.name) && !targets?.some(isOwnTarget);
  return { value, targets, referenced: value.kind === "instance" && isNamed ? partTargets(linker, value.decl) : [] };
}

/** Whether a call passes the receiver of an extension method as an ordinary argument. */
export function passesReceiver(linker: CSharpLinker, at: Expr): boolean {
  const target = linker.meaning(at).targets?.[0];
  if (!target || !("kind" in target) || !target.traits.includes("extension")) return false;
  return at.of?.op === "freeMethod" || linker.value(at.of?.of).kind === "type";
}

/** The type that a call wants for one of its arguments. */
export function expectedArgument(linker: CSharpLinker, { of: trial, name }: Expr): Value {
  const callee: Callee = trial ? calleeOf(linker, trial) : UNRESOLVED;
  if (!("candidates" in callee)) {
    return callee.inputs?.[Number(name)] ?? (callee.value.kind === "unknown" ? UNKNOWN : RELAYED);
  }
  const wanted = callee.candidates.map(
    ({ parameters }) => parameters.at(Number(name) - (trial?.args.length ?? 0)) ?? UNKNOWN,
  );
  const signatures = wanted.map((type) => signatureOf(linker, type));
  const [first] = signatures;
  if (!first || wanted.length === 1 || isNative(linker.value(trial?.args[Number(name)]), "new"))
    return bounded(agreed(wanted));
  // Overloads that differ only in what the lambda gives still say what it takes.
  const parts = first.map((_, index) => agreed(signatures.map((signature) => signature?.[index] ?? UNKNOWN)));
  const func = linker.index.libraryType("Func", parts.length);
  return func ? bounded(instance(func, [...parts.slice(1), ...parts.slice(0, 1)])) : UNKNOWN;
}

/** A name that is passed or assigned. If it names several methods, the delegate that is expected picks one. */
export function group(linker: CSharpLinker, { of, args: [expected] }: Expr): Meaning {
  const meaning = of ? linker.meaning(of) : UNRESOLVED;
  const { value } = meaning;
  if (value.kind !== "function" || value.overloads.length === 1) return meaning;
  const type = linker.value(expected);
  if (isNative(type, "nameof")) return meaning;
  const inputs = signatureOf(linker, type)?.slice(1) ?? [];
  const args = inputs.map((input) => ({ value: input }));
  const fitting = value.overloads.filter(({ decl }) => signatureOf(linker, type) && decl.inputs.length === args.length);
  return { value, targets: targetsOf(linker, chooseOverload(linker, fitting, args, of?.args.map(linker.value) ?? [])) };
}
