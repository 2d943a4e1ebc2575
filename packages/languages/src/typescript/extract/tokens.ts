import { ts } from "../compiler/compiler.js";

const { SyntaxKind } = ts;

/** What to do with a node: write it, leave it out, or write this text in its place. */
export type Filter = (node: ts.Node) => boolean | string;

/**
 * Spells out the shape of a tree. Punctuation is no part of that tree, so comments, spacing, the style of quotes,
 * redundant parentheses, trailing commas and optional semicolons leave the result alone.
 */
export function tokensOf(roots: readonly ts.Node[], filter: Filter): string {
  let out = "";
  const pending: (ts.Node | undefined)[] = roots.toReversed();
  const children: ts.Node[] = [];
  const collect = (child: ts.Node): void => void children.push(child);
  while (pending.length > 0) {
    const node = pending.pop();
    if (!node) {
      out += ")";
      continue;
    }
    const verdict = filter(node);
    if (verdict !== true) {
      out += verdict || "";
      continue;
    }
    const token = tokenOf(node);
    ts.forEachChild(node, collect);
    out += token;
    if (token && children.length > 0) {
      out += "(";
      pending.push(undefined);
    }
    while (children.length > 0) pending.push(children.pop());
  }
  return out;
}

const quoted = (mark: string, text: string): string => `${mark}${text.length}:${text}`;

/** Empty for a node that only formatting put there. */
function tokenOf(node: ts.Node): string {
  const kind = ` ${node.kind}`;
  switch (node.kind) {
    case SyntaxKind.Identifier:
    case SyntaxKind.PrivateIdentifier:
      return quoted(" n", (node as ts.Identifier).text);
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
      return quoted((node.parent as ts.NamedDeclaration).name === node ? " n" : " s", (node as ts.StringLiteral).text);
    case SyntaxKind.NumericLiteral:
    case SyntaxKind.BigIntLiteral:
    case SyntaxKind.RegularExpressionLiteral:
    case SyntaxKind.TemplateHead:
    case SyntaxKind.TemplateMiddle:
    case SyntaxKind.TemplateTail:
      return quoted(`${kind}=`, (node as ts.LiteralLikeNode).text);
    case SyntaxKind.JsxText: {
      const text = (node as ts.JsxText).text.replace(/\s+/g, " ").trim();
      return text && quoted(" x", text);
    }
    case SyntaxKind.JsxExpression:
      return (node as ts.JsxExpression).expression ? kind : "";
    case SyntaxKind.ParenthesizedExpression:
    case SyntaxKind.ParenthesizedType:
    case SyntaxKind.SemicolonClassElement:
    case SyntaxKind.EndOfFileToken:
      return "";
    case SyntaxKind.EmptyStatement:
      return "statements" in node.parent ? "" : kind;
    case SyntaxKind.UnionType:
    case SyntaxKind.IntersectionType:
      return (node as ts.UnionTypeNode).types.length > 1 ? kind : "";
    case SyntaxKind.PrefixUnaryExpression:
    case SyntaxKind.PostfixUnaryExpression:
    case SyntaxKind.TypeOperator:
      return `${kind}.${(node as ts.PrefixUnaryExpression).operator}`;
    case SyntaxKind.HeritageClause:
      return `${kind}.${(node as ts.HeritageClause).token}`;
    case SyntaxKind.VariableDeclarationList:
      return `${kind}.${node.flags & ts.NodeFlags.BlockScoped}`;
    case SyntaxKind.ForStatement: {
      const { initializer, condition } = node as ts.ForStatement;
      return `${kind}.${Boolean(initializer)}.${Boolean(condition)}`;
    }
    case SyntaxKind.BindingElement:
      return `${kind}.${Boolean((node as ts.BindingElement).initializer)}`;
    case SyntaxKind.TypeParameter:
      return `${kind}.${Boolean((node as ts.TypeParameterDeclaration).constraint)}`;
    case SyntaxKind.ImportType:
      return `${kind}.${(node as ts.ImportTypeNode).isTypeOf}`;
    case SyntaxKind.ExportAssignment:
      return `${kind}.${Boolean((node as ts.ExportAssignment).isExportEquals)}`;
    case SyntaxKind.ImportClause:
    case SyntaxKind.ImportSpecifier:
    case SyntaxKind.ExportDeclaration:
    case SyntaxKind.ExportSpecifier:
      return `${kind}.${(node as ts.ExportSpecifier).isTypeOnly}`;
    default:
      return kind;
  }
}
