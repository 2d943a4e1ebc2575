import { append } from "@codereach/model";
import { isAssignmentTarget, ts } from "../compiler/compiler.js";
import { dottedNames, unwrap, walk, wrapped } from "../extract/syntax.js";

const { SyntaxKind } = ts;

/** By file, what can narrow each reference, such as `a` or `a.b`. */
const testsByFile = new WeakMap<ts.SourceFile, Map<string, ts.Node[]>>();

/**
 * The code within `scope` that may give a variable, or a path to a member, another class than declared. A call does so
 * only if it is a guard. Tests for null or of a discriminant do not count: they only choose among the members of a union.
 */
export function narrowingsOf(reference: ts.Identifier | ts.PropertyAccessExpression, scope?: ts.Node): ts.Node[] {
  const file = reference.getSourceFile();
  if (file.isDeclarationFile) return [];
  const tests = testsByFile.get(file) ?? testsIn(file);
  testsByFile.set(file, tests);
  const found = tests.get(pathOf(reference) ?? "") ?? [];
  return scope ? found.filter(({ pos }) => scope.pos <= pos && pos < scope.end) : found;
}

const pathOf = (node: ts.Node): string | undefined =>
  ts.isIdentifier(node) ? node.text : dottedNames(node)?.join(".");

/** A test of `(a = value)` or of `(first, a)` is a test of `a`. */
function referenceIn(subject: ts.Node): ts.Node {
  let node = unwrap(subject);
  while (ts.isBinaryExpression(node)) {
    if (node.operatorToken.kind === SyntaxKind.CommaToken) node = unwrap(node.right);
    else return isAssignmentTarget(node.left) ? node.left : node;
  }
  return node;
}

/** `a.constructor === B` narrows `a`, and `a.every(guard)` its elements. */
const NARROWING_MEMBERS = new Set(["constructor", "every"]);

function testsIn(file: ts.SourceFile): Map<string, ts.Node[]> {
  const tests = new Map<string, ts.Node[]>();
  const add = (subject: ts.Node, test: ts.Node): void => {
    const path = pathOf(referenceIn(subject));
    if (path) append(tests, path, test);
  };
  walk(file, true, (node) => {
    switch (node.kind) {
      case SyntaxKind.CallExpression:
        if (mayBeGuard(node)) for (const argument of (node as ts.CallExpression).arguments) add(argument, node);
        break;
      case SyntaxKind.TypeOfExpression:
        add((node as ts.TypeOfExpression).expression, node);
        break;
      case SyntaxKind.InstanceOfKeyword:
        add((node.parent as ts.BinaryExpression).left, node);
        break;
      case SyntaxKind.PropertyAccessExpression: {
        const { expression, name } = node as ts.PropertyAccessExpression;
        if (NARROWING_MEMBERS.has(name.text)) add(expression, node);
        break;
      }
      case SyntaxKind.Identifier:
        if (isAssignmentTarget(node)) add(node, node);
    }
    return true;
  });
  return tests;
}

/** A call whose result is tested may be a type guard, and one that stands alone may be an assertion. */
function mayBeGuard(call: ts.Node): boolean {
  const { parent } = wrapped(call);
  return !(
    ts.isPropertyAccessExpression(parent) ||
    ts.isAwaitExpression(parent) ||
    ts.isReturnStatement(parent) ||
    ts.isArrowFunction(parent)
  );
}
