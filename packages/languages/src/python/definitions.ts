import { MAX_DOC, type Parameter } from "@codereach/model";
import type { Outline } from "../linker/builder.js";
import { type Decl, isCallable } from "../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../linker/syntax.js";
import { clipped, typeText } from "../linker/tokens.js";
import { annotationValue, typeExpr } from "./annotations.js";
import { isExportedFrom, visibilityOf } from "./assignments.js";
import { call, lastName, reference, subscript, visit } from "./expressions.js";
import { type Frame, inFrame, newFrame, runDeferred, type Walk } from "./frames.js";
import { rebind } from "./rebinding.js";
import { block } from "./statements.js";

/** A body's docstring, which hashes then ignore like a comment. */
export function docstringOf(w: Walk, body: Syntax | undefined): string | undefined {
  const first = body?.children[0];
  const string = first?.type === "expression_statement" ? first.children[0] : first;
  if (string?.type !== "string" || childOf(string, "interpolation")) return undefined;
  w.b.unhashed.push(string);
  const [summary = "", ...rest] = (childOf(string, "string_content")?.text ?? "").slice(0, 2 * MAX_DOC).split(/\r?\n/);
  const indent = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return clipped([summary, ...rest.map((line) => line.slice(indent).trimEnd())].join("\n").trim(), MAX_DOC);
}

export interface Decorator {
  /** The last name of what is applied; for a well-known one, the name that it has before any `as`. */
  name: string;
  callee: Syntax | undefined;
  list: Syntax | undefined;
}

/** The modules whose decorators are recognised by name. */
const DECORATING = /^(pytest|pytest_asyncio|abc|contextlib|dataclasses|functools|typing|typing_extensions)$/;

function decoratorName({ module }: Walk, callee: Syntax | undefined): string {
  const bound = callee?.type === "identifier" ? module.symbols.get(callee.text)?.value : undefined;
  return bound?.op === "imported" && DECORATING.test(bound.of?.name ?? "") ? bound.name : lastName(callee);
}

export function decoratorsOf(w: Walk, whole: Syntax): Decorator[] {
  return whole.children
    .filter(({ type }) => type === "decorator")
    .map(({ children: [applied] }) => {
      const [callee, list] = applied?.type === "call" ? applied.children : [applied];
      return { name: decoratorName(w, callee), callee, list };
    });
}

/** Decorators that change how something is declared, and hand it to no framework. */
const INERT =
  /^(overload|override|final|(abstract|static|class)\w*method|\w*property|[gs]etter|deleter|wraps|dataclass|total_ordering|runtime_checkable|(lru_)?cache|(async)?contextmanager)$/;

export function applyDecorators(w: Walk, decl: Decl, decorators: readonly Decorator[]): void {
  for (const { name, callee, list } of decorators) {
    // The name in `@name.setter` is one of the property's own names.
    if (/^([gs]etter|deleter)$/.test(name) && callee?.children[0]?.text === decl.name) continue;
    const applied = call(w, callee, list);
    // A function has the members of whatever its decorators make of it.
    if (isCallable(decl) && !INERT.test(name)) decl.bases.push(list ? w.b.expr("call", "", applied) : applied);
  }
  if (decorators.some(({ name }) => !INERT.test(name))) decl.modifiers.push("decorated");
}

export function outlineOf(w: Walk, node: Syntax, whole: Syntax, name: Syntax): Outline {
  const body = field(node, "body");
  const result = field(node, "return_type");
  const colon = (body?.first ?? node.last + 1) - 1;
  return {
    whole,
    name: name.first,
    head: [span(node.first, colon)],
    body: [span(whole.first, node.first), span(colon + 1, node.last)],
    exported: isExportedFrom(w, w.frame, name.text),
    visibility: visibilityOf(name.text),
    result: result && typeText(w.b.tree, result),
    doc: docstringOf(w, body),
  };
}

export function bindDefinition(w: Walk, decl: Decl): void {
  const { frame, b } = w;
  if (frame.kind === "function") frame.env.set(decl.name, b.declared(decl));
  else {
    frame.symbols.set(decl.name, decl);
    rebind(w, decl);
  }
}

/** Binds the parameters of `def f[T]` or `class C[T]` in a frame. */
export function readTypeParameters(w: Walk, decl: Decl, list: Syntax | undefined, frame: Frame): void {
  const { b } = w;
  for (const item of childrenOf(list)) {
    const [parameter] = item.children;
    if (!parameter) continue;
    // `mend` writes the sign before a default as a comma.
    if (b.tree.source[b.tree.starts[item.first - 1] ?? 0] === "=") {
      b.tree.tokens[item.first - 1] = "=";
      inFrame(w, frame, () => annotationValue(w, item));
      continue;
    }
    const name = b.token(parameter.first + Number(parameter.type === "splat_type"));
    const bound = parameter.type === "constrained_type" ? parameter.children[1] : undefined;
    frame.env.set(name, b.expr("type", "", b.expr("variable", name)));
    decl.typeParameters.push(name);
    decl.bounds.push(bound ? annotationValue(w, bound) : b.unknown);
  }
}

