import { type Decl, type Expr, isCallable, isType, membersNamed, type Unit, unitOf } from "./facts.js";
import { Fuel, type Memo } from "./fuel.js";
import type { Program, Rules } from "./rules.js";
import {
  type Bindings,
  bounded,
  foreignMember,
  free,
  type Instance,
  instance,
  isNative,
  type Meaning,
  type Member,
  mapOptions,
  mergeMeanings,
  NO_BINDINGS,
  NO_VALUES,
  native,
  type Outside,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  union,
  unnamed,
  type Value,
  type Variable,
} from "./values.js";

/** Fuel for a step to a supertype, a bound or a re-export, and for one into another declaration's value. */
const SHORT_STEP = 2;
const LONG_STEP = 5;

/**
 * Evaluates one language's expressions against a program. It reads nothing else, and computes only what it is asked for.
 * What is written in another language of the family goes to that language's linker.
 */
export class Linker<Index> {
  readonly rules: Rules<Index>;
  readonly program: Program;
  readonly index: Index;
  readonly fuel: Fuel;
  readonly #family: Map<string, Linker<unknown>>;
  readonly #meanings: Memo<Expr, Meaning> = new Map();
  readonly #values: Memo<Decl, Value> = new Map();
  readonly #inputs: Memo<Decl, readonly Value[]> = new Map();
  readonly #bases: Memo<Decl, readonly Value[]> = new Map();
  readonly #lineages: Memo<Decl, readonly Value[]> = new Map();

  constructor(program: Program, language: string, relative?: Linker<unknown>) {
    this.rules = program.rules.get(language) as Rules<Index>;
    this.program = program;
    this.index = this.rules.createIndex(program);
    this.fuel = relative?.fuel ?? new Fuel();
    this.#family = relative ? relative.#family : new Map();
    this.#family.set(language, this);
  }

  /** The linker of a file's language. */
  for({ head: { language } }: Unit): Linker<unknown> {
    return this.#family.get(language) ?? new Linker(this.program, language, this);
  }

