import { type Draft, type DraftAnnotation, type DraftParameter, ifAny, UNKNOWN } from "../../facts/draft.js";
import { ts } from "../compiler/compiler.js";
import { hasModifier, wrapped } from "../extract/syntax.js";
import { bind } from "./bindings.js";
import type { NodeDrafter, NodeReaders } from "./node-drafter.js";
import { siteOf, typeOf } from "./values.js";

const { SyntaxKind } = ts;

function decoratorsOf(d: NodeDrafter, node: ts.Node): DraftAnnotation[] | undefined {
  const decorators = (ts.canHaveDecorators(node) && ts.getDecorators(node)) || [];
  return ifAny(
    decorators.map(({ expression }): DraftAnnotation => {
      const [callee, args] = ts.isCallExpression(expression)
        ? [expression.expression, expression.arguments]
        : [expression];
      return [d.read(callee), args?.map(d.read) ?? [], siteOf(d, callee)];
    }),
  );
}

/** What declares a function or a class: the variable or the property that holds it, or else the node itself. */
function declarerOf(d: NodeDrafter, node: ts.Node): ts.Node {
  const { parent } = wrapped(node);
  return d.declarationOf(parent)?.main.value === node ? parent : node;
}

function exportIfDefault(d: NodeDrafter, node: ts.Node, value: Draft): Draft {
  if (hasModifier(node, SyntaxKind.DefaultKeyword)) d.export("default", value);
  return value;
}

function parameterOf(d: NodeDrafter, node: ts.ParameterDeclaration): DraftParameter {
  return {
    name: ts.isIdentifier(node.name) ? node.name.text : "",
    type: typeOf(d, node.type),
    default: node.initializer && d.read(node.initializer),
    rest: node.dotDotDotToken && "positional",
    annotations: decoratorsOf(d, node),
  };
}

function defineFunction(d: NodeDrafter, node: ts.FunctionLikeDeclaration): Draft {
  const { body } = node;
  if (!body) return UNKNOWN;
  const declarer = declarerOf(d, node);
  const isMember = ts.isClassLike(declarer.parent);
  const written = node.parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
  const parameters = written.map((parameter) => parameterOf(d, parameter));
  const head = {
    at: d.declaredAt(declarer),
    ...d.range(node),
    class: isMember ? d.class : undefined,
    annotations: decoratorsOf(d, declarer),
    parameters,
    type: typeOf(d, node.type),
  };
  const run = (index: number): void => {
    for (const [position, parameter] of written.entries()) {
      const list = position === 0 ? d.looped.get(node) : undefined;
      const value: Draft = list ? ["element", list] : ["parameter", index, position];
      const at = ts.isParameterPropertyDeclaration(parameter, node) ? d.at(parameter.name) : undefined;
      if (list || !ts.isIdentifier(parameter.name)) bind(d, parameter, value);
      if (at === undefined) continue;
      d.variable({ at, type: parameters[position]?.type, annotations: parameters[position]?.annotations });
      d.assign(["declared", at, d.self], value, at);
    }
    if (ts.isBlock(body)) d.children(body);
    else d.give(d.read(body));
  };
  // Only a method or an arrow function is sure to have the `this` of the class around it.
  const self = isMember || ts.isArrowFunction(node) ? d.class : undefined;
  return exportIfDefault(
    d,
    node,
    d.function(head, (index) => d.inClass(self, () => run(index))),
  );
}

function defineClass(d: NodeDrafter, node: ts.ClassLikeDeclaration | ts.InterfaceDeclaration): Draft {
  const at = d.declaredAt(declarerOf(d, node));
  const annotations = decoratorsOf(d, node);
  const bases = (node.heritageClauses ?? []).flatMap(({ types }) => types.map((type) => typeOf(d, type) ?? UNKNOWN));
  const declared: Draft | undefined = at === undefined ? undefined : ["declared", at];
  if (at !== undefined) d.file.classes.push({ at, bases, annotations });
  d.inClass(declared, () => {
    for (const member of node.members) d.read(member);
  });
  return exportIfDefault(d, node, declared ?? UNKNOWN);
}

function defineField(d: NodeDrafter, node: ts.PropertyDeclaration): void {
  const at = d.declaredAt(node);
  // A field that holds a function is a method, which reads its decorators itself.
  const annotations = d.declarationOf(node)?.main.kind === "METHOD" ? undefined : decoratorsOf(d, node);
  const value = node.initializer && d.read(node.initializer);
  if (at !== undefined) d.variable({ at, type: typeOf(d, node.type), value, annotations });
}

export const DECLARATIONS: NodeReaders = {
  [SyntaxKind.FunctionDeclaration]: defineFunction,
  [SyntaxKind.FunctionExpression]: defineFunction,
  [SyntaxKind.ArrowFunction]: defineFunction,
  [SyntaxKind.MethodDeclaration]: defineFunction,
  [SyntaxKind.Constructor]: defineFunction,
  [SyntaxKind.GetAccessor]: defineFunction,
  [SyntaxKind.SetAccessor]: defineFunction,
  [SyntaxKind.ClassDeclaration]: defineClass,
  [SyntaxKind.ClassExpression]: defineClass,
  [SyntaxKind.InterfaceDeclaration]: defineClass,
  [SyntaxKind.PropertyDeclaration]: defineField,
  [SyntaxKind.PropertySignature]: defineField,
  [SyntaxKind.EnumMember]: defineField,
};
