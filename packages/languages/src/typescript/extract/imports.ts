import { ts } from "../compiler/compiler.js";
import { isSourcePath } from "../paths.js";
import { importPatternOf, specifierOfPattern } from "./import-patterns.js";
import { isFitForName, isImportKeyword, nameIn, receiverOf, unwrap, walk, wrapped } from "./syntax.js";

export interface Import {
  specifier: string;
  /** Of the specifier's first character. */
  offset: number;
  form: "type" | "lazy" | undefined;
  /** Undefined for a `/// <reference path>`. */
  literal: ts.StringLiteralLike | undefined;
  /** For a pattern: the call that has it, and how it reads. */
  pattern?: { call: ts.CallExpression; text: string };
}

/** Whatever names a module has one of these words. */
const IMPORTING = /import|export|require|module|[mM]ock|webpackContext/g;

/** Every place where a file names another module. */
export function importsOf(file: ts.SourceFile): Import[] {
  const imports: Import[] = file.referencedFiles.map(({ fileName, pos }) => ({
    specifier: fileName.startsWith(".") ? fileName : `./${fileName}`,
    offset: pos,
    form: "type",
    literal: undefined,
  }));
  let nextWord = -1;
  const mayImport = ({ pos, end }: ts.Node): boolean => {
    if (nextWord < pos) {
      IMPORTING.lastIndex = pos;
      nextWord = IMPORTING.exec(file.text)?.index ?? Number.POSITIVE_INFINITY;
    }
    return nextWord < end;
  };
  walk(file, true, (node) => {
    if (ts.isCallExpression(node)) {
      const found = importPatternOf(node);
      if (found) {
        imports.push({
          specifier: specifierOfPattern(found.pattern),
          offset: (node.arguments[0] ?? node).getStart(file) + 1,
          form: found.isLazy ? "lazy" : undefined,
          literal: undefined,
          pattern: { call: node, text: found.pattern.globs[0] ?? "" },
        });
      }
    }
    if (!ts.isStringLiteralLike(node)) return mayImport(node) || ts.isLiteralTypeNode(node) || undefined;
    const form = importForm(node);
    if (form && isFitForName(node.text)) {
      const offset = node.getStart(file) + 1;
      imports.push({ specifier: node.text, offset, form: form === "eager" ? undefined : form, literal: node });
    }
    return undefined;
  });
  return imports;
}

const MOCKING = /^(?:mock|doMock|unmock|importActual|requireActual|importMock|requireMock)$/;

function importForm(literal: ts.StringLiteralLike): "eager" | "type" | "lazy" | undefined {
  const { parent } = literal;
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent)) return isTypeOnly(parent) ? "type" : "eager";
  if (ts.isExternalModuleReference(parent)) return parent.parent.isTypeOnly ? "type" : "eager";
  if (ts.isJSDocImportTag(parent)) return "type";
  if (ts.isLiteralTypeNode(parent))
    return ts.isImportTypeNode(parent.parent) && parent.parent.argument === parent ? "type" : undefined;
  if (ts.isModuleDeclaration(parent)) return ts.isExternalModule(parent.getSourceFile()) ? "type" : undefined;
  if (ts.isNewExpression(parent)) return isModuleUrl(parent, literal) ? "lazy" : undefined;
  if (!ts.isCallExpression(parent) || parent.arguments[0] !== literal) return undefined;
  if (isImportKeyword(parent.expression)) return "lazy";
  if (requiredBy(parent)) return ts.findAncestor(parent, ts.isFunctionLike) ? "lazy" : "eager";
  const callee = parent.expression;
  if (!ts.isPropertyAccessExpression(callee) || !ts.isIdentifier(callee.expression)) return undefined;
  const { text } = callee.expression;
  const namesModule =
    text === "require" ? callee.name.text === "resolve" : /^(?:vi|jest)$/.test(text) && MOCKING.test(callee.name.text);
  return namesModule ? "lazy" : undefined;
}

/** `new URL("./worker.ts", import.meta.url)`, which is how a worker's module is named. */
function isModuleUrl({ expression, arguments: args }: ts.NewExpression, literal: ts.StringLiteralLike): boolean {
  const base = args?.[1];
  const isOwnUrl = !!base && ts.isPropertyAccessExpression(base) && ts.isMetaProperty(base.expression);
  const isUrl = ts.isIdentifier(expression) && expression.text === "URL";
  return isUrl && isOwnUrl && literal.text.startsWith(".") && isSourcePath(literal.text);
}

