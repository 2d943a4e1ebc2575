import type { Expr } from "../../linker/facts.js";
import { inLibrary } from "../../linker/facts.js";
import {
  argsOf,
  bounded,
  isDecl,
  isNative,
  type Meaning,
  native,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { expectedInput, filled } from "./calls.js";
import { partOf } from "./foreign.js";
import { fieldOf, freeMember, meaningOfMembers, methodOf, payloadOf } from "./members.js";
import { targetOf } from "./names.js";
import { associatedType, plainPath, projection, typePath, valuePath, withTypeArguments } from "./paths.js";
import { resultOf, type Traits } from "./traits.js";
import { bind, headOf, isOwn, isVague, merge } from "./types.js";

type Operation = (t: Traits, expr: Expr) => Meaning;

/** An operation that gives a type and names nothing. It gets the value of its operand. */
const typed =
  (compute: (t: Traits, operand: Value, expr: Expr) => Value): Operation =>
  (t, expr) =>
    unnamed(bounded(compute(t, t.value(expr.of), expr)));

const STANDARD_MACRO = new RegExp(
  `^(${`(debug_)?assert(_eq|_ne)? e?print(ln)? write(ln)? format(_args)? panic unreachable unimplemented todo vec matches
    dbg try cfg concat stringify (option_)?env include(_str|_bytes)? line column file module_path compile_error
    thread_local`.replace(/\s+/g, "|")})$`,
);

const OPERATOR_TRAITS: Readonly<Record<string, string>> = { "+": "Add", "-": "Sub", "*": "Mul", "/": "Div" };

const macroPath: Operation = (t, expr) => {
  const meaning = plainPath(t, expr);
  const isStandard = meaning.targets?.length === 0 && !expr.of && STANDARD_MACRO.test(expr.name);
  return isStandard
    ? { value: UNKNOWN, targets: [{ ecosystem: "builtin", package: "std", names: [expr.name] }] }
    : meaning;
};

function unwrapped(t: Traits, wrapper: Value): Value {
  if (wrapper.kind === "foreign") return wrapper;
  const [inner = UNKNOWN] = argsOf(wrapper);
  if (wrapper.kind !== "instance" || !inLibrary(wrapper.decl)) return UNKNOWN;
  return wrapper.decl.name === "Poll" ? t.standard("Poll", [unwrapped(t, inner)]) : inner;
}

function expansionOf(t: Traits, { name, args: [first] }: Expr): Value {
  if (name === "vec") return t.standard("Vec", [t.value(first)]);
  if (name === "format") return t.standard("String");
  if (name === "write" || name === "writeln") return t.standard("Result", [native("tuple"), UNKNOWN]);
  if (name === "matches" || name === "cfg") return native("bool");
  if (/^(concat|stringify|env|include_str)$/.test(name)) return native("str");
  if (name === "try") return unwrapped(t, t.value(first));
  if (name === "ready") return argsOf(t.value(first))[0] ?? UNKNOWN;
  return name === "dbg" ? t.value(first) : name === "pin" ? t.standard("Pin", [t.value(first)]) : UNKNOWN;
}

function indexed(t: Traits, container: Value, { args }: Expr): Value {
  const key = t.value(args[0]);
  const isRange = ["Range", "RangeInclusive"].some((name) => headOf(key) === headOf(t.standard(name)));
  for (const type of t.dereferenced(container)) {
    if (isNative(type, "slice")) return isRange ? type : (argsOf(type)[0] ?? UNKNOWN);
    if (isNative(type, "str")) return type;
    const output = t.project(type, "Output", t.standard("Index", [key]));
    if (output.kind !== "unknown") return output;
  }
  return partOf(container);
}

function itemOf(t: Traits, iterable: Value): Value {
  for (const type of t.dereferenced(iterable)) {
    const item = t.project(type, "Item", t.standard("IntoIterator"));
    if (item.kind !== "unknown") return item;
  }
  return partOf(iterable);
}

function awaited(t: Traits, future: Value): Value {
  for (const type of t.dereferenced(future)) {
    const output = t.project(type, "Output", t.standard("Future"));
    if (output.kind !== "unknown") return output;
  }
  const converted = t.project(future, "Output", t.standard("IntoFuture"));
  if (converted.kind !== "unknown") return converted;
  if (future.kind === "foreign" && /BoxFuture$/.test(future.name)) return future.args[0] ?? UNKNOWN;
  return future.kind === "foreign" && isVague(future) ? future : partOf(future);
}

/** The type arguments of a struct follow from the values of its fields. */
const literal: Operation = (t, { of, args }) => {
  const shape = of ? t.linker.meaning(of) : UNRESOLVED;
  const { value } = shape;
  const decl =
    value.kind === "function" ? value.overloads[0]?.decl : value.kind === "instance" ? value.decl : undefined;
  if (!decl) return unnamed(value);
  const declared = resultOf(t.linker, decl);
  const solution = new Map(freeMember(decl, value).bindings);
  for (const arg of solution.size > 0 ? args : []) {
    const [field] = decl.members?.get(arg.name) ?? [];
    if (field) bind(t.linker.valueOf(field), t.value(arg), solution);
  }
  return unnamed(t.apply(declared, solution));
};

/** The operations that Rust's extractor adds to those of the linker. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  "type-path": typePath,
  "value-path": valuePath,
  "use-path": plainPath,
  // An attribute that nothing declares belongs to a derive macro.
  "attribute-path": (t, expr) =>
    [plainPath(t, expr)].find(({ targets }) => expr.of || targets?.length) ?? unnamed(UNKNOWN),
  "macro-path": macroPath,
  generic: withTypeArguments,
  "associated-type": associatedType,
  projection: (t, expr) => unnamed(projection(t, expr)),
  // `Self(…)`, or `Self` for a unit struct.
  "self-value"(t, { of }) {
    const type = t.value(of);
    return type.kind === "instance" ? unnamed(meaningOfMembers(t, [freeMember(type.decl, type)]).value) : UNRESOLVED;
  },
  "module-file": (t, { scope }) => ({ value: UNKNOWN, targets: t.linker.index.names.crates.filesOf(scope) }),
  "imported-file"(t, { of }) {
    const found = (of && t.linker.index.names.resolve(of)) ?? [];
    return { value: UNKNOWN, targets: found.map(targetOf) };
  },
  mention: () => UNRESOLVED,
  "macro-mention": (_, { name }) => (STANDARD_MACRO.test(name) ? unnamed(UNKNOWN) : UNRESOLVED),
  expansion(t, expr) {
    const { targets } = expr.of ? t.linker.meaning(expr.of) : UNRESOLVED;
    return { value: targets?.some(isDecl) ? UNKNOWN : expansionOf(t, expr), targets };
  },
  method: (t, { of, name }) => methodOf(t, t.value(of), name),
  field: (t, { of, name }) => fieldOf(t, t.value(of), name),
  payload: (t, { of, name, args: [shape] }) =>
    payloadOf(t, t.value(of), shape ? t.linker.meaning(shape) : UNRESOLVED, name),
  literal,
  expecting: (t, { of }) => (of ? t.linker.meaning(of) : UNRESOLVED),
  input: (t, expr) => unnamed(expectedInput(t, expr)),
  filled: (t, expr) => unnamed(filled(t, expr)),
  parameter: typed((t, wanted, { name }) => argsOf(t.signatureOf(wanted))[Number(name) + 1] ?? UNKNOWN),
  either: typed((t, _, { args }) => args.map(t.value).reduce(merge, UNKNOWN)),
  future: (t, { of }) => unnamed(native("dyn", [t.standard("Future", [native("=Output", [t.linker.value(of)])])])),
  fallible: typed((t, value) => t.standard("Result", [value, UNKNOWN])),
  range: typed((t, _, { name, args }) => t.standard(name, [args.map(t.value).reduce(merge, UNKNOWN)])),
  try: typed(unwrapped),
  await: typed(awaited),
  item: typed(itemOf),
  index: typed(indexed),
  dereferenced: typed((t, value, { name }) => {
    const [, target = value] = t.dereferenced(value);
    const isPointer = value.kind === "instance" && inLibrary(value.decl) && target === argsOf(value)[0];
    return name === "always" || isPointer ? target : value;
  }),
  operator: typed((t, left, { name, args }) => {
    if (isNative(left, "{number}")) return merge(left, t.value(args[0]));
    const trait = OPERATOR_TRAITS[name];
    if (!isOwn(left)) return left.kind === "foreign" ? partOf(left) : left;
    return t.project(left, "Output", trait ? t.standard(trait, [t.value(args[0])]) : UNKNOWN);
  }),
};
