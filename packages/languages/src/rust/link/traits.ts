import { type Decl, type Expr, membersNamed } from "../../linker/facts.js";
import {
  argsOf,
  bounded,
  instance,
  isNative,
  native,
  sameValue,
  substitute,
  UNKNOWN,
  type Value,
} from "../../linker/values.js";
import { BLANKET, type Impl, type RustLinker } from "./impls.js";
import { has } from "./names.js";
import {
  bind,
  type Head,
  hasUnknown,
  headOf,
  isDerived,
  isEquality,
  isOwn,
  isProjection,
  isVague,
  type Solution,
  unsolved,
} from "./types.js";

/** How deeply bounds are followed through one another. */
const MAX_DEPTH = 5;
const MAX_BOUNDS = 40;
const MARKER = /^foreign (Sized|Send|Sync|Unpin|Copy|Any)$/;
/** Other packages' wrappers of these names dereference to their first type argument. */
const WRAPPER = /^(Data|State|Json|Form|Query|Path|Extension|Lazy|\w*Guard|Ref|RefMut|Res|ResMut)$/;

export interface Match {
  impl: Impl;
  solution: Solution;
  /** False when a bound of the implementation could be neither proven nor refuted. */
  isProven: boolean;
}

/** The arguments of a trait by the names of its parameters, with the type that has it. */
export function traitSolution(trait: Value, self: Value): Solution {
  const names = trait.kind === "instance" ? trait.decl.typeParameters : [];
  const args = argsOf(trait).filter((arg) => !isEquality(arg));
  return new Map([["Self", self], ...names.map((name, at): [string, Value] => [name, args[at] ?? UNKNOWN])]);
}

/** An open associated type is the same whether or not its trait was written. */
const isSameType = (a: Value, b: Value): boolean =>
  a.kind === "native" && isProjection(a)
    ? isNative(b, a.name) && isSameType(a.args[0] ?? UNKNOWN, argsOf(b)[0] ?? UNKNOWN)
    : sameValue(a, b);

/** Answers which traits a type has and what its associated types are, under the bounds that hold in one scope. */
export class Traits {
  readonly linker: RustLinker;
  readonly scope: Decl;
  #depth = 0;

  constructor(linker: RustLinker, scope: Decl) {
    this.linker = linker;
    this.scope = scope;
  }

  readonly value = (expr: Expr | null | undefined): Value => this.normalise(this.linker.value(expr));

  /** A type or a trait of the standard library. */
  standard(name: string, args: readonly Value[] = []): Value {
    const decl = this.linker.index.names.standard(name);
    return decl ? instance(decl, args) : UNKNOWN;
  }

  /** Puts a solution into a declared type. */
  apply(type: Value, solution: ReadonlyMap<string, Value>): Value {
    return this.normalise(bounded(substitute(type, solution)));
  }

  /** Replaces associated types by what they stand for, where that is known. */
  normalise(type: Value): Value {
    if (!("args" in type) || type.args.length === 0) return type;
    const args = type.args.map((arg) => this.normalise(arg));
    const [owner = UNKNOWN, trait = UNKNOWN] = args;
    if (type.kind === "native" && isProjection(type)) return this.project(owner, type.name.slice(2), trait);
    return args.every((arg, at) => arg === type.args[at]) ? type : { ...type, args };
  }

  /** The traits that a type is declared to have, as a parameter, an opaque type or in a `where` clause, with their supertraits. */
  boundsOf(type: Value): Value[] {
    const bounds = isNative(type, "dyn") ? [...argsOf(type)] : [];
    for (let scope: Decl | null = this.scope; scope; scope = scope.parent) {
      if (scope.kind === "INTERFACE" && type.kind === "variable" && type.name === "Self") {
        bounds.push(instance(scope, this.linker.variablesOf(scope)));
      }
      if (scope.bases.length === 0) continue;
      for (const [subject = UNKNOWN, ...traits] of this.linker.basesOf(scope).map(argsOf)) {
        if (!isVague(subject) && isSameType(subject, type)) bounds.push(...traits);
      }
    }
    if (type.kind === "native" && isProjection(type)) {
      const [owner = UNKNOWN, trait = UNKNOWN] = type.args;
      const [declared] = trait.kind === "instance" ? membersNamed(trait.decl, type.name.slice(2)) : [];
      if (declared) bounds.push(...argsOf(substitute(this.linker.valueOf(declared), traitSolution(trait, owner))));
    }
    for (const bound of bounds) {
      if (bound.kind !== "instance" || bounds.length > MAX_BOUNDS) continue;
      for (const [subject, ...traits] of this.linker.basesOf(bound.decl).map(argsOf)) {
        if (subject?.kind !== "variable" || subject.name !== "Self") continue;
        const inherited = traits.map((trait) => substitute(trait, traitSolution(bound, type)));
        bounds.push(...inherited.filter((trait) => !bounds.some((known) => sameValue(known, trait))));
      }
    }
    return bounds;
  }