  #home(decl: Decl): Linker<unknown> {
    return this.program.rules.size > 1 ? this.for(unitOf(decl)) : this;
  }

  /** Forgets what is seldom needed again after one file. */
  startFile(): void {
    for (const linker of this.#family.values()) linker.#meanings.clear();
    this.fuel.refill();
  }

  meaning(expr: Expr): Meaning {
    const home = this.#home(expr.scope);
    return this.fuel.remember(home.#meanings, expr, home.#evaluate);
  }

  readonly value = (expr: Expr | null | undefined): Value => (expr ? this.meaning(expr).value : UNKNOWN);

  /** Runs a step that could lead back to where it started. */
  step<V>(dry: V, compute: () => V): V {
    return this.fuel.burn(SHORT_STEP, dry, compute);
  }

  /** What a variable holds or a function returns. */
  valueOf(decl: Decl): Value {
    return this.fuel.remember(this.#values, decl, this.#computeValue);
  }

  inputsOf(decl: Decl): readonly Value[] {
    return this.fuel.remember(this.#inputs, decl, this.#computeInputs);
  }

  basesOf(decl: Decl): readonly Value[] {
    return this.fuel.remember(this.#bases, decl, this.#computeBases);
  }

  /** A type and its supertypes in lookup order, in terms of its own type parameters. */
  lineage(decl: Decl): readonly Value[] {
    const home = this.#home(decl);
    return this.fuel.remember(home.#lineages, decl, home.#computeLineage);
  }

  variablesOf(decl: Decl): readonly Variable[] {
    const home = this.#home(decl);
    return (
      home.rules.variablesOf?.(home, decl) ?? decl.typeParameters.map((name) => ({ kind: "variable", name, decl }))
    );
  }

  /** What a value of a type parameter is known to be. */
  boundOf(variable: Variable): Value {
    return this.step(UNKNOWN, () => {
      const { decl, name } = variable;
      const home = this.#home(decl);
      const bound = home.rules.boundOf?.(home, variable) ?? this.value(decl.bounds[decl.typeParameters.indexOf(name)]);
      return this.concrete(bound);
    });
  }

  concrete(value: Value): Value {
    return value.kind === "variable" ? this.boundOf(value) : value;
  }

  /** An argument that is left out, or is the wildcard `?`, has the bound of its parameter. */
  bindingsOf({ decl, args }: Instance): Bindings {
    const variables = this.variablesOf(decl);
    if (variables.length === 0) return NO_BINDINGS;
    return new Map(
      variables.map((variable, index) => {
        const arg = args[index];
        return [variable.name, arg && !isNative(arg, "?") ? arg : this.#erased(variable)];
      }),
    );
  }

  ancestors(value: Instance): readonly Value[] {
    const bindings = this.bindingsOf(value);
    const lineage = this.lineage(value.decl);
    return bindings.size === 0 ? lineage : lineage.map((ancestor) => substitute(ancestor, bindings));
  }

  /** A value seen as one of its supertypes. */
  asInstanceOf(value: Value, type: Decl | undefined): Instance | undefined {
    const seen = this.concrete(value);
    if (seen.kind !== "instance" || !type) return undefined;
    if (seen.decl === type) return seen;
    const found = this.lineage(seen.decl).find((ancestor) => ancestor.kind === "instance" && ancestor.decl === type);
    return found && (substitute(found, this.bindingsOf(seen)) as Instance);
  }

  /** For each type in a value's lineage that declares a name, those declarations. */
  *declarations(value: Instance, name: string, receiver: Value = value): Generator<Member[]> {
    for (const ancestor of this.lineage(value.decl)) {
      if (ancestor.kind !== "instance") continue;
      const home = this.#home(ancestor.decl);
      const decls = home.rules.membersOf?.(home, ancestor.decl, name) ?? membersNamed(ancestor.decl, name);
      if (decls.length === 0) continue;
      const bindings = this.bindingsOf(substitute(ancestor, this.bindingsOf(value)) as Instance);
      yield decls.map((decl) => ({ decl, bindings, receiver }));
    }
  }

  member(receiver: Value, name: string, at: Expr, self = receiver): Meaning {
    switch (receiver.kind) {
      case "unknown":
        return UNRESOLVED;
      case "union":
        return mergeMeanings(receiver.options.map((option) => this.member(option, name, at)));
      case "variable":
        return this.member(this.boundOf(receiver), name, at, self);
      case "module":
        return this.rules.moduleMember(this, receiver, name, at);
      default:
        return this.rules.member(this, receiver, name, at, self);
    }
  }

  /**
   * A member that no declaration provides. The library's table lists only some members of its types, so theirs is
   * external. On any other type it is unresolved, even if a library supertype may have it: it may as well be deleted.
   */
  undeclaredMember(receiver: Value, name: string): Meaning {
    if (receiver.kind === "foreign") return foreignMember(receiver.origin, name);
    const inLibrary = receiver.kind === "instance" && unitOf(receiver.decl).place === "library";
    return inLibrary ? foreignMember(this.originOf(receiver.decl), name) : UNRESOLVED;
  }

  /** The name that a declaration in the library's table stands for. */
  originOf(decl: Decl): Outside {
    if (!decl.parent) return this.#home(decl).rules.libraryOrigin(unitOf(decl));
    const outer = this.originOf(decl.parent);
    return { ...outer, names: [...outer.names, ...(decl.receiver ? [decl.receiver] : []), decl.name] };
  }

  /** What a name means that reaches these declarations. */
  meaningOf(members: readonly Member[]): Meaning {
    const values: Value[] = [];
    const overloads: Member[] = [];
    for (const member of members) {
      const { decl } = member;
      const home = this.#home(decl);
      const special = home.rules.read?.(home, member);
      if (special) values.push(special);
      else if (isCallable(decl)) overloads.push(member);
      else if (isType(decl)) values.push(typeOf(instance(decl)));
      else values.push(substitute(this.valueOf(decl), member.bindings));
    }
    if (overloads.length > 0) values.push({ kind: "function", overloads });
    return { value: union(values), targets: members.map(({ decl }) => decl) };
  }

  /** A value of a type. */
  instantiate(type: Value, args = NO_VALUES): Value {
    return mapOptions(type, (option) => {
      const special = this.rules.instantiate?.(this, option, args);
      if (special) return special;
      if (option.kind === "foreign" && option.role === "name") {
        return { ...option, role: "instance", args: args.length > 0 ? args : option.args };
      }
      if (option.kind !== "type") return UNKNOWN;
      return args.length > 0 && option.of.kind === "instance" ? instance(option.of.decl, args) : option.of;
    });
  }

  #erased(variable: Variable): Value {
    const bound = this.boundOf(variable);
    return bound.kind === "instance" ? instance(bound.decl) : UNKNOWN;
  }

  readonly #computeValue = (decl: Decl): Value =>
    this.fuel.burn(LONG_STEP, UNKNOWN, () => bounded(this.value(decl.value)));

  readonly #computeInputs = (decl: Decl): readonly Value[] => this.step(NO_VALUES, () => decl.inputs.map(this.value));

  readonly #computeBases = (decl: Decl): readonly Value[] => this.step(NO_VALUES, () => decl.bases.map(this.value));

  readonly #computeLineage = (decl: Decl): readonly Value[] => {
    const lineages = this.basesOf(decl).map((base) =>
      base.kind === "instance" ? this.step(NO_VALUES, () => this.ancestors(base).map(bounded)) : [base],
    );
    const seen = new Set([decl]);
    const inherited = this.rules
      .linearise(this, decl, lineages)
      .filter((ancestor) => ancestor.kind !== "instance" || (!seen.has(ancestor.decl) && seen.add(ancestor.decl)));
    // Supertypes without a declaration all say the same, that members may be missing, and a cycle would repeat them.
    const opaque = inherited.filter(({ kind }) => kind !== "instance").slice(0, 8);
    return [
      instance(decl, this.variablesOf(decl)),
      ...inherited.filter(
        (ancestor, index) =>
          ancestor.kind === "instance" || (opaque.includes(ancestor) && inherited.indexOf(ancestor) === index),
      ),
    ];
  };

  readonly #evaluate = (expr: Expr): Meaning => {
    switch (expr.op) {
      case "unknown":
        return unnamed(UNKNOWN);
      case "name":
        return this.rules.lookup(this, expr);
      case "member":
        return this.member(this.value(expr.of), expr.name, expr);
      case "declared":
        return this.meaningOf([free(expr.scope)]);
      case "alias":
        return expr.of ? this.meaning(expr.of) : UNRESOLVED;
      case "local":
      case "named":
      case "spread":
        return unnamed(this.value(expr.of));
      case "instance":
        return unnamed(this.instantiate(this.value(expr.of), expr.args.map(this.value)));
      case "type":
        return unnamed(typeOf(this.value(expr.of)));
      case "native":
        return unnamed(bounded(native(expr.name, expr.args.map(this.value))));
      case "variable":
        return unnamed({ kind: "variable", name: expr.name, decl: expr.scope });
      case "union":
        return unnamed(union(expr.args.map(this.value)));
      case "call":
        return this.rules.call(this, expr);
      default:
        return this.rules.evaluate(this, expr);
    }
  };
}
