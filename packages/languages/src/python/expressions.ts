import { append, type EdgeKind, type SiteForm } from "@codereach/model";
import type { Expr } from "../linker/facts.js";
import { childrenOf, field, type Span, type Syntax } from "../linker/syntax.js";
import { contentOf, quotedType, selfType, typeExpr } from "./annotations.js";
import { assignTo } from "./assignments.js";
import { importByName } from "./dynamic-imports.js";
import { branch, enclosingClass, findLocal, inFrame, join, newFrame, pathOf, type Walk } from "./frames.js";
import { regroupStar } from "./mend.js";
import { narrow } from "./narrowing.js";
import { useRecordFields } from "./record-fields.js";

/** A name or an attribute that is not yet a use; `at` is null for a local, which never becomes one. */
interface Named {
  expr: Expr;
  at: Span | null;
}

const MAX_BRANCHES = 4;

/** Whether a local is a definition or an import, so that its uses have a target. */
const hasTarget = (local: Expr, depth = 0): boolean =>
  local.op === "declared" ||
  local.op === "imported" ||
  (local.op === "either" && depth < MAX_BRANCHES && local.args.every((option) => hasTarget(option, depth + 1)));

function identifier(w: Walk, name: string, at: Span): Named {
  const local = findLocal(w, name);
  if (local) return hasTarget(local) ? { expr: w.b.expr("binding", name, local), at } : { expr: local, at: null };
  const expr = w.b.expr("name", name);
  append(w.usedGlobals, name, expr);
  return { expr, at };
}

export function nameExpr(w: Walk, name: string, at: Span, form: SiteForm | null, shift = 0): Expr {
  const found = identifier(w, name, at);
  return found.at ? w.b.use(found.expr, at, "REFERENCES", form, shift) : found.expr;
}

function named(w: Walk, node: Syntax | undefined): Named {
  if (node?.type === "identifier") return identifier(w, node.text, node);
  const name = node?.type === "attribute" || node?.type === "member_type" ? node.children[1] : undefined;
  return name
    ? { expr: w.b.expr("member", name.text, visit(w, node?.children[0])), at: name }
    : { expr: visit(w, node), at: null };
}

export function reference(
  w: Walk,
  node: Syntax | undefined,
  form: SiteForm | null,
  kind: EdgeKind = "REFERENCES",
): Expr {
  const { expr, at } = named(w, node);
  return at ? w.b.use(expr, at, kind, form) : expr;
}

export const lastName = (node: Syntax | undefined): string =>
  (node?.type === "attribute" || node?.type === "member_type" ? node.children[1] : node)?.text ?? "";

function argument(w: Walk, node: Syntax, isType: boolean): Expr {
  const { b } = w;
  if (node.type === "list_splat" || node.type === "dictionary_splat")
    return b.expr("spread", b.token(node.first), visit(w, node.children[0]));
  if (node.type !== "keyword_argument") return typeExpr(w, node, isType);
  return b.expr("named", node.children[0]?.text, typeExpr(w, node.children[1], isType));
}

/** A call, or with no list of arguments a bare decorator. */
export function call(w: Walk, callee: Syntax | undefined, list: Syntax | undefined): Expr {
  const { b } = w;
  const name = lastName(callee);
  const nodes = list?.type === "argument_list" ? list.children : list ? [list] : [];
  const owner = enclosingClass(w);
  if (callee?.text === "super" && owner) {
    const [start, self] = nodes.map((node) => visit(w, node));
    return b.expr("super", "", start ?? b.declared(owner), [
      self ?? findLocal(w, w.frame.self?.name ?? "") ?? b.unknown,
    ]);
  }
  const isGeneric = callee?.type === "subscript" && lastName(callee.children[0]) !== "";
  const { expr, at } = named(w, isGeneric ? callee.children[0] : callee);
  const held = at || callee?.type !== "identifier" ? expr : b.expr("local", "", expr);
  const target = isGeneric
    ? b.expr(
        "subscript",
        "callee",
        held,
        callee.children.slice(1).map((arg) => visit(w, arg)),
      )
    : held;
  const takesType = (node: Syntax, index: number): boolean =>
    name === "cast"
      ? index === 0
      : name === "TypeVar" && index > 0 && (node.type !== "keyword_argument" || node.children[0]?.text === "bound");
  const lambdas = nodes.map((node) =>
    [node, node.children[1]].find(
      (part) => part?.type === "lambda" && (part === node || node.type === "keyword_argument"),
    ),
  );
  const passed = (node: Syntax, value: Expr): Expr =>
    node.type === "lambda" ? value : b.expr("named", node.children[0]?.text, value);
  const args = nodes.map((node, index) =>
    lambdas[index] ? passed(node, b.unknown) : argument(w, node, takesType(node, index)),
  );
  for (const [index, node] of nodes.entries()) {
    // A lambda's parameters come from a trial of the call without it.
    const written = lambdas[index];
    if (written) args[index] = passed(node, lambda(w, written, b.expr("expected", String(index), target, [...args])));
  }
  for (const key of /^_?\p{Lu}/u.test(name) ? nodes : []) {
    if (key.type === "keyword_argument") b.use(b.expr("keyword", key.children[0]?.text, expr), key, "REFERENCES");
  }
  const site = at ?? (callee?.type === "identifier" ? callee : null);
  const result = b.expr(list ? "call" : "decorate", isGeneric ? expr.name : name, target, args);
  if (site) b.use(result, site, "CALLS", name === "__class__" ? "implicit" : null);
  if (site) useRecordFields(w, name, target, args, site);
  const imported = importByName(w, name, nodes);
  if (imported) return imported;
  return name === "get" && expr.op === "member" && expr.of ? keyed(w, result, expr.of, nodes[0]) : result;
}