  /** Undefined when the implementation is certain not to apply. */
  match(impl: Impl, type: Value, trait: Value = UNKNOWN): Match | undefined {
    const { linker } = this;
    const solution = unsolved(impl.decl.typeParameters);
    if (!bind(linker.valueOf(impl.decl), type, solution)) return undefined;
    const given = argsOf(trait).filter((arg) => !isEquality(arg));
    const written = given.length > 0 ? argsOf(linker.inputsOf(impl.decl)[0]) : [];
    if (!written.every((arg, at) => bind(arg, given[at] ?? UNKNOWN, solution))) return undefined;
    const holds = this.#deeper<boolean | undefined>(undefined, () => this.solve(linker.basesOf(impl.decl), solution));
    return holds === false && impl.trait ? undefined : { impl, solution, isProven: holds === true };
  }

  /** Adds to a solution what predicates say. Gives whether they hold, or undefined when that is not known. */
  solve(predicates: readonly Value[], solution: Solution): boolean | undefined {
    let all: boolean | undefined = true;
    for (const [subject = UNKNOWN, ...traits] of predicates.map(argsOf)) {
      for (const trait of traits) {
        const holds = this.require(subject, this.apply(subject, solution), trait, solution);
        if (holds !== true && all !== false) all = holds;
      }
    }
    return all;
  }

  /** Solves one bound, such as `I: IntoIterator<Item = T>`, given the type that `subject` stands for. */
  require(subject: Value, type: Value, trait: Value, solution: Solution): boolean | undefined {
    const head = headOf(trait);
    if (typeof head === "string" && MARKER.test(head)) return true;
    if (isVague(type) || !head) return undefined;
    if (head === "fn") {
      const signature = this.signatureOf(type, argsOf(this.apply(trait, solution)).slice(1));
      if (signature) bind(trait, signature, solution);
      return signature !== undefined;
    }
    const args = argsOf(trait);
    const bare = "args" in trait ? { ...trait, args: args.filter((arg) => !isEquality(arg)) } : trait;
    const wanted = this.apply(bare, solution);
    for (const arg of args) {
      if (arg.kind !== "native" || !isEquality(arg)) continue;
      bind(arg.args[0] ?? UNKNOWN, this.project(type, arg.name.slice(1), wanted), solution);
    }
    const declared = this.boundsOf(type).find((bound) => headOf(bound) === head);
    if (declared) bind(bare, declared, solution);
    if (declared || isDerived(type, typeof head === "string" ? head.replace("foreign ", "") : head.name)) return true;
    const matches = this.implsOf(type, head, wanted);
    const [only] = matches;
    if (only && matches.length === 1) {
      const { decl } = only.impl;
      if (hasUnknown(type)) bind(subject, this.apply(this.linker.valueOf(decl), only.solution), solution);
      if (hasUnknown(wanted)) bind(bare, this.apply(this.linker.inputsOf(decl)[0] ?? UNKNOWN, only.solution), solution);
    }
    if (only) return matches.some(({ isProven }) => isProven) || undefined;
    // The table lists only some of the library's implementations, and a derive macro may write any.
    const isClosed = isOwn(trait)
      ? !this.linker.index.isOpen(head)
      : trait.kind === "instance" && (isOwn(type) || type.kind === "variable");
    return isClosed ? false : undefined;
  }

