import type { SymbolKind } from "@codereach/model";
import { type BoundFile, boundSymbol, ts } from "../compiler/compiler.js";
import { importedBy, importedByExpression, isExportsObject } from "./imports.js";
import {
  dottedNames,
  isAssignment,
  isFunctionValue,
  isJavaScript,
  nameIn,
  unwrap,
  valueIn,
  wrapped,
} from "./syntax.js";
import { testCaseOf } from "./test-cases.js";

const { SyntaxKind } = ts;

/** One place that declares a symbol. */
export interface Part {
  node: ts.Node;
  kind: SymbolKind;
  name: string;
  /** The name, or the keyword that stands for it. */
  nameNode: ts.Node;
  /** What it is initialised with, without wrappers. */
  value?: ts.Node;
  /** It only gives a name to a piece of the code around it, which keeps the uses and the tokens. */
  passive?: boolean;
  isSuite?: boolean;
  /** For `a.b.name = …`, the names before its own. */
  receiver?: string[];
}

/** Where a node stands. */
export interface Place {
  file: BoundFile;
  /** Inside a function or a block, out of other files' reach by name. */
  local: boolean;
  insideTest: boolean;
  /** Whether the file calls a member of this name. */
  calls(name: string): boolean;
}

const SIMPLE_KINDS = new Map<ts.SyntaxKind, SymbolKind>([
  [SyntaxKind.FunctionDeclaration, "FUNCTION"],
  [SyntaxKind.ClassDeclaration, "CLASS"],
  [SyntaxKind.InterfaceDeclaration, "INTERFACE"],
  [SyntaxKind.TypeAliasDeclaration, "TYPE"],
  [SyntaxKind.EnumDeclaration, "ENUM"],
  [SyntaxKind.EnumMember, "FIELD"],
  [SyntaxKind.ModuleDeclaration, "NAMESPACE"],
  [SyntaxKind.MethodDeclaration, "METHOD"],
  [SyntaxKind.GetAccessor, "METHOD"],
  [SyntaxKind.SetAccessor, "METHOD"],
]);

/** Decides from syntax alone whether a node declares a symbol, so that a file's symbols depend on no other file. */
export function partOf(node: ts.Node, place: Place): Part | undefined {
  const kind = SIMPLE_KINDS.get(node.kind);
  if (kind) return named(node, kind, place) ?? defaultExport(node, kind);
  switch (node.kind) {
    case SyntaxKind.Constructor: {
      const nameNode = keywordAfter((node as ts.ConstructorDeclaration).modifiers?.end ?? node.pos);
      return { node, kind: "CONSTRUCTOR", name: "constructor", nameNode };
    }
    case SyntaxKind.FunctionExpression:
      return named(node, "FUNCTION", place);
    case SyntaxKind.ClassExpression:
      return named(node, "CLASS", place);
    case SyntaxKind.PropertyDeclaration:
      return holder(node as ts.PropertyDeclaration, "METHOD", "FIELD", place);
    case SyntaxKind.Parameter:
      return ts.isParameterPropertyDeclaration(node, node.parent) ? passive(named(node, "FIELD", place)) : undefined;
    case SyntaxKind.MethodSignature:
    case SyntaxKind.PropertySignature:
      return typeMember(node as ts.PropertySignature | ts.MethodSignature, place);
    case SyntaxKind.VariableDeclaration:
      return variable(node as ts.VariableDeclaration, place);
    case SyntaxKind.BindingElement: {
      const isVariable = ts.isVariableDeclaration(ts.walkUpBindingElementsAndPatterns(node as ts.BindingElement));
      return place.local || !isVariable || importedBy(node) ? undefined : named(node, "VARIABLE", place);
    }
    case SyntaxKind.PropertyAssignment:
      return property(node as ts.PropertyAssignment, place);
    case SyntaxKind.ExportAssignment: {
      const value = valueIn((node as ts.ExportAssignment).expression);
      return dottedNames(value) ? undefined : wholeExport(node, value, place);
    }
    case SyntaxKind.BinaryExpression:
      return isAssignment(node) ? assignment(node, place) : undefined;
    case SyntaxKind.CallExpression: {
      const test = testCaseOf(node as ts.CallExpression, place.file, place.insideTest);
      return test && { node, kind: "TEST", name: test.title, nameNode: test.titleNode, isSuite: test.isSuite };
    }
    case SyntaxKind.JSDocTypedefTag:
    case SyntaxKind.JSDocCallbackTag:
      return passive(named(node, "TYPE", place));
    default:
      return undefined;
  }
}

