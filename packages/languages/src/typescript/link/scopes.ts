import { boundSymbol, type Checker, isExpressionNode, ts } from "../compiler/compiler.js";
import { isJavaScript, type Name } from "../extract/syntax.js";

const { SymbolFlags, SyntaxKind } = ts;

/**
 * The symbol of a name that is used. For the commonest names it goes straight to the scopes, past the dozens of cases
 * that `getSymbolAtLocation` tries first.
 */
export function symbolOf(name: Name, checker: Checker): ts.Symbol | undefined {
  if (isJavaScript(name)) return checker.getSymbolAtLocation(name);
  if (ts.isPrivateIdentifier(name)) return privateMember(name);
  if (!ts.isIdentifier(name) || !isPlainValue(name)) return checker.getSymbolAtLocation(name);
  const symbol = checker.resolveName(name.text, name, SymbolFlags.Value, false);
  return symbol && checker.getMergedSymbol(symbol);
}

/** `#name` means the nearest class that declares it, whatever the type of its receiver. */
function privateMember({ parent, text }: ts.PrivateIdentifier): ts.Symbol | undefined {
  for (let node = parent; node; node = node.parent) {
    if (!ts.isClassLike(node)) continue;
    const member = node.members.find(({ name }) => name && ts.isPrivateIdentifier(name) && name.text === text);
    if (member) return boundSymbol(member);
  }
  return undefined;
}

function isPlainValue(name: ts.Identifier): boolean {
  let { parent } = name;
  while (ts.isPropertyAccessExpression(parent)) parent = parent.parent;
  switch (parent.kind) {
    case SyntaxKind.ExportAssignment:
    case SyntaxKind.ExpressionWithTypeArguments:
    case SyntaxKind.QualifiedName:
    case SyntaxKind.TypeQuery:
      return false;
    default:
      return (name.parent as ts.NamedDeclaration).name !== name && isExpressionNode(name);
  }
}
