import { ts } from "../compiler/compiler.js";
import { bind } from "./bindings.js";
import type { NodeReader, NodeReaders } from "./node-drafter.js";
import { typeOf } from "./values.js";

const { SyntaxKind } = ts;

const scoped: NodeReader<ts.Node> = (d, node) => d.block(() => d.children(node));

const loop: NodeReader<ts.Node> = (d, node) => d.branches([() => scoped(d, node)]);

export const STATEMENTS: NodeReaders = {
  [SyntaxKind.Block]: scoped,
  [SyntaxKind.ModuleBlock]: scoped,
  [SyntaxKind.CatchClause]: scoped,
  [SyntaxKind.ForStatement]: loop,
  [SyntaxKind.ForInStatement]: loop,
  [SyntaxKind.WhileStatement]: loop,
  [SyntaxKind.ForOfStatement]: (d, { initializer, expression, statement }: ts.ForOfStatement) =>
    d.block(() => {
      const items = d.read(expression);
      const [variable] = ts.isVariableDeclarationList(initializer) ? initializer.declarations : [];
      if (variable) bind(d, variable, ["element", items]);
      else if (ts.isIdentifier(initializer)) d.reassign(initializer.text, ["element", items]);
      d.oneOf([statement]);
    }),
  [SyntaxKind.IfStatement](d, { expression, thenStatement, elseStatement }: ts.IfStatement) {
    d.read(expression);
    d.oneOf([thenStatement, elseStatement], true);
  },
  [SyntaxKind.CaseBlock]: (d, { clauses }: ts.CaseBlock) => d.block(() => d.oneOf(clauses)),
  [SyntaxKind.TryStatement](d, { tryBlock, catchClause, finallyBlock }: ts.TryStatement) {
    d.oneOf(catchClause ? [tryBlock, catchClause] : [tryBlock], true);
    d.read(finallyBlock);
  },
  [SyntaxKind.VariableDeclaration]: (d, node: ts.VariableDeclaration) =>
    bind(d, node, node.initializer && d.read(node.initializer), typeOf(d, node.type)),
  [SyntaxKind.ReturnStatement](d, { expression }: ts.ReturnStatement) {
    if (expression) d.give(d.read(expression));
    d.leave();
  },
  [SyntaxKind.ThrowStatement](d, { expression }: ts.ThrowStatement) {
    d.read(expression);
    d.leave();
  },
  [SyntaxKind.ImportDeclaration]() {},
  [SyntaxKind.ExportSpecifier](d, { name, propertyName }: ts.ExportSpecifier) {
    d.export(name.text, d.name(propertyName ?? name));
  },
  [SyntaxKind.ExportAssignment](d, node: ts.ExportAssignment) {
    const [value, at] = [d.read(node.expression), d.declaredAt(node)];
    if (at !== undefined) d.variable({ at, value });
    d.export("default", at === undefined ? value : ["declared", at]);
  },
};
