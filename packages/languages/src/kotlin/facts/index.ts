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
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import {
  loop,
  type NodeReader,
  type NodeReaders,
  SyntaxDrafter,
  scoped,
  skipped,
  thrown,
} from "../../linker/syntax-drafter.js";
import {
  allOf,
  annotationsIn,
  hasModifier,
  initialiserOf,
  invokedBy,
  isTypeNode,
  nameOf,
  parametersIn,
  simpleName,
  typeAfter,
} from "../syntax/nodes.js";
import { readImport } from "./imports.js";
import { argumentsOf, declarePattern, typeOf, VALUES } from "./values.js";

/** Several values without names are the items of Java's `value`. */
function annotationsOf(d: SyntaxDrafter, modifiers: Syntax | undefined): DraftAnnotation[] | undefined {
  const annotations = annotationsIn(modifiers).flatMap(({ type, args = [] }): DraftAnnotation[] => {
    const name = simpleName(type);
    const passed = argumentsOf(d, args).map((it): Argument => (it[0] === "named" && it[1] === "value" ? it[2] : it));
    const values = passed.filter((it): it is Draft => it[0] !== "named");
    const named = passed.filter(([kind]) => kind === "named");
    return name ? [[d.name(name), values.length > 1 ? [["list", values], ...named] : passed, d.start(name)]] : [];
  });
  return ifAny(annotations);
}

const parametersOf = (d: SyntaxDrafter, list: Syntax | undefined): DraftParameter[] =>
  parametersIn(list).map(({ name, type, modifiers, fallback }) => ({
    name: nameOf(name),
    type: typeOf(d, type),
    default: d.readIfAny(fallback),
    rest: hasModifier(modifiers, "vararg") ? "positional" : undefined,
    annotations: annotationsOf(d, modifiers),
  }));

const declaredFunction: NodeReader = (d, node) => {
  const [list, modifiers] = [childOf(node, "function_value_parameters"), childOf(node, "modifiers")];
  const name = node.type === "secondary_constructor" ? { first: modifiers?.last ?? node.first } : field(node, "name");
  const [body] = childrenOf(childOf(node, "function_body"));
  const head = {
    ...d.range(node),
    at: name && d.start(name),
    class: d.within < 0 && name ? d.class : undefined,
    annotations: annotationsOf(d, modifiers),
    parameters: parametersOf(d, list),
    type: typeOf(d, list && typeAfter(node, list)),
  };
  return d.function(head, () => {
    const delegation = childOf(node, "constructor_delegation_call");
    const args = delegation && argumentsOf(d, childrenOf(childOf(delegation, "value_arguments")));
    if (args) d.callAt(delegation, delegation, ["name", d.token(delegation.first), d.start(delegation)], args);
    const value = d.read(body ?? childOf(node, "block"));
    if (body && body.type !== "block") d.give(value);
  });
};

/** What a property's initialiser gives it. A `lazy` delegate gives what its lambda does. */
function initialValue(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  if (node?.type !== "property_delegate") return d.readIfAny(node);
  const [made] = node.children;
  const statements = made?.children[0]?.text === "lazy" && childOf(made.children.at(-1), "lambda_literal");
  if (statements) return lastValue(d, statements);
  d.read(made);
  return undefined;
}

const lastValue = (d: SyntaxDrafter, { children }: Syntax): Draft | undefined =>
  d.block(() => children.map(d.read).at(-1));

function property(d: SyntaxDrafter, node: Syntax): void {
  const variable = childOf(node, "variable_declaration");
  const name = childOf(variable, "identifier");
  if (!variable || !name) return;
  const [getter, setter] = ["getter", "setter"].map((it) => childOf(childOf(node, it), "function_body")?.children[0]);
  const [type, annotations] = [
    typeOf(d, variable.children.find(isTypeNode)),
    annotationsOf(d, childOf(node, "modifiers")),
  ];
  const initial = initialValue(d, initialiserOf(node, variable));
  const got = getter?.type === "block" ? undefined : d.readIfAny(getter);
  d.variable({ at: d.start(name), type, annotations, value: got ?? initial });
  for (const body of [got ? undefined : getter, setter])
    if (body) d.function({ ...d.range(body), parameters: [] }, () => d.read(body));
}

