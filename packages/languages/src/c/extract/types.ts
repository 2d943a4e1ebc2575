import type { Expr } from "../../linker/facts.js";
import { childrenOf, field, type Span, type Syntax } from "../../linker/syntax.js";
import { typeText } from "../../linker/tokens.js";
import { builtinNamed, sizedName } from "./builtin-types.js";
import { declareTagged } from "./classes.js";
import type { Setting, Walk } from "./context.js";
import { visit } from "./expressions.js";
import { readName } from "./names.js";

/** What a declarator says, apart from the type that it builds. */
export interface Declarator {
  /** With its qualifiers. Undefined in an abstract declarator. */
  name?: Syntax;
  /** The node with the parameters, if it declares a function and not a pointer to one. */
  signature?: Syntax;
  value?: Syntax;
  /** The pointers, references, arrays and function types around the name, outermost first. */
  layers: Syntax[];
}

const WRAPPER = /^(abstract_)?(parenthesized|attributed|variadic|init)_declarator$/;
const LAYER = /^(abstract_)?(pointer|reference|array|function)_declarator$|^pointer_type_declarator$/;

const innerOf = (node: Syntax): Syntax | undefined =>
  field(node, "declarator") ??
  (/(parenthesized|attributed|variadic|reference)_declarator$/.test(node.type)
    ? node.children.find(({ type }) => !/^(ms_call_modifier|attribute_declaration)$/.test(type))
    : undefined);

export function declaratorOf(outermost: Syntax | undefined): Declarator {
  const layers: Syntax[] = [];
  let node = outermost;
  for (; node && (WRAPPER.test(node.type) || LAYER.test(node.type)); node = innerOf(node)) {
    if (LAYER.test(node.type)) layers.push(node);
  }
  const signature = layers.at(-1)?.type === "function_declarator" ? layers.pop() : conversionOf(node);
  return { name: node, signature, layers, value: field(outermost, "value") };
}

/** `operator bool()` has its parameters inside its name. */
function conversionOf(name: Syntax | undefined): Syntax | undefined {
  if (name?.type === "qualified_identifier") return conversionOf(field(name, "name"));
  const inner = name?.type === "operator_cast" ? field(name, "declarator") : undefined;
  return inner && declaratorOf(inner).layers.find(({ type }) => type === "abstract_function_declarator");
}

export const pointerTo = ({ b }: Walk, type: Expr): Expr => b.expr("native", "*", null, [type]);

/** The type that a declarator makes of the type before it. A reference counts as what it refers to. */
export function withLayers(w: Walk, base: Expr, layers: readonly Syntax[]): Expr {
  let type = base;
  for (const layer of layers) {
    if (layer.type.includes("reference")) continue;
    visit(w, field(layer, "size"));
    const inputs = childrenOf(field(layer, "parameters")).map((parameter) => typeValue(w, parameter));
    type = layer.type.includes("function") ? w.b.expr("native", "func", null, [type, ...inputs]) : pointerTo(w, type);
  }
  return type;
}

export const hasWord = ({ b }: Walk, node: Syntax | undefined, word: string): boolean =>
  childrenOf(node).some(
    (child) => child.field === "" && child.last - child.first === 1 && b.token(child.first) === word,
  );

export const isAuto = (type: Syntax | undefined): boolean => type?.type === "placeholder_type_specifier";

/** A value of the type that a declaration starts with. */
export function baseType(w: Walk, node: Syntax, setting: Setting = {}): Expr {
  const value = typeValue(w, field(node, "type"), setting);
  const isConst = w.isCpp && (hasWord(w, node, "const") || hasWord(w, node, "constexpr"));
  return isConst ? w.b.expr("native", "const", null, [value]) : value;
}

export function typeValue(w: Walk, node: Syntax | undefined, setting: Setting = {}): Expr {
  const { b } = w;
  switch (node?.type) {
    case undefined:
    case "placeholder_type_specifier":
      return b.unknown;
    case "primitive_type":
      return b.constant("native", builtinNamed(node.text) ?? node.text);
    case "sized_type_specifier":
      return b.constant("native", sizedName(b.tree.tokens.slice(node.first, node.last)));
    case "type_descriptor":
    case "parameter_declaration":
    case "optional_parameter_declaration":
    case "variadic_parameter_declaration": {
      const { layers, signature } = declaratorOf(field(node, "declarator"));
      return withLayers(w, baseType(w, node), signature ? [...layers, signature] : layers);
    }
    case "struct_specifier":
    case "union_specifier":
    case "class_specifier":
    case "enum_specifier": {
      const name = field(node, "name");
      if (field(node, "body")) return b.instance(b.declared(declareTagged(w, node, setting)));
      return name ? namedType(w, name, "tag") : b.unknown;
    }
    case "type_identifier":
    case "qualified_identifier":
    case "template_type":
    case "dependent_type":
      return namedType(w, node, "typeName");
    case "decltype":
      return visit(w, node.children[0]);
    default:
      for (const child of node?.children ?? []) visit(w, child);
      return b.unknown;
  }
}

function namedType(w: Walk, node: Syntax, op: "typeName" | "tag"): Expr {
  const { word, whole, leaf } = readName(w, node, op);
  if (leaf.type === "primitive_type") return typeValue(w, leaf);
  if (word) w.b.use(word, leaf, "REFERENCES", "type");
  return w.b.instance(whole);
}

/** The text of a type, without the name that is declared in its middle and without the macros around it. */
export function writtenType(w: Walk, { first, last }: Span, name?: Syntax): string {
  const isOmitted = (index: number): boolean =>
    w.isRestored[index] === 1 || (name !== undefined && index >= name.first && index < name.last);
  const tokens = w.b.tree.tokens.slice(first, last).filter((_, index) => !isOmitted(first + index));
  return typeText({ ...w.b.tree, tokens }, { first: 0, last: tokens.length });
}
