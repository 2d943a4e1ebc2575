import {
  type Draft,
  type DraftAnnotation,
  type DraftParameter,
  type FileDraft,
  ifAny,
  itemOf,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import type { FactsBuilder } from "../../linker/builder.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import {
  children,
  type NodeReader,
  type NodeReaders,
  returned,
  SyntaxDrafter,
  skipped,
  thrown,
} from "../../linker/syntax-drafter.js";
import { argumentsOf, combined, siteOf, typeOf, VALUES } from "./values.js";

/** The body that is being read. The names of a module or a class are symbols, and those of a function are locals. */
interface Body {
  kind: "module" | "class" | "function";
  /** Names that a `global` or `nonlocal` statement leaves to the scopes around. */
  outer: Set<string>;
}

const PATTERN = /^(pattern_list|tuple_pattern|list_pattern|tuple|list)$/;

function decoratorsOf(d: SyntaxDrafter, whole: Syntax): DraftAnnotation[] {
  return whole.children.flatMap(({ type, children: [applied] }): DraftAnnotation[] => {
    const [callee, list] = applied?.type === "call" ? applied.children : [applied];
    return type === "decorator" && callee ? [[d.read(callee), argumentsOf(d, list), d.start(siteOf(callee))]] : [];
  });
}

function parametersOf(d: SyntaxDrafter, node: Syntax): DraftParameter[] {
  return childrenOf(field(node, "parameters")).flatMap((item) => {
    const written = item.type.endsWith("parameter") ? item.children[0] : item;
    if (!written || item.type.endsWith("_separator")) return [];
    const name = written.children[0] ?? written;
    const type = field(item, "type");
    const parameter: DraftParameter = { name: name.text, at: d.start(name) };
    parameter.type = type && typeOf(d, type);
    parameter.default = d.readIfAny(field(item, "value"));
    if (written.type.endsWith("splat_pattern"))
      parameter.rest = written.type.startsWith("list") ? "positional" : "named";
    return parameter;
  });
}

