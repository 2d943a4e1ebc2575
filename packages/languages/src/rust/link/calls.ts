import type { Decl, Expr } from "../../linker/facts.js";
import { inLibrary } from "../../linker/facts.js";
import {
  argsOf,
  isNative,
  type Meaning,
  type Member,
  native,
  sameValue,
  UNKNOWN,
  UNRESOLVED,
  type Value,
} from "../../linker/values.js";
import { foreignResult, undeclaredMember } from "./foreign.js";
import { meaningOfMembers, membersOfMatch } from "./members.js";
import { has, targetOf } from "./names.js";
import { resultOf, type Traits } from "./traits.js";
import { bind, headOf, isOwn, isVague, merge, type Solution } from "./types.js";

/** A callee, and what is known of one call of it. */
interface Invocation {
  meaning: Meaning;
  isMethod: boolean;
  args: readonly Value[];
  /** The type that the call's place asks for. */
  expected: Value;
}

interface Solved {
  member: Member;
  solution: Solution;
  /** The declared type of each argument. */
  inputs: readonly Value[];
  fits: boolean;
}

const withoutHints = (callee: Expr): Expr =>
  (callee.op === "expecting" || callee.op === "generic") && callee.of ? withoutHints(callee.of) : callee;

export const isMethodCall = (callee: Expr): boolean => withoutHints(callee).op === "method";

const invocationOf = (t: Traits, callee: Expr, args: readonly Expr[]): Invocation => ({
  meaning: t.linker.meaning(callee),
  isMethod: isMethodCall(callee),
  args: args.map(t.value),
  expected: callee.op === "expecting" ? t.value(callee.args[0]) : UNKNOWN,
});

function passArgument(t: Traits, input: Value, arg: Value, solution: Solution): boolean {
  if (isNative(input, "dyn") && !isNative(arg, "dyn")) {
    return argsOf(input)
      .map((bound) => t.require(UNKNOWN, arg, bound, solution))
      .every((holds) => holds !== false);
  }
  if (isNative(input, "dyn")) for (const bound of argsOf(input)) t.require(UNKNOWN, arg, bound, solution);
  if (isNative(input, "fn")) return t.require(UNKNOWN, arg, input, solution) !== false;
  for (const type of t.dereferenced(arg)) if (bind(input, type, solution)) return true;
  return false;
}

function predicatesOf({ linker }: Traits, { decl }: Member): Value[] {
  const outer = decl.parent && has(decl.parent, "impl") ? linker.basesOf(decl.parent) : [];
  return [...outer, ...linker.basesOf(decl)];
}

function solve(t: Traits, member: Member, { isMethod, args, expected }: Invocation): Solved {
  const { linker } = t;
  const { decl } = member;
  const solution = new Map(member.bindings);
  const declared = linker.inputsOf(decl);
  const owner = !isMethod && has(decl, "self") ? decl.parent : null;
  const self = owner && (has(owner, "impl") ? linker.valueOf(owner) : { kind: "variable", name: "Self", decl: owner });
  const inputs = self ? [self as Value, ...declared] : declared;
  const fitting = args.map((arg, at) => passArgument(t, inputs[at] ?? UNKNOWN, arg, solution));
  bind(resultOf(linker, decl), expected, solution);
  t.solve(predicatesOf(t, member), solution);
  return { member, solution, inputs, fits: fitting.every(Boolean) };
}

/** `Trait::name(x)` runs the implementation for the type that its arguments or its place show. */
function implementing(t: Traits, { member, solution }: Solved): Member[] {
  const [self = UNKNOWN, trait] = [solution.get("Self"), member.decl.parent];
  if (trait?.kind !== "INTERFACE" || !headOf(self) || isNative(self, "dyn")) return [];
  // A `where` clause outranks the implementations.
  if (t.boundsOf(self).some((bound) => headOf(bound) === trait)) return [];
  const args = trait.typeParameters.map((name) => solution.get(name) ?? UNKNOWN);
  return t
    .implsOf(self, trait, { kind: "instance", decl: trait, args })
    .flatMap((match) => membersOfMatch(t, match, member.decl.name, self));
}