function readMembers(d: SyntaxDrafter, node: Syntax, at?: number): void {
  const members = childrenOf(childOf(node, "class_body") ?? childOf(node, "enum_class_body"));
  const list = childOf(childOf(node, "primary_constructor"), "class_parameters");
  const runsFirst = ({ type }: Syntax): boolean => type === "property_declaration" || type === "anonymous_initializer";
  const parameters = parametersOf(d, list);
  const construct = (): void => {
    for (const [index, { name }] of parametersIn(list).entries()) {
      const { type, annotations } = parameters[index] ?? {};
      if (/^va[lr]$/.test(d.token(name.first - 1)))
        d.variable({ at: d.start(name), type, annotations, value: d.local(nameOf(name)) });
    }
    for (const specifier of childrenOf(childOf(node, "delegation_specifiers"))) {
      const written = specifier.children.at(-1);
      if (specifier.type === "delegate") d.read(written);
      else if (written) argumentsOf(d, invokedBy(written)?.args ?? []);
    }
    for (const member of members.filter(runsFirst))
      (member.type === "property_declaration" ? property : scoped)(d, member);
  };
  if (list) d.function({ ...d.range(list), at, class: d.class, parameters }, construct);
  else construct();
  for (const member of members) if (!runsFirst(member)) d.read(member);
}

const declaredClass: NodeReader = (d, node) => {
  const modifiers = childOf(node, "modifiers");
  const name = field(node, "name") ?? { first: modifiers?.last ?? node.first };
  const at = d.start(name);
  const bases = allOf(childOf(node, "delegation_specifiers"), "delegation_specifier").map(({ children }) => {
    const written = children.at(-1);
    return typeOf(d, written && invokedBy(written)?.type) ?? UNKNOWN;
  });
  const isAbstract =
    d.token(name.first - 1) === "interface" || ["abstract", "sealed"].some((it) => hasModifier(modifiers, it));
  d.file.classes.push({ at, bases, isAbstract: isAbstract || undefined, annotations: annotationsOf(d, modifiers) });
  d.inClass(["declared", at], () => readMembers(d, node, at));
};

/** Reads nodes of which one runs, and gives the value of any. */
function branchValues(d: SyntaxDrafter, branches: readonly (() => Draft)[], mustRun: boolean): Draft {
  const values: Draft[] = [];
  d.branches(
    branches.map((branch) => () => void values.push(d.block(branch))),
    mustRun,
  );
  return either(values);
}

const READERS: NodeReaders = {
  ...VALUES,
  class_declaration: declaredClass,
  object_declaration: declaredClass,
  companion_object: declaredClass,
  object_literal: (d, node) => d.inClass(undefined, () => readMembers(d, node)),
  function_declaration: declaredFunction,
  secondary_constructor: declaredFunction,
  anonymous_function: declaredFunction,
  enum_entry(d, node) {
    const [name = node, args] = [childOf(node, "identifier"), childOf(node, "value_arguments")];
    const value = args && d.callAt(name, node, d.class ?? UNKNOWN, argumentsOf(d, args.children));
    d.variable({ at: d.start(name), type: d.class, value, annotations: annotationsOf(d, childOf(node, "modifiers")) });
    d.inClass(undefined, () => readMembers(d, node));
  },
  property_declaration(d, node) {
    const pattern = childOf(node, "variable_declaration") ?? childOf(node, "multi_variable_declaration");
    if (pattern) declarePattern(d, pattern, initialValue(d, initialiserOf(node, pattern)));
  },
  block: lastValue,
  while_statement: loop,
  do_while_statement: loop,
  for_statement: (d, node) =>
    d.block(() => {
      const [pattern = node, items, body] = node.children.filter(
        ({ type }) => type !== "label" && type !== "annotation",
      );
      if (items) declarePattern(d, pattern, ["element", d.read(items)]);
      d.oneOf([body]);
    }),
  if_expression(d, { children: [test, ...branches] }) {
    d.read(test);
    return branchValues(
      d,
      branches.map((branch) => () => d.read(branch)),
      branches.length > 1,
    );
  },
  when_expression: (d, node) =>
    d.block(() => {
      const subject = childOf(node, "when_subject");
      const [variable, value] = [childOf(subject, "variable_declaration"), d.read(subject?.children.at(-1))];
      if (variable) declarePattern(d, variable, value);
      const entries = allOf(node, "when_entry").map(
        ({ children }) =>
          () =>
            children.map(d.read).at(-1) ?? UNKNOWN,
      );
      return branchValues(d, entries, false);
    }),
  try_expression(d, node) {
    const blocks = [node, ...allOf(node, "catch_block")].map((part) => () => d.read(childOf(part, "block")));
    const value = branchValues(d, blocks, true);
    d.read(childOf(node, "finally_block"));
    return value;
  },
  return_expression(d, { children }) {
    const value = children.find((child) => child.field !== "label");
    if (value) d.give(d.read(value));
    d.leave();
  },
  throw_expression: thrown,
  import: readImport,
  package_header: skipped,
  file_annotation: skipped,
  modifiers: skipped,
  type_alias: skipped,
  user_type: skipped,
};

/** The extractor has reshaped the tree by now. */
export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, READERS);
  for (const node of tree.root.children) {
    if (node.type === "property_declaration") property(d, node);
    else d.read(node);
  }
  return d.file;
}
