import { childOf, type Syntax, type SyntaxTree, span } from "../../linker/syntax.js";
import { invokedBy, isDeclaration, isTypeNode, newNode } from "./nodes.js";
import { isChain, pathOf, Regrouper } from "./operators.js";

/** The annotations of `@A @B("x")`, which the grammar took for an annotated `("x")`; undefined for any other node. */
function strayAnnotations({ type, children: [annotation, rest] }: Syntax): Syntax[] | undefined {
  if (type !== "annotated_expression" || !annotation || !rest) return undefined;
  if (rest.type !== "parenthesized_expression") {
    const others = strayAnnotations(rest);
    return others && [annotation, ...others];
  }
  const whole = span(annotation.first, rest.last);
  const parts = [...annotation.children, newNode("value_arguments", rest, rest.children)];
  return [newNode("annotation", whole, [newNode("constructor_invocation", whole, parts)])];
}

/** `@A annotation class B`, which the grammar took for an infix call; undefined for any other node. */
function strayClass(node: Syntax, annotations: Syntax[] = []): Syntax | undefined {
  const [first, second, name] = node.children;
  if (node.type === "annotated_expression" && first && second) return strayClass(second, [...annotations, first]);
  if (node.type !== "infix_expression" || first?.type !== "identifier" || second?.text !== "class" || !name)
    return undefined;
  const start = annotations[0]?.first ?? node.first;
  const modifiers = newNode("modifiers", span(start, first.last), [
    ...annotations,
    { ...first, type: "class_modifier" },
  ]);
  return newNode("class_declaration", span(start, node.last), [modifiers, { ...name, field: "name" }]);
}

/** Gives stray annotations to the declaration that follows them. */
function reattach(statements: readonly Syntax[]): Syntax[] {
  const kept: Syntax[] = [];
  for (const statement of statements.toReversed()) {
    const next = kept.at(-1);
    const stray = next && isDeclaration(next) ? strayAnnotations(statement) : undefined;
    if (!next || !stray) {
      kept.push(statement);
      continue;
    }
    const written = childOf(next, "modifiers");
    const whole = span(statement.first, written?.last ?? statement.last);
    const modifiers = newNode("modifiers", whole, [...stray, ...(written?.children ?? [])]);
    next.children = [modifiers, ...next.children.filter((child) => child !== written)];
    next.first = statement.first;
  }
  return kept.reverse();
}

/** Undoes `mend`, which writes the `by` of a delegate as a comma. */
function asDelegate({ source, starts }: SyntaxTree, specifier: Syntax): Syntax {
  const [written] = specifier.children;
  const invoked = written && source[starts[specifier.first - 1] ?? 0] === "b" && invokedBy(written);
  if (!invoked) return specifier;
  const path = pathOf(invoked.type);
  return newNode("delegate", specifier, [invoked.args ? newNode("call", specifier, [path, ...invoked.args]) : path]);
}

/** Corrects, in place, what the grammar misreads without an error. */
export function reshape(tree: SyntaxTree): void {
  const regrouper = new Regrouper(tree, visit);
  function visit(node: Syntax): Syntax {
    if (node.children.length === 0 && node.type !== "callable_reference") return node;
    const declaration = strayClass(node);
    if (declaration) return visit(declaration);
    if (isChain(node)) return regrouper.regroup(node);
    if (isTypeNode(node)) return node;
    node.children = node.children.map(visit);
    if (node.type === "delegation_specifiers") node.children = node.children.map((it) => asDelegate(tree, it));
    else if (node.children.some(({ type }) => type === "annotated_expression")) node.children = reattach(node.children);
    return node;
  }
  visit(tree.root);
  // A name starts inside its backticks.
  for (const [index, token] of tree.tokens.entries())
    if (/^`.+`$/.test(token)) tree.starts[index] = (tree.starts[index] ?? 0) + 1;
}
