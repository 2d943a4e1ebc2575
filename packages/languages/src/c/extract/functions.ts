import { comparableType, type Parameter, type SymbolKind } from "@codereach/model";
import type { Outline } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Span, type Syntax, span } from "../../linker/syntax.js";
import { textOf } from "../../linker/tokens.js";
import { SPECIFIERS } from "../text/words.js";
import { applyAccess, isExported, readOwner } from "./classes.js";
import { bindLocal, declareAt, isInClass, type Setting, type Walk, withLeadingMacros } from "./context.js";
import { readArguments, visit } from "./expressions.js";
import { lastPartOf, leafOf, nameOf, qualifiersOf, readName } from "./names.js";
import { readBody } from "./statements.js";
import {
  baseType,
  type Declarator,
  declaratorOf,
  hasWord,
  isAuto,
  typeValue,
  withLayers,
  writtenType,
} from "./types.js";

/** Reads a parameter list, and binds its names in the current block. */
export function readParameters(w: Walk, list: Syntax | undefined): Pick<Decl, "parameters" | "inputs"> {
  const parameters: Parameter[] = [];
  const inputs: Expr[] = [];
  for (const node of childrenOf(list)) {
    if (node.type === "variadic_parameter") continue;
    // An old-style definition lists only the names.
    const name = node.type === "identifier" ? node : declaratorOf(field(node, "declarator")).name;
    const initial = field(node, "default_value");
    const type = writtenType(w, span(node.first, initial ? initial.first - 1 : node.last), name);
    if (type === "void") continue;
    const value = node === name ? w.b.unknown : typeValue(w, node);
    visit(w, initial);
    const isPack = node.type === "variadic_parameter_declaration";
    parameters.push({
      name: name?.text ?? "",
      type,
      ...(initial && { optional: true }),
      ...(isPack && { rest: "positional" }),
    });
    inputs.push(value);
    if (name) bindLocal(w, name.text, value);
  }
  if (list && w.b.token(list.last - 2) === "..." && !parameters.at(-1)?.rest) {
    parameters.push({ name: "...", rest: "positional" });
  }
  return { parameters, inputs };
}