/** The constructor that @dataclass writes for a class without bases; undefined where options would change it. */
function generatedParameters(w: Walk, body: Syntax | undefined): Parameter[] | undefined {
  const parameters: Parameter[] = [];
  for (const statement of childrenOf(body)) {
    const node = childOf(statement, "assignment") ?? statement;
    const [type, value] = [field(node, "type"), field(node, "right")];
    if (node.type !== "assignment" || !type) continue;
    const written = typeText(w.b.tree, node);
    if (/KW_ONLY|\b(init|kw_only)=/.test(written)) return undefined;
    const parameter: Parameter = { name: w.b.token(node.first), type: typeText(w.b.tree, type) };
    if (value && (lastName(value.children[0]) !== "field" || /\bdefault(_factory)?=/.test(written)))
      parameter.optional = true;
    if (!written.includes("ClassVar")) parameters.push(parameter);
  }
  return parameters;
}

function readBases(w: Walk, decl: Decl, nodes: readonly Syntax[]): void {
  for (const node of nodes) {
    if (!/^(identifier|attribute|subscript|call)$/.test(node.type)) {
      visit(w, node);
      continue;
    }
    const type = reference(w, node.type === "subscript" ? node.children[0] : node, null, "EXTENDS");
    w.inAnnotation = true;
    decl.bases.push(w.b.instance(node.type === "subscript" ? subscript(w, node, type) : type));
    w.inAnnotation = false;
  }
}

export function defineClass(w: Walk, node: Syntax, whole: Syntax): void {
  const { b } = w;
  const name = field(node, "name");
  if (!name) return;
  const body = field(node, "body");
  const bases = childrenOf(field(node, "superclasses"));
  const baseNames = bases.map((base) => lastName(base.type === "subscript" ? base.children[0] : base));
  const isEnum = baseNames.some((base) => /^(Int|Str)?(Enum|Flag)$/.test(base));
  const outline = outlineOf(w, node, whole, name);
  outline.customCreation = bases.some(
    (base) => base.type === "keyword_argument" && b.token(base.first) === "metaclass",
  );
  const decl = b.declare(baseNames.includes("Protocol") ? "INTERFACE" : isEnum ? "ENUM" : "CLASS", name.text, outline);
  const decorators = decoratorsOf(w, whole);
  const frame = newFrame("class", decl, w.frame);
  frame.decorators = decorators;
  b.within(decl, () => {
    applyDecorators(w, decl, decorators);
    const typeParameters = field(node, "type_parameters");
    readTypeParameters(w, decl, typeParameters, frame);
    inFrame(w, typeParameters ? frame : w.frame, () => readBases(w, decl, bases));
    inFrame(w, frame, () => block(w, body));
  });
  bindDefinition(w, decl);
  w.frame.deferred.push(() => runDeferred(frame));
  // Unpacking a named tuple gives its fields in order.
  if (baseNames.includes("NamedTuple"))
    decl.inputs = [...frame.symbols.values()].flatMap(
      ({ traits, value }) => (traits.includes("annotated") && value) || [],
    );
  if (baseNames.includes("ABC")) decl.modifiers.push("abstract");
  const generator = decorators.find((decorator) => /^(dataclass|define|frozen|attrs|s)$/.test(decorator.name));
  if (frame.symbols.has("__init__") || !(generator || baseNames.includes("NamedTuple"))) return;
  decl.traits.push("dataclass");
  for (const node of childrenOf(body).flatMap((statement) => childOf(statement, "assignment") ?? [])) {
    const type = field(node, "type");
    if (type && !/ClassVar|KW_ONLY/.test(typeText(b.tree, type)))
      frame.symbols.get(b.token(node.first))?.traits.push("record");
  }
  const isPlain = generator
    ? generator.name === "dataclass" &&
      bases.length === 0 &&
      !/kw_only|init/.test(typeText(b.tree, generator.list ?? name))
    : true;
  const parameters = isPlain ? generatedParameters(w, body) : undefined;
  if (parameters) outline.overloads = [parameters];
}

/** `type Name[T] = …` */
export function defineAlias(w: Walk, node: Syntax): void {
  const { b } = w;
  const [left, right] = node.children;
  if (!left || !right) return;
  const name = b.token(left.first);
  const decl = b.declare("TYPE", name, {
    whole: node,
    name: left.first,
    head: [node],
    body: [],
    exported: isExportedFrom(w, w.frame, name),
  });
  const frame = newFrame("function", decl, w.frame);
  b.within(decl, () => {
    readTypeParameters(w, decl, childOf(left.children[0], "type_parameter"), frame);
    decl.value = inFrame(w, frame, () => typeExpr(w, right));
  });
  bindDefinition(w, decl);
}
