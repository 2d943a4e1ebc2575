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
