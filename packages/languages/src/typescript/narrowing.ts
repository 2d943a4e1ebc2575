import { append } from "@codereach/model";
import { isAssignmentTarget, ts } from "./compiler.js";
import { dottedNames, walk, wrapped } from "./syntax.js";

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

function testsIn(file: ts.SourceFile): Map<string, ts.Node[]> {
  const tests = new Map<string, ts.Node[]>();
  const add = (subject: ts.Node, test: ts.Node): void => {
    const path = pathOf(subject);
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
      case SyntaxKind.Identifier:
        if (isAssignmentTarget(node)) add(node, node);
        else if ((node as ts.Identifier).text === "constructor" && ts.isPropertyAccessExpression(node.parent))
          add(node.parent.expression, node);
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
