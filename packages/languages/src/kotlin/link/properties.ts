import { unique } from "@codereach/model";
import { accessorNames } from "../../java/profile/accessors.js";
import { type Expr, inLibrary, isCallable, isType } from "../../linker/facts.js";
import { free, type Meaning, type Member, substitute, UNKNOWN, unnamed, type Value } from "../../linker/values.js";
import { functionTypeOf, lambdaOf } from "./conversions.js";
import { agreed, outside, resultOf } from "./invocations.js";
import { choose, type Trial } from "./overloads.js";
import { isKotlin, javaOf, type KotlinLinker } from "./packages.js";
import { type Level, levelsOf, membersOf, receiversIn } from "./scopes.js";
import { ofDeclaration, type Signature, signaturesOf } from "./signatures.js";
import { packageMember } from "./types.js";

/** Java's `getName()` or `isOpen()`, which Kotlin reads as a property. */
function javaAccessors(linker: KotlinLinker, receiver: Value, name: string, role: "getter" | "setter"): Member[] {
  // `getURL()` is the property `url`.
  const names = unique([name, name.replace(/^\p{Ll}+/u, (word) => word.toUpperCase())]).map(
    (it) => accessorNames(it)[role],
  );
  return names
    .flatMap((it) => membersOf(linker, receiver, it))
    .filter(
      ({ decl }) =>
        decl.kind === "METHOD" &&
        !isKotlin(decl) &&
        !decl.modifiers.includes("static") &&
        decl.inputs.length === Number(role === "setter"),
    );
}

/** The levels of a name that is read, with Java's getters after the members of the same receiver. */
function* withGetters(linker: KotlinLinker, at: Expr): Generator<Level> {
  for (const level of levelsOf(linker, at)) {
    const members = level.members.filter(({ decl }) => !isCallable(decl));
    yield { ...level, members };
    if (level.owner) yield { members: javaAccessors(linker, level.owner, at.name, "getter").slice(0, 1) };
  }
}

function propertyTrials(linker: KotlinLinker, at: Expr): Trial[] {
  const signaturesIn = ({ members, extended }: Level): Signature[] => {
    // The nearest member hides those that it overrides.
    const visible = extended || members[0]?.receiver === null ? members : members.slice(0, 1);
    return visible.map((member) => {
      const signature = { ...ofDeclaration(linker, member), parameters: [], inputs: [] };
      return isType(member.decl)
        ? { ...signature, variables: [], result: () => linker.meaningOf([free(member.decl)]).value }
        : signature;
    });
  };
  return choose(linker, withGetters(linker, at), signaturesIn, [], at);
}

/** A name that is read or written, with or without a receiver. */
export function property(linker: KotlinLinker, at: Expr): Meaning {
  const receiver = at.of && linker.value(at.of);
  const trials = propertyTrials(linker, at);
  const [first] = trials;
  const decl = first?.signature.decl;
  if (!first || !decl) {
    if (receiver?.kind === "module") return packageMember(linker, receiver, at.name, at);
    const isPackage =
      !receiver && at.args.length === 1 && (at.name === "kotlin" || javaOf(linker).index.isPackage(at.name));
    return isPackage && !at.use?.form ? unnamed(linker.index.module(linker, at.name)) : outside(linker, at);
  }
  const value = agreed(trials.map((trial) => resultOf(linker, trial, at)));
  if (inLibrary(decl) && first.extended?.kind === "unknown") return { value: UNKNOWN, targets: [] };
  if (decl.kind === "METHOD" && at.use?.form === "write") {
    const owners = receiver ? [receiver] : receiversIn(linker, at.args[0]);
    const [setter] = owners.flatMap((owner) => javaAccessors(linker, owner, at.name, "setter"));
    return { value, targets: setter ? [setter.decl] : inLibrary(decl) ? null : [] };
  }
  return { value, targets: trials.length === 1 || inLibrary(decl) ? [decl] : [] };
}

/** A callable reference: its target, and its value as a lambda. */
export function reference(linker: KotlinLinker, at: Expr): Meaning {
  const callee = at.of as Expr;
  const qualifier = linker.value(callee.of);
  const inputs = functionTypeOf(linker, linker.value(at.args[0]))?.args.slice(1);
  const signaturesIn = ({ members }: Level): Signature[] =>
    members.flatMap((member) =>
      isCallable(member.decl) || isType(member.decl)
        ? signaturesOf(linker, member)
        : { ...ofDeclaration(linker, member), parameters: [] },
    );
  const attempt = (receiver: Value | undefined, given: readonly Value[] | undefined): Trial[] => {
    const levels = [...levelsOf(linker, callee, receiver)];
    // Where no type is expected, any number of arguments will do.
    const counts = new Set(levels.flatMap(signaturesIn).map(({ parameters }) => parameters.length));
    const lists = given ? [given] : [...counts].map((count) => new Array<Value>(count).fill(UNKNOWN));
    return lists.flatMap((list) =>
      choose(
        linker,
        levels,
        signaturesIn,
        list.map((value) => ({ value, op: "", name: "" })),
        callee,
      ),
    );
  };
  const self = qualifier.kind === "type" || qualifier.kind === "foreign" ? linker.instantiate(qualifier) : undefined;
  const unbound = self ? attempt(self, inputs?.slice(1)) : [];
  const trials = unbound.length > 0 ? unbound : attempt(undefined, inputs);
  const [first] = trials;
  const { decl, named } = first?.signature ?? {};
  if (!first || !decl) return { value: lambdaOf("any", UNKNOWN), targets: outside(linker, callee).targets };
  const open = new Map(first.signature.variables.map((name) => [name, UNKNOWN]));
  const result = substitute(first.signature.result(), new Map([...first.signature.bindings, ...open]));
  const isOne = trials.length === 1 || inLibrary(decl);
  const isNamed = isOne && named && named !== (decl.standIn ?? decl);
  return {
    value: lambdaOf("any", isOne ? result : UNKNOWN),
    targets: isOne ? [decl] : [],
    referenced: isNamed ? [named] : [],
  };
}
