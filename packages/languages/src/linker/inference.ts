import type { Linker } from "./linker.js";
import {
  argsOf,
  type Bindings,
  bounded,
  type Member,
  optionsOf,
  substitute,
  UNKNOWN,
  type Value,
  variablesIn,
} from "./values.js";

/** Type arguments being inferred. A parameter that is still open maps to UNKNOWN. */
type Inferred = Map<string, Value>;

const MAX_NESTING = 8;

/** Binds the open type parameters in a declared type to the matching parts of a value. The first match wins. */
function unify<Index>(linker: Linker<Index>, declared: Value, actual: Value, open: Inferred, depth = 0): void {
  if (actual.kind === "unknown" || depth > MAX_NESTING) return;
  const [pattern, value] = linker.rules.align?.(linker, declared, actual) ?? [declared, actual];
  const pairwise = (values: readonly Value[]): void => {
    for (const [index, arg] of argsOf(pattern).entries()) unify(linker, arg, values[index] ?? UNKNOWN, open, depth + 1);
  };
  if (pattern.kind === "variable") {
    if (open.get(pattern.name)?.kind === "unknown") open.set(pattern.name, value);
  } else if (pattern.kind === "union") {
    // A bare parameter matches anything, so it goes last.
    const options = pattern.options.toSorted((a, b) => Number(a.kind === "variable") - Number(b.kind === "variable"));
    for (const option of options) unify(linker, option, value, open, depth + 1);
  } else if (value.kind === "union") {
    for (const option of optionsOf(value)) unify(linker, pattern, option, open, depth + 1);
  } else if (pattern.kind === "type") {
    if (value.kind === "type") unify(linker, pattern.of, value.of, open, depth + 1);
  } else if (pattern.kind === "instance") {
    if (pattern.args.length > 0) pairwise(argsOf(linker.asInstanceOf(value, pattern.decl)));
  } else if (pattern.kind === "native" || pattern.kind === "foreign") {
    if (value.kind === pattern.kind && value.name === pattern.name) pairwise(value.args);
  }
}

/** The bindings of a member, with those type parameters inferred that its receiver leaves open. */
export function infer<Index>(
  linker: Linker<Index>,
  member: Member,
  names: Iterable<string>,
  pairs: Iterable<readonly [declared: Value, actual: Value]>,
): Bindings {
  const open: Inferred = new Map([...names].map((name) => [name, UNKNOWN]));
  if (open.size === 0) return member.bindings;
  for (const [declared, actual] of pairs) unify(linker, declared, actual, open);
  return new Map([...member.bindings, ...open]);
}

/** Pairs arguments with parameters by position; a last parameter that takes the rest has the type of one of them. */
export function* byPosition(inputs: readonly Value[], args: readonly Value[]): Generator<[Value, Value]> {
  for (const [index, arg] of args.entries()) yield [inputs[Math.min(index, inputs.length - 1)] ?? UNKNOWN, arg];
}

/** What a call returns. Arguments are evaluated only when the result depends on them. */
export function resultOf<Index>(
  linker: Linker<Index>,
  member: Member,
  isOpen: (name: string) => boolean,
  pairs: () => Iterable<readonly [Value, Value]>,
): Value {
  const declared = linker.valueOf(member.decl);
  const names = [...variablesIn([declared]).keys()].filter(isOpen);
  return bounded(substitute(declared, names.length > 0 ? infer(linker, member, names, pairs()) : member.bindings));
}