const borrows = ({ parameters: [first] }: Decl): boolean => first?.type?.startsWith("&") ?? false;

/** Of `From<T>` and `From<&T>`, the one that the argument's form shows. */
function byOwnership(chosen: Solved[], [arg]: readonly Expr[]): Solved[] {
  const isOwned =
    arg?.op === "expansion" || arg?.op === "literal" || /^(new|clone|to_\w+|collect)$/.test(arg?.name ?? "");
  const fitting = chosen.filter(({ member }) => (borrows(member.decl) ? arg?.name === "&" : isOwned));
  return fitting.length > 0 ? fitting : chosen;
}

/** `Trait::name(x)` for a trait without source, which the type of the first argument or of the result implements. */
function implementingForeign(t: Traits, callee: Expr, { args, expected }: Invocation): Member[] {
  const { op, of, name } = withoutHints(callee);
  const trait = op === "value-path" && of ? headOf(t.value(of)) : undefined;
  if (!trait) return [];
  const [found = []] = [args[0] ?? UNKNOWN, expected]
    .map((type) => (isOwn(type) ? t.implsOf(type, trait).flatMap((match) => membersOfMatch(t, match, name, type)) : []))
    .map((members, at) => members.filter(({ decl }) => has(decl, "self") === (at === 0)))
    .filter(({ length }) => length > 0);
  return found;
}

/** Whether two members are one, under different `cfg` conditions. */
function areVariants({ linker }: Traits, { decl: a }: Member, { decl: b }: Member): boolean {
  const [left, right] = [a, b].map(({ parent }) => (parent && has(parent, "impl") ? parent : undefined));
  if (!left || !right || left === right) return !left === !right;
  const header = (impl: typeof left): Value => native("", [linker.valueOf(impl), ...linker.inputsOf(impl)]);
  if ([a, b, left, right].some((it) => has(it, "unusual"))) return true;
  return sameValue(header(left), header(right)) && borrows(a) === borrows(b);
}

/** A type from elsewhere has implementations of `From<T>` and the like that are not seen, so the argument must tell. */
function mayBeAnother({ linker }: Traits, { decl, receiver }: Member, args: readonly Value[]): boolean {
  const impl = linker.index.implAt(decl.parent);
  const trait = impl && linker.inputsOf(impl.decl)[0];
  if (!trait || !receiver || inLibrary(decl) || isOwn(trait) || isOwn(receiver)) return false;
  return argsOf(trait).length > 0 && !args.some(isOwn);
}

/** The members that a call may reach. Several are variants, or implementations that the arguments do not tell apart. */
function choose(t: Traits, members: readonly Member[], invocation: Invocation): Solved[] {
  const solveAll = (all: readonly Member[]): Solved[] => all.map((member) => solve(t, member, invocation));
  let solved = solveAll(members.filter((member) => !mayBeAnother(t, member, invocation.args)));
  const concrete = solved[0] && !invocation.isMethod ? implementing(t, solved[0]) : [];
  if (concrete.length > 0) solved = solveAll(concrete.filter((member) => !mayBeAnother(t, member, invocation.args)));
  const isGenericTrait = ({ member }: Solved): boolean =>
    !!member.decl.parent &&
    has(member.decl.parent, "impl") &&
    argsOf(t.linker.inputsOf(member.decl.parent)[0]).length > 0;
  if (solved.length < 2 && !solved.some((it) => isGenericTrait(it) && it.member.decl.name.endsWith("from")))
    return solved;
  const fitting = solved.filter(({ fits }) => fits);
  // What fits without a dereference wins.
  const exact = fitting.filter(({ inputs }) =>
    invocation.args.every((arg, at) => isVague(arg) || headOf(arg) === headOf(inputs[at] ?? UNKNOWN)),
  );
  return exact.length > 0 ? exact : fitting.length > 0 || solved.some(isGenericTrait) ? fitting : solved;
}

