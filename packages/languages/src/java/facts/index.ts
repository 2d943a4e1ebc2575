import {
  type Argument,
  type Draft,
  type DraftAnnotation,
  type DraftParameter,
  either,
  type FileDraft,
  ifAny,
  UNKNOWN,
} from "../../facts/draft.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import {
  ifStatement,
  loop,
  type NodeReader,
  type NodeReaders,
  returned,
  SyntaxDrafter,
  scoped,
  skipped,
  thrown,
} from "../../linker/syntax-drafter.js";
import { isAnnotation, simpleName } from "../types.js";
import { readImport } from "./imports.js";
import { argumentsOf, typeOf, VALUES } from "./values.js";

function annotationOf(d: SyntaxDrafter, node: Syntax): DraftAnnotation {
  const name = simpleName(field(node, "name") ?? node);
  const args = childrenOf(field(node, "arguments")).map((arg): Argument => {
    const [key, value] = [field(arg, "key")?.text, d.read(field(arg, "value") ?? arg)];
    return key && key !== "value" ? ["named", key, value] : value;
  });
  return [d.name(name), args, d.start(name)];
}

const annotationsOf = (d: SyntaxDrafter, node: Syntax): DraftAnnotation[] | undefined =>
  ifAny(
    childrenOf(childOf(node, "modifiers"))
      .filter(isAnnotation)
      .map((annotation) => annotationOf(d, annotation)),
  );

/** An annotation that is the value of another has the form of a call. */
const nestedAnnotation: NodeReader = (d, node) => {
  const [callee, args, at] = annotationOf(d, node);
  const { start, end } = d.range(node);
  return d.call(callee, args, at, start, end);
};

const nameOf = (node: Syntax): Syntax => field(childOf(node, "variable_declarator") ?? node, "name") ?? node;

function parameterOf(d: SyntaxDrafter, node: Syntax): DraftParameter {
  const isRest = node.type === "spread_parameter";
  const type = isRest ? node.children.find((child) => child.type !== "modifiers") : field(node, "type");
  const rest = isRest ? "positional" : undefined;
  return { name: nameOf(node).text, type: typeOf(d, type), rest, annotations: annotationsOf(d, node) };
}

function parametersOf(d: SyntaxDrafter, node: Syntax): DraftParameter[] {
  const list = field(node, "parameters");
  const written = list?.type === "identifier" ? [list] : childrenOf(list);
  return written.filter(({ type }) => type !== "receiver_parameter").map((parameter) => parameterOf(d, parameter));
}

const method: NodeReader = (d, node) => {
  const head = { at: d.start(nameOf(node)), ...d.range(node), class: d.class, annotations: annotationsOf(d, node) };
  d.function({ ...head, parameters: parametersOf(d, node), type: typeOf(d, field(node, "type")) }, () =>
    d.read(field(node, "body")),
  );
};

const type: NodeReader = (d, node) => {
  const at = d.start(nameOf(node));
  const listed = (list: string): Syntax[] => childrenOf(childOf(node, list)?.children[0]);
  const written = [
    ...childrenOf(field(node, "superclass")),
    ...listed("super_interfaces"),
    ...listed("extends_interfaces"),
  ];
  const bases = written.map((base) => typeOf(d, base) ?? UNKNOWN);
  const modifiers = childOf(node, "modifiers");
  const words = modifiers ? d.tree.tokens.slice(modifiers.first, modifiers.last) : [];
  const isAbstract = node.type === "interface_declaration" || words.includes("abstract") || undefined;
  d.file.classes.push({ at, bases, isAbstract, annotations: annotationsOf(d, node) });
  d.inClass(["declared", at], () => {
    for (const component of childrenOf(field(node, "parameters"))) {
      const { type, annotations } = parameterOf(d, component);
      d.variable({ at: d.start(nameOf(component)), type, annotations });
    }
    d.read(field(node, "body"));
  });
};

const fields: NodeReader = (d, node) => {
  const [type, annotations] = [typeOf(d, field(node, "type")), annotationsOf(d, node)];
  for (const declarator of fieldsOf(node, "declarator")) {
    d.variable({ at: d.start(nameOf(declarator)), type, annotations, value: d.readIfAny(field(declarator, "value")) });
  }
};

const declareLocal: NodeReader = (d, node) => d.declare(nameOf(node).text, d.readIfAny(field(node, "value")));

const tryStatement: NodeReader = (d, node) => {
  const tried = (): void => d.block(() => void [field(node, "resources"), field(node, "body")].map(d.read));
  const handlers = node.children.filter((child) => child.type === "catch_clause");
  d.branches([tried, ...handlers.map((handler) => () => scoped(d, handler))], true);
  d.read(childOf(node, "finally_clause"));
};

const switchExpression: NodeReader = (d, node) => {
  const values: Draft[] = [];
  const readArm = (arm: Syntax): void => {
    for (const part of arm.children) {
      const isValue =
        part.type === "yield_statement" || (arm.type === "switch_rule" && part.type === "expression_statement");
      const value = d.read(isValue ? part.children[0] : part);
      if (isValue || (arm.type === "switch_rule" && part.type === "block")) values.push(value);
    }
  };
  d.read(field(node, "condition"));
  d.block(() => d.branches(childrenOf(field(node, "body")).map((arm) => () => readArm(arm))));
  return either(values);
};

const READERS: NodeReaders = {
  ...VALUES,
  class_declaration: type,
  record_declaration: type,
  interface_declaration: type,
  annotation_type_declaration: type,
  enum_declaration: type,
  method_declaration: method,
  constructor_declaration: method,
  compact_constructor_declaration: method,
  annotation_type_element_declaration: method,
  field_declaration: fields,
  constant_declaration: fields,
  enum_constant(d, node) {
    const name = nameOf(node);
    const annotations = annotationsOf(d, node);
    const value = field(node, "arguments") && d.callAt(name, node, d.class ?? UNKNOWN, argumentsOf(d, node));
    d.variable({ at: d.start(name), type: d.class, value, annotations });
    d.read(field(node, "body"));
  },
  lambda_expression: (d, node) =>
    d.function({ ...d.range(node), parameters: parametersOf(d, node) }, () => {
      const body = field(node, "body");
      const value = d.read(body);
      if (body?.type !== "block") d.give(value);
    }),
  annotation: nestedAnnotation,
  marker_annotation: nestedAnnotation,
  variable_declarator: declareLocal,
  resource: declareLocal,
  catch_formal_parameter: declareLocal,
  block: scoped,
  for_statement: loop,
  while_statement: loop,
  enhanced_for_statement: (d, node) =>
    d.block(() => {
      d.declare(nameOf(node).text, ["element", d.read(field(node, "value"))]);
      d.oneOf([field(node, "body")]);
    }),
  if_statement: ifStatement,
  try_statement: tryStatement,
  try_with_resources_statement: tryStatement,
  switch_expression: switchExpression,
  return_statement: returned,
  throw_statement: thrown,
  modifiers: skipped,
  annotated_type: skipped,
  generic_type: skipped,
  import_declaration: readImport,
  package_declaration: skipped,
  module_declaration: skipped,
};

export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, READERS);
  d.read(tree.root);
  return d.file;
}
