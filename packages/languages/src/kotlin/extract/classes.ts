import type { SymbolKind } from "@codereach/model";
import { type Decl, type Expr, isType } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import {
  annotationsIn,
  hasModifier,
  invokedBy,
  isTypeNode,
  nameOf,
  newNode,
  parametersIn,
  simpleName,
} from "../syntax/nodes.js";
import { callExpr } from "./calls.js";
import { addReceiver, bind, leaving, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { declareFunction, declareProperty, type Formal, readFormal, readFormals, setFormals } from "./functions.js";
import { afterModifiers, annotationName, declare, readAnnotations } from "./modifiers.js";
import { readTypeParameters, typeValue } from "./types.js";

const selfOf = ({ b }: Walk, decl: Decl): Expr => b.expr("self", "", b.declared(decl));

const bodyOf = (node: Syntax): Syntax | undefined => childOf(node, "class_body") ?? childOf(node, "enum_class_body");

/** Calls find constructors under the class's name, as in Java. They lead to `symbol`, which is the class for a primary one. */
function addConstructor(w: Walk, type: Decl, symbol: Decl, formals: readonly Formal[], list?: Syntax): void {
  const add = (taken: readonly Formal[], ...traits: string[]): Decl => {
    const decl = w.b.declare("CONSTRUCTOR", type.name, undefined, type);
    decl.standIn = symbol;
    decl.traits.push(...traits, ...(symbol !== type && symbol.traits.includes("hidden") ? ["hidden"] : []));
    if (hasModifier(list, "private")) decl.modifiers.push("private");
    else decl.traits.push("public");
    setFormals(w, decl, taken);
    return decl;
  };
  const { parameters } = add(formals);
  const outline = w.b.outlineOf(symbol);
  if (outline) outline.overloads = [parameters];
  const optional = formals.filter(({ parameter }) => parameter.optional);
  if (annotationsIn(list).some((it) => annotationName(it) === "JvmOverloads")) {
    for (const index of optional.keys())
      add(
        formals.filter((it) => optional.indexOf(it) < index),
        "java",
      );
  } else if (optional.length > 0 && optional.length === formals.length) add([], "java");
}

/** Binds the parameters of a primary constructor, and declares those that are properties. */
function readPrimaryConstructor(w: Walk, type: Decl, node: Syntax): Formal[] {
  const { b } = w;
  readAnnotations(w, annotationsIn(childOf(node, "modifiers")));
  const formals = parametersIn(childOf(node, "class_parameters")).map((written) => {
    const { node: whole, name, modifiers } = written;
    const keyword = b.token(name.first - 1);
    if (keyword !== "val" && keyword !== "var") {
      readAnnotations(w, annotationsIn(modifiers));
      return readFormal(w, written);
    }
    const end = written.type?.last ?? whole.last;
    const decl = declare(w, "FIELD", whole, name, { head: [span(name.first - 1, end)], body: [span(end, whole.last)] });
    const formal = b.within(decl, () => readFormal(w, written));
    if (keyword === "val") decl.modifiers.push("readonly");
    decl.traits.push("parameter", ...(type.traits.includes("annotation") ? ["attribute"] : []));
    decl.value = formal.value;
    bind(w, decl.name, b.expr("parameter", decl.name, b.declared(decl), [formal.value]));
    return formal;
  });
  addConstructor(w, type, type, formals, childOf(node, "modifiers"));
  return formals;
}

function declareSecondaryConstructor(w: Walk, type: Decl, node: Syntax): void {
  const { b } = w;
  const start = afterModifiers(node);
  const list = childOf(node, "function_value_parameters");
  const end = list?.last ?? node.last;
  const name = newNode("identifier", span(start, start + 1), [], "constructor");
  const decl = declare(w, "CONSTRUCTOR", node, name, { head: [span(start, end)], body: [span(end, node.last)] });
  const read = (): void => {
    const formals = readFormals(w, list);
    setFormals(w, decl, formals);
    addConstructor(w, type, decl, formals, childOf(node, "modifiers"));
    const delegation = childOf(node, "constructor_delegation_call");
    if (delegation) {
      const keyword = b.token(delegation.first);
      const target = keyword === "this" ? selfOf(w, type) : b.expr("superclass", "", selfOf(w, type));
      const args = childrenOf(childOf(delegation, "value_arguments"));
      b.use(callExpr(w, keyword, b.expr("constructor", "", target), args), delegation, "CALLS");
    }
    leaving(w, { label: "", isLambda: false, expected: undefined, values: [] }, () => visit(w, childOf(node, "block")));
  };
  b.within(decl, () => w.locals.block(read));
}

function declareEntry(w: Walk, type: Decl, node: Syntax): void {
  const { b } = w;
  const name = childOf(node, "identifier");
  if (!name) return;
  const decl = declare(w, "FIELD", node, name, { head: [name], body: [span(name.last, node.last)] });
  const self = selfOf(w, type);
  decl.modifiers.push("static", "readonly");
  decl.value = self;
  b.within(decl, () => {
    const args = childOf(node, "value_arguments");
    if (args) b.use(callExpr(w, type.name, b.expr("constructor", "", self), args.children), name, "CALLS", "implicit");
    if (bodyOf(node)) declareAnonymous(w, node, [self]);
  });
}

function readSupertypes(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const specifiers = childrenOf(childOf(node, "delegation_specifiers"));
  const isExtended = decl.kind === "INTERFACE";
  for (const specifier of specifiers) {
    const written = specifier.children.at(-1);
    const invoked = written && specifier.type !== "delegate" ? invokedBy(written) : undefined;
    const delegate = written?.type === "explicit_delegation" ? written.children.at(-1) : invoked ? undefined : written;
    visit(w, delegate);
    if (!invoked) continue;
    const [outer, name] = [w.header, simpleName(invoked.type)];
    w.header = decl;
    const base = typeValue(w, invoked.type, invoked.args || isExtended ? "EXTENDS" : "IMPLEMENTS");
    w.header = outer;
    if (!invoked.args) decl.bases.push(base);
    else {
      decl.bases.unshift(base);
      decl.traits.push("extends");
      if (name) b.use(callExpr(w, nameOf(name), b.expr("constructor", "", base), invoked.args), name, "CALLS");
    }
  }
}

/** The members that the compiler adds. They are no symbols. */
function addGeneratedMembers(w: Walk, decl: Decl, formals: readonly Formal[]): void {
  const { b } = w;
  const self = selfOf(w, decl);
  const add = (kind: SymbolKind, name: string, value: Expr, inputs: readonly Formal[] = []): Decl => {
    const member = b.declare(kind, name);
    member.value = value;
    member.traits.push("public");
    setFormals(w, member, inputs);
    return member;
  };
  if (decl.traits.includes("data")) {
    const optional = formals.map((formal) => ({
      ...formal,
      parameter: { ...formal.parameter, optional: true as const },
    }));
    add("METHOD", "copy", self, optional);
    for (const [index, { value }] of formals.entries()) add("METHOD", `component${index + 1}`, value);
  } else if (decl.kind === "ENUM") {
    const text = b.constant("builtin", "String");
    const members = [
      add("METHOD", "valueOf", self, [{ parameter: { name: "value" }, idType: "String", input: text, value: text }]),
      add("METHOD", "values", b.expr("native", "array", null, [self])),
      add("FIELD", "entries", b.expr("builtin", "List", null, [self])),
    ];
    for (const member of members) member.modifiers.push("static");
  }
}

function readClass(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const members = childrenOf(bodyOf(node)).flatMap((member) => (member.type === "ERROR" ? member.children : member));
  const primary = childOf(node, "primary_constructor");
  const parameters = new Map<string, Expr | "member">();
  let formals: Formal[] = [];
  w.locals.block(() => {
    // The header sees the class's companion and nested classes, but no instance of it.
    if (decl.name) addReceiver(w, b.declared(decl), "");
    if (primary) formals = readPrimaryConstructor(w, decl, primary);
    else if (
      decl.kind !== "INTERFACE" &&
      !decl.traits.includes("object") &&
      !childOf(bodyOf(node), "secondary_constructor")
    )
      addConstructor(w, decl, decl, []);
    for (const { parameter } of formals) parameters.set(parameter.name, w.locals.get(parameter.name) ?? "member");
    readSupertypes(w, decl, node);
  });
  const initially = (): void => {
    for (const [name, value] of parameters) bind(w, name, value);
  };
  addReceiver(w, selfOf(w, decl), decl.name);
  w.locals.set("super", selfOf(w, decl));
  w.locals.set("members", "member");
  addGeneratedMembers(w, decl, formals);
  for (const member of members) {
    if (member.type === "property_declaration") declareProperty(w, member, initially);
    else if (member.type === "function_declaration") declareFunction(w, member);
    else if (member.type === "secondary_constructor") declareSecondaryConstructor(w, decl, member);
    else if (member.type === "enum_entry") declareEntry(w, decl, member);
    else if (member.type === "anonymous_initializer") {
      w.locals.block(() => {
        initially();
        visit(w, member.children[0]);
      });
    } else if (member.children.length > 0) visit(w, member);
  }
}

/** Returns a value of the class. */
export function declareAnonymous(w: Walk, node: Syntax, bases: Expr[] = []): Expr {
  const { b } = w;
  const decl = b.declare("CLASS", "");
  decl.bases = bases;
  decl.traits.push("object");
  b.within(decl, () => w.locals.block(() => readClass(w, decl, node)));
  return b.instance(b.declared(decl));
}

function bindLocalType(w: Walk, decl: Decl): void {
  const isLocal = decl.parent !== w.b.file && !(decl.parent && isType(decl.parent) && w.locals.inInnermost("members"));
  w.locals.set(`class ${decl.name}`, isLocal ? w.b.declared(decl) : "member");
}

export function declareClass(w: Walk, node: Syntax): void {
  const { b } = w;
  const [start, body, modifiers] = [afterModifiers(node), bodyOf(node), childOf(node, "modifiers")];
  const isCompanion = node.type === "companion_object";
  const name = field(node, "name") ?? (isCompanion && newNode("identifier", span(start, start + 1), [], "Companion"));
  if (!name) return;
  const kind =
    b.token(name.first - 1) === "interface" ? "INTERFACE" : hasModifier(modifiers, "enum") ? "ENUM" : "CLASS";
  const decl = declare(w, kind, node, name, {
    head: [span(start, body?.first ?? node.last)],
    body: body ? [body] : [],
  });
  if (node.type !== "class_declaration") decl.traits.push("object");
  if (b.token(start) === "fun") decl.traits.push("fun");
  if (isCompanion) decl.traits.push("companion");
  if (kind === "CLASS" && hasModifier(modifiers, "sealed")) decl.modifiers.push("abstract");
  bindLocalType(w, decl);
  const read = (): void => {
    const outer = w.header;
    w.header = decl;
    readTypeParameters(w, decl, node);
    w.header = outer;
    readClass(w, decl, node);
  };
  b.within(decl, () => w.locals.block(read));
}

export function declareAlias(w: Walk, node: Syntax): void {
  const name = childOf(node, "identifier");
  if (!name) return;
  const decl = declare(w, "TYPE", node, name, { head: [span(afterModifiers(node), node.last)], body: [] });
  const read = (): void => {
    readTypeParameters(w, decl, node);
    decl.value = typeValue(w, node.children.find(isTypeNode));
  };
  w.b.within(decl, () => w.locals.block(read));
}