export function call(t: Traits, expr: Expr): Meaning {
  if (!expr.of) return UNRESOLVED;
  const invocation = invocationOf(t, expr.of, expr.args);
  const own = invocation.meaning.value.kind === "foreign" ? implementingForeign(t, expr.of, invocation) : [];
  const { value: callee, targets } = own.length > 0 ? meaningOfMembers(t, own) : invocation.meaning;
  // A method without a declaration may still be known to give a type.
  if (callee.kind === "type") return { value: callee.of, targets };
  if (callee.kind === "foreign") {
    return { value: foreignResult(callee, invocation.args, invocation.isMethod), targets };
  }
  if (callee.kind !== "function") return { value: argsOf(t.signatureOf(callee))[0] ?? UNKNOWN, targets };
  const [only, other] = callee.overloads;
  // Most calls have nothing to choose and nothing to infer.
  if (only && !other && only.bindings.size === 0 && !t.linker.index.implAt(only.decl.parent)?.trait) {
    return { value: t.normalise(resultOf(t.linker, only.decl)), targets };
  }
  const chosen = byOwnership(choose(t, callee.overloads, invocation), expr.args);
  const [first] = chosen;
  if (!first) {
    const receiver = callee.overloads[0]?.receiver ?? UNKNOWN;
    const value = expr.name === "from" ? receiver : UNKNOWN;
    const owner = expr.name === "from" && !invocation.args.some(isVague) ? t.standard("From") : receiver;
    return { value, targets: undeclaredMember(t.linker, owner, expr.name).targets };
  }
  const results = chosen.map(({ member, solution }) => t.apply(resultOf(t.linker, member.decl), solution));
  const [result = UNKNOWN] = results;
  const isOne = chosen.every(({ member }) => areVariants(t, first.member, member));
  const value = isOne || results.every((it) => headOf(it) === headOf(result)) ? result : UNKNOWN;
  const reached = chosen.map(({ member }) => member.decl);
  if (reached.every(inLibrary)) return { value, targets: targets && [targetOf(first.member.decl)] };
  return { value, targets: targets && (isOne ? [...new Set(reached)] : []) };
}

/** The type that a call wants for the argument after `expr.args`. For a closure, that is its bound. */
export function expectedInput(t: Traits, expr: Expr): Value {
  if (!expr.of) return UNKNOWN;
  const invocation = invocationOf(t, expr.of, expr.args);
  const { value: callee } = invocation.meaning;
  const position = expr.args.length;
  if (callee.kind !== "function") return argsOf(t.signatureOf(callee))[position + 1] ?? UNKNOWN;
  const [first, second] = choose(t, callee.overloads, invocation);
  const input = first?.inputs[position];
  if (!first || !input || (second && !areVariants(t, first.member, second.member))) return UNKNOWN;
  const type = t.apply(input, first.solution);
  if (type.kind !== "unknown") return type;
  const predicates = predicatesOf(t, first.member).map(argsOf);
  const bounds = predicates.flatMap(([subject = UNKNOWN, ...traits]) => (sameValue(subject, input) ? traits : []));
  return bounds.some((bound) => isNative(bound, "fn")) ? t.apply(native("dyn", bounds), first.solution) : UNKNOWN;
}

/** The type of a container once a method such as `push` has been called on it. */
export function filled(t: Traits, { of: method, args }: Expr): Value {
  const before = t.value(method?.of);
  const invocation = method && invocationOf(t, method, args);
  const callee = invocation?.meaning.value;
  const [member] = callee?.kind === "function" ? callee.overloads : [];
  const impl = member?.decl.parent;
  if (!invocation || !impl || !has(impl, "impl")) return before;
  return merge(before, t.apply(t.linker.valueOf(impl), solve(t, member, invocation).solution));
}