/** The syntax tree keeps no node for such a keyword. */
const keywordAfter = (pos: number): ts.Node =>
  ts.setTextRange(ts.factory.createToken(SyntaxKind.Unknown), { pos, end: pos + 1 });

const passive = (part: Part | undefined): Part | undefined => part && { ...part, passive: true };

function named(node: ts.Node, kind: SymbolKind, { file }: Place): Part | undefined {
  const written = (node as ts.NamedDeclaration).name;
  if (!written || ts.isObjectBindingPattern(written) || ts.isArrayBindingPattern(written)) return undefined;
  const isLiteralKey = ts.isComputedPropertyName(written) && ts.isStringLiteralLike(written.expression);
  const nameNode = isLiteralKey ? written.expression : written;
  const name = "text" in nameNode ? String(nameNode.text) : nameNode.getText(file).replace(/\s+/g, "");
  return name ? { node, kind, name, nameNode } : undefined;
}

function defaultExport(node: ts.Node, kind: SymbolKind): Part | undefined {
  const keyword = (node as ts.HasModifiers).modifiers?.find((modifier) => modifier.kind === SyntaxKind.DefaultKeyword);
  return keyword && { node, kind, name: "default", nameNode: keyword };
}

const kindHolding = (value: ts.Node | undefined, callable: SymbolKind, other: SymbolKind): SymbolKind =>
  !value ? other : isFunctionValue(value) ? callable : ts.isClassExpression(value) ? "CLASS" : other;

function holder(
  node: ts.HasExpressionInitializer,
  callable: SymbolKind,
  other: SymbolKind,
  place: Place,
): Part | undefined {
  const value = node.initializer && valueIn(node.initializer);
  const part = named(node, kindHolding(value, callable, other), place);
  return part && { ...part, value };
}

function holdsFunctions(value: ts.Node | undefined, depth = 0): boolean {
  if (!value || !ts.isObjectLiteralExpression(value) || depth > 8) return false;
  return value.properties.some((member) => {
    if (!ts.isPropertyAssignment(member)) return ts.isFunctionLike(member);
    const inner = unwrap(member.initializer);
    return isFunctionValue(inner) || holdsFunctions(inner, depth + 1);
  });
}

function variable(node: ts.VariableDeclaration, place: Place): Part | undefined {
  if (!ts.isVariableDeclarationList(node.parent)) return undefined;
  const part = holder(node, "FUNCTION", "VARIABLE", place);
  if (part?.kind !== "VARIABLE") return part;
  if (place.local) return holdsFunctions(part.value) ? passive(part) : undefined;
  return importedBy(node) ? undefined : part;
}

function property(node: ts.PropertyAssignment, place: Place): Part | undefined {
  const part = holder(node, "METHOD", "FIELD", place);
  if (part?.kind !== "FIELD" || !part.value) return part;
  if (holdsFunctions(part.value)) return passive(part);
  if (dottedNames(part.value) || importedByExpression(part.value)) return undefined;
  const { parent } = wrapped(node.parent);
  if (isAssignment(parent) && isExportsObject(parent.left)) return passive(part);
  // Only types could tell whether a computed value is a function, so go by whether anything is likely to call it.
  const isComputed =
    ts.isCallExpression(part.value) || ts.isConditionalExpression(part.value) || ts.isBinaryExpression(part.value);
  const isReturned = ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
  const isOffered = place.local
    ? isReturned && !place.insideTest
    : ts.isVariableDeclaration(parent) || ts.isExportAssignment(parent);
  return isComputed && (isOffered || place.calls(part.name)) ? passive(part) : undefined;
}

