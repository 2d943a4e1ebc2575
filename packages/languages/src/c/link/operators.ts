import { allMembers, type Expr } from "../../linker/facts.js";
import { isNative, native, substitute, typeOf, UNKNOWN, type Value } from "../../linker/values.js";
import { resultOfMethod } from "./calls.js";
import { thisAt } from "./names.js";
import type { CLinker } from "./program.js";
import { bare, constant, isArithmetic, isConst, isEnum, isStandard, pointeeOf } from "./types.js";

/** A pointer from a library without source points at its only argument, as `boost::shared_ptr<T>` does. */
function foreignPointee(value: Value): Value | undefined {
  const type = bare(value);
  return type.kind === "foreign" && /ptr$|pointer$|optional$|^StatusOr$/i.test(type.name) ? type.args[0] : undefined;
}

function arrow(linker: CLinker, value: Value, at: Expr): Value {
  const pointee = pointeeOf(value) ?? foreignPointee(value);
  if (pointee || bare(value).kind !== "instance") return pointee ?? UNKNOWN;
  return linker.step(UNKNOWN, () => arrow(linker, resultOfMethod(linker, value, "operator->", at), at));
}

const deref = (linker: CLinker, value: Value, at: Expr): Value =>
  pointeeOf(value) ?? foreignPointee(value) ?? resultOfMethod(linker, value, "operator*", at);

const WIDTHS = ["int", "unsigned int", "long", "long long", "unsigned long", "unsigned long long", "float", "double"];

function binary(linker: CLinker, expr: Expr): Value {
  const operand = linker.value(expr.of);
  const [left, right] = [bare(operand), bare(linker.value(expr.args[0]))];
  const isString = (value: Value): boolean =>
    value.kind === "instance" && isStandard(value.decl) && value.decl.name === "string";
  if (expr.name === "+" && (isString(left) || isString(right))) return isString(left) ? left : right;
  if (left.kind === "instance" && !isEnum(left))
    return resultOfMethod(linker, operand, `operator${expr.name}`, expr, expr.args);
  if (pointeeOf(left)) return pointeeOf(right) ? native("long") : left;
  if (pointeeOf(right) && expr.name === "+") return right;
  const parts = expr.name === "<<" || expr.name === ">>" ? [left] : [left, right];
  if (!parts.every((part) => isArithmetic(part) || isEnum(part)) || parts.every(isEnum)) return UNKNOWN;
  const widths = parts.map((part) => (part.kind === "native" ? WIDTHS.indexOf(part.name) : 0));
  return native(WIDTHS[Math.max(0, ...widths)] ?? "int");
}

/** One name of a structured binding. */
function part(linker: CLinker, value: Value, position: number): Value {
  const type = bare(value);
  if (type.kind !== "instance") return pointeeOf(type) ?? UNKNOWN;
  if (isStandard(type.decl)) return type.args[position] ?? UNKNOWN;
  const field = allMembers(type.decl).filter(
    ({ kind, modifiers }) => kind === "FIELD" && !modifiers.includes("static"),
  )[position];
  return field ? substitute(linker.valueOf(field), linker.bindingsOf(type)) : UNKNOWN;
}

/** The standard containers are described without their const overloads. */
const itemOf = (container: Value, item: Value): Value => {
  const type = bare(container);
  return isConst(container) && type.kind === "instance" && isStandard(type.decl) ? constant(item) : item;
};

/** The value of an operation that names nothing. */
export function operate(linker: CLinker, expr: Expr): Value {
  if (expr.op === "this") return native("*", [thisAt(linker, expr.scope)]);
  if (expr.op === "binary") return binary(linker, expr);
  const operand = linker.value(expr.of);
  switch (expr.op) {
    case "arrow":
      return arrow(linker, operand, expr);
    case "deref":
      return deref(linker, operand, expr);
    case "index":
      return pointeeOf(operand) ?? itemOf(operand, resultOfMethod(linker, operand, "operator[]", expr, expr.args));
    case "element":
      return pointeeOf(operand) ?? itemOf(operand, deref(linker, resultOfMethod(linker, operand, "begin", expr), expr));
    case "part":
      return part(linker, operand, Number(expr.name));
    case "copy":
      return isNative(operand, "0") ? native("int") : bare(operand);
    case "made":
      return operand.kind === "type" ? operand : typeOf(operand);
    case "either": {
      // A literal converts to the type of the other branch.
      const values = expr.args.map(linker.value).filter(({ kind }) => kind !== "unknown");
      const isLiteral = (value: Value): boolean => value.kind === "native" && /^(0|nullptr|string)$/.test(value.name);
      return values.find((value) => !isLiteral(value)) ?? (values.length > 1 ? values[0] : undefined) ?? UNKNOWN;
    }
    default:
      return operand;
  }
}
