import { type Draft, type Entry, either, interpolated, negated, numberOf, plus, UNKNOWN } from "../../facts/draft.js";
import { ts } from "../compiler/compiler.js";
import { importedByExpression } from "../extract/imports.js";
import { baseOf, isImportKeyword, isName, nameIn, unwrap } from "../extract/syntax.js";
import { assign } from "./bindings.js";
import type { NodeDrafter, NodeReader, NodeReaders } from "./node-drafter.js";

const { SyntaxKind } = ts;

const LOOPS = ["forEach", "map"];

const text = (d: NodeDrafter, node: ts.LiteralLikeNode): Draft => ["text", node.text, d.range(node).start + 1];

/** The offset that a call's edge has as its site. */
export const siteOf = (d: NodeDrafter, callee: ts.Node): number => d.at(nameIn(callee) ?? callee);

function invoke(d: NodeDrafter, node: ts.Node, callee: ts.Node, args: readonly ts.Node[] = []): Draft {
  const shape = callee.kind === SyntaxKind.SuperKeyword ? ts.findAncestor(node, ts.isClassLike) : undefined;
  const base = shape && baseOf(shape);
  const target = d.read(base && nameIn(base) ? base.expression : callee);
  const list = target[0] === "name" && LOOPS.includes(target[1]) ? target[3] : undefined;
  if (list && args[0]) d.looped.set(args[0], list);
  const { start, end } = d.range(node);
  const types = ts.isCallOrNewExpression(node) ? node.typeArguments?.map((it) => typeOf(d, it) ?? UNKNOWN) : undefined;
  return d.call(types ? ["generic", target, types] : target, args.map(d.read), siteOf(d, callee), start, end);
}

function call(d: NodeDrafter, node: ts.CallExpression): Draft {
  const [first] = node.arguments;
  const loads = isImportKeyword(node.expression) || importedByExpression(node);
  return loads && first && ts.isStringLiteralLike(first)
    ? d.name(first)
    : invoke(d, node, node.expression, node.arguments);
}

export function keyOf(d: NodeDrafter, name: ts.PropertyName): Draft {
  if (ts.isComputedPropertyName(name)) return d.read(name.expression);
  return isName(name) ? ["text", name.text, d.at(name)] : d.read(name);
}

function entryOf(d: NodeDrafter, property: ts.ObjectLiteralElementLike): Entry {
  if (ts.isSpreadAssignment(property)) return [UNKNOWN, ["spread", d.read(property.expression)]];
  const key = keyOf(d, property.name);
  if (ts.isShorthandPropertyAssignment(property)) return [key, d.read(property.name)];
  if (!ts.isPropertyAssignment(property)) return [key, d.read(property)];
  const value = d.read(property.initializer);
  const at = d.declaredAt(property);
  if (at !== undefined) d.variable({ at, value });
  return [key, value];
}

function binary(d: NodeDrafter, node: ts.BinaryExpression): Draft {
  const { left, right, operatorToken } = node;
  switch (operatorToken.kind) {
    case SyntaxKind.EqualsToken:
      return assign(d, node, d.read(right));
    case SyntaxKind.PlusEqualsToken:
      return assign(d, node, plus(d.read(left), d.read(right)));
    case SyntaxKind.BarBarEqualsToken:
    case SyntaxKind.QuestionQuestionEqualsToken:
      return assign(d, node, either([d.read(left), d.read(right)]));
    case SyntaxKind.PlusToken:
      return plus(d.read(left), d.read(right));
    case SyntaxKind.BarBarToken:
    case SyntaxKind.QuestionQuestionToken:
      return either([d.read(left), d.read(right)]);
    case SyntaxKind.AmpersandAmpersandToken:
    case SyntaxKind.CommaToken:
      d.read(left);
      return d.read(right);
    default: {
      d.children(node);
      const assigns =
        operatorToken.kind >= SyntaxKind.FirstAssignment && operatorToken.kind <= SyntaxKind.LastAssignment;
      return assigns && ts.isIdentifier(left) ? assign(d, node, UNKNOWN) : UNKNOWN;
    }
  }
}

function unary(d: NodeDrafter, { operator, operand }: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression): Draft {
  const value = d.read(operand);
  const counts = operator === SyntaxKind.PlusPlusToken || operator === SyntaxKind.MinusMinusToken;
  if (counts && ts.isIdentifier(operand)) d.reassign(operand.text, UNKNOWN);
  return operator === SyntaxKind.MinusToken ? negated(value) : UNKNOWN;
}

function member(d: NodeDrafter, { expression, name }: ts.PropertyAccessExpression): Draft {
  const of = unwrap(expression);
  const isBuildSetting =
    ts.isPropertyAccessExpression(of) && of.name.text === "env" && ts.isMetaProperty(of.expression);
  return isBuildSetting ? ["environment", ["text", name.text, d.at(name)]] : d.name(name, d.read(expression));
}