function isTypeOnly(node: ts.ImportDeclaration | ts.ExportDeclaration): boolean {
  const clause = ts.isImportDeclaration(node) ? node.importClause : node;
  if (clause?.isTypeOnly || node.getSourceFile().isDeclarationFile) return true;
  const names = namesImportedBy(node);
  return names.length > 0 && names.every((name) => ts.isTypeOnlyImportOrExportDeclaration(name.parent));
}

/** The local names of an import, or the exported ones of a re-export. */
export function namesImportedBy(node: ts.ImportDeclaration | ts.ExportDeclaration): ts.ModuleExportName[] {
  const [first, bindings] = ts.isImportDeclaration(node)
    ? [node.importClause?.name, node.importClause?.namedBindings]
    : [undefined, node.exportClause];
  const rest = !bindings ? [] : "elements" in bindings ? bindings.elements.map(({ name }) => name) : [bindings.name];
  return first ? [first, ...rest] : rest;
}

function requiredBy(node: ts.Node): ts.StringLiteralLike | undefined {
  if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression) || node.expression.text !== "require")
    return undefined;
  const [argument] = node.arguments;
  return argument && node.arguments.length === 1 && ts.isStringLiteralLike(argument) ? argument : undefined;
}

/** A module, or something reached from it by name. */
export interface Imported {
  literal: ts.StringLiteralLike;
  names: string[];
}

/** For `require("m")`, `await import("m")` and their members. */
export function importedByExpression(expression: ts.Node): Imported | undefined {
  const names: string[] = [];
  let node = unwrap(expression);
  for (let name = nameIn(node); name; name = nameIn(node)) {
    const receiver = receiverOf(name);
    if (!receiver) return undefined;
    names.unshift(name.text);
    node = unwrap(receiver);
  }
  const call = ts.isAwaitExpression(node) ? unwrap(node.expression) : undefined;
  const isImport = call && ts.isCallExpression(call) && isImportKeyword(call.expression);
  const literal = isImport ? call.arguments[0] : requiredBy(node);
  return literal && ts.isStringLiteralLike(literal) ? { literal, names } : undefined;
}

/** What a declaration binds, if it is an import or a re-export in any module system. */
export function importedBy(node: ts.Node): Imported | undefined {
  const from = (specifier: ts.Node | undefined, ...names: string[]): Imported | undefined =>
    specifier && ts.isStringLiteralLike(specifier) ? { literal: specifier, names } : undefined;
  if (ts.isImportSpecifier(node))
    return from(node.parent.parent.parent.moduleSpecifier, (node.propertyName ?? node.name).text);
  if (ts.isExportSpecifier(node))
    return from(node.parent.parent.moduleSpecifier, (node.propertyName ?? node.name).text);
  if (ts.isImportClause(node)) return from(node.parent.moduleSpecifier, "default");
  if (ts.isNamespaceImport(node)) return from(node.parent.parent.moduleSpecifier);
  if (ts.isNamespaceExport(node)) return from(node.parent.moduleSpecifier);
  if (ts.isImportEqualsDeclaration(node)) {
    return ts.isExternalModuleReference(node.moduleReference) ? from(node.moduleReference.expression) : undefined;
  }
  if (ts.isVariableDeclaration(node)) return node.initializer && importedByExpression(node.initializer);
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent) || node.dotDotDotToken) return undefined;
  const whole = importedBy(node.parent.parent);
  const key = node.propertyName ?? node.name;
  return whole && "text" in key ? { ...whole, names: [...whole.names, key.text] } : undefined;
}

/** Whether an expression is what a module hands out: `export default x`, `module.exports = x` or `exports.a = x`. */
export function isExportedValue(expression: ts.Node): boolean {
  const value = wrapped(expression);
  const { parent } = value;
  if (ts.isExportAssignment(parent)) return true;
  if (!ts.isBinaryExpression(parent) || parent.right !== value) return false;
  const name = nameIn(parent.left);
  const receiver = name && receiverOf(name);
  return isExportsObject(parent.left) || (receiver !== undefined && isExportsObject(receiver));
}

export function isExportsObject(node: ts.Node): boolean {
  if (ts.isIdentifier(node)) return node.text === "exports";
  return (
    ts.isPropertyAccessExpression(node) &&
    node.name.text === "exports" &&
    ts.isIdentifier(node.expression) &&
    node.expression.text === "module"
  );
}