  /** The implementations of a trait for a type. One for all types counts only if there is no other. */
  implsOf(type: Value, trait: Head, wanted?: Value): Match[] {
    const among = (head: Head | undefined): Match[] =>
      this.linker.index.of(head).flatMap((impl) => (impl.trait === trait && this.match(impl, type, wanted)) || []);
    const direct = among(headOf(type));
    return direct.length > 0 ? direct : among(BLANKET);
  }

  /** The associated type `name` of a type. It stays open when only the trait that declares it is known. */
  project(type: Value, name: string, trait: Value = UNKNOWN): Value {
    if (isVague(type)) return UNKNOWN;
    return this.#deeper(UNKNOWN, () => {
      const bounds = this.boundsOf(type);
      const stated = bounds.flatMap(argsOf).find((arg) => isNative(arg, `=${name}`));
      if (stated) return this.normalise(argsOf(stated)[0] ?? UNKNOWN);
      const declaring = bounds.find((it) => it.kind === "instance" && membersNamed(it.decl, name).length > 0);
      if (declaring && type.kind !== "instance") return native(`::${name}`, [type, declaring]);
      const { index } = this.linker;
      const declares = trait.kind !== "instance" || membersNamed(trait.decl, name).length > 0;
      const head = declares ? headOf(trait) : undefined;
      for (const impl of [...index.providing(headOf(type), name), ...index.providing(BLANKET, name)]) {
        const [decl] = impl.members.get(name) ?? [];
        const found = decl && (!head || impl.trait === head) && this.match(impl, type, head ? trait : UNKNOWN);
        if (found && (found.isProven || !this.#isBlanket(impl))) {
          return this.apply(this.linker.valueOf(decl), found.solution);
        }
      }
      return type.kind === "variable" || isProjection(type) ? native(`::${name}`, [type, trait]) : UNKNOWN;
    });
  }

  /** A type, and then each that it dereferences to. */
  *dereferenced(start: Value): Generator<Value> {
    let type: Value | undefined = start;
    for (let steps = 0; type && steps < 2 * MAX_DEPTH; steps++) {
      yield type;
      type = this.#target(type);
    }
  }

  /** The `fn` type of what can be called. `given` are the arguments that it will get. */
  signatureOf(callee: Value, given: readonly Value[] = []): Value | undefined {
    const [member] = callee.kind === "function" ? callee.overloads : [];
    if (member) {
      const solution = new Map(member.bindings);
      const inputs = this.linker.inputsOf(member.decl);
      const all = has(member.decl, "self") ? [member.receiver ?? UNKNOWN, ...inputs] : inputs;
      for (const [at, input] of all.entries()) bind(input, given[at] ?? UNKNOWN, solution);
      return this.apply(native("fn", [resultOf(this.linker, member.decl), ...all]), solution);
    }
    for (const type of this.dereferenced(callee)) {
      const found = [type, ...this.boundsOf(type)].find((it) => isNative(it, "fn"));
      if (found) return this.normalise(found);
    }
    return undefined;
  }

  #target(type: Value): Value | undefined {
    if (type.kind === "foreign") return type.role === "instance" && WRAPPER.test(type.name) ? type.args[0] : undefined;
    if (type.kind === "instance" && isDerived(type, "Deref")) {
      const [only] = this.linker.inputsOf(type.decl);
      return only && this.apply(only, this.linker.bindingsOf(type));
    }
    const deref = this.standard("Deref");
    const head = headOf(deref);
    const hasIt =
      this.linker.index.providing(headOf(type), "Target").some(({ trait }) => trait === head) ||
      this.boundsOf(type).some((bound) => headOf(bound) === head);
    return hasIt ? this.project(type, "Target", deref) : undefined;
  }

  #isBlanket({ decl }: Impl): boolean {
    return decl.value?.op === "variable";
  }

  #deeper<V>(dry: V, work: () => V): V {
    if (this.#depth >= MAX_DEPTH) return dry;
    this.#depth++;
    const result = work();
    this.#depth--;
    return result;
  }
}

/** What calling a function, a tuple struct or a variant gives. */
export function resultOf(linker: RustLinker, decl: Decl): Value {
  const type = has(decl, "variant") ? decl.parent : decl.kind === "CLASS" ? decl : null;
  return type ? instance(type, linker.variablesOf(type)) : linker.valueOf(decl);
}
