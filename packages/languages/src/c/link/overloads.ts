import type { Decl, Expr } from "../../linker/facts.js";
import { type Member, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { type Cost, costOf, ELLIPSIS, IMPOSSIBLE } from "./conversions.js";
import { type CLinker, has } from "./program.js";
import { bare, isConst, sameType } from "./types.js";

export interface Argument {
  value: Value;
  /** Undefined when it is not known whether it is a temporary. */
  isTemporary: boolean | undefined;
}

/** The arguments of a call. Null when a pack or a macro hides how many there are. */
export function argumentsOf(linker: CLinker, args: readonly Expr[]): Argument[] | null {
  if (args.some(({ op }) => op === "spread")) return null;
  return args.map((arg) => ({ value: linker.value(arg), isTemporary: isTemporary(linker, arg) }));
}

function isTemporary(linker: CLinker, arg: Expr): boolean | undefined {
  if (/^(local|name|scoped|field|deref|index)$/.test(arg.op)) return false;
  if (arg.op !== "call") return /^(native|temporary|binary)$/.test(arg.op) ? true : undefined;
  if (arg.name === "move") return true;
  const callee = linker.value(arg.of);
  if (callee.kind !== "function") return callee.kind === "type" ? true : undefined;
  return callee.overloads.some(({ decl }) => has(decl, "reference")) ? undefined : true;
}

export function takes({ parameters }: Decl, count: number): boolean {
  const required = parameters.filter(({ optional, rest }) => !optional && !rest).length;
  return count >= required && (count <= parameters.length || parameters.at(-1)?.rest !== undefined);
}

interface Candidate {
  member: Member;
  inputs: Value[];
  /** One for each argument, and then one for the object. */
  costs: Cost[];
}

function costOfBinding(type: string, input: Value, { value, isTemporary }: Argument, cost: number): number {
  // A conversion makes a temporary.
  const isMade = isTemporary || cost >= 3;
  if (type.endsWith("&&")) return isTemporary === false && !isMade && input.kind !== "variable" ? IMPOSSIBLE : 0;
  if (!type.endsWith("&")) return 0;
  if (isConst(input)) return isConst(value) && !isMade ? 0 : 0.05;
  return isMade || (isConst(value) && input.kind !== "variable") ? IMPOSSIBLE : 0;
}

function candidateOf(linker: CLinker, member: Member, args: readonly Argument[], object: Value): Candidate {
  const { decl, bindings } = member;
  const declared = linker.inputsOf(decl);
  const last = decl.parameters.length - 1;
  const inputs = args.map((_, index) => substitute(declared[Math.min(index, last)] ?? UNKNOWN, bindings));
  const costs = args.map((arg, index): Cost => {
    const { name, type = "" } = decl.parameters[Math.min(index, last)] ?? {};
    const input = inputs[index] ?? UNKNOWN;
    const cost = name === "..." ? ELLIPSIS : costOf(linker, input, arg.value);
    if (cost === undefined) return undefined;
    const binding = costOfBinding(type, input, arg, cost);
    return cost + (binding === IMPOSSIBLE ? binding : binding / 1e4);
  });
  const isStatic = decl.kind !== "METHOD" || decl.modifiers.includes("static");
  const forObject = isStatic || has(decl, "const") === isConst(object) ? 0 : isConst(object) ? ELLIPSIS : 1e-6;
  return { member, inputs, costs: [...costs, forObject] };
}

/** Below zero when `a` is the better conversion, and undefined when that cannot be told. */
function compareAt(a: Candidate, b: Candidate, index: number): number | undefined {
  const [left, right] = [a.costs[index], b.costs[index]];
  if (left !== undefined && right !== undefined) return left - right;
  if (sameType(bare(a.inputs[index]), bare(b.inputs[index]))) {
    const written = ({ member }: Candidate): string | undefined => member.decl.parameters[index]?.type;
    return written(a)?.endsWith("&&") === written(b)?.endsWith("&&") ? 0 : undefined;
  }
  // Nothing beats an exact match, unless it is that of a template.
  const isExact = (cost: Cost): boolean => cost !== undefined && (cost < 0.0005 || (cost >= 0.1 && cost < 1));
  return isExact(left) ? -1 : isExact(right) ? 1 : undefined;
}

function beats(a: Candidate, b: Candidate): boolean {
  const orders = a.costs.map((_, index) => compareAt(a, b, index));
  if (orders.includes(undefined)) return false;
  // Small differences stand for the standard's tie-breakers, which count only where the ranks are equal.
  const [ranks, ties] = [orders.filter((it = 0) => Math.abs(it) >= 0.005), orders.filter((it) => it !== 0)];
  const deciding = ranks.length > 0 ? ranks : ties;
  if (deciding.length > 0) return deciding.every((order = 0) => order < 0);
  const generality = ({ member: { decl } }: Candidate): number =>
    Number(decl.typeParameters.length > 0) + Number(decl.parameters.at(-1)?.rest !== undefined);
  return generality(a) < generality(b);
}

/** The overloads that a call may mean. More than one are left when the choice depends on a type that is not known. */
export function chooseOverloads(
  linker: CLinker,
  overloads: readonly Member[],
  args: readonly Expr[],
  object: Value = UNKNOWN,
): readonly Member[] {
  if (args.some(({ op }) => op === "spread")) return overloads;
  const fitting = overloads.filter(({ decl }) => takes(decl, args.length));
  if (fitting.length < 2) return fitting;
  const given = argumentsOf(linker, args) ?? [];
  const viable = fitting
    .map((member) => candidateOf(linker, member, given, object))
    .filter(({ costs }) => !costs.includes(IMPOSSIBLE));
  const best = viable.find((a) => viable.every((b) => a === b || beats(a, b)));
  return best ? [best.member] : viable.length > 0 ? viable.map(({ member }) => member) : fitting;
}
