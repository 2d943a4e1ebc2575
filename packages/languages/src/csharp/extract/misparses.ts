import { childOf, field, type Syntax } from "../../linker/syntax.js";

function asExpression(name: Syntax): Syntax {
  const [qualifier, last] = name.children;
  if (name.type !== "qualified_name" || !qualifier || !last) return name;
  return { ...name, type: "member_access_expression", children: [asExpression(qualifier), last] };
}

/** The value of an argument. The grammar takes the product in `f(a * b)` for a pointer's declaration, which needs `out`. */
export function argumentValue(argument: Syntax): Syntax {
  const value = (argument.type.endsWith("argument") && argument.children.at(-1)) || argument;
  const [type, name] = value.type === "declaration_expression" && value.first === argument.first ? value.children : [];
  const factor = type?.type === "pointer_type" ? field(type, "type") : undefined;
  return factor && name ? { ...value, type: "binary_expression", children: [asExpression(factor), name] } : value;
}

/** A stray word before `f();` makes it a local function without a body, which only an `extern` one may be. */
export function asStatement(node: Syntax): Syntax {
  const [name, list] = [field(node, "name"), field(node, "parameters")];
  const isCall = node.type === "local_function_statement" && !field(node, "body") && !childOf(node, "modifier");
  if (!isCall || !name || list?.children.length !== 0) return node;
  return { ...node, type: "invocation_expression", children: [{ ...name, field: "function" }] };
}

const withChildren = (node: Syntax, type: string, name: string, children: Syntax[]): Syntax => ({
  ...node,
  type,
  field: name,
  children,
  text: "",
});

/** A name with a type argument added to its last part. */
function asGeneric(name: Syntax, argument: Syntax): Syntax {
  const [object, last] = name.children;
  if (object && last) return { ...name, children: [object, asGeneric(last, argument)] };
  return withChildren(name, "generic_name", name.field, [
    name,
    withChildren(argument, "type_argument_list", "", [argument]),
  ]);
}

/** The grammar takes `(A)f<T>(x)` and `(A)new B<T>(x)` for two comparisons. Undefined for any other expression. */
export function castOfGenericCall(node: Syntax, tokens: readonly string[]): Syntax | undefined {
  const [left, list] = node.children;
  const [cast, argument] = left?.children ?? [];
  const [type, value] = cast?.type === "cast_expression" ? cast.children : [];
  if (!cast || !type || !value || !argument || !/^(parenthesized|tuple)_expression$/.test(list?.type ?? ""))
    return undefined;
  if (!list || tokens[cast.last] !== "<" || tokens[argument.last] !== ">") return undefined;
  const isNew = value.type === "object_creation_expression";
  const callee = { ...asGeneric((isNew && value.children[0]) || value, argument), field: isNew ? "type" : "function" };
  const args = withChildren(list, "argument_list", "arguments", list.children);
  return {
    ...cast,
    children: [type, withChildren(value, isNew ? value.type : "invocation_expression", "value", [callee, args])],
  };
}
