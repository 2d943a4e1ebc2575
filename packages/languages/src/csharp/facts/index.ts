import {
  type Draft,
  type DraftAnnotation,
  type DraftParameter,
  type FileDraft,
  ifAny,
  itemOf,
  UNKNOWN,
} from "../../facts/draft.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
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
import { attributesOf } from "../extract/attributes.js";
import { lambdaBody, lambdaParameters } from "../extract/calls.js";
import { TYPE_KINDS } from "../extract/declarations.js";
import { defaultOf, modifiersOf, parameterNodes } from "../extract/heads.js";
import { initialiserOf } from "../extract/statements.js";
import { simpleName } from "../extract/types.js";
import { argumentsOf, created, typeOf, VALUES } from "./values.js";

const nameOf = (node: Syntax): Syntax => field(node, "name") ?? node;

const annotationsOf = (d: SyntaxDrafter, node: Syntax): DraftAnnotation[] | undefined =>
  ifAny(
    attributesOf(node).map((attribute) => {
      const name = simpleName(nameOf(attribute));
      return [d.name(name), argumentsOf(d, childOf(attribute, "attribute_argument_list")), d.start(name)];
    }),
  );

const parametersOf = (d: SyntaxDrafter, nodes: readonly Syntax[]): DraftParameter[] =>
  nodes.map((node) => ({
    name: nameOf(node).text,
    type: typeOf(d, field(node, "type")),
    default: d.readIfAny(defaultOf(node)),
    rest: node.type === "params" ? "positional" : undefined,
    isReceiver: modifiersOf(node).includes("this") || undefined,
    annotations: annotationsOf(d, node),
  }));

function readBody(d: SyntaxDrafter, body: Syntax | undefined): void {
  const value = d.read(body);
  if (body && body.type !== "block") d.give(value);
}

const method: NodeReader = (d, node) => {
  const head = {
    at: d.start(nameOf(node)),
    ...d.range(node),
    class: node.type === "local_function_statement" ? undefined : d.class,
    annotations: annotationsOf(d, node),
    parameters: parametersOf(d, parameterNodes(field(node, "parameters"))),
    type: typeOf(d, field(node, "returns") ?? field(node, "type")),
    isHidden: !modifiersOf(node).includes("public") || modifiersOf(node).includes("static") || undefined,
  };
  d.function(head, () => {
    d.read(childOf(node, "constructor_initializer"));
    readBody(d, field(node, "body"));
  });
};

const lambda: NodeReader = (d, node) =>
  d.function({ ...d.range(node), parameters: parametersOf(d, lambdaParameters(node)) }, () =>
    readBody(d, lambdaBody(node)),
  );

const type: NodeReader = (d, node) => {
  const at = d.start(nameOf(node));
  const bases = childrenOf(childOf(node, "base_list")).map((base) => typeOf(d, base) ?? UNKNOWN);
  const isAbstract = node.type === "interface_declaration" || modifiersOf(node).includes("abstract") || undefined;
  d.file.classes.push({ at, bases, isAbstract, annotations: annotationsOf(d, node) });
  const nodes = parameterNodes(childOf(node, "parameter_list"));
  const parameters = parametersOf(d, nodes);
  d.inClass(["declared", at], () => {
    // The parameters of a primary constructor are in scope in the whole body.
    if (parameters.length > 0) d.function({ ...d.range(node), parameters }, () => d.read(field(node, "body")));
    else d.read(field(node, "body"));
  });
};

const valueOfType = (d: SyntaxDrafter, value: Syntax | undefined, type: Syntax | undefined): Draft | undefined =>
  value?.type === "implicit_object_creation_expression" ? created(d, value, type) : d.readIfAny(value);

function declareMember(d: SyntaxDrafter, node: Syntax, name: Syntax, type?: Syntax, value?: Syntax): void {
  const annotations = annotationsOf(d, node);
  d.variable({ at: d.start(name), type: typeOf(d, type), annotations, value: valueOfType(d, value, type) });
}

const fields: NodeReader = (d, node) => {
  const [type, ...declarators] = childrenOf(childOf(node, "variable_declaration"));
  for (const declarator of declarators) declareMember(d, node, nameOf(declarator), type, initialiserOf(declarator));
};

const property: NodeReader = (d, node) => {
  declareMember(d, node, nameOf(node), field(node, "type"), field(node, "value"));
  for (const accessor of childrenOf(field(node, "accessors"))) {
    const body = field(accessor, "body");
    if (body) d.function({ ...d.range(accessor), parameters: [] }, () => readBody(d, body));
  }
};

function bind(d: SyntaxDrafter, target: Syntax | undefined, value: Draft | undefined): void {
  if (target?.type !== "tuple_pattern") d.declare(target?.text ?? "", value);
  else for (const [index, part] of target.children.entries()) bind(d, part, itemOf(value ?? UNKNOWN, index));
}

const declared: NodeReader = (d, node) => d.declare(nameOf(node).text, UNKNOWN);

const READERS: NodeReaders = {
  ...VALUES,
  ...Object.fromEntries([...TYPE_KINDS.keys()].map((kind) => [kind, type])),
  method_declaration: method,
  constructor_declaration: method,
  operator_declaration: method,
  conversion_operator_declaration: method,
  local_function_statement: method,
  lambda_expression: lambda,
  anonymous_method_expression: lambda,
  field_declaration: fields,
  property_declaration: property,
  indexer_declaration: property,
  variable_declaration(d, { children: [type, ...declarators] }) {
    for (const it of declarators) bind(d, it.children[0], valueOfType(d, initialiserOf(it), type));
  },
  declaration_expression: declared,
  declaration_pattern: declared,
  catch_declaration: declared,
  block: scoped,
  using_statement: scoped,
  for_statement: loop,
  while_statement: loop,
  foreach_statement: (d, node) =>
    d.block(() => {
      bind(d, field(node, "left"), ["element", d.read(field(node, "right"))]);
      d.oneOf([field(node, "body")]);
    }),
  if_statement: ifStatement,
  try_statement(d, node) {
    d.oneOf(
      node.children.filter((child) => child.type !== "finally_clause"),
      true,
    );
    d.read(childOf(node, "finally_clause"));
  },
  catch_clause: scoped,
  switch_body: (d, node) => d.block(() => d.oneOf(node.children)),
  return_statement: returned,
  throw_statement: thrown,
  using_directive: skipped,
  global_attribute: skipped,
};

export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, READERS);
  d.block(() => d.read(tree.root));
  return d.file;
}