function mayBeCallable(type: ts.TypeNode | undefined): boolean {
  if (!type) return false;
  if (ts.isParenthesizedTypeNode(type)) return mayBeCallable(type.type);
  if (ts.isUnionTypeNode(type) || ts.isIntersectionTypeNode(type)) return type.types.some(mayBeCallable);
  if (ts.isTypeLiteralNode(type))
    return type.members.some((member) => !ts.isPropertySignature(member) || mayBeCallable(member.type));
  return (
    ts.isFunctionOrConstructorTypeNode(type) ||
    ts.isTypeReferenceNode(type) ||
    ts.isTypeQueryNode(type) ||
    ts.isIndexedAccessTypeNode(type) ||
    ts.isConditionalTypeNode(type) ||
    ts.isImportTypeNode(type)
  );
}

function typeMember(node: ts.PropertySignature | ts.MethodSignature, place: Place): Part | undefined {
  const part = named(node, ts.isMethodSignature(node) ? "METHOD" : "FIELD", place);
  let around: ts.Node = node.parent;
  if (ts.isInterfaceDeclaration(around)) return part;
  do around = around.parent;
  while (ts.isUnionTypeNode(around) || ts.isIntersectionTypeNode(around) || ts.isParenthesizedTypeNode(around));
  if (ts.isTypeAliasDeclaration(around) && !place.local) return part;
  return ts.isMethodSignature(node) || mayBeCallable(node.type) ? passive(part) : undefined;
}

/** `export default value` or `module.exports = value`. */
function wholeExport(node: ts.Node, value: ts.Node, { file }: Place): Part {
  const own = ts.isFunctionExpression(value) || ts.isClassExpression(value) ? value.name : undefined;
  const keyword = isAssignment(node) ? nameIn(node.left) : keywordAfter(node.getStart(file) + "export".length);
  const kind = kindHolding(value, "FUNCTION", "VARIABLE");
  return { node, kind, name: own?.text ?? "default", nameNode: own ?? keyword ?? node, value };
}

/** CommonJS exports, members put on a prototype or a function, and the fields that JavaScript declares through `this`. */
function assignment(node: ts.BinaryExpression, place: Place): Part | undefined {
  const names = dottedNames(node.left);
  const nameNode = nameIn(node.left);
  if (!names || !nameNode || names.length < 2 || ts.isVariableDeclaration(outermostAssignment(node).parent))
    return undefined;
  const value = valueIn(node.right);
  const isCode = isFunctionValue(value) || ts.isClassExpression(value);
  const isAlias = dottedNames(value) !== undefined || importedByExpression(value) !== undefined;
  if (isExportsObject(node.left))
    return isAlias || ts.isObjectLiteralExpression(value) ? undefined : wholeExport(node, value, place);

  const receiver = names.slice(0, -1);
  const part = { node, name: nameNode.text, nameNode, value };
  if (/^(?:module\.)?exports$/.test(receiver.join("."))) {
    // Compiled modules first set every export to `void 0`.
    return isAlias || ts.isVoidExpression(value)
      ? undefined
      : { ...part, kind: kindHolding(value, "FUNCTION", "VARIABLE") };
  }
  const member = {
    ...part,
    kind: kindHolding(value, "METHOD", "FIELD"),
    receiver: receiver.filter((name) => name !== "prototype"),
  };
  if (nameNode.text === "prototype") return undefined;
  const isBound = (boundSymbol(node) ?? boundSymbol(node.left)) !== undefined;
  if (receiver[0] === "this") return isBound && receiver.length === 1 ? { ...member, passive: !isCode } : undefined;
  if (isCode)
    return isBound || receiver.includes("prototype") || (!place.local && isJavaScript(node)) ? member : undefined;
  return isBound && !place.local ? passive(member) : undefined;
}

export function outermostAssignment(assigned: ts.Node): ts.Node {
  let node = assigned;
  while (isAssignment(node.parent) && node.parent.right === node) node = node.parent;
  return node;
}
