import { ts, typedDocs } from "../compiler/compiler.js";

const { SyntaxKind } = ts;

/**
 * Visits a tree in source order, with the JSDoc of JavaScript files. `visit` returns the state for a node's children,
 * or undefined to skip them. It keeps its own stack, since generated code nests deeper than the call stack allows.
 */
export function walk<State>(
  root: ts.Node,
  initial: State,
  visit: (node: ts.Node, state: State) => State | undefined,
): void {
  const nodes = [root];
  const states = [initial];
  const children: ts.Node[] = [];
  const collect = (child: ts.Node): void => void children.push(child);
  const hasTypedDocs = isJavaScript(root);
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    const state = visit(node, states.pop() as State);
    if (state === undefined) continue;
    if (hasTypedDocs) typedDocs(node)?.forEach(collect);
    ts.forEachChild(node, collect);
    for (let child = children.pop(); child; child = children.pop()) {
      nodes.push(child);
      states.push(state);
    }
  }
}

const WRAPPERS = new Set([
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.TypeAssertionExpression,
  SyntaxKind.SatisfiesExpression,
]);

const isWrapper = (node: ts.Node): node is ts.ParenthesizedExpression => WRAPPERS.has(node.kind);

/** The expression inside any parentheses and assertions. */
export function unwrap(expression: ts.Node): ts.Node {
  let node = expression;
  while (isWrapper(node)) node = node.expression;
  return node;
}

/** An expression with the parentheses and assertions around it. */
export function wrapped(expression: ts.Node): ts.Node {
  let node = expression;
  while (isWrapper(node.parent) && node.parent.expression === node) node = node.parent;
  return node;
}

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === SyntaxKind.EqualsToken;

/** What an initialiser comes to, through wrappers and `a = b = value`. */
export function valueIn(expression: ts.Node): ts.Node {
  let node = unwrap(expression);
  while (isAssignment(node)) node = unwrap(node.right);
  return node;
}

export type FunctionValue = ts.ArrowFunction | ts.FunctionExpression;

export const isFunctionValue = (node: ts.Node): node is FunctionValue =>
  node.kind === SyntaxKind.ArrowFunction || node.kind === SyntaxKind.FunctionExpression;

export type Name = ts.Identifier | ts.PrivateIdentifier | ts.StringLiteralLike;

const NAMES = new Set([
  SyntaxKind.Identifier,
  SyntaxKind.PrivateIdentifier,
  SyntaxKind.StringLiteral,
  SyntaxKind.NoSubstitutionTemplateLiteral,
]);

export const isName = (node: ts.Node): node is Name => NAMES.has(node.kind);

/** The token that names what an expression refers to: `c` of `a.b.c` or `a["c"]`. */
export function nameIn(expression: ts.Node): Name | undefined {
  const node = unwrap(expression);
  if (ts.isIdentifier(node)) return node;
  if (ts.isPropertyAccessExpression(node)) return node.name;
  if (ts.isQualifiedName(node)) return node.right;
  if (ts.isExpressionWithTypeArguments(node)) return nameIn(node.expression);
  return ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)
    ? node.argumentExpression
    : undefined;
}

/** `a.b` for the `c` of `a.b.c` or `a.b["c"]`. */
export function receiverOf(name: ts.Node): ts.Expression | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent)) return parent.name === name ? parent.expression : undefined;
  const isKey = ts.isElementAccessExpression(parent) && parent.argumentExpression === name;
  return isKey && ts.isStringLiteralLike(name) ? parent.expression : undefined;
}

/** The names of `a.b.c`; undefined unless it starts at an identifier or `this`. */
export function dottedNames(expression: ts.Node): string[] | undefined {
  const names: string[] = [];
  for (let node: ts.Node | undefined = expression; node; ) {
    if (unwrap(node).kind === SyntaxKind.ThisKeyword) return ["this", ...names];
    const name = nameIn(node);
    if (!name) return undefined;
    names.unshift(name.text);
    node = receiverOf(name);
  }
  return names;
}

export const hasModifier = (node: ts.Node, kind: ts.SyntaxKind): boolean =>
  (node as ts.HasModifiers).modifiers?.some((modifier) => modifier.kind === kind) ?? false;

export const isJavaScript = (node: ts.Node): boolean => (node.flags & ts.NodeFlags.JavaScriptFile) !== 0;

/** The offset of a name itself, inside its quotes if it has any. */
export const nameOffset = (name: ts.Node, file: ts.SourceFile): number =>
  name.getStart(file) + (ts.isStringLiteralLike(name) ? 1 : 0);

export const isTypeMember = (node: ts.Node): boolean =>
  ts.isParameter(node) ||
  ts.isClassLike(node.parent) ||
  ts.isInterfaceDeclaration(node.parent) ||
  ts.isTypeLiteralNode(node.parent);

export const baseOf = (node: ts.ClassLikeDeclaration): ts.ExpressionWithTypeArguments | undefined =>
  node.heritageClauses?.find(({ token }) => token === SyntaxKind.ExtendsKeyword)?.types[0];

/** A string can hold anything, but what names a module or a member must fit a store's key and survive UTF-8. */
export const isFitForName = (text: string): boolean => /^[^\p{Cc}\p{Cs}]{1,1000}$/u.test(text);

/** The callee of `import(…)` or of `import.defer(…)`. */
export const isImportKeyword = (callee: ts.Node): boolean =>
  (ts.isMetaProperty(callee) ? callee.keywordToken : callee.kind) === SyntaxKind.ImportKeyword;
