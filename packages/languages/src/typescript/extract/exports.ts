import { type BoundFile, ts } from "../compiler/compiler.js";
import { isExportedValue, isExportsObject } from "./imports.js";
import type { Declaration } from "./outline.js";
import { hasModifier, isAssignment, unwrap, valueIn } from "./syntax.js";

const { SyntaxKind } = ts;

export interface Exports {
  isExported(declaration: Declaration): boolean;
  isDefault(declaration: Declaration): boolean;
}

/** Which of a file's symbols other files can reach, in either module system. */
export function exportsOf(file: BoundFile): Exports {
  const listed = listedNames(file);
  const isTopLevel = ({ parent, local }: Declaration): boolean => !parent && !local;

  const isExported = (declaration: Declaration): boolean => {
    const { parent, main, parts, local } = declaration;
    const { node } = main;
    if (isAssignment(node) && isExportedValue(node.right)) return true;
    if (ts.isObjectLiteralExpression(node.parent) && isExportedValue(node.parent)) return true;
    if (main.kind === "TEST" || local) return false;
    if (hasModifier(node, SyntaxKind.PrivateKeyword) || ts.isPrivateIdentifier(main.nameNode)) return false;
    if (parent && parent.main.kind !== "NAMESPACE") return isExported(parent);
    const hasKeyword = parts.some(
      (part) => ts.getCombinedModifierFlags(part.node as ts.Declaration) & ts.ModifierFlags.Export,
    );
    if (parent) return (hasKeyword || isAmbient(node)) && isExported(parent);
    if (hasKeyword || ts.isExportAssignment(node) || listed.has(main.name) || ts.isJSDocTypedefTag(node)) return true;
    if (ts.isModuleDeclaration(node) && (ts.isStringLiteral(node.name) || node.flags & ts.NodeFlags.GlobalAugmentation))
      return true;
    return isAmbient(node) && !ts.isExternalModule(file);
  };

  const isDefault = (declaration: Declaration): boolean => {
    const { node, name } = declaration.main;
    if (hasModifier(node, SyntaxKind.DefaultKeyword) || ts.isExportAssignment(node)) return true;
    return isAssignment(node) ? isExportsObject(node.left) : isTopLevel(declaration) && listed.get(name) === true;
  };
  return { isExported, isDefault };
}

const isAmbient = (node: ts.Node): boolean =>
  node.getSourceFile().isDeclarationFile ||
  ts.findAncestor(node, (around) => hasModifier(around, SyntaxKind.DeclareKeyword)) !== undefined;

/** The top-level names that are exported apart from their declaration, and whether as the default. */
function listedNames(file: ts.SourceFile): Map<string, boolean> {
  const names = new Map<string, boolean>();
  const add = (node: ts.Node, isDefault: boolean): void => {
    if (ts.isIdentifier(node)) names.set(node.text, isDefault || names.get(node.text) === true);
  };
  const addValue = (value: ts.Node, isWhole: boolean): void => {
    add(value, isWhole);
    for (const member of ts.isObjectLiteralExpression(value) ? value.properties : []) {
      if (ts.isShorthandPropertyAssignment(member)) add(member.name, false);
      else if (ts.isPropertyAssignment(member)) add(unwrap(member.initializer), false);
    }
  };
  const addAssigned = (expression: ts.Node, variable?: ts.Node): void => {
    for (let node = unwrap(expression); isAssignment(node); node = unwrap(node.right)) {
      if (!isExportedValue(node.right)) continue;
      addValue(valueIn(node), isExportsObject(node.left));
      if (variable) add(variable, isExportsObject(node.left));
    }
  };
  for (const statement of file.statements) {
    if (ts.isExportAssignment(statement)) addValue(unwrap(statement.expression), true);
    else if (ts.isExpressionStatement(statement)) addAssigned(statement.expression);
    else if (ts.isVariableStatement(statement)) {
      for (const { initializer, name } of statement.declarationList.declarations)
        if (initializer) addAssigned(initializer, name);
    } else if (ts.isExportDeclaration(statement) && !statement.moduleSpecifier && statement.exportClause) {
      const elements = ts.isNamedExports(statement.exportClause) ? statement.exportClause.elements : [];
      for (const { propertyName, name } of elements) add(propertyName ?? name, name.text === "default");
    }
  }
  return names;
}