/** A parameter's type as ids have it: without namespaces, template arguments and a `const` that callers cannot see. */
function idTypeOf({ type = "..." }: Parameter): string {
  const bare = type.replace(/<.*>/, "").replace(/\w*::|\b(struct|class|enum|typename) /g, "");
  return (/[*&[]/.test(bare) ? bare.replace(/\*const$/, "*") : bare.replace(/\bconst\b/, "")).trim();
}

function readInitialisers(w: Walk, node: Syntax): void {
  const { b } = w;
  for (const item of childrenOf(childOf(node, "field_initializer_list"))) {
    const [target, list] = [item.children[0], item.children.at(-1)];
    if (!target) continue;
    // A parameter often has the name of the field that it initialises.
    const isPlain = target.type === "field_identifier";
    const { word, whole, leaf } = isPlain
      ? { word: undefined, whole: b.expr("name", target.text), leaf: target }
      : readName(w, target, "typeName");
    b.use(word ?? b.expr("alias", leaf.text, whole), leaf, "REFERENCES", "write");
    b.use(b.expr("call", leaf.text, b.expr("made", "", whole), readArguments(w, list)), leaf, "CALLS");
  }
}

function kindOf(w: Walk, name: Syntax, isMember: boolean): SymbolKind {
  const owner = qualifiersOf(name).at(-1);
  if (!isMember && !owner) return "FUNCTION";
  return nameOf(w, leafOf(name)) === (owner ? leafOf(owner).text : w.b.scope.name) ? "CONSTRUCTOR" : "METHOD";
}

function resultOf(w: Walk, node: Syntax, leaf: Syntax, { signature, layers }: Declarator): Expr | null {
  const trailing = childOf(signature, "trailing_return_type")?.children[0];
  if (trailing) return typeValue(w, trailing);
  if (leaf.type === "operator_cast") {
    return withLayers(w, baseType(w, leaf), declaratorOf(field(leaf, "declarator")).layers.slice(0, -1));
  }
  return isAuto(field(node, "type")) ? null : withLayers(w, baseType(w, node), layers);
}

function addTraits(w: Walk, decl: Decl, node: Syntax, signature: Syntax, words: readonly string[]): void {
  const ending = w.b.tree.tokens.slice(field(signature, "parameters")?.last, field(node, "body")?.first ?? node.last);
  const isPure = /= ?0 ?;$/.test(ending.join(" "));
  const marks = {
    const: hasWord(w, signature, "const"),
    override: ending.includes("override") || ending.includes("final"),
    virtual: words.includes("virtual"),
    explicit: words.includes("explicit"),
    defaulted: childOf(node, "default_method_clause") !== undefined,
    reference: /&/.test(words.at(-1) ?? ""),
  };
  decl.traits.push(...Object.entries(marks).flatMap(([trait, holds]) => (holds ? trait : [])));
  if (words.includes("static")) decl.modifiers.push("static");
  if (isPure) {
    decl.modifiers.push("abstract");
    if (!decl.parent?.modifiers.includes("abstract")) decl.parent?.modifiers.push("abstract");
  } else if (node.type !== "function_definition") decl.modifiers.push("prototype");
  if (/^(w?main|w?WinMain|DllMain|LLVMFuzzerTestOneInput)$/.test(decl.name) && decl.kind === "FUNCTION") {
    decl.modifiers.push("entry");
  }
}

/** Declares a function or a prototype. `node` is the declaration that holds the declarator. */
export function declareFunction(w: Walk, node: Syntax, declarator: Declarator, setting: Setting): void {
  const { b } = w;
  const { name, signature } = declarator;
  if (!name || !signature) return;
  const leaf = leafOf(name);
  const body = field(node, "body") ?? childOf(node, "try_statement");
  const whole = withLeadingMacros(w, setting.whole ?? node);
  const end =
    (childOf(node, "field_initializer_list") ?? body)?.first ?? node.last - Number(b.token(node.last - 1) === ";");
  const words = b.tree.tokens.slice(node.first, name.first).filter((_, index) => !w.isRestored[node.first + index]);
  const isMember = isInClass(w) && !setting.isFriend;
  const isInternal = !isMember && words.includes("static");
  const outline: Outline = {
    whole,
    name: leaf.first,
    head: [span(whole.first, end)],
    body: [span(end, node.last)],
    exported: !isInternal && isExported(w, setting),
    visibility: isInternal ? "private" : "public",
    alwaysInherited: leaf.type === "destructor_name",
    result: comparableType(words.filter((word) => word === "const" || !SPECIFIERS.has(word)).join(" ")),
  };
  const decl = declareAt(w, kindOf(w, name, isMember), nameOf(w, leaf), leaf.first, outline);
  applyAccess(decl, setting.isFriend ? { ...setting, access: "public" } : setting);
  if (setting.isFriend) decl.traits.push("friend");
  if (field(lastPartOf(name), "arguments")) decl.traits.push("special");
  readOwner(w, decl, name);
  addTraits(w, decl, node, signature, words);
  if (decl.name === "SetUp" || decl.name === "TearDown") decl.modifiers.push("entry");
  b.within(decl, () =>
    w.locals.block(() => {
      Object.assign(decl, readParameters(w, field(signature, "parameters")));
      outline.overloads = [decl.parameters];
      if (w.isCpp) decl.idTypes = decl.parameters.map(idTypeOf);
      decl.value = resultOf(w, node, leaf, declarator);
      const destroyed = leaf.type === "destructor_name" ? leaf.children[0] : undefined;
      if (destroyed) b.use(b.expr("typeName", destroyed.text), destroyed, "REFERENCES", "type");
      if (!isMember || setting.isFriend) b.use(b.expr("declares", decl.name), leaf, "REFERENCES");
      readInitialisers(w, node);
      w.functions.push({});
      for (const oldStyle of node.children) if (oldStyle.type === "declaration") visit(w, oldStyle);
      w.functions.pop();
      const returned = body && readBody(w, body);
      decl.value ??= returned ?? null;
    }),
  );
}

/** Reads a lambda, and gives a value of its type. */
export function readLambda(w: Walk, node: Syntax, decl?: Decl): Expr {
  return w.locals.block(() => {
    for (const capture of childrenOf(field(node, "captures"))) {
      const [name, value] = [field(capture, "left"), field(capture, "right")];
      if (name && value) bindLocal(w, name.text, visit(w, value));
    }
    const signature = field(node, "declarator");
    const { parameters, inputs } = readParameters(w, field(signature, "parameters"));
    const trailing = childOf(signature, "trailing_return_type")?.children[0];
    const declared = trailing && typeValue(w, trailing);
    const returned = readBody(w, field(node, "body"));
    const value = declared ?? returned ?? w.b.unknown;
    if (decl) Object.assign(decl, { parameters, inputs, value });
    return w.b.expr("native", "func", null, [value, ...inputs]);
  });
}

/** A lambda that a local names is a symbol, since calls can name it. */
export function declareLambda(w: Walk, name: Syntax, lambda: Syntax, whole: Span): void {
  const { b } = w;
  const body = field(lambda, "body") ?? lambda;
  const head = [span(whole.first, body.first)];
  const outline: Outline = { whole, name: name.first, head, body: [body], exported: false, visibility: "private" };
  outline.signature = textOf(b.tree, head);
  const decl = declareAt(w, "FUNCTION", name.text, name.first, outline);
  decl.traits.push("unnamed");
  b.within(decl, () => readLambda(w, lambda, decl));
  outline.overloads = [decl.parameters];
  w.locals.set(name.text, b.expr("lambda", name.text, b.declared(decl)));
}
