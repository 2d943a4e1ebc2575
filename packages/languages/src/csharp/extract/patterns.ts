import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { elementOf, partOf, type Walk } from "./context.js";
import { variable, visit } from "./expressions.js";
import { declaredValue, nameOf, simpleName, typeName, typeValue } from "./types.js";

/** Declares the locals of a name, or of a tuple that is taken apart. */
export function bind(w: Walk, node: Syntax | undefined, value: Expr): void {
  if (node?.type === "identifier") w.locals.set(nameOf(node), w.b.expr("held", "", value));
  else if (node?.type === "declaration_expression") {
    bind(w, field(node, "name"), declaredValue(w, field(node, "type")) ?? value);
  } else if (node && /^(tuple_pattern|tuple_expression|parenthesized_variable_designation)$/.test(node.type)) {
    for (const [index, child] of node.children.entries()) {
      const part = partOf(w, value, index, node.children.length);
      const target = child.type === "argument" ? child.children.at(-1) : child;
      // In `(a, b) = pair`, the names are assigned to and not declared.
      if (child === target || /^(declaration|tuple)_expression$/.test(target?.type ?? "")) bind(w, target, part);
      else variable(w, target, "write");
    }
  }
}

/** The grammar cannot tell a type from a constant here. Where a name is both, the type is meant. */
export function typeOrConstant(w: Walk, node: Syntax | undefined): void {
  if (node?.type === "identifier" && !w.typeParameters.get(node.text)) {
    if (w.locals.get(nameOf(node))) visit(w, node);
    else {
      const name = nameOf(node);
      w.b.use(w.b.expr("typeOrValue", name, typeName(w, node), [w.b.expr("name", name)]), node, "REFERENCES");
    }
  } else if (node && /_type$|_name$/.test(node.type)) typeValue(w, node);
  else visit(w, node);
}

/** The member that `{ A.B: … }` tests. */
function tested(w: Walk, node: Syntax, subject: Expr): Expr {
  const outer = field(node, "expression");
  const name = simpleName(node);
  return w.b.use(w.b.expr("access", nameOf(name), outer ? tested(w, outer, subject) : subject), name, "REFERENCES");
}

/** Declares the variables of a pattern in the block around it. Returns the subject as the pattern narrows it. */
export function readPattern(w: Walk, node: Syntax | undefined, subject: Expr): Expr {
  switch (node?.type) {
    case "constant_pattern":
    case "type_pattern":
      typeOrConstant(w, node.children[0]);
      return subject;
    case "and_pattern":
    case "parenthesized_pattern":
      return node.children.reduce((narrowed, child) => readPattern(w, child, narrowed), subject);
    case "or_pattern":
    case "negated_pattern":
    case "slice_pattern":
      for (const child of node.children) readPattern(w, child, subject);
      return subject;
    case "declaration_pattern":
    case "var_pattern":
    case "recursive_pattern":
    case "list_pattern": {
      const isVar = node.type === "var_pattern" || node.type === "declaration_pattern";
      const value = declaredValue(w, field(node, "type")) ?? (isVar ? subject : w.b.expr("present", "", subject));
      const positions = childrenOf(childOf(node, "positional_pattern_clause"));
      for (const [index, { children }] of positions.entries()) {
        readPattern(w, children.at(-1), partOf(w, value, index, positions.length));
      }
      for (const { children } of childrenOf(childOf(node, "property_pattern_clause"))) {
        readPattern(w, children.at(-1), children[0] && children[1] ? tested(w, children[0], value) : value);
      }
      for (const item of node.children.filter(({ type }) => type.endsWith("_pattern"))) {
        readPattern(
          w,
          item,
          node.type === "list_pattern" && item.type !== "slice_pattern" ? elementOf(w, value) : value,
        );
      }
      bind(w, field(node, "name") ?? childOf(node, "parenthesized_variable_designation"), value);
      return value;
    }
    default:
      visit(w, node);
      return subject;
  }
}

export function switchValue(w: Walk, { children: [value, ...arms] }: Syntax, expected: Expr | undefined): Expr {
  const subject = visit(w, value);
  const results = arms.map(({ children }) =>
    w.locals.block(() => {
      for (const test of children.slice(0, -1)) readPattern(w, test, subject);
      return visit(w, children.at(-1), expected);
    }),
  );
  return w.b.expr("either", "", null, results);
}
