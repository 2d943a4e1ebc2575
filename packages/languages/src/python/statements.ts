import type { Expr } from "../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../linker/syntax.js";
import { addExports, assignment, assignTo, augmentedAssignment } from "./assignments.js";
import { defineAlias, defineClass } from "./definitions.js";
import { lastName, nameExpr, visit } from "./expressions.js";
import { branch, type Env, join, pathOf, type Walk } from "./frames.js";
import { defineFunction } from "./functions.js";
import { importStatement } from "./imports.js";
import { narrow, narrowTo } from "./narrowing.js";

export function block(w: Walk, node: Syntax | undefined): void {
  for (const child of childrenOf(node)) statement(w, child);
}

function ifStatement(w: Walk, node: Syntax): void {
  const { b, frame } = w;
  const ends: (Env | null)[] = [];
  let isExhaustive = false;
  for (const clause of [node, ...fieldsOf(node, "alternative")]) {
    const condition = field(clause, "condition");
    const outer = w.inTypeChecking;
    visit(w, condition);
    const before = frame.env;
    w.inTypeChecking ||= lastName(condition) === "TYPE_CHECKING";
    if (condition?.children[0]?.text === "__name__" && frame === w.module && b.token(condition.last - 2) === "__main__")
      b.file.modifiers = ["entry"];
    ends.push(
      branch(w, before, () => {
        narrow(w, condition, true);
        block(w, field(clause, "consequence") ?? field(clause, "body"));
      }),
    );
    w.inTypeChecking = outer;
    branch(w, before, () => narrow(w, condition, false));
    isExhaustive = !condition;
  }
  join(w, isExhaustive ? ends : [...ends, frame.env]);
}

/** The body is read once, so what it assigns is known after the loop but not at the top of its next round. */
function loop(w: Walk, node: Syntax): void {
  const { b, frame } = w;
  const condition = field(node, "condition");
  const iterable = visit(w, condition ?? field(node, "right"));
  const before = frame.env;
  branch(w, before, () => {
    narrow(w, condition, true);
    assignTo(w, field(node, "left"), b.expr("iterate", b.token(node.first) === "async" ? "async" : "", iterable));
    block(w, field(node, "body"));
  });
  join(w, [before, frame.env]);
  narrow(w, condition, false);
  join(w, [frame.env, ...frame.breaks.splice(0)]);
  const after = frame.env;
  join(w, [after, branch(w, after, () => block(w, field(field(node, "alternative"), "body")))]);
}

function tryStatement(w: Walk, node: Syntax): void {
  const { b, frame } = w;
  const before = frame.env;
  const tried = branch(w, before, () => block(w, field(node, "body")));
  join(w, [before, frame.env]);
  const raised = frame.env;
  const ends = [branch(w, tried ?? raised, () => block(w, field(childOf(node, "else_clause"), "body")))].filter(
    () => tried,
  );
  for (const clause of node.children.filter(({ type }) => type.startsWith("except"))) {
    const [first, second, ...others] = clause.children.filter(({ type }) => type !== "block");
    const [caught, alias] = first?.type === "as_pattern" ? first.children : [first, second];
    const handle = (): void => {
      const value = b.expr("isinstance", "", b.unknown, [visit(w, caught)]);
      if (alias && first?.type !== "as_pattern" && alias.field !== "alias") visit(w, alias);
      else assignTo(w, alias, value);
      for (const other of others) visit(w, other);
      block(w, childOf(clause, "block"));
    };
    ends.push(branch(w, raised, handle));
  }
  join(w, ends);
  block(w, childOf(childOf(node, "finally_clause"), "block"));
}

function withStatement(w: Walk, node: Syntax): void {
  const method = w.b.token(node.first) === "async" ? "__aenter__" : "__enter__";
  for (const item of childrenOf(childOf(node, "with_clause"))) {
    const written =
      item.children[0]?.type === "parenthesized_expression" ? item.children[0].children[0] : item.children[0];
    const [manager, target] = written?.type === "as_pattern" ? written.children : [written];
    assignTo(w, target, w.b.expr("enter", method, visit(w, manager)));
  }
  block(w, field(node, "body"));
  // A manager may swallow an exception, as pytest.raises does.
  w.frame.ended &&= field(node, "body")?.children.at(-1)?.type !== "raise_statement";
}

