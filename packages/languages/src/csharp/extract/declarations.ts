import type { SymbolKind } from "@codereach/model";
import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { typeText } from "../../linker/tokens.js";
import { readAttributes } from "./attributes.js";
import { callExpr } from "./calls.js";
import { selfValue, type Walk, withState } from "./context.js";
import { visit } from "./expressions.js";
import { declare, headStart, readFormals, readTypeParameters, setFormals } from "./heads.js";
import {
  callBaseImplicitly,
  declareFields,
  declareFunction,
  declareImplied,
  declareProperty,
  readFunction,
} from "./members.js";
import { nameOf, simpleName, typeName, typeValue } from "./types.js";

export const TYPE_KINDS: ReadonlyMap<string, SymbolKind> = new Map([
  ["class_declaration", "CLASS"],
  ["struct_declaration", "CLASS"],
  ["record_declaration", "CLASS"],
  ["interface_declaration", "INTERFACE"],
  ["enum_declaration", "ENUM"],
  ["delegate_declaration", "TYPE"],
]);

/** Only the linker can tell a base class from an interface. For one without source, the custom of `IName` decides. */
function readBase(w: Walk, decl: Decl, written: Syntax, index: number): Expr {
  const { b } = w;
  const type = field(written, "type") ?? written;
  if (type.type === "predefined_type") return typeValue(w, type);
  const name = simpleName(type);
  const named = withState(w, { lookup: "headerName" }, () => typeName(w, type));
  const isClass = index === 0 && !/^I\p{Lu}/u.test(name.text);
  const kind = decl.kind === "INTERFACE" || isClass ? "EXTENDS" : "IMPLEMENTS";
  b.use(b.expr("supertype", nameOf(name), named), name, kind);
  return b.instance(named);
}

function readMember(w: Walk, node: Syntax, block?: Syntax): void {
  if (TYPE_KINDS.has(node.type)) declareType(w, node);
  else if (node.type.endsWith("field_declaration")) declareFields(w, node);
  else if (/^(property|indexer|event)_declaration$/.test(node.type)) declareProperty(w, node, block);
  else if (/(method|structor|operator)_declaration$/.test(node.type)) {
    readFunction(w, declareFunction(w, node), node, block);
  } else if (node.type === "extension_declaration") {
    for (const member of childrenOf(childOf(node, "extension_body"))) readMember(w, member, node);
  } else if (node.type === "enum_member_declaration") {
    const decl = declareImplied(w, node, selfValue(w), ["public", "const"]);
    w.b.within(decl ?? w.b.scope, () => {
      readAttributes(w, node);
      visit(w, field(node, "value"));
    });
  } else if (node.type === "ERROR") for (const child of node.children) readMember(w, child);
  else if (node.children.length > 0) visit(w, node);
}

function memberNames(members: readonly Syntax[]): string[] {
  const declarators = members.flatMap((member) => childrenOf(childOf(member, "variable_declaration")));
  return [...members, ...declarators].map((node) => nameOf(field(node, "name")));
}

/** The parameters of a primary constructor are locals of the whole type. In a record they are properties. */
function readPrimaryConstructor(w: Walk, type: Decl, node: Syntax, members: readonly Syntax[]): void {
  const { b } = w;
  const list = childOf(node, "parameter_list");
  const at = field(node, "name")?.first ?? node.first;
  const formals = readFormals(w, list);
  const base = childOf(childOf(node, "base_list"), "primary_constructor_base_type") ?? childOf(node, "base_list");
  const args = childOf(base, "argument_list");
  const baseName = base?.children[0] && simpleName(base.children[0]);
  if (args && baseName && type.bases[0]) {
    b.use(callExpr(w, nameOf(baseName), b.expr("constructor", "", type.bases[0]), args.children), baseName, "CALLS");
  } else if (
    list ||
    !(type.traits.includes("partial") || members.some((it) => it.type === "constructor_declaration"))
  ) {
    if (type.bases.length > 0) callBaseImplicitly(w, at);
  }
  if (!list) return;
  const made = b.declare("CONSTRUCTOR", type.name);
  made.standIn = type;
  setFormals(w, made, formals);
  Object.assign(b.outlineOf(type) ?? {}, { overloads: [made.parameters] });
  const declared = new Set(memberNames(members));
  for (const { node: formal, parameter, input = b.unknown } of formals) {
    const isProperty = node.type === "record_declaration" && !declared.has(parameter.name);
    if (isProperty) declareImplied(w, formal, input, ["public"])?.traits.push("component");
    if (isProperty || declared.has(parameter.name)) w.locals.set(parameter.name, "member");
  }
}

function readType(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const members = childrenOf(field(node, "body"));
  readTypeParameters(w, decl, node);
  readAttributes(w, node);
  if (decl.kind === "TYPE") {
    setFormals(w, decl, readFormals(w, field(node, "parameters")));
    decl.value = typeValue(w, field(node, "type"));
    return;
  }
  const bases = decl.kind === "ENUM" ? [] : childrenOf(childOf(node, "base_list"));
  decl.bases = bases.filter(({ type }) => type !== "argument_list").map((it, index) => readBase(w, decl, it, index));
  // Each part names the others, so a change of one reaches them all, and so does a rename.
  if (decl.traits.includes("partial")) {
    decl.value = b.use(b.expr("parts", decl.name, b.declared(decl)), field(node, "name") ?? node, "REFERENCES");
  }
  if (decl.kind === "CLASS") readPrimaryConstructor(w, decl, node, members);
  for (const member of members) readMember(w, member);
}

export function declareType(w: Walk, node: Syntax): void {
  const { b } = w;
  const [name, body, result] = [field(node, "name"), field(node, "body"), field(node, "type")];
  if (!name) return;
  const decl = declare(w, {
    kind: TYPE_KINDS.get(node.type) ?? "CLASS",
    name: nameOf(name),
    at: name.first,
    node,
    head: [span(headStart(node), body?.first ?? node.last - 1)],
    body: body ? [body] : [],
    result: result && typeText(b.tree, result),
  });
  if (!w.type) decl.traits.push(`namespace ${w.namespace}`);
  if (b.keywords(node).includes("struct")) decl.traits.push("struct");
  const read = (): void => withState(w, { type: decl }, () => readType(w, decl, node));
  b.within(decl, () => w.typeParameters.block(() => w.locals.block(read)));
}
