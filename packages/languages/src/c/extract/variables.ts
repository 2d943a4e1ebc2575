import type { Expr } from "../../linker/facts.js";
import { field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import { bindLocal, type Walk } from "./context.js";
import { readArguments, readInitialiserList, visit } from "./expressions.js";
import { declareFunction, declareLambda } from "./functions.js";
import { leafOf } from "./names.js";
import { baseType, type Declarator, declaratorOf, hasWord, isAuto, typeValue, withLayers } from "./types.js";

/** Records the call of a constructor that is written at the name of a type. */
export function construct(w: Walk, type: Syntax | undefined, value: Expr, args?: readonly Expr[]): void {
  const { b } = w;
  const leaf = type && leafOf(type);
  if (!w.isCpp || leaf?.type !== "type_identifier") return;
  b.use(b.expr("call", leaf.text, b.expr("made", "", value), args), leaf, "CALLS", args ? null : "implicit");
}

/** Reads what a variable is given, and gives its value. */
export function initialise(w: Walk, node: Syntax, { layers, value }: Declarator, base: Expr, constructs = true): Expr {
  const { b } = w;
  const written = field(node, "type");
  if (isAuto(written)) {
    const given = visit(w, value?.type.endsWith("_list") ? value.children[0] : value);
    return deduced(w, node, layers, given);
  }
  const type = withLayers(w, base, layers);
  const isList = value?.type === "initializer_list";
  const isDirect = value?.type === "argument_list" || (isList && b.token(value.first - 1) !== "=");
  const args = isList ? readInitialiserList(w, value, type) : isDirect ? readArguments(w, value) : [visit(w, value)];
  if (layers.length === 0 && (isDirect || (!value && constructs))) construct(w, written, type, value && args);
  return type;
}

/** The type of `auto`. A copy is not const, whatever it was made from. */
function deduced(w: Walk, node: Syntax, layers: readonly Syntax[], given: Expr): Expr {
  const isCopy = layers.length === 0;
  if (hasWord(w, node, "const") && !layers[0]?.type.includes("pointer"))
    return w.b.expr("native", "const", null, [given]);
  return isCopy ? w.b.expr("copy", "", given) : given;
}

function bindDeclarator(w: Walk, name: Syntax | undefined, value: Expr): void {
  if (name?.type === "identifier") bindLocal(w, name.text, value);
  const parts = name?.type === "structured_binding_declarator" ? name.children : [];
  for (const [index, part] of parts.entries()) bindLocal(w, part.text, w.b.expr("part", String(index), value));
}

export function readLocals(w: Walk, node: Syntax): void {
  const type = field(node, "type");
  let base: Expr | undefined;
  const declarators = fieldsOf(node, "declarator");
  if (declarators.length === 0) typeValue(w, type);
  for (const written of declarators) {
    const declarator = declaratorOf(written);
    const { name, signature, layers } = declarator;
    const value = declarator.value ?? field(node, "value");
    if (signature) declareFunction(w, node, declarator, {});
    else if (name?.type === "identifier" && isAuto(type) && value?.type === "lambda_expression") {
      declareLambda(w, name, value, node);
    } else if (hasWord(w, node, "extern") && name) {
      w.b.use(w.b.expr("loose", name.text, w.b.expr("name", name.text)), name, "REFERENCES");
    } else {
      base ??= baseType(w, node);
      // A variable is in scope in its own initialiser, as in `p = malloc(sizeof *p)`.
      if (name)
        bindLocal(
          w,
          name.text,
          withLayers(
            w,
            base,
            layers.filter(({ type }) => type === "pointer_declarator"),
          ),
        );
      bindDeclarator(w, name, initialise(w, node, { ...declarator, value }, base));
    }
  }
}

/** Binds the variable of `for (T item : range)`. */
export function readRangeVariable(w: Walk, node: Syntax): void {
  const item = w.b.expr("element", "", visit(w, field(node, "right")));
  const { name, layers } = declaratorOf(field(node, "declarator"));
  const value = isAuto(field(node, "type")) ? deduced(w, node, layers, item) : withLayers(w, baseType(w, node), layers);
  bindDeclarator(w, name, value);
}
