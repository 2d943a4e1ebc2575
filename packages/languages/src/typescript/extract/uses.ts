import type { ArgumentShape, SiteForm } from "@codereach/model";
import { isAssignmentTarget, isDeclarationName, ts } from "../compiler/compiler.js";
import type { Meaning } from "../link/targets.js";
import { importedBy, isExportedValue } from "./imports.js";
import { isFitForName, type Name, receiverOf, wrapped } from "./syntax.js";

const { SyntaxKind } = ts;

/** How a name is used, as far as syntax tells. */
export interface Use {
  role: "call" | "new" | "reference" | "extends" | "implements";
  meaning: Meaning;
  form?: SiteForm;
  args?: ArgumentShape;
}

const NAMED_BY_STRING = new Set([
  SyntaxKind.ImportSpecifier,
  SyntaxKind.ExportSpecifier,
  SyntaxKind.BindingElement,
  SyntaxKind.ElementAccessExpression,
]);

/** Undefined for a name that declares something, or is a label or the key of a literal. */
export function useOf(name: Name): Use | undefined {
  const { parent } = name;
  if (ts.isStringLiteralLike(name)) {
    if (!NAMED_BY_STRING.has(parent.kind) || !isFitForName(name.text)) return undefined;
  } else if (name.text === "") return undefined;
  // Most names are these, and need none of the tests below.
  else if (ts.isPropertyAccessExpression(parent) || ts.isCallExpression(parent))
    return isNoReference(name) ? undefined : expressionUse(name, receiverOf(name) ? parent : name);
  if (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) {
    const form = ts.isImportSpecifier(parent) ? "import" : "export";
    return name === (parent.propertyName ?? parent.name) ? { role: "reference", meaning: "any", form } : undefined;
  }
  if (ts.isBindingElement(parent) && parent.initializer !== name) {
    if (!ts.isObjectBindingPattern(parent.parent) || name !== (parent.propertyName ?? parent.name)) return undefined;
    const form = importedBy(parent) ? "import" : parent.propertyName ? quotedForm(name) : "shorthand";
    return { role: "reference", meaning: "value", form };
  }
  if (ts.isStringLiteralLike(name)) {
    return ts.isElementAccessExpression(parent) && parent.argumentExpression === name
      ? expressionUse(name, parent)
      : undefined;
  }
  if ((parent as ts.NamedDeclaration).name === name && !ts.isPropertyAccessExpression(parent)) {
    if (ts.isShorthandPropertyAssignment(parent)) return { role: "reference", meaning: "value", form: "shorthand" };
    const imported = ts.isNamespaceImport(parent) || ts.isNamespaceExport(parent) ? undefined : importedBy(parent);
    return imported && { role: "reference", meaning: "any", form: "import" };
  }
  if (isDeclarationName(name) && !receiverOf(name)) return undefined;
  if (isNoReference(name)) return undefined;
  if (ts.isQualifiedName(parent) || ts.isTypeNode(parent)) {
    if (!ts.isExpressionWithTypeArguments(parent)) return typeUse(name);
  }
  return expressionUse(name, receiverOf(name) ? parent : name);
}

const quotedForm = (name: Name): SiteForm | undefined => (ts.isStringLiteralLike(name) ? "string" : undefined);

function isNoReference(name: Name): boolean {
  const { parent } = name;
  if ("label" in parent || ts.isJsxNamespacedName(parent) || ts.isTypePredicateNode(parent)) return true;
  if ("tagName" in parent && parent.tagName === name)
    return parent.kind >= SyntaxKind.FirstJSDocNode || /^[a-z]|-/.test(name.text);
  if (ts.isTypeReferenceNode(parent)) return name.text === "const";
  if (name.flags & ts.NodeFlags.JSDoc) {
    const around = ts.findAncestor(parent, (node) => !ts.isQualifiedName(node));
    return !around || !ts.isTypeNode(around);
  }
  return name.text === "undefined" || name.text === "this";
}

function typeUse(name: Name): Use {
  const { parent } = name;
  const around = ts.findAncestor(parent, (node) => !ts.isQualifiedName(node));
  const isValue = around && (ts.isTypeQueryNode(around) || (ts.isImportTypeNode(around) && around.isTypeOf));
  const isLast = !ts.isQualifiedName(parent) || (parent.right === name && parent.parent === around);
  const isAlias = around && ts.isImportEqualsDeclaration(around);
  return {
    role: "reference",
    meaning: isValue ? "value" : isLast && !isAlias ? "type" : "any",
    form: isAlias ? "import" : "type",
  };
}

function expressionUse(name: Name, expression: ts.Node): Use {
  const node = wrapped(expression);
  const { parent } = node;
  const form = quotedForm(name);
  if (ts.isExpressionWithTypeArguments(parent) && ts.isHeritageClause(parent.parent)) {
    const clause = parent.parent;
    const role = clause.token === SyntaxKind.ExtendsKeyword ? "extends" : "implements";
    return { role, meaning: role === "extends" && ts.isClassLike(clause.parent) ? "value" : "type", form };
  }
  if (ts.isCallOrNewExpression(parent) && parent.expression === node) {
    return {
      role: ts.isNewExpression(parent) ? "new" : "call",
      meaning: "value",
      form,
      args: shapeOf(parent.arguments ?? []),
    };
  }
  if (ts.isJsxOpeningLikeElement(parent) && parent.tagName === node) return { role: "new", meaning: "value" };
  if (ts.isDecorator(parent) || (ts.isTaggedTemplateExpression(parent) && parent.tag === node))
    return { role: "call", meaning: "value", form };
  if (isExportedValue(node)) return { role: "reference", meaning: "any", form: form ?? "export" };
  return { role: "reference", meaning: "value", form: form ?? (isAssignmentTarget(node) ? "write" : undefined) };
}

export function shapeOf(args: readonly ts.Expression[]): ArgumentShape {
  const count = args.filter((argument) => !ts.isSpreadElement(argument)).length;
  return count < args.length ? { count, spread: true } : { count };
}

/** The arguments that `name.call(self, …)` or `name.apply(self, list)` passes on; undefined for any other use. */
export function forwardedArguments(name: Name): ArgumentShape | undefined {
  const { parent } = wrapped(receiverOf(name) ? name.parent : name);
  if (!ts.isPropertyAccessExpression(parent)) return undefined;
  const call = parent.parent;
  if (!ts.isCallExpression(call) || call.expression !== parent) return undefined;
  if (parent.name.text === "call")
    return call.arguments[0] && ts.isSpreadElement(call.arguments[0])
      ? { count: 0, spread: true }
      : shapeOf(call.arguments.slice(1));
  if (parent.name.text !== "apply") return undefined;
  return call.arguments.length > 1 ? { count: 0, spread: true } : { count: 0 };
}
