import { append, type Visibility } from "@codereach/model";
import type { Decl, Expr } from "../linker/facts.js";
import { field, type Syntax, span } from "../linker/syntax.js";
import { textOf } from "../linker/tokens.js";
import { annotationValue, contentOf, typeExpr } from "./annotations.js";
import { lastName, nameExpr, reference, visit } from "./expressions.js";
import { type Frame, forgetNarrowed, pathOf, type Walk } from "./frames.js";
import { reassign } from "./rebinding.js";

export const isPublicName = (name: string): boolean => !name.startsWith("_") || name.endsWith("__");

export const visibilityOf = (name: string): Visibility => (isPublicName(name) ? "public" : "private");

export const isExportedFrom = (w: Walk, owner: Frame, name: string): boolean =>
  isPublicName(name) && (owner.kind === "module" || (owner.kind === "class" && !!w.b.outlineOf(owner.decl)?.exported));

/** The module or class that an assignment's target is a member of; undefined for a local or another object's attribute. */
function homeOf(w: Walk, target: Syntax): Frame | undefined {
  const { frame } = w;
  if (target.type === "identifier")
    return frame.kind !== "function" ? frame : frame.globals.has(target.text) ? w.module : undefined;
  return target.type === "attribute" && target.children[0]?.text === frame.self?.name ? frame.self?.owner : undefined;
}

/** Declares a variable or a field at its first assignment. Returns nothing at a later one. */
function declareTarget(w: Walk, target: Syntax, statement: Syntax | undefined): Decl | undefined {
  const { b } = w;
  const home = homeOf(w, target);
  const name = target.children[1] ?? target;
  if (!home || name.text === "_" || home.symbols.get(name.text)?.visible) return undefined;
  const type = field(statement, "type");
  const value = field(statement, "right");
  const isWhole = statement?.first === target.first && target.field === "left";
  const isShort = statement && isWhole && statement.last - target.last <= 16;
  const isElsewhere = home !== w.frame;
  const outline = {
    visibility: visibilityOf(name.text),
    whole: statement ?? target,
    name: name.first,
    head: [span(name.first, (type ?? name).last)],
    body: value ? [value] : [],
    exported: isExportedFrom(w, home, name.text),
    signature: textOf(b.tree, [span(target.first, (isShort ? statement : (type ?? target)).last)]),
    // In `a = b = value`, the value counts for both.
    shared: isElsewhere || !isWhole || statement.field === "right",
  };
  const decl = b.declare(home.kind === "class" ? "FIELD" : "VARIABLE", name.text, outline, home.decl);
  if (isElsewhere) decl.traits.push("assigned");
  if (home.kind === "class" && !isPublicName(name.text)) decl.modifiers.push("private");
  if (name.text.endsWith("__") || name.text === "pytestmark") decl.modifiers.push("entry");
  home.symbols.set(name.text, decl);
  append(home.bindings, name.text, decl);
  return decl;
}

/** A module may be a table of thousands of constants, and each branch copies what is known of them. */
const MAX_FOLLOWED = 200;

function store(
  w: Walk,
  target: Syntax,
  value: Expr | undefined,
  declared: Expr | undefined,
  fresh: Decl | undefined,
): void {
  const { b, frame } = w;
  const home = homeOf(w, target);
  const path = pathOf(target);
  const decl = home?.symbols.get(lastName(target));
  if (path) forgetNarrowed(frame, path);
  if (!home && target.type === "identifier") {
    if (declared) frame.annotated.set(target.text, declared);
    const annotation = frame.annotated.get(target.text);
    if (value) frame.env.set(target.text, annotation ? b.expr("assigned", "", annotation, [value]) : value);
    return;
  }
  if (target.text !== "_" && (!fresh || home !== frame)) reference(w, target, "write");
  if (decl?.kind === "FIELD" || decl?.kind === "VARIABLE") {
    if (declared && !decl.value) {
      decl.value = b.expr("annotated", "", declared, value ? [value] : []);
      decl.traits.push("annotated");
    }
    if (value) append(w.assigned, decl, value);
    if (value && frame === w.module) reassign(decl);
  }
  const isFollowed = frame.kind === "function" || (frame.kind === "module" && frame.env.size < MAX_FOLLOWED);
  if (path && value && isFollowed) frame.env.set(`=${path}`, value);
}

