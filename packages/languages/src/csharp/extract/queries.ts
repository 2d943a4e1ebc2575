import type { Expr } from "../../linker/facts.js";
import { childOf, field, type Syntax } from "../../linker/syntax.js";
import { elementOf, system, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { bind } from "./patterns.js";
import { declaredValue } from "./types.js";

/** A query expression is read as it is over a sequence. The methods that it stands for get no edges. */
export function query(w: Walk, node: Syntax): Expr {
  let source: Expr | undefined;
  let item = w.b.unknown;
  for (const clause of node.children) {
    const [first, second, ...rest] = clause.children.filter((child) => child.field !== "type");
    if (clause.type === "from_clause" || clause.type === "join_clause") {
      const sequence = visit(w, second);
      const element = declaredValue(w, field(clause, "type")) ?? elementOf(w, sequence);
      source ??= sequence;
      bind(w, first, element);
      for (const key of rest.slice(0, 2)) visit(w, key);
      bind(w, childOf(clause, "join_into_clause")?.children[0], system(w, "IEnumerable", element));
    } else if (clause.type === "let_clause") bind(w, first, visit(w, second));
    else if (clause.type === "select_clause") item = visit(w, first);
    else if (clause.type === "group_clause") item = system(w, "IGrouping", visit(w, second), visit(w, first));
    else if (clause.type === "identifier") bind(w, clause, item);
    else visit(w, clause);
  }
  return w.b.expr("query", "", source, [item]);
}
