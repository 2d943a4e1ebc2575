import type { SymbolKind } from "@codereach/model";
import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { typeText } from "../../linker/tokens.js";
import { readAttributes } from "./attributes.js";
import { callExpr } from "./calls.js";
import { awaited, selfValue, type Walk, withState } from "./context.js";
import { visit } from "./expressions.js";
import {
  type Declaration,
  declare,
  type Formal,
  headStart,
  modifiersOf,
  readFormal,
  readFormals,
  readTypeParameters,
  setFormals,
} from "./heads.js";
import { initialiserOf } from "./statements.js";
import { idText, nameOf, typeValue } from "./types.js";

const inScopeOf = (w: Walk, decl: Decl, work: () => void): void =>
  w.b.within(decl, () => w.typeParameters.block(() => w.locals.block(work)));

const readBody = (w: Walk, body: Syntax | undefined, expected: Expr | undefined): unknown =>
  withState(w, { returns: { expected, values: [] } }, () => visit(w, body, expected));

/** A member of an interface is abstract unless it has a body. */
const impliedIn = (w: Walk, node: Syntax, hasBody: boolean): string[] =>
  w.b.scope.kind === "INTERFACE" && !hasBody && !modifiersOf(node).includes("static") ? ["abstract"] : [];

/** `void IDisposable.Dispose()` is reached only through its interface, which becomes its base. */
function readExplicitInterface(w: Walk, decl: Decl, node: Syntax): void {
  const specifier = childOf(node, "explicit_interface_specifier");
  if (!specifier) return;
  decl.traits.push("explicit");
  decl.modifiers = decl.modifiers.filter((modifier) => modifier !== "private");
  decl.bases.push(typeValue(w, specifier.children[0]));
}

/** A member of an `extension` block takes the block's type parameters, and its receiver as the first parameter. */
function readReceiver(w: Walk, decl: Decl, block: Syntax | undefined): Formal[] {
  const receiver = childOf(block, "receiver_parameter");
  if (!block || !receiver) return [];
  readTypeParameters(w, decl, block);
  decl.traits.push("extension");
  return [readFormal(w, receiver)];
}

function identityOf({ b }: Walk, node: Syntax): { kind: SymbolKind; name: string; at: number } {
  const name = field(node, "name");
  const open = field(node, "parameters")?.first ?? node.last;
  if (!name) {
    const at = b.tree.tokens.lastIndexOf("operator", open);
    const isConversion = node.type === "conversion_operator_declaration";
    const sign = isConversion ? idText(field(node, "type")) : b.token(open - 1);
    return { kind: "METHOD", name: `operator ${sign}`, at };
  }
  const kind = node.type === "constructor_declaration" ? "CONSTRUCTOR" : "METHOD";
  const prefix = node.type === "destructor_declaration" ? "~" : "";
  return {
    kind: node.type === "local_function_statement" ? "FUNCTION" : kind,
    name: prefix + nameOf(name),
    at: name.first,
  };
}

const resultNode = (node: Syntax): Syntax | undefined => field(node, "returns") ?? field(node, "type");

/** Declares a method, a constructor, an operator or a local function, and leaves the rest to `readFunction`. */
export function declareFunction(w: Walk, node: Syntax): Decl {
  const body = field(node, "body");
  const end = (childOf(node, "constructor_initializer") ?? body)?.first ?? node.last - 1;
  const result = resultNode(node);
  return declare(w, {
    ...identityOf(w, node),
    node,
    head: [span(headStart(node), end)],
    body: [span(end, node.last)],
    result: result && typeText(w.b.tree, result),
    implied: impliedIn(w, node, !!body),
    shared: node.type === "local_function_statement",
  });
}

/** The call of the base's constructor that stands before a constructor which names no other. */
export function callBaseImplicitly(w: Walk, at: number): void {
  const callee = w.b.expr("constructor", "implicit", w.b.expr("base", "", selfValue(w)));
  w.b.use(callExpr(w, "base", callee, []), { first: at }, "CALLS", "implicit");
}

function readConstructorHead(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const name = field(node, "name") ?? node;
  const initializer = childOf(node, "constructor_initializer");
  const keyword = initializer?.children[0];
  if (w.type?.traits.includes("partial")) b.use(b.expr("parts", decl.name, b.declared(w.type)), name, "REFERENCES");
  if (decl.modifiers.includes("static")) decl.modifiers.push("entry");
  else if (!keyword) callBaseImplicitly(w, name.first);
  else {
    const callee = b.expr("constructor", "", visit(w, keyword));
    b.use(callExpr(w, keyword.text, callee, childrenOf(childOf(initializer, "argument_list"))), keyword, "CALLS");
  }
}

