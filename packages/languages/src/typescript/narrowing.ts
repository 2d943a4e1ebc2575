import { append } from "@codereach/model";
import { isAssignmentTarget, ts } from "./compiler.js";
import { dottedNames, walk, wrapped } from "./syntax.js";

/** By file, the offsets at which each reference, such as `a` or `a.b`, is the subject of something that can narrow. */
const subjectsByFile = new WeakMap<ts.SourceFile, Map<string, number[]>>();

/**
 * Whether a variable, given by its declaration's name, or a path to a member may have a narrower class than declared.
 * Tests for null or of a discriminant do not count: they only choose among the members of a union.
 */
export function mayBeNarrowed(reference: ts.Identifier | ts.PropertyAccessExpression): boolean {
  const file = reference.getSourceFile();
  const subjects = subjectsByFile.get(file) ?? subjectsIn(file);
  subjectsByFile.set(file, subjects);
  const offsets = subjects.get(dottedNames(reference)?.join(".") ?? "");
  if (!offsets) return false;
  const { pos, end } = ts.findAncestor(reference, ts.isFunctionLike) ?? file;
  return !ts.isIdentifier(reference) || offsets.some((offset) => pos <= offset && offset < end);
}

function subjectsIn(file: ts.SourceFile): Map<string, number[]> {
  const subjects = new Map<string, number[]>();
  const add = (node: ts.Node): void => {
    const path = dottedNames(node)?.join(".");
    if (path) append(subjects, path, node.pos);
  };
  walk(file, true, (node) => {
    if (ts.isIdentifier(node)) {
      if (isAssignmentTarget(node)) add(node);
    } else if (ts.isCallExpression(node)) {
      if (mayBeGuard(node)) node.arguments.forEach(add);
    } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword)
      add(node.left);
    return true;
  });
  return subjects;
}

/** A call whose result is tested may be a type guard, and one that stands alone may be an assertion. */
function mayBeGuard(call: ts.CallExpression): boolean {
  const { parent } = wrapped(call);
  return !(
    ts.isPropertyAccessExpression(parent) ||
    ts.isAwaitExpression(parent) ||
    ts.isReturnStatement(parent) ||
    ts.isArrowFunction(parent)
  );
}