/** Undefined for a type that names no declaration. */
export function typeOf(d: NodeDrafter, node: ts.TypeNode | undefined): Draft | undefined {
  if (!node) return undefined;
  if (ts.isParenthesizedTypeNode(node)) return typeOf(d, node.type);
  if (ts.isArrayTypeNode(node)) return ["list", [typeOf(d, node.elementType) ?? UNKNOWN]];
  if (ts.isUnionTypeNode(node)) {
    const options = node.types.map((option) => typeOf(d, option)).filter((option) => option !== undefined);
    return options.length > 0 ? either(options) : undefined;
  }
  if (!ts.isTypeReferenceNode(node) && !ts.isExpressionWithTypeArguments(node)) return undefined;
  const name = ts.isTypeReferenceNode(node) ? nameIn(node.typeName) : undefined;
  const named = name ? d.name(name) : d.read((node as ts.ExpressionWithTypeArguments).expression);
  return node.typeArguments ? ["generic", named, node.typeArguments.map((arg) => typeOf(d, arg) ?? UNKNOWN)] : named;
}

const inner: NodeReader<{ expression: ts.Node }> = (d, node) => d.read(node.expression);

export const VALUES: NodeReaders = {
  [SyntaxKind.StringLiteral]: text,
  [SyntaxKind.NoSubstitutionTemplateLiteral]: text,
  [SyntaxKind.TemplateExpression]: (d, { head, templateSpans }: ts.TemplateExpression) =>
    interpolated(
      [text(d, head), ...templateSpans.flatMap((part) => [d.read(part.expression), text(d, part.literal)])],
      d.range(head).start + 1,
    ),
  [SyntaxKind.NumericLiteral]: (_, node: ts.NumericLiteral) => numberOf(node.text),
  [SyntaxKind.TrueKeyword]: () => ["literal", true],
  [SyntaxKind.FalseKeyword]: () => ["literal", false],
  [SyntaxKind.NullKeyword]: () => ["literal", null],
  [SyntaxKind.ThisKeyword]: (d) => d.self,
  [SyntaxKind.SuperKeyword]: (d) => d.self,
  [SyntaxKind.Identifier]: (d, node: ts.Identifier) =>
    node.text === "undefined" ? ["literal", null] : (d.local(node.text) ?? d.name(node)),
  [SyntaxKind.PropertyAccessExpression]: member,
  [SyntaxKind.ElementAccessExpression](d, { expression, argumentExpression: key }: ts.ElementAccessExpression) {
    const of = d.read(expression);
    return ts.isStringLiteralLike(key) ? d.name(key, of) : ["index", of, d.read(key)];
  },
  [SyntaxKind.CallExpression]: call,
  [SyntaxKind.NewExpression]: (d, node: ts.NewExpression) => invoke(d, node, node.expression, node.arguments),
  [SyntaxKind.TaggedTemplateExpression]: (d, node: ts.TaggedTemplateExpression) =>
    invoke(d, node, node.tag, [node.template]),
  [SyntaxKind.ArrayLiteralExpression]: (d, node: ts.ArrayLiteralExpression) => ["list", node.elements.map(d.read)],
  [SyntaxKind.ObjectLiteralExpression]: (d, node: ts.ObjectLiteralExpression) => [
    "record",
    node.properties.map((property) => entryOf(d, property)),
  ],
  [SyntaxKind.SpreadElement]: (d, node: ts.SpreadElement) => ["spread", d.read(node.expression)],
  [SyntaxKind.BinaryExpression]: binary,
  [SyntaxKind.PrefixUnaryExpression]: unary,
  [SyntaxKind.PostfixUnaryExpression]: unary,
  [SyntaxKind.ConditionalExpression](d, { condition, whenTrue, whenFalse }: ts.ConditionalExpression) {
    d.read(condition);
    return either([d.read(whenTrue), d.read(whenFalse)]);
  },
  [SyntaxKind.YieldExpression](d, { expression, asteriskToken }: ts.YieldExpression) {
    if (expression) d.give(asteriskToken ? ["element", d.read(expression)] : d.read(expression));
  },
  [SyntaxKind.AwaitExpression]: inner,
  [SyntaxKind.ParenthesizedExpression]: inner,
  [SyntaxKind.NonNullExpression]: inner,
  [SyntaxKind.AsExpression]: inner,
  [SyntaxKind.ExpressionWithTypeArguments]: inner,
  [SyntaxKind.SatisfiesExpression]: inner,
  [SyntaxKind.TypeAssertionExpression]: inner,
};
