import { boundSymbol, type Checker, isExpressionNode, ts } from "../compiler/compiler.js";
import { isJavaScript, type Name } from "../extract/syntax.js";

const { SymbolFlags, SyntaxKind } = ts;

/** The commonest nodes that neither declare a name nor limit where one is looked for. */
const SCOPELESS = new Set([
  SyntaxKind.PropertyAccessExpression,
  SyntaxKind.ElementAccessExpression,
  SyntaxKind.CallExpression,
  SyntaxKind.NewExpression,
  SyntaxKind.AwaitExpression,
  SyntaxKind.BinaryExpression,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.VariableDeclaration,
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.VariableStatement,
  SyntaxKind.ExpressionStatement,
  SyntaxKind.IfStatement,
  SyntaxKind.ReturnStatement,
]);

/** Finds the symbols of the names that are used. */
export class Scopes {
  readonly #checker: Checker;
  /** A block uses the same few names again and again, so each name's latest answer is kept with where it holds. */
  readonly #latest = new Map<string, { within: ts.Node; symbol: ts.Symbol | undefined }>();

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  /** For the commonest names it goes straight to the scopes, past the dozens of cases that `getSymbolAtLocation` tries first. */
  symbolOf(name: Name): ts.Symbol | undefined {
    const checker = this.#checker;
    if (isJavaScript(name)) return checker.getSymbolAtLocation(name);
    if (ts.isPrivateIdentifier(name)) return privateMember(name);
    if (!ts.isIdentifier(name) || !isPlainValue(name)) return checker.getSymbolAtLocation(name);
    const { text } = name;
    const within = regionOf(name);
    const latest = this.#latest.get(text);
    if (latest?.within === within) return latest.symbol;
    const found = checker.resolveName(text, name, SymbolFlags.Value, false);
    const symbol = found && checker.getMergedSymbol(found);
    this.#latest.set(text, { within, symbol });
    return symbol;
  }
}

/** A node around a name, such that all names with the same region see the same scopes. */
function regionOf(name: ts.Node): ts.Node {
  let node = name;
  while (SCOPELESS.has(node.parent.kind)) node = node.parent;
  return ts.isBlock(node.parent) ? node.parent : node;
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