/** An item that is read by a literal key, which in a TypedDict names a field. */
function keyed({ b }: Walk, item: Expr, container: Expr, key: Syntax | undefined): Expr {
  const name = contentOf(key)?.text ?? "";
  return /^[\p{L}\p{N}_]{1,80}$/u.test(name) ? b.expr("keyed", name, item, [container]) : item;
}

/** Subscripts whose strings are types even outside an annotation. */
const TYPE_CONSTRUCTOR =
  /^(Optional|Union|Callable|Type|List|Dict|Set|Tuple|Sequence|Mapping|Iterable|Iterator|Awaitable|list|dict|set|tuple|type)$/;

export function subscript(w: Walk, node: Syntax, base = visit(w, node.children[0])): Expr {
  const name = lastName(node.children[0]);
  const indexes = node.type === "generic_type" ? childrenOf(node.children[1]) : node.children.slice(1);
  const isType = (w.inAnnotation || TYPE_CONSTRUCTOR.test(name)) && name !== "Literal";
  const args = indexes.map((index, position) => typeExpr(w, index, isType && (name !== "Annotated" || position === 0)));
  const [first] = indexes;
  const written = first && first.last - first.first <= 2 ? w.b.tree.tokens.slice(first.first, first.last).join("") : "";
  const position = first?.type === "slice" ? ":" : /^-?\d+$/.test(written) ? written : "";
  const item = w.b.expr("subscript", position, base, args);
  return isType || w.inAnnotation ? item : keyed(w, item, base, first);
}

function comprehension(w: Walk, node: Syntax, container: string): Expr {
  const { b } = w;
  const [body, ...clauses] = node.children;
  const frame = newFrame("function", w.frame.decl, w.frame);
  // The first iterable is evaluated outside, where a class body's names are visible.
  const first = visit(w, field(clauses[0], "right"));
  return inFrame(w, frame, () => {
    for (const clause of clauses) {
      if (clause.type === "if_clause") {
        visit(w, clause.children[0]);
        narrow(w, clause.children[0], true);
      } else {
        const iterable = clause === clauses[0] ? first : visit(w, field(clause, "right"));
        assignTo(
          w,
          field(clause, "left"),
          b.expr("iterate", b.token(clause.first) === "async" ? "async" : "", iterable),
        );
      }
    }
    const parts = body?.type === "pair" ? body.children : body ? [body] : [];
    return b.expr(
      "builtin",
      container,
      null,
      parts.map((part) => visit(w, part)),
    );
  });
}

function lambda(w: Walk, node: Syntax, expected?: Expr): Expr {
  const { b } = w;
  const frame = newFrame("function", w.frame.decl, w.frame);
  for (const [index, parameter] of childrenOf(field(node, "parameters")).entries()) {
    visit(w, field(parameter, "value"));
    frame.env.set(
      (parameter.children[0] ?? parameter).text,
      b.expr("parameter", "", expected && b.expr("input", String(index), expected)),
    );
  }
  return b.expr("native", "func", null, [inFrame(w, frame, () => visit(w, field(node, "body")))]);
}

/** A literal's type is taken from its first few items. */
const SAMPLED = 8;

function collection(w: Walk, node: Syntax, container: string): Expr {
  const { b } = w;
  const columns: Expr[][] = container === "dict" ? [[], []] : [[]];
  for (const item of node.children) {
    const parts = (item.type === "pair" ? item.children : [item]).map((part) => visit(w, part));
    for (const [index, part] of parts.entries())
      if ((columns[index]?.length ?? 0) < SAMPLED) columns[index]?.push(part);
  }
  return b.expr(
    "builtin",
    container,
    null,
    columns.map((column) => b.union(column)),
  );
}

