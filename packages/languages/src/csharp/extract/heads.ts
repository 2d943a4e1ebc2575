import type { Modifier, Parameter, SymbolKind } from "@codereach/model";
import type { Outline } from "../../linker/builder.js";
import { type Decl, type Expr, isType } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Span, type Syntax, span } from "../../linker/syntax.js";
import { typeText } from "../../linker/tokens.js";
import { attributesOf, readAttributes } from "./attributes.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { idText, nameOf, simpleName, typeValue } from "./types.js";

/** Attributes that only the compiler, an analyser or a debugger reads. */
const INERT =
  /^(Obsolete|Serializable|Flags|Pure|Conditional|MethodImpl|EditorBrowsable|ExcludeFromCodeCoverage|AttributeUsage|StructLayout|Debugger\w+|\w*SuppressMessage|(Not|Maybe|Allow|Disallow|MemberNot|CanBe)Null\w*|DoesNotReturn\w*|Requires\w+Code|DynamicallyAccessedMembers|\w+FormatMethod)$/;
const TEST = /(Fact|Theory)$|^(Test|TestCase|TestCaseSource|(Data)?TestMethod)$/;
const HOOK = /^((OneTime)?(SetUp|TearDown)|(Test|Class|Assembly)(Initialize|Cleanup)|ModuleInitializer)$/;
const TRAITS = ["override", "virtual", "partial", "sealed", "file"];

export const modifiersOf = (node: Syntax): string[] =>
  node.children.filter(({ type }) => type === "modifier").map(({ text }) => text);

/** The first token after a declaration's attributes. */
export const headStart = (node: Syntax): number =>
  node.children.findLast(({ type }) => type === "attribute_list")?.last ?? node.first;

export interface Declaration extends Pick<Outline, "result" | "shared" | "signature"> {
  kind: SymbolKind;
  name: string;
  /** The token of its name. */
  at: number;
  /** Holds its attributes and modifiers. */
  node: Syntax;
  head: Span[];
  body: Span[];
  /** The modifiers that hold without being written. */
  implied?: string[];
}

function accessOf(words: readonly string[], owner: Decl): "public" | "protected" | "internal" | "private" {
  if (words.includes("public")) return "public";
  if (words.includes("internal")) return "internal";
  if (words.includes("protected")) return "protected";
  if (words.includes("private")) return "private";
  return owner.kind === "INTERFACE" ? "public" : isType(owner) ? "private" : "internal";
}

export function declare(w: Walk, { kind, name, at, node, implied = [], ...outline }: Declaration): Decl {
  const { b } = w;
  const words = [...modifiersOf(node), ...implied];
  const owner = b.scope;
  const access = accessOf(words, owner);
  const isOffered = access === "public" || (words.includes("protected") && !words.includes("private"));
  const decl = b.declare(kind, name, {
    ...outline,
    whole: node,
    name: at,
    body: [span(node.first, headStart(node)), ...outline.body],
    visibility: access === "internal" ? "package" : "public",
    exported: isOffered && (!isType(owner) || !!b.outlineOf(owner)?.exported),
  });
  const attributes = attributesOf(node).map((attribute) =>
    nameOf(simpleName(field(attribute, "name") ?? attribute)).replace(/Attribute$/, ""),
  );
  const modifiers: [Modifier, boolean][] = [
    ["abstract", words.includes("abstract")],
    ["async", words.includes("async")],
    ["static", words.includes("static") || words.includes("const")],
    ["readonly", kind === "FIELD" && (words.includes("readonly") || words.includes("const"))],
    ["private", access === "private"],
    ["protected", access === "protected"],
    ["decorated", attributes.some((attribute) => !INERT.test(attribute))],
    ["entry", attributes.some((it) => HOOK.test(it)) || (name === "Main" && words.includes("static"))],
  ];
  decl.modifiers.push(...modifiers.flatMap(([modifier, holds]) => (holds ? modifier : [])));
  decl.traits.push(...TRAITS.filter((trait) => words.includes(trait)));
  if (access === "internal") decl.traits.push("internal");
  if (kind === "METHOD" && attributes.some((attribute) => TEST.test(attribute))) decl.traits.push("test");
  if (w.isFallback(node)) decl.traits.push("fallback");
  return decl;
}

/** Adds the type parameters that a node lists to a declaration. Variance and keywords become traits, such as `out T`. */
export function readTypeParameters(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const parameters = childrenOf(childOf(node, "type_parameter_list")).flatMap((it) => field(it, "name") ?? []);
  for (const { text, first } of parameters) {
    decl.typeParameters.push(text);
    w.typeParameters.set(text, b.expr("variable", text));
    if (/^(in|out)$/.test(b.token(first - 1))) decl.traits.push(`${b.token(first - 1)} ${text}`);
  }
  const clauses = node.children.filter(({ type }) => type === "type_parameter_constraints_clause");
  for (const { text } of parameters) {
    const constraints = childrenOf(clauses.find(({ children }) => children[0]?.text === text)).slice(1);
    const words = constraints.map(({ first }) => b.token(first));
    if (words.includes("struct") || words.includes("unmanaged")) decl.traits.push(`struct ${text}`);
    if (words.includes("class")) decl.traits.push(`class ${text}`);
    const types = constraints.flatMap((constraint) => field(constraint, "type") ?? []);
    decl.bounds.push(
      b.expr(
        "native",
        "all",
        null,
        types.map((type) => typeValue(w, type)),
      ),
    );
  }
}

export interface Formal {
  node: Syntax;
  parameter: Parameter;
  idType: string;
  /** Undefined where a lambda leaves the type out. */
  input: Expr | undefined;
}

/** The grammar gives a parameter with `params` no node, and puts its type and its name directly into the list. */
export function parameterNodes(list: Syntax | undefined): Syntax[] {
  const whole = childrenOf(list).filter(({ type }) => type === "parameter");
  const [type, name] = [field(list, "type"), field(list, "name")];
  if (!type || !name) return whole;
  return [...whole, { ...name, type: "params", first: type.first - 1, children: [type, name], text: "" }];
}

export const defaultOf = (node: Syntax): Syntax | undefined =>
  node.children.find(({ first }) => first > (field(node, "name")?.first ?? node.last));

/** Reads a parameter, and binds it as a local. */
export function readFormal(w: Walk, node: Syntax): Formal {
  const type = field(node, "type");
  const name = nameOf(field(node, "name"));
  const passing = modifiersOf(node).find((word) => word === "out" || word === "ref" || word === "in");
  const prefix = passing && !modifiersOf(node).includes("readonly") ? `${passing} ` : "";
  const input = type && typeValue(w, type);
  const parameter: Parameter = type ? { name, type: prefix + typeText(w.b.tree, type) } : { name };
  readAttributes(w, node);
  if (defaultOf(node)) {
    parameter.optional = true;
    visit(w, defaultOf(node), input);
  }
  if (node.type === "params") parameter.rest = "positional";
  w.locals.set(name, input ?? w.b.unknown);
  return { node, parameter, input, idType: prefix + idText(type) };
}

export const readFormals = (w: Walk, list: Syntax | undefined): Formal[] =>
  parameterNodes(list).map((node) => readFormal(w, node));

export function setFormals(w: Walk, decl: Decl, formals: readonly Formal[]): void {
  decl.parameters = formals.map(({ parameter }) => parameter);
  decl.inputs = formals.map(({ input }) => input ?? w.b.unknown);
  if (!isType(decl)) decl.idTypes = formals.map(({ idType }) => idType);
  const outline = w.b.outlineOf(decl);
  if (outline) outline.overloads = [decl.parameters.slice(Number(decl.traits.includes("extension")))];
}
