import type { Parameter } from "@codereach/model";
import { type Decl, type Expr, isType } from "../../linker/facts.js";
import { childOf, field, type Syntax, span } from "../../linker/syntax.js";
import { typeText } from "../../linker/tokens.js";
import {
  annotationsIn,
  hasModifier,
  initialiserOf,
  isTypeNode,
  nameOf,
  parametersIn,
  typeAfter,
  typeBefore,
  type WrittenParameter,
} from "../syntax/nodes.js";
import { operatorCall } from "./calls.js";
import { addReceiver, bind, leaving, localOf, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { afterModifiers, declare, readAnnotations } from "./modifiers.js";
import { erasedText, readTypeParameters, typeValue } from "./types.js";

/** Every class has these, by name and number of parameters. */
const OF_ANY = /^(equals\/1|hashCode\/0|toString\/0)$/;

export interface Formal {
  parameter: Parameter;
  idType: string;
  /** For a `vararg`, of one argument. */
  input: Expr;
  /** What the name holds. */
  value: Expr;
}

/** Reads a parameter, and binds it as a local. */
export function readFormal(w: Walk, { name, type, modifiers, fallback }: WrittenParameter): Formal {
  const { b } = w;
  const isRest = hasModifier(modifiers, "vararg");
  const input = typeValue(w, type);
  const value = isRest ? b.expr("native", "array", null, [input]) : input;
  const parameter: Parameter = { name: nameOf(name), type: type && typeText(b.tree, type) };
  if (isRest) parameter.rest = "positional";
  else if (fallback) parameter.optional = true;
  visit(w, fallback, value);
  bind(w, parameter.name, value);
  return { parameter, input, value, idType: erasedText(type) + (isRest ? "[]" : "") };
}

export function readFormals(w: Walk, list: Syntax | undefined): Formal[] {
  return parametersIn(list).map((written) => {
    readAnnotations(w, annotationsIn(written.modifiers));
    return readFormal(w, written);
  });
}

export function setFormals(w: Walk, decl: Decl, formals: readonly Formal[]): void {
  const rest = formals.findIndex(({ parameter }) => parameter.rest);
  decl.parameters = formals.map(({ parameter }, index) =>
    rest >= 0 && index > rest ? { ...parameter, only: "name" } : parameter,
  );
  decl.inputs = formals.map(({ input }) => input);
  decl.idTypes = [...(decl.idTypes ?? []), ...formals.map(({ idType }) => idType)];
  const outline = w.b.outlineOf(decl);
  if (outline) outline.overloads = [decl.parameters];
}

/** The receiver of an extension is its only base, and the first type in its id. */
function readReceiver(w: Walk, decl: Decl, type: Syntax | undefined): void {
  if (!type) return;
  const value = typeValue(w, type);
  decl.bases = [value];
  decl.idTypes = [erasedText(type)];
  addReceiver(w, value, decl.name);
}

/** Reads a `function_body`, and returns the value of one that is an expression. */
export function readBody(w: Walk, body: Syntax | undefined, label: string, expected: Expr | undefined): Expr {
  const [content] = body?.children ?? [];
  const isBlock = !content || content.type === "block";
  const value = leaving(w, { label, isLambda: false, expected, values: [] }, () =>
    visit(w, content, isBlock ? undefined : expected),
  );
  return isBlock ? w.b.constant("native", "void") : value;
}

export function declareFunction(w: Walk, node: Syntax): void {
  const { b } = w;
  const [name, list, body] = [
    field(node, "name"),
    childOf(node, "function_value_parameters"),
    childOf(node, "function_body"),
  ];
  if (!name || !list) return;
  const owner = b.scope;
  const isMember = isType(owner) && w.locals.inInnermost("members");
  const result = typeAfter(node, list);
  const decl = declare(w, isMember ? "METHOD" : "FUNCTION", node, name, {
    head: [span(afterModifiers(node), body?.first ?? node.last)],
    body: body ? [body] : [],
    result: [childOf(node, "type_parameters"), result].map((part) => (part ? typeText(b.tree, part) : "")).join(" "),
    alwaysInherited: owner.kind === "INTERFACE" && OF_ANY.test(`${name.text}/${parametersIn(list).length}`),
  });
  if (!body && owner.kind === "INTERFACE" && !decl.modifiers.includes("abstract")) decl.modifiers.push("abstract");
  if (decl.name === "main" && (owner === b.file || decl.traits.includes("JvmStatic"))) decl.modifiers.push("entry");
  if (!isMember && owner !== b.file) {
    const earlier = localOf(w, `fun ${decl.name}`)?.args ?? [];
    w.locals.set(`fun ${decl.name}`, b.expr("union", "", null, [b.declared(decl), ...earlier]));
  }
  const read = (): void => {
    readTypeParameters(w, decl, node);
    readReceiver(w, decl, typeBefore(node, name));
    setFormals(w, decl, readFormals(w, list));
    const declared = result && typeValue(w, result);
    const inferred = readBody(w, body, decl.name, declared);
    decl.value = declared ?? inferred;
  };
  b.within(decl, () => w.locals.block(read));
}

/** Records the uses in an initialiser or a delegate, and returns the value that it gives its variable. */
export function readInitialiser(w: Walk, node: Syntax | undefined, declared: Expr | undefined): Expr {
  if (node?.type !== "property_delegate") return visit(w, node, declared);
  const { b } = w;
  const [written, args] = [visit(w, node.children[0]), [b.unknown, b.unknown]];
  const delegate = b.expr("otherwise", "", operatorCall(w, "provideDelegate", written, args, node), [written]);
  return operatorCall(w, "getValue", delegate, args, node);
}

function readAccessor(w: Walk, accessor: Syntax | undefined, type: Expr | undefined): Expr | undefined {
  const body = childOf(accessor, "function_body");
  readAnnotations(w, annotationsIn(childOf(accessor, "modifiers")));
  if (!body) return undefined;
  return w.locals.block(() => {
    const parameter = childOf(accessor, "identifier");
    bind(w, "field", type ?? w.b.unknown);
    if (parameter) bind(w, parameter.text, type ?? w.b.unknown);
    return readBody(w, body, "", type);
  });
}

/** Declares a property of a file or a class. `initially` binds the names that only an initialiser sees. */
export function declareProperty(w: Walk, node: Syntax, initially?: () => void): void {
  const { b } = w;
  const variable = childOf(node, "variable_declaration");
  const name = childOf(variable, "identifier");
  if (!variable || !name) return;
  const owner = b.scope;
  const [initialiser, getter] = [initialiserOf(node, variable), childOf(node, "getter")];
  const decl = declare(w, owner === b.file ? "VARIABLE" : "FIELD", node, name, {
    head: [span(afterModifiers(node), variable.last)],
    body: [span(variable.last, node.last)],
  });
  if (b.token(afterModifiers(node)) === "val") decl.modifiers.push("readonly");
  if (childOf(getter, "function_body")) decl.modifiers.push("accessor");
  else if (owner.kind === "INTERFACE" && !decl.modifiers.includes("abstract")) decl.modifiers.push("abstract");
  const read = (): void => {
    readTypeParameters(w, decl, node);
    const type = variable.children.find(isTypeNode);
    const declared = type && typeValue(w, type);
    const initial = w.locals.block(() => {
      initially?.();
      return initialiser && readInitialiser(w, initialiser, declared);
    });
    readReceiver(w, decl, typeBefore(node, variable));
    const got = readAccessor(w, getter, declared ?? initial);
    decl.value = declared ?? initial ?? got ?? b.unknown;
    readAccessor(w, childOf(node, "setter"), decl.value);
  };
  b.within(decl, () => w.locals.block(read));
}