export function readFunction(w: Walk, decl: Decl, node: Syntax, block?: Syntax): void {
  const { b } = w;
  inScopeOf(w, decl, () => {
    const receiver = readReceiver(w, decl, block);
    readTypeParameters(w, decl, node);
    readAttributes(w, node);
    readExplicitInterface(w, decl, node);
    const formals = readFormals(w, field(node, "parameters"));
    if (formals[0] && modifiersOf(formals[0].node).includes("this")) decl.traits.push("extension");
    setFormals(w, decl, [...receiver, ...formals]);
    if (decl.kind === "CONSTRUCTOR") readConstructorHead(w, decl, node);
    else decl.value = typeValue(w, resultNode(node));
    if (node.type === "destructor_declaration" && w.type) {
      b.use(b.declared(w.type), field(node, "name") ?? node, "REFERENCES");
    }
    if (node.type === "conversion_operator_declaration" && b.keywords(node).includes("implicit")) {
      decl.traits.push("implicit");
    }
    const result = decl.value ?? undefined;
    readBody(w, field(node, "body"), result && decl.modifiers.includes("async") ? awaited(w, result) : result);
  });
}

/** A property, an indexer or an event with accessors. Its head holds the accessors, without their bodies. */
export function declareProperty(w: Walk, node: Syntax, block?: Syntax): void {
  const { b } = w;
  const name = field(node, "name") ?? childOf(node, "this");
  if (!name) return;
  const [list, value] = [field(node, "accessors"), field(node, "value")];
  const accessors = childrenOf(list);
  const bodies = accessors.flatMap((accessor) => field(accessor, "body") ?? []);
  const heads = accessors.map((it) => span(headStart(it), field(it, "body")?.first ?? it.last - 1));
  const words = heads.map(({ first, last }) => b.tree.tokens.slice(first, last).join(" "));
  const head = span(headStart(node), (list ?? value)?.first ?? node.last);
  const declaration: Declaration = {
    kind: "FIELD",
    name: nameOf(name),
    at: name.first,
    node,
    head: [head],
    body: [span(head.last, node.last)],
    implied: impliedIn(w, node, bodies.length > 0 || !!value),
  };
  const decl = declare(w, declaration);
  const outline = b.outlineOf(decl);
  if (outline) {
    outline.signature = `${b.signatureOf(outline)} { ${(list ? words : ["get"]).join("; ")}; }`;
    outline.head.push(...heads);
  }
  decl.modifiers.push("accessor");
  if (words.every((word) => word.endsWith("get")) && field(node, "type")?.type !== "ref_type") {
    decl.modifiers.push("readonly");
  }
  inScopeOf(w, decl, () => {
    const formals = [...readReceiver(w, decl, block), ...readFormals(w, field(node, "parameters"))];
    if (formals.length > 0) setFormals(w, decl, formals);
    readAttributes(w, node);
    readExplicitInterface(w, decl, node);
    const type = typeValue(w, field(node, "type"));
    decl.value = type;
    readBody(w, value, type);
    w.locals.set("value", type);
    for (const accessor of accessors) readAttributes(w, accessor);
    for (const body of bodies) w.locals.block(() => readBody(w, body, type));
  });
}

/** Fields, constants and events without accessors. */
export function declareFields(w: Walk, node: Syntax): void {
  const list = childOf(node, "variable_declaration");
  const type = field(list, "type");
  let shared: Expr | undefined;
  for (const declarator of childrenOf(list)) {
    const [name, value] = [field(declarator, "name"), initialiserOf(declarator)];
    if (!name || !type || declarator.type !== "variable_declarator") continue;
    const decl = declare(w, {
      kind: "FIELD",
      name: nameOf(name),
      at: name.first,
      node,
      head: [span(headStart(node), type.last), name],
      body: value ? [value] : [],
      implied: node.type === "event_field_declaration" ? impliedIn(w, node, false) : [],
    });
    inScopeOf(w, decl, () => {
      if (!shared) readAttributes(w, node);
      shared ??= typeValue(w, type);
      decl.value = shared;
      visit(w, value, shared);
    });
  }
}

/** A value of an enum, or a property that a record declares by a parameter. */
export function declareImplied(w: Walk, node: Syntax, value: Expr, implied: string[]): Decl | undefined {
  const name = field(node, "name");
  if (!name) return undefined;
  const [head, body] = [[span(headStart(node), name.last)], [span(name.last, node.last)]];
  const decl = declare(w, { kind: "FIELD", name: nameOf(name), at: name.first, node, head, body, implied });
  decl.value = value;
  return decl;
}