/** Binds the names in a pattern, and returns what it tells of the value. */
function pattern(w: Walk, node: Syntax, value: Expr, subject?: Syntax): Expr {
  const { b } = w;
  const [first, ...rest] = node.children;
  const dotted = (name: Syntax): Expr =>
    name.children
      .slice(1)
      .reduce(
        (outer, part) => b.use(b.expr("member", part.text, outer), part, "REFERENCES"),
        nameExpr(w, b.token(name.first), name, null),
      );
  if (!first) {
    if (node.type === "identifier") assignTo(w, node, value);
  } else if (node.type === "dotted_name" && rest.length > 0) dotted(node);
  else if (node.type === "class_pattern") {
    const type = dotted(first);
    const matched = b.expr("isinstance", "", value, [type]);
    narrowTo(w, subject, type, true);
    for (const part of rest) pattern(w, part, part.children[0]?.type === "keyword_pattern" ? matched : b.unknown);
    return matched;
  } else if (node.type === "keyword_pattern") {
    const attribute = b.use(b.expr("member", first.text, value), first, "REFERENCES");
    for (const part of rest) pattern(w, part, attribute);
  } else if (node.type === "as_pattern") assignTo(w, rest[0], pattern(w, first, value, subject));
  else if (node.type === "case_pattern" || node.type === "dotted_name") return pattern(w, first, value, subject);
  else if (node.type === "union_pattern") return b.union(node.children.map((option) => pattern(w, option, value)));
  else
    for (const part of node.children)
      pattern(w, part, /^(list|tuple)_/.test(node.type) ? b.expr("iterate", "", value) : b.unknown);
  return value;
}

function matchStatement(w: Walk, node: Syntax): void {
  const subjects = fieldsOf(node, "subject");
  const values = subjects.map((subject) => visit(w, subject));
  const [subject, value] = values.length === 1 ? [subjects[0], w.b.union(values)] : [undefined, w.b.unknown];
  let unmatched = w.frame.env;
  const ends = childrenOf(field(node, "body")).map((clause) => {
    let exhausted: Expr | undefined;
    const end = branch(w, unmatched, () => {
      for (const part of clause.children) {
        if (part.type !== "case_pattern") {
          statement(w, part);
          continue;
        }
        const classes = classesOf(w, pattern(w, part, value, subject), value);
        if (classes) narrowTo(w, subject, classes, true);
        const isBare = !/\([^)]/.test(w.b.tree.tokens.slice(part.first, part.last).join(""));
        if (isBare && clause.children.length === 2) exhausted = classes;
      }
    });
    unmatched = branch(w, unmatched, () => exhausted && narrowTo(w, subject, exhausted, false)) ?? unmatched;
    return end;
  });
  join(w, [unmatched, ...ends]);
}

/** The classes that a pattern tested its subject for, if each of its alternatives is such a test. */
function classesOf({ b }: Walk, matched: Expr, subject: Expr): Expr | undefined {
  const options = matched.op === "union" ? matched.args : [matched];
  const areTests = options.every(({ op, of }) => op === "isinstance" && of === subject);
  return areTests ? b.union(options.flatMap(({ args }) => args)) : undefined;
}

function definition(w: Walk, whole: Syntax): void {
  const node = field(whole, "definition") ?? whole;
  (node.type === "class_definition" ? defineClass : defineFunction)(w, node, whole);
}

/** A statement after which control goes elsewhere. */
function jump(w: Walk, node: Syntax): void {
  const { frame } = w;
  if (node.type === "return_statement") frame.returns.push(visit(w, node.children[0]));
  else if (node.type === "raise_statement") visit(w, node);
  else frame.breaks.push(frame.env);
  frame.ended = true;
}

const STATEMENTS: Record<string, (w: Walk, node: Syntax) => void> = {
  block,
  expression_statement: block,
  // A lone name among skipped tokens may be a declaration as well as a use.
  ERROR: (w, node) => block(w, { ...node, children: node.children.filter(({ children }) => children.length > 0) }),
  assignment,
  augmented_assignment: augmentedAssignment,
  decorated_definition: definition,
  function_definition: definition,
  class_definition: definition,
  type_alias_statement: defineAlias,
  if_statement: ifStatement,
  for_statement: loop,
  while_statement: loop,
  try_statement: tryStatement,
  with_statement: withStatement,
  match_statement: matchStatement,
  import_statement: importStatement,
  import_from_statement: importStatement,
  future_import_statement: (w, node) => w.b.unhashed.push(node),
  nonlocal_statement(w, node) {
    for (const { text } of node.children) w.frame.locals.delete(text);
  },
  global_statement(w, node) {
    for (const { text } of node.children) w.frame.globals.add(text);
  },
  assert_statement(w, node) {
    visit(w, node);
    narrow(w, node.children[0], true);
  },
  return_statement: jump,
  raise_statement: jump,
  break_statement: jump,
  continue_statement: jump,
};

function statement(w: Walk, node: Syntax): void {
  (STATEMENTS[node.type] ?? visit)(w, node);
  if (node.type === "call" && pathOf(node.children[0])?.startsWith("__all__.")) addExports(w, node.children[1]);
}
