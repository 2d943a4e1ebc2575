import { type Draft, either, itemOf, UNKNOWN } from "../../facts/draft.js";
import { ts } from "../compiler/compiler.js";
import { importedBy, isExportsObject } from "../extract/imports.js";
import { isName, nameIn, receiverOf, unwrap } from "../extract/syntax.js";
import type { NodeDrafter } from "./node-drafter.js";

function partOf(d: NodeDrafter, element: ts.BindingElement, index: number, whole: Draft): Draft {
  if (ts.isArrayBindingPattern(element.parent)) return element.dotDotDotToken ? UNKNOWN : itemOf(whole, index);
  if (element.dotDotDotToken) return whole;
  const key = element.propertyName ?? element.name;
  if (isName(key)) return d.name(key, whole);
  return ["index", whole, d.read(ts.isComputedPropertyName(key) ? key.expression : undefined)];
}

/** Binds the name or the pattern of a declaration. Imports are left to the checker, which follows them. */
export function bind(
  d: NodeDrafter,
  node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
  value: Draft | undefined,
  type?: Draft,
): void {
  const { name } = node;
  if (ts.isIdentifier(name)) {
    if (importedBy(node)) return;
    const declaration = d.declarationOf(node);
    if (declaration) d.variable({ at: d.at(declaration.main.nameNode), type, value });
    if (!declaration || declaration.local) d.declare(name.text, value);
    return;
  }
  for (const [index, element] of name.elements.entries()) {
    if (!ts.isBindingElement(element)) continue;
    const part = partOf(d, element, index, value ?? UNKNOWN);
    bind(d, element, element.initializer ? either([part, d.read(element.initializer)]) : part);
  }
}

function write(d: NodeDrafter, target: ts.Node, value: Draft): void {
  if (ts.isArrayLiteralExpression(target)) {
    for (const [index, part] of target.elements.entries()) write(d, part, itemOf(value, index));
  } else if (ts.isObjectLiteralExpression(target)) {
    for (const part of target.properties) {
      const member = part.name && isName(part.name) ? part.name : undefined;
      const read: Draft = member ? ["index", value, ["text", member.text, d.at(member)]] : UNKNOWN;
      if (member) write(d, ts.isPropertyAssignment(part) ? part.initializer : member, read);
    }
  } else if (!ts.isIdentifier(target) || !d.reassign(target.text, value)) {
    d.assign(d.read(target), value, d.at(nameIn(target) ?? target));
  }
}

/** An assignment, which in CommonJS may declare and export. */
export function assign(d: NodeDrafter, node: ts.BinaryExpression, value: Draft): Draft {
  const target = unwrap(node.left);
  const name = nameIn(target);
  const receiver = name && receiverOf(name);
  const at = d.declaredAt(node);
  const declared: Draft | undefined = at === undefined ? undefined : ["declared", at];
  if (isExportsObject(target)) {
    if (!ts.isIdentifier(target)) d.export("default", declared ?? value);
  } else if (name && receiver && isExportsObject(receiver)) d.export(name.text, declared ?? value);
  else {
    write(d, target, value);
    return value;
  }
  if (at !== undefined) d.variable({ at, value });
  return value;
}
