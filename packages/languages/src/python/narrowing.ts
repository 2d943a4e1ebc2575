import type { Expr } from "../linker/facts.js";
import type { Syntax } from "../linker/syntax.js";
import { branch, findLocal, join, pathOf, type Walk } from "./frames.js";

/** The value of a name, a path or a tuple of them, without recording its uses a second time. */
function quietValue(w: Walk, node: Syntax | undefined): Expr {
  const { b } = w;
  const [first, second] = node?.children ?? [];
  const narrowed = w.frame.env.get(`=${pathOf(node)}`);
  if (narrowed) return narrowed;
  if (node?.type === "identifier") return findLocal(w, node.text) ?? b.expr("name", node.text);
  if (node?.type === "attribute") return b.expr("member", second?.text, quietValue(w, first));
  const isList = node && /^(tuple|binary_operator|parenthesized_expression)$/.test(node.type);
  return isList ? b.union(node.children.map((child) => quietValue(w, child))) : b.unknown;
}

/** Makes a name or a path an instance of some classes, or rules that out, from here on. */
export function narrowTo(w: Walk, subject: Syntax | undefined, classes: Expr, holds: boolean): void {
  const target = subject?.type === "named_expression" ? subject.children[0] : subject;
  const path = pathOf(target);
  if (!path) return;
  const isLocal = w.frame.kind === "function" && findLocal(w, path) !== undefined;
  w.frame.env.set(
    isLocal ? path : `=${path}`,
    w.b.expr("isinstance", holds ? "" : "not", quietValue(w, target), [classes]),
  );
}

const MAX_DEPTH = 6;

/** Applies what follows from a condition having had an outcome. */
export function narrow(w: Walk, condition: Syntax | undefined, outcome: boolean, depth = 0): void {
  if (!condition || depth > MAX_DEPTH) return;
  const [first, second] = condition.children;
  if (condition.type === "parenthesized_expression") narrow(w, first, outcome, depth + 1);
  else if (condition.type === "not_operator") narrow(w, first, !outcome, depth + 1);
  else if (condition.type === "call" && first?.text === "isinstance") {
    narrowTo(w, second?.children[0], quietValue(w, second?.children[1]), outcome);
  } else if (condition.type === "comparison_operator" && first?.type === "call" && first.children[0]?.text === "type") {
    // Where `type(x) is C` fails, x may still be of a subclass.
    const operator = w.b.keywords(condition).join(" ");
    if ((outcome ? /^(is|==)$/ : /^(is not|!=)$/).test(operator))
      narrowTo(w, first.children[1]?.children[0], quietValue(w, second), true);
  } else if (condition.type === "boolean_operator") {
    const sides = [first, second].map((side) => () => narrow(w, side, outcome, depth + 1));
    const { env } = w.frame;
    if ((w.b.token(first?.last ?? 0) === "and") === outcome) for (const side of sides) side();
    else
      join(
        w,
        sides.map((side) => branch(w, env, side)),
      );
  }
}
