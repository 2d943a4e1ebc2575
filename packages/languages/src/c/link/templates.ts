import { type Decl, type Expr, unitOf } from "../../linker/facts.js";
import { infer } from "../../linker/inference.js";
import {
  bounded,
  free,
  instance,
  isDecl,
  type Meaning,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  type Value,
} from "../../linker/values.js";
import { fitsPattern } from "./conversions.js";
import { type CLinker, has } from "./program.js";

const bind = (decl: Decl, args: readonly Value[]): [string, Value][] =>
  args.slice(0, decl.typeParameters.length).map((arg, index) => [decl.typeParameters[index] ?? "", arg]);

/**
 * The specialisation of a class template that fits some arguments, the one with the fewest parameters first. It is
 * unknown where one may fit by a condition that is not worked out, such as `enable_if`.
 */
function specialised(linker: CLinker, primary: Decl, args: readonly Value[], at: Expr): Value | undefined {
  const { index } = linker;
  const all = [...index.declared(index.spaceOf(primary), primary.name), ...index.qualified(primary.name)];
  const specials = index.visible(
    all.filter((decl) => decl.kind === "CLASS" && has(decl, "special")),
    unitOf(at.scope),
  );
  const pairsOf = (decl: Decl): [Value, Value][] =>
    linker.inputsOf(decl).map((input, at) => [input, args[at] ?? UNKNOWN]);
  const fitOf = (decl: Decl): (boolean | undefined)[] =>
    pairsOf(decl).map(([pattern, arg]) => fitsPattern(pattern, arg));
  const [best] = specials
    .filter((decl) => decl.inputs.length > 0 && fitOf(decl).every(Boolean))
    .sort((a, b) => a.typeParameters.length - b.typeParameters.length);
  if (!best) {
    const isConcrete = args.every((arg) => arg.kind === "instance" || arg.kind === "native");
    return isConcrete && specials.some((decl) => !fitOf(decl).includes(false)) ? UNKNOWN : undefined;
  }
  const bindings = infer(linker, free(best), best.typeParameters, pairsOf(best));
  return instance(
    best,
    best.typeParameters.map((name) => bindings.get(name) ?? UNKNOWN),
  );
}

/** `name<args>`, for a class, an alias or a function. */
export function withTemplateArguments(linker: CLinker, expr: Expr): Meaning {
  const named = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  const { value } = named;
  const args = expr.args.map(linker.value);
  if (value.kind === "foreign") return { ...named, value: bounded({ ...value, args }) };
  if (value.kind === "function") {
    const templates = value.overloads.filter(({ decl }) => decl.typeParameters.length > 0);
    const overloads = (templates.length > 0 ? templates : value.overloads).map((member) => ({
      ...member,
      bindings: new Map([...member.bindings, ...bind(member.decl, args)]),
    }));
    return { ...named, value: { kind: "function", overloads } };
  }
  if (value.kind !== "type") return named;
  const [target] = named.targets ?? [];
  if (target && isDecl(target) && target.kind === "TYPE") {
    return { ...named, value: bounded(substitute(value, new Map(bind(target, args)))) };
  }
  if (value.of.kind !== "instance") return named;
  const type = specialised(linker, value.of.decl, args, expr) ?? instance(value.of.decl, args);
  return { ...named, value: bounded(typeOf(type)) };
}