/** Binds a target of a loop, a `with`, or an assignment that unpacks. */
export function assignTo(w: Walk, target: Syntax | undefined, value: Expr, statement?: Syntax): void {
  const { b } = w;
  if (!target) return;
  if (target.type === "identifier" || target.type === "attribute")
    store(w, target, value, undefined, declareTarget(w, target, statement));
  else if (/^(pattern_list|tuple_pattern|list_pattern|tuple|list)$/.test(target.type)) {
    const star = target.children.findIndex(({ type }) => type.startsWith("list_splat"));
    for (const [index, part] of target.children.entries()) {
      const item = b.expr(
        "item",
        index === star ? "" : String(star >= 0 && index > star ? index - target.children.length : index),
        value,
      );
      assignTo(
        w,
        index === star ? part.children[0] : part,
        index === star ? b.expr("builtin", "list", null, [item]) : item,
        statement,
      );
    }
  } else if (target.type === "as_pattern_target" || target.type === "parenthesized_expression")
    assignTo(w, target.children[0], value);
  else visit(w, target);
}

export const stringsIn = (node: Syntax | undefined): Syntax[] => {
  const content = contentOf(node);
  return content ? [content] : (node?.children.flatMap(stringsIn) ?? []);
};

/** Notes the parts of a value for `__all__` that are no strings: other lists by name, and "*" for what is computed. */
function addLists(w: Walk, list: Decl, node: Syntax): void {
  const [first, ...rest] = pathOf(node)?.split(".") ?? [];
  if (first) list.bases.push(rest.reduce((of, name) => w.b.expr("member", name, of), w.b.expr("name", first)));
  else if (
    /^(list|tuple|(expression|argument)_list|list_splat|binary_operator|parenthesized_expression)$/.test(node.type)
  )
    for (const part of node.children) addLists(w, list, part);
  else if (!contentOf(node)) list.traits.push("*");
}

/** Reads the names that a statement adds to `__all__`. */
export function addExports(w: Walk, node: Syntax | undefined): void {
  const list = w.frame === w.module ? w.module.symbols.get("__all__") : undefined;
  if (!list || !node) return;
  addLists(w, list, node);
  for (const content of stringsIn(node)) {
    list.traits.push(content.text);
    w.b.use(w.b.expr("exported", content.text), content, "REFERENCES", "export");
  }
}

export function assignment(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const target = field(node, "left");
  const type = field(node, "type");
  const right = field(node, "right");
  if (!target) return b.unknown;
  const isSimple = target.type === "identifier" || target.type === "attribute";
  const isAlias = type !== undefined && b.token(type.last - 1) === "TypeAlias";
  const own = w.frame.kind === "class" ? w.frame.symbols.get(target.text) : undefined;
  const fresh = isSimple ? declareTarget(w, target, node) : undefined;
  // In a class body, `name = name` reads the name from outside.
  if (fresh && !own && w.frame.kind === "class") w.frame.symbols.delete(fresh.name);
  const [declared, value] = b.within(fresh && w.frame.kind !== "function" ? fresh : b.scope, () => [
    type && annotationValue(w, type),
    right && (right.type === "assignment" ? assignment(w, right) : typeExpr(w, right, isAlias)),
  ]);
  if (fresh && w.frame.kind === "class") w.frame.symbols.set(fresh.name, fresh);
  if (isSimple) store(w, target, value, isAlias ? undefined : declared, fresh);
  else assignTo(w, target, value ?? b.unknown, node);
  if (target.text === "__all__") addExports(w, right);
  if (target.text === "pytest_plugins")
    b.file.bases.push(...stringsIn(right).map(({ text }) => b.expr("plugin", "", b.expr("module", text))));
  return value ?? b.unknown;
}

export function augmentedAssignment(w: Walk, node: Syntax): void {
  const [target, right] = node.children;
  if (target?.type === "identifier") nameExpr(w, target.text, target, "write");
  else reference(w, target, "write");
  visit(w, right);
  if (target?.text === "__all__") addExports(w, right);
}