function statementReaders(): NodeReaders {
  let body: Body = { kind: "module", outer: new Set() };

  function inBody(kind: Body["kind"], work: () => void): void {
    const around = body;
    body = { kind, outer: new Set() };
    work();
    body = around;
  }

  function bind(d: SyntaxDrafter, target: Syntax | undefined, value: Draft | undefined, type?: Draft): void {
    if (!target) return;
    const { text, children: parts } = target;
    const at = d.start(siteOf(target));
    if (PATTERN.test(target.type)) {
      const hasRest = parts.some((part) => part.type.startsWith("list_splat"));
      for (const [index, part] of parts.entries()) bind(d, part, hasRest ? UNKNOWN : itemOf(value ?? UNKNOWN, index));
    } else if (/^(as_pattern_target|parenthesized_expression|list_splat(_pattern)?)$/.test(target.type)) {
      bind(d, parts[0], value);
    } else if (target.type !== "identifier") {
      if (type) d.variable({ at, type });
      if (value) d.assign(d.read(target), value, at);
    } else if (body.kind !== "function") d.variable({ at, type, value });
    else if (body.outer.has(text) || d.isInBlock(text)) {
      if (value && !d.reassign(text, value)) d.assign(d.name(target), value, at);
    } else {
      // It is declared empty first, so that a branch which does not run takes the value back.
      d.declare(text, undefined);
      if (value) d.reassign(text, value);
    }
  }

  function defineFunction(d: SyntaxDrafter, node: Syntax, name: Syntax, whole: Syntax): void {
    const annotations = decoratorsOf(d, whole);
    const has = (word: string): boolean => annotations.some(([callee]) => callee[0] === "name" && callee[1] === word);
    const parameters = parametersOf(d, node);
    const owner = body.kind === "class" ? d.class : undefined;
    const receiver = owner && !has("staticmethod") && !parameters[0]?.rest ? parameters.shift() : undefined;
    const result = field(node, "return_type");
    const head = { at: d.start(name), ...d.range(whole), class: owner, annotations: ifAny(annotations), parameters };
    d.function({ ...head, type: result && typeOf(d, result) }, () => {
      if (receiver) d.declare(receiver.name, d.self);
      inBody("function", () => d.read(field(node, "body")));
    });
  }

  function defineClass(d: SyntaxDrafter, node: Syntax, name: Syntax, whole: Syntax): void {
    const annotations = ifAny(decoratorsOf(d, whole));
    const bases = childrenOf(field(node, "superclasses")).filter(({ type }) => type !== "keyword_argument");
    d.file.classes.push({ at: d.start(name), bases: bases.map((base) => typeOf(d, base)), annotations });
    d.inClass(["declared", d.start(name)], () => inBody("class", () => d.read(field(node, "body"))));
  }

  const definition: NodeReader = (d, whole) => {
    const node = field(whole, "definition") ?? whole;
    const name = field(node, "name");
    if (!name) return;
    (node.type === "class_definition" ? defineClass : defineFunction)(d, node, name, whole);
    if (body.kind === "function") bind(d, name, ["declared", d.start(name)]);
  };

  const comprehension: NodeReader = (d, { children: [item, ...clauses] }) => {
    let value = UNKNOWN;
    const read = (): void => {
      for (const clause of clauses) {
        if (clause.type === "if_clause") d.read(clause);
        else bind(d, field(clause, "left"), ["element", d.read(field(clause, "right"))]);
      }
      value = d.read(item);
    };
    d.block(() => inBody("function", read));
    // One item stands for all that it makes.
    return item?.type === "pair" ? UNKNOWN : ["list", [value]];
  };

  const leftToOuter: NodeReader = (_, node) => {
    for (const { text } of node.children) body.outer.add(text);
  };

  return {
    decorated_definition: definition,
    function_definition: definition,
    class_definition: definition,
    lambda: (d, node) =>
      d.function({ ...d.range(node), parameters: parametersOf(d, node) }, () =>
        inBody("function", () => d.give(d.read(field(node, "body")))),
      ),
    list_comprehension: comprehension,
    set_comprehension: comprehension,
    dictionary_comprehension: comprehension,
    generator_expression: comprehension,
    assignment(d, node) {
      const type = field(node, "type");
      const value = d.readIfAny(field(node, "right"));
      bind(d, field(node, "left"), value, type && typeOf(d, type));
      return value;
    },
    augmented_assignment(d, { children: [target, right] }) {
      const added = d.read(right);
      const operator = d.token(target?.last);
      const join = operator === "+=" ? plus : operator === "|=" || operator === "&=" ? combined : undefined;
      bind(d, target, join?.(d.read(target), added) ?? UNKNOWN);
    },
    named_expression(d, { children: [target, right] }) {
      const value = d.read(right);
      bind(d, target, value);
      return value;
    },
    as_pattern(d, { children: [source, target] }) {
      bind(d, target, d.read(source));
    },
    for_statement(d, node) {
      bind(d, field(node, "left"), ["element", d.read(field(node, "right"))]);
      d.oneOf([field(node, "body"), field(node, "alternative")]);
    },
    while_statement: (d, node) => d.branches([() => children(d, node)]),
    if_statement(d, node) {
      const others = fieldsOf(node, "alternative");
      d.read(field(node, "condition"));
      d.oneOf([field(node, "consequence"), ...others], others.at(-1)?.type === "else_clause");
    },
    try_statement(d, node) {
      const tried = (): void => void [field(node, "body"), childOf(node, "else_clause")].map(d.read);
      const handlers = node.children.filter(({ type }) => type.startsWith("except"));
      d.branches([tried, ...handlers.map((handler) => () => void d.read(handler))], true);
      d.read(childOf(node, "finally_clause"));
    },
    match_statement(d, node) {
      for (const subject of fieldsOf(node, "subject")) d.read(subject);
      d.oneOf(childrenOf(field(node, "body")));
    },
    return_statement: returned,
    raise_statement: thrown,
    global_statement: leftToOuter,
    nonlocal_statement: leftToOuter,
    import_statement: skipped,
    import_from_statement: skipped,
  };
}

export function draft({ tree, lines }: FactsBuilder): FileDraft {
  const d = new SyntaxDrafter(tree, lines, { ...VALUES, ...statementReaders() });
  d.read(tree.root);
  return d.file;
}
