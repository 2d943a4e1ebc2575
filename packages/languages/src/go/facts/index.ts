import {
  type Draft,
  type DraftAnnotation,
  type DraftParameter,
  type FileDraft,
  ifAny,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import { unescaped } from "../../facts/escapes.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import {
  ifStatement,
  loop,
  type NodeReader,
  type NodeReaders,
  SyntaxDrafter,
  scoped,
  skipped,
} from "../../linker/syntax-drafter.js";
import { stringOf, typeOf, valueReaders } from "./values.js";

function parametersOf(d: SyntaxDrafter, list: Syntax | undefined): DraftParameter[] {
  return childrenOf(list).flatMap((item) => {
    const names = fieldsOf(item, "name").map(({ text }) => text);
    const rest = item.type === "variadic_parameter_declaration" ? "positional" : undefined;
    return (names.length > 0 ? names : [""]).map((name) => ({ name, type: typeOf(d, field(item, "type")), rest }));
  });
}

/** `name` is that of the local which a literal is given to, since that makes it a symbol. */
function defineFunction(d: SyntaxDrafter, node: Syntax, name = field(node, "name")): Draft {
  const [receiver] = parametersOf(d, field(node, "receiver"));
  const owner = receiver?.type?.[0] === "generic" ? receiver.type[1] : receiver?.type;
  const result = field(node, "result");
  const results = result?.type === "parameter_list" ? parametersOf(d, result) : [];
  const head = {
    at: name && d.start(name),
    ...d.range(node),
    class: node.type === "method_elem" ? d.class : owner,
    parameters: parametersOf(d, field(node, "parameters")),
    type: results[0]?.type ?? typeOf(d, result),
  };
  return d.function(head, () => {
    if (receiver && owner) d.declare(receiver.name, ["self", owner]);
    for (const { name } of results) d.declare(name, undefined);
    for (const statement of childrenOf(field(node, "body"))) d.read(statement);
    // A bare `return` gives the named result.
    if (results[0]?.name && d.file.functions[d.within]?.returns.length === 0)
      d.give(d.local(results[0].name) ?? UNKNOWN);
  });
}

/** A value for each name. Of one call's several results, only the first is known. */
function valuesFor(d: SyntaxDrafter, names: readonly Syntax[], list: Syntax | undefined): (Draft | undefined)[] {
  const nodes = childrenOf(list);
  const values = nodes.map((node) => (node.type === "func_literal" ? defineFunction(d, node, names[0]) : d.read(node)));
  return names.map((_, index) => values[index] ?? (list && UNKNOWN));
}

function write(d: SyntaxDrafter, target: Syntax, value: Draft): void {
  if (target.text === "_" || (target.text && d.reassign(target.text, value))) return;
  d.assign(d.read(target), value, d.start(field(target, "field") ?? target));
}

const valueSpec: NodeReader = (d, node) => {
  const names = fieldsOf(node, "name");
  const values = valuesFor(d, names, field(node, "value"));
  for (const [index, name] of names.entries()) {
    if (d.within >= 0) d.declare(name.text, values[index]);
    else d.variable({ at: d.start(name), type: typeOf(d, field(node, "type")), value: values[index] });
  }
};

const assignment: NodeReader = (d, node) => {
  const left = field(node, "left");
  const [targets, operator] = [childrenOf(left), d.token(left?.last)];
  const values = valuesFor(d, targets, field(node, "right"));
  for (const [index, target] of targets.entries()) {
    const value = values[index] ?? UNKNOWN;
    if (operator === ":=" && !d.isInBlock(target.text)) d.declare(target.text, value);
    else if (operator === "+=") write(d, target, plus(d.read(target), value));
    else write(d, target, operator === "=" || operator === ":=" ? value : UNKNOWN);
  }
};

/** Each key of a struct tag is an annotation, whose name is all that is known of it. */
function tagsOf(d: SyntaxDrafter, tag: Syntax | undefined): DraftAnnotation[] {
  if (!tag) return [];
  return [...stringOf(tag).matchAll(/(?<![^\s"])([^\s:"]+):"((?:[^"\\]|\\.)*)"/g)].map(
    ({ 1: key = "", 2: value = "", index }): DraftAnnotation => {
      const at = d.start(tag) + 1 + index;
      return [["unknown", key], [["text", unescaped(value), at + key.length + 2]], at];
    },
  );
}

const typeSpec: NodeReader = (d, node) => {
  const [name, type] = [field(node, "name"), field(node, "type")];
  if (!name || !type) return;
  const members = type.type === "struct_type" ? childrenOf(type.children[0]) : undefined;
  const written = members?.filter((member) => !field(member, "name")).map((member) => field(member, "type"));
  const bases = (written ?? (type.type === "interface_type" ? type.children : [type])).map((base) => typeOf(d, base));
  d.file.classes.push({ at: d.start(name), bases: bases.filter((base) => base !== undefined) });
  d.inClass(["declared", d.start(name)], () => d.read(type));
};

const cases: NodeReader = (d, node) =>
  d.block(() => {
    const isCase = ({ type }: Syntax): boolean => type.endsWith("_case");
    const subject = node.children.filter((child) => !isCase(child) && child.field !== "alias").map(d.read);
    for (const { text } of childrenOf(field(node, "alias"))) d.declare(text, subject.at(-1));
    const arms = node.children.filter(isCase);
    d.branches(
      arms.map((arm) => () => scoped(d, arm)),
      arms.some(({ type }) => type === "default_case"),
    );
  });

const counted: NodeReader = (d, { children: [target] }) => target && write(d, target, UNKNOWN);

const STATEMENTS: NodeReaders = {
  function_declaration: defineFunction,
  method_declaration: defineFunction,
  method_elem: defineFunction,
  func_literal: defineFunction,
  type_spec: typeSpec,
  type_alias: typeSpec,
  field_declaration(d, node) {
    const [type, annotations] = [field(node, "type"), ifAny(tagsOf(d, field(node, "tag")))];
    for (const name of fieldsOf(node, "name")) d.variable({ at: d.start(name), type: typeOf(d, type), annotations });
    d.read(type);
  },
  var_spec: valueSpec,
  const_spec: valueSpec,
  short_var_declaration: assignment,
  assignment_statement: assignment,
  inc_statement: counted,
  dec_statement: counted,
  range_clause(d, node) {
    const items = d.read(field(node, "right"));
    for (const [index, { text }] of childrenOf(field(node, "left")).entries()) {
      d.declare(text, index === 1 ? ["element", items] : UNKNOWN);
    }
  },
  block: scoped,
  for_statement: loop,
  if_statement: (d, node) =>
    d.block(() => {
      d.read(field(node, "initializer"));
      ifStatement(d, node);
    }),
  expression_switch_statement: cases,
  type_switch_statement: cases,
  select_statement: cases,
  return_statement(d, node) {
    const [first] = childrenOf(node.children[0]).map(d.read);
    if (first) d.give(first);
    d.leave();
  },
  import_declaration: skipped,
};

export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const specs = tree.root.children.flatMap((node) => (node.type === "type_declaration" ? node.children : []));
  const types = new Map(specs.map((spec) => [field(spec, "name")?.text ?? "_", field(spec, "type") ?? spec]));
  const d = new SyntaxDrafter(tree, lines, { ...valueReaders(types), ...STATEMENTS });
  d.read(tree.root);
  return d.file;
}
