import { append, formatKey } from "@codereach/model";
import {
  type Argument,
  type Draft,
  type DraftAnnotation,
  type DraftParameter,
  either,
  type FileDraft,
  ifAny,
  itemOf,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { firstChild, type NodeReader, type NodeReaders, SyntaxDrafter, skipped } from "../../linker/syntax-drafter.js";
import { itemsOf } from "../extract/attributes.js";
import { nameOf } from "../extract/context.js";
import { segmentsOf } from "../extract/imports.js";
import { pathOf, typeOf, VALUE_READERS } from "./values.js";

/** An attribute's strings are its arguments. A name that is given several times has a list. */
function annotationOf(d: SyntaxDrafter, attribute: Syntax): DraftAnnotation[] {
  const [path] = attribute.children;
  const args: Argument[] = [];
  const named = new Map<string, Draft[]>();
  for (const node of childrenOf(field(attribute, "arguments")).filter(({ type }) => type.endsWith("_literal"))) {
    if (d.token(node.first - 1) === "=") append(named, d.token(node.first - 2), d.read(node));
    else args.push(d.read(node));
  }
  for (const [name, values] of named) args.push(["named", name, values[1] ? ["list", values] : either(values)]);
  return path ? [[pathOf(d, path), args, d.start(field(path, "name") ?? path)]] : [];
}

/** Binds a pattern. `Some(x)` and other wrappers of one value stand for that value. */
function bind(d: SyntaxDrafter, pattern: Syntax | undefined, value: Draft | undefined): void {
  if (pattern?.type.endsWith("identifier") && pattern.text) d.declare(pattern.text, value);
  const parts = childrenOf(pattern).filter((part) => part.field !== "type" && part.type !== "mutable_specifier");
  for (const [index, part] of parts.entries()) {
    if (part.field === "condition") d.read(part);
    else if (pattern?.type === "tuple_pattern") bind(d, part, itemOf(value ?? UNKNOWN, index));
    else bind(d, part, parts.length === 1 && pattern?.type !== "struct_pattern" ? value : UNKNOWN);
  }
}

function parameterOf(d: SyntaxDrafter, node: Syntax): DraftParameter {
  const [pattern = node, type] = [field(node, "pattern"), field(node, "type")];
  const isUnwrapped = pattern.type === "tuple_struct_pattern" && pattern.children.length === 2;
  return isUnwrapped
    ? { name: pattern.children[1]?.text ?? "", type: typeOf(d, field(type, "type_arguments")?.children[0]) }
    : { name: pattern.text, type: typeOf(d, type) };
}

const isFailure = (d: SyntaxDrafter, node: Syntax | undefined): boolean => d.token(node?.first) === "Err";

/** `name` is that of the local which a closure is given to, since that makes it a symbol. */
function defineFunction(d: SyntaxDrafter, node: Syntax, name = field(node, "name"), attributes: Syntax[] = []): Draft {
  const inputs = childrenOf(field(node, "parameters")).filter(
    (it) => it.type !== "self_parameter" && it.type !== "attribute_item" && field(it, "pattern")?.type !== "self",
  );
  const head = {
    at: name && d.start(name),
    ...d.range(node),
    class: node.type === "closure_expression" || d.within >= 0 ? undefined : d.class,
    annotations: ifAny(attributes.flatMap((attribute) => annotationOf(d, attribute))),
    parameters: inputs.map((input) => parameterOf(d, input)),
    type: typeOf(d, field(node, "return_type")),
  };
  return d.function(head, () => {
    const value = d.read(field(node, "body"));
    if (value !== UNKNOWN) d.give(value);
  });
}

/** Reads items and statements, and gives the value of the last if it has no semicolon. */
const statements: NodeReader = (d, { children }) => {
  let value = UNKNOWN;
  for (const { node, attributes } of itemsOf(children)) {
    const given = node.type.startsWith("function_") ? defineFunction(d, node, undefined, attributes) : d.read(node);
    value = d.token(node.last - 1) === ";" || node.type.endsWith("_item") || isFailure(d, node) ? UNKNOWN : given;
  }
  return value;
};

const defineType: NodeReader = (d, node) => {
  const name = field(node, "name");
  if (!name) return;
  const isAbstract = node.type === "trait_item" || undefined;
  d.file.classes.push({ at: d.start(name), bases: [], isAbstract });
  d.inClass(["declared", d.start(name)], () => d.read(field(node, "body")));
};

const variable: NodeReader = (d, node) => {
  const name = field(node, "name");
  if (name)
    d.variable({ at: d.start(name), type: typeOf(d, field(node, "type")), value: d.readIfAny(field(node, "value")) });
};

/** Gives the value of whichever alternative runs. */
function anyOf(d: SyntaxDrafter, alternatives: readonly (() => Draft)[]): Draft {
  const values: Draft[] = [];
  d.branches(
    alternatives.map((read) => () => void values.push(d.block(read))),
    true,
  );
  return either(values.filter((value) => value !== UNKNOWN));
}

const assignment: NodeReader = (d, node) => {
  const [target, given] = [field(node, "left"), d.read(field(node, "right"))];
  if (!target) return;
  const operator = d.token(target.last);
  const value = operator === "=" ? given : operator === "+=" ? plus(d.read(target), given) : UNKNOWN;
  if (!d.reassign(target.text, value)) d.assign(d.read(target), value, d.start(field(target, "field") ?? target));
};

/** Notes the key that each imported name has if it resolves to nothing, as a name that a macro declares does. */
function noteImports(d: SyntaxDrafter, node: Syntax | undefined, outer: readonly string[]): void {
  if (!node) return;
  const isList = node.type === "use_list";
  const written =
    node.type === "use_wildcard"
      ? node.children[0]
      : /^(use_as|scoped_use)/.test(node.type)
        ? field(node, "path")
        : node;
  const path = isList ? outer : [...outer, ...segmentsOf(written).map(nameOf)];
  const inner = isList ? node.children : [field(node, "list") ?? []].flat();
  for (const child of inner) noteImports(d, child, path);
  const [crate = "", ...names] = path.filter((name, index) => name !== "self" || index === 0);
  const isModule = (item: Syntax): boolean => item.type === "mod_item" && field(item, "name")?.text === crate;
  if (inner.length > 0 || d.tree.root.children.some(isModule) || /^(crate|self|super|std|core|alloc|)$/.test(crate))
    return;
  const segments = names.map((name) => ({ name }));
  const key = formatKey({ ecosystem: "cargo", package: crate.replaceAll("_", "-"), path: "", segments });
  const name = node.type === "use_wildcard" ? "*" : (field(node, "alias")?.text ?? names.at(-1) ?? crate);
  d.file.imports ??= [];
  d.file.imports.push([name, key]);
}

const STATEMENTS: NodeReaders = {
  root: statements,
  declaration_list: statements,
  block: (d, node) => d.block(() => statements(d, node)),
  closure_expression: (d, node) => defineFunction(d, node),
  struct_item: defineType,
  enum_item: defineType,
  trait_item: defineType,
  field_declaration: variable,
  const_item: variable,
  static_item: variable,
  impl_item(d, node) {
    const type = typeOf(d, field(node, "type"));
    d.inClass(type?.[0] === "generic" ? type[1] : type, () => d.read(field(node, "body")));
  },
  let_declaration(d, node) {
    const [pattern, value] = [field(node, "pattern"), field(node, "value")];
    const given = value?.type === "closure_expression" ? defineFunction(d, value, pattern) : d.readIfAny(value);
    d.oneOf([field(node, "alternative")]);
    bind(d, pattern, given);
  },
  let_condition: (d, node) => bind(d, field(node, "pattern"), d.read(field(node, "value"))),
  assignment_expression: assignment,
  compound_assignment_expr: assignment,
  expression_statement: firstChild,
  else_clause: firstChild,
  async_block: firstChild,
  unsafe_block: firstChild,
  if_expression(d, node) {
    const then = (): Draft => [field(node, "condition"), field(node, "consequence")].map(d.read)[1] ?? UNKNOWN;
    return anyOf(d, [then, () => d.read(field(node, "alternative"))]);
  },
  match_expression(d, node) {
    const subject = d.read(field(node, "value"));
    const arms = childrenOf(field(node, "body")).map((arm) => () => {
      bind(d, field(arm, "pattern"), subject);
      return d.read(field(arm, "value"));
    });
    return anyOf(d, arms);
  },
  for_expression(d, node) {
    const items = d.read(field(node, "value"));
    d.block(() => {
      bind(d, field(node, "pattern"), ["element", items]);
      d.oneOf([field(node, "body")]);
    });
  },
  return_expression(d, { children: [node] }) {
    const value = d.read(node);
    if (node && !isFailure(d, node)) d.give(value);
    d.leave();
  },
  use_declaration: (d, node) => noteImports(d, field(node, "argument"), []),
  macro_definition: skipped,
  token_tree: skipped,
  attribute_item: skipped,
};

/** The traits that a file implements for its own types are their bases. */
function addBases(d: SyntaxDrafter, items: readonly Syntax[]): void {
  const declared = new Map(d.file.classes.map((it) => [it.at, it]));
  const types = new Map(
    items.flatMap((it) => field(it, "name") ?? []).map((it) => [it.text, declared.get(d.start(it))]),
  );
  for (const node of items) {
    const [type, trait] = [field(node, "type"), node.type === "impl_item" && typeOf(d, field(node, "trait"))];
    if (trait) types.get(d.token(type?.first))?.bases.push(trait);
    if (node.type === "mod_item") addBases(d, childrenOf(field(node, "body")));
  }
}

export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, { ...VALUE_READERS, ...STATEMENTS });
  d.read(tree.root);
  addBases(d, tree.root.children);
  return d.file;
}
