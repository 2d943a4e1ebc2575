import { type Decl, type Expr, inLibrary, unitOf } from "../linker/facts.js";
import {
  argsOf,
  bounded,
  instance,
  isNative,
  mapOptions,
  native,
  optionsOf,
  sameOrigin,
  substitute,
  typeOf,
  UNKNOWN,
  union,
  type Value,
  variablesIn,
} from "../linker/values.js";
import { callMethod } from "./calls.js";
import type { PythonLinker } from "./modules.js";
import { builtin, builtinClass } from "./names.js";

/** The name of a special form such as `Optional`, or empty. */
export function typingName(value: Value): string {
  const origin = value.kind === "foreign" && value.role === "name" ? value.origin : null;
  return origin && /^(typing|typing-extensions|collections|dataclasses)$/.test(origin.package)
    ? (origin.names.at(-1) ?? "")
    : "";
}

/** A value of a special form that is written without arguments. */
export function instantiate(type: Value): Value | undefined {
  const name = typingName(type);
  if (name === "Protocol") return native("Generic");
  if (name === "Callable") return native("func");
  return /^(Any|Final|ClassVar|NoReturn|Never|Self|TypeAlias|AnyStr|Type)$/.test(name) ? UNKNOWN : undefined;
}

function specialForm(linker: PythonLinker, name: string, written: readonly Value[]): Value | undefined {
  const args = written.map((arg) => linker.instantiate(arg));
  const [first = UNKNOWN] = args;
  if (name === "Optional" || name === "Union") return union(args);
  if (/^(Annotated|ClassVar|Final|Required|NotRequired|ReadOnly|InitVar)$/.test(name)) return first;
  if (name === "Type") return mapOptions(first, typeOf);
  if (name === "Callable")
    return native("func", [...args.slice(-1), ...argsOf(written[0]).map((input) => linker.instantiate(input))]);
  if (name === "Generic" || name === "Protocol") return native("Generic", args);
  return name === "Literal" ? UNKNOWN : undefined;
}

function applyArguments(linker: PythonLinker, type: Value, written: readonly Value[]): Value {
  const args = written.map((arg) => linker.instantiate(arg));
  if (type.kind === "instance" && type.args.length === 0) {
    if (type.decl === builtinClass(linker, "type")) return mapOptions(args[0] ?? UNKNOWN, typeOf);
    if (type.decl !== builtinClass(linker, "tuple")) return instance(type.decl, args);
    return isNative(written[1], "...") ? instance(type.decl, args.slice(0, 1)) : native("tuple", args);
  }
  // A generic alias.
  return substitute(
    type,
    new Map([...variablesIn([type]).keys()].map((name, index) => [name, args[index] ?? UNKNOWN])),
  );
}

export function subscript(linker: PythonLinker, base: Value, expr: Expr): Value {
  const written = (): Value[] => expr.args.map(linker.value);
  if (base.kind === "type")
    return typeOf(
      base.of.kind === "instance" && base.of.decl.kind === "ENUM"
        ? base.of
        : bounded(applyArguments(linker, base.of, written())),
    );
  if (base.kind === "foreign" && base.role === "name") {
    const args = written().map((arg) => linker.instantiate(arg));
    const special = specialForm(linker, typingName(base), written());
    return special ? typeOf(special) : /^\p{Lu}/u.test(base.name) ? { ...base, args } : UNKNOWN;
  }
  if (expr.name === ":" && (base.kind === "native" || (base.kind === "instance" && inLibrary(base.decl)))) return base;
  const item = /^-?\d+$/.test(expr.name) ? itemsOf(linker, base).at(Number(expr.name)) : undefined;
  if (item) return item;
  return callMethod(linker, base, "__getitem__", expr, expr.args);
}

/** The field of a TypedDict that a literal key names; for any other container, the item as it was read. */
export function keyedItem(linker: PythonLinker, container: Value, at: Expr): Value {
  const isTyped = optionsOf(container).every((option) =>
    linker.asInstanceOf(option, builtinClass(linker, "TypedDict")),
  );
  return isTyped ? linker.member(container, at.name, at).value : linker.value(at.of);
}

export function operator(linker: PythonLinker, left: Value, expr: Expr): Value {
  const right = linker.value(expr.args[0]);
  const isType = (value: Value): boolean =>
    value.kind === "type" || (value.kind === "foreign" && value.role === "name");
  if (expr.name === "__or__" && (isType(left) || isType(right)))
    return typeOf(union([left, right].map((side) => linker.instantiate(side))));
  if (left.kind !== "instance" || !inLibrary(left.decl))
    return expr.name ? callMethod(linker, left, expr.name, expr, expr.args) : UNKNOWN;
  if (right.kind === "instance" && right.decl === left.decl)
    return instance(
      left.decl,
      left.args.map((arg, index) => union([arg, right.args[index] ?? UNKNOWN])),
    );
  return left.args.length > 0 || left.decl.name === "str" ? left : UNKNOWN;
}

