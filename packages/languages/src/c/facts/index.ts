import { type Draft, type DraftParameter, either, type FileDraft, numberOf, UNKNOWN } from "../../facts/draft.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import {
  firstChild,
  ifStatement,
  listOfChildren,
  loop,
  type NodeReader,
  type NodeReaders,
  returned,
  SyntaxDrafter,
  scoped,
  skipped,
} from "../../linker/syntax-drafter.js";
import { lastPartOf, leafOf, qualifiersOf } from "../extract/names.js";
import { declaratorOf, isAuto } from "../extract/types.js";

/** These have the type of what they hold, as a pointer has that of what it points at. */
const HOLDER = /^(?:(?:unique|shared|weak)_ptr|optional|vector|deque|list)$/;

const pathOf = (d: SyntaxDrafter, parts: readonly Syntax[]): Draft | undefined =>
  parts.reduce<Draft | undefined>((of, part) => d.name(leafOf(part), of), undefined);

const nameOf = (d: SyntaxDrafter, node: Syntax): Draft => d.name(leafOf(node), pathOf(d, qualifiersOf(node)));

function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  if (node?.type === "type_descriptor") return typeOf(d, field(node, "type"));
  if (!node || !/^(?:type_identifier|qualified_identifier|template_type)$/.test(node.type)) return undefined;
  const [held] = childrenOf(field(lastPartOf(node), "arguments"));
  return HOLDER.test(leafOf(node).text) && held ? typeOf(d, held) : nameOf(d, node);
}

function parametersOf(d: SyntaxDrafter, signature: Syntax | undefined): DraftParameter[] {
  return childrenOf(field(signature, "parameters")).map((node) => ({
    name: declaratorOf(field(node, "declarator")).name?.text ?? "",
    type: typeOf(d, field(node, "type")),
  }));
}

const definition: NodeReader = (d, node) => {
  const { name, signature } = declaratorOf(field(node, "declarator"));
  if (!name) return;
  const type = pathOf(d, qualifiersOf(name)) ?? d.class;
  const head = { at: d.start(leafOf(name)), ...d.range(node), class: type, type: typeOf(d, field(node, "type")) };
  const body = (): void => void [childOf(node, "field_initializer_list"), field(node, "body")].map(d.read);
  d.inClass(type, () => d.function({ ...head, parameters: parametersOf(d, signature) }, body));
};

const type: NodeReader = (d, node) => {
  const [name, body] = [field(node, "name"), field(node, "body")];
  if (!name || !body) return;
  const at = d.start(leafOf(name));
  const bases = childrenOf(childOf(node, "base_class_clause")).map((base) => typeOf(d, base));
  d.file.classes.push({ at, bases: bases.filter((base) => base !== undefined) });
  d.inClass(["declared", at], () => d.read(body));
};

/** A local with a written type is an object of that type, whatever it is made from. */
const objectOf = (type: Draft | undefined, value: Draft | undefined): Draft | undefined =>
  type && value?.[0] !== "text" ? ["record", [], type] : value;

const declaration: NodeReader = (d, node) => {
  const written = field(node, "type");
  const type = isAuto(written) ? undefined : typeOf(d, written);
  if (field(written, "body")) d.read(written);
  for (const declarator of fieldsOf(node, "declarator")) {
    const { name, signature, value: initial } = declaratorOf(declarator);
    const value = d.readIfAny(initial ?? field(node, "default_value") ?? field(node, "value"));
    // In a function, `T v(x)` parses as a prototype.
    if (name && d.within >= 0) d.declare(name.text, objectOf(type, value));
    else if (name && !signature) d.variable({ at: d.start(leafOf(name)), type, value });
  }
};

const rangeLoop: NodeReader = (d, node) => {
  const item: Draft = ["element", d.read(field(node, "right"))];
  const run = (): void => {
    d.declare(declaratorOf(field(node, "declarator")).name?.text ?? "", objectOf(typeOf(d, field(node, "type")), item));
    d.read(field(node, "body"));
  };
  d.branches([() => d.block(run)]);
};

const call: NodeReader = (d, node) => {
  const callee = field(node, "function") ?? node;
  const target = d.read(callee);
  const args = childrenOf(field(node, "arguments")).map(d.read);
  return d.callAt(leafOf(field(callee, "field") ?? callee), node, target, args);
};

const assignment: NodeReader = (d, node) => {
  const [left, value] = [field(node, "left"), d.read(field(node, "right"))];
  if (!left) return;
  const held = left.type === "identifier" && d.local(left.text);
  if (!held) d.assign(d.read(left), value, d.start(left));
  // An assignment does not change a written type.
  else if (held[0] !== "record" && held[0] !== "parameter") d.reassign(left.text, value);
};

const READERS: NodeReaders = {
  function_definition: definition,
  lambda_expression: (d, node) =>
    d.function({ ...d.range(node), parameters: parametersOf(d, field(node, "declarator")) }, () =>
      d.read(field(node, "body")),
    ),
  class_specifier: type,
  struct_specifier: type,
  declaration,
  field_declaration: declaration,
  using_declaration: skipped,
  compound_statement: scoped,
  if_statement: (d, node) => d.block(() => ifStatement(d, node)),
  for_statement: loop,
  while_statement: loop,
  for_range_loop: rangeLoop,
  return_statement: returned,
  assignment_expression: assignment,
  call_expression: call,
  identifier: (d, node) => d.local(node.text) ?? ["inner", node.text, d.start(node), d.self],
  qualified_identifier: nameOf,
  template_function: nameOf,
  this: (d) => d.self,
  field_expression: (d, node) => d.name(leafOf(field(node, "field") ?? node), d.read(field(node, "argument"))),
  subscript_expression: (d, node) => ["element", node.children.map(d.read)[0] ?? UNKNOWN],
  conditional_expression: (d, node) => either(node.children.map(d.read).slice(1)),
  pointer_expression: firstChild,
  parenthesized_expression: firstChild,
  argument_list: firstChild,
  initializer_list: listOfChildren,
  string_literal: (d, node) => ["text", node.text.replace(/^\w*"|"$/g, ""), d.start(node) + node.text.indexOf('"') + 1],
  number_literal: (_, node) => numberOf(node.text),
};

/** What frameworks read of C++. Strings are taken as they are written, and are not joined. */
export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, READERS);
  d.read(tree.root);
  return d.file;
}