function tuple(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const items = node.children.map((item) => visit(w, item));
  const [only] = node.children;
  // Hashes ignore a trailing comma, but this one makes the tuple.
  if (only && items.length === 1 && b.token(only.last) === ",") b.tree.tokens[only.last] = ", ";
  const isFixed = items.length <= SAMPLED && !node.children.some(({ type }) => type === "list_splat");
  return isFixed
    ? b.expr("native", "tuple", null, items)
    : b.expr("builtin", "tuple", null, [b.union(items.slice(0, SAMPLED))]);
}

/** Visits an operand that is evaluated only when a condition has the given outcome. */
function guarded(w: Walk, condition: Syntax | undefined, outcome: boolean, operand: Syntax | undefined): Expr {
  const { env, ended } = w.frame;
  let value = w.b.unknown;
  const after = branch(w, env, () => {
    narrow(w, condition, outcome);
    value = visit(w, operand);
  });
  // Only an assignment expression leaves anything behind.
  join(w, [env, after && new Map([...after].filter(([key]) => !env.has(key)))]);
  for (const [key, known] of env) w.frame.env.set(key, known);
  w.frame.ended = ended;
  return value;
}

const OPERATORS: Record<string, string> = {
  "+": "__add__",
  "-": "__sub__",
  "*": "__mul__",
  "/": "__truediv__",
  "%": "__mod__",
  "|": "__or__",
  "&": "__and__",
  "@": "__matmul__",
};
const LITERALS: Record<string, string> = { integer: "int", float: "float", true: "bool", false: "bool" };
const CONTAINERS: Record<string, string> = { list: "list", set: "set", dictionary: "dict" };
const COMPREHENSIONS: Record<string, string> = {
  list_comprehension: "list",
  set_comprehension: "set",
  dictionary_comprehension: "dict",
  generator_expression: "Generator",
};

/** Records the uses in an expression, and returns its value. */
export function visit(w: Walk, node: Syntax | undefined): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  if (b.token(node.first) === "*") regroupStar(node);
  const [first, second, third] = node.children;
  switch (node.type) {
    case "identifier":
    case "attribute":
    case "member_type": {
      if (first && !second) return b.unknown;
      const value = reference(w, node, w.inAnnotation ? "type" : null);
      if (w.inAnnotation) return (lastName(node) === "Self" && selfType(w)) || value;
      const narrowed = w.frame.env.size > 0 && w.frame.env.get(`=${pathOf(node)}`);
      return narrowed ? b.expr("assigned", "", value, [narrowed]) : value;
    }
    case "call":
      return call(w, first, second);
    case "string": {
      const quoted = w.inAnnotation ? contentOf(node) : undefined;
      if (quoted) return quotedType(w, quoted);
      for (const part of node.children) if (part.type === "interpolation") visit(w, part);
      return b.constant("builtin", /b/i.test(first?.text ?? "") ? "bytes" : "str");
    }
    case "type":
    case "parenthesized_expression":
    case "concatenated_string":
    case "unary_operator":
      return node.children.map((child) => visit(w, child))[0] ?? b.unknown;
    case "subscript":
    case "generic_type":
      return subscript(w, node);
    case "union_type":
    case "binary_operator":
      return b.expr("operator", OPERATORS[b.token(first?.last ?? 0)] ?? "", visit(w, first), [visit(w, second)]);
    case "boolean_operator": {
      const isAnd = b.token(first?.last ?? 0) === "and";
      const left = visit(w, first);
      const right = guarded(w, first, isAnd, second);
      return b.union([left, right]);
    }
    case "conditional_expression":
      visit(w, second);
      return b.union([guarded(w, second, true, first), guarded(w, second, false, third)]);
    case "named_expression": {
      const value = visit(w, second);
      assignTo(w, first, value);
      return value;
    }
    case "await":
      return b.expr("await", "", visit(w, first));
    case "yield": {
      const value = visit(w, first);
      w.frame.yields.push(b.token(node.first + 1) === "from" ? b.expr("iterate", "", value) : value);
      return b.unknown;
    }
    case "list_splat":
      return b.expr("iterate", "", visit(w, first));
    case "tuple":
    case "expression_list":
      return tuple(w, node);
    case "lambda":
      return lambda(w, node);
    case "ellipsis":
      return b.constant("native", "...");
    case "keyword_argument":
      return visit(w, second);
    default: {
      const [literal, container, built] = [LITERALS[node.type], CONTAINERS[node.type], COMPREHENSIONS[node.type]];
      if (literal) return b.constant("builtin", literal);
      if (container && w.inAnnotation) return tuple(w, node);
      if (container) return collection(w, node, container);
      if (built) return comprehension(w, node, built);
      for (const child of node.children) visit(w, child);
      return b.unknown;
    }
  }
}