export function awaited(linker: PythonLinker, value: Value, at: Expr): Value {
  const partOf = (whole: Value, type: string, index: number): Value | undefined =>
    argsOf(linker.asInstanceOf(whole, builtinClass(linker, type)))[index];
  return mapOptions(
    value,
    (option) =>
      partOf(option, "Awaitable", 0) ?? partOf(callMethod(linker, option, "__await__", at), "Generator", 2) ?? UNKNOWN,
  );
}

export function iterated(linker: PythonLinker, iterable: Value, at: Expr, isAsync = false): Value {
  return mapOptions(iterable, (option) => {
    if (option.kind === "type")
      return option.of.kind === "instance" && option.of.decl.kind === "ENUM" ? option.of : UNKNOWN;
    if (isAsync)
      return awaited(linker, callMethod(linker, callMethod(linker, option, "__aiter__", at), "__anext__", at), at);
    if (linker.member(option, "__iter__", at).targets?.length === 0)
      return callMethod(linker, option, "__getitem__", at);
    return callMethod(linker, callMethod(linker, option, "__iter__", at), "__next__", at);
  });
}

/** The items of a fixed or a named tuple; none for any other value. */
function itemsOf(linker: PythonLinker, value: Value): readonly Value[] {
  if (isNative(value, "tuple")) return value.args;
  const seen = linker.concrete(value);
  return seen.kind === "instance"
    ? linker.inputsOf(seen.decl).map((item) => substitute(item, linker.bindingsOf(seen)))
    : [];
}

/** One of the values that an assignment unpacks; without a position, any of them. */
export function unpacked(linker: PythonLinker, value: Value, at: Expr): Value {
  return mapOptions(
    value,
    (option) => (at.name && itemsOf(linker, option).at(Number(at.name))) || iterated(linker, option, at),
  );
}

function isInstanceOf(linker: PythonLinker, value: Value, type: Value): boolean {
  if (type.kind === "foreign") return value.kind === "foreign" && sameOrigin(value, type);
  const seen = isNative(value, "tuple") ? builtin(linker, "tuple") : value;
  return type.kind === "instance" && linker.asInstanceOf(seen, type.decl) !== undefined;
}

/** A value after `isinstance` has held, or has failed. */
export function narrowed(linker: PythonLinker, value: Value, classes: Value, holds: boolean): Value {
  const types = optionsOf(classes)
    .flatMap((type) => (isNative(type, "tuple") ? type.args : [type]))
    .flatMap((type) => optionsOf(linker.instantiate(type)));
  const options = optionsOf(value);
  if (!holds) return union(options.filter((option) => !types.some((type) => isInstanceOf(linker, option, type))));
  const isDeclared = options.every(({ kind }) => kind === "instance");
  const each = types.map((type) => {
    const matching = options.filter((option) => isInstanceOf(linker, option, type));
    const isSubtype = options.some((option) => isInstanceOf(linker, type, option));
    return matching.length > 0 ? union(matching) : isSubtype || !isDeclared ? type : UNKNOWN;
  });
  const found = union(each);
  // Unrelated classes can meet in a subclass, which has the members of both.
  return found.kind === "unknown" && types.every(({ kind }) => kind !== "unknown")
    ? union([...types, ...(options.length === 1 ? options : [])])
    : found;
}

/** A variable with a declared type, just after a value was assigned to it. */
export function assigned(linker: PythonLinker, declared: Value, value: Value): Value {
  if (declared.kind === "unknown") return value;
  return mapOptions(value, (option) => {
    if (option.kind === "unknown" || option.kind === "native") return declared;
    if (option.kind !== "instance" || (option.args.length === 0 && linker.variablesOf(option.decl).length === 0))
      return option;
    // The declaration knows the type arguments better, as for `items: list[Item] = []`.
    const same = optionsOf(declared).find(
      (wanted) =>
        wanted.kind === "instance" &&
        (inLibrary(option.decl) ? isInstanceOf(linker, option, wanted) : wanted.decl === option.decl),
    );
    return same ?? option;
  });
}

/** The bound of a TypeVar, which is an argument of the call that made it. */
export function boundOfTypeVar(linker: PythonLinker, decl: Decl): Value {
  const args = decl.value?.op === "call" && unitOf(decl).place !== "library" ? decl.value.args.slice(1) : [];
  return union(
    args
      .filter(({ op, name }) => op !== "named" || name === "bound")
      .map((arg) => linker.instantiate(linker.value(arg))),
  );
}
