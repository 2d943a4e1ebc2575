import {
  type Contract,
  comparableType,
  type Lines,
  MAX_SIGNATURE,
  type Modifier,
  type Parameter,
  type SymbolRow,
  shortHashOf,
} from "@codereach/model";
import { fileSymbol } from "../../file-symbol.js";
import { ts } from "../compiler/compiler.js";
import { withComponentRow } from "../components/symbols.js";
import type { Outlined } from "../project/sources.js";
import { cut, docAbove, fileDoc, oneLine } from "./comments.js";
import { outermostAssignment, type Part } from "./declarations.js";
import { exportsOf } from "./exports.js";
import { importedBy } from "./imports.js";
import type { Declaration, Outline } from "./outline.js";
import {
  baseOf,
  hasModifier,
  isAssignment,
  isFunctionValue,
  isJavaScript,
  isTypeMember,
  nameOffset,
} from "./syntax.js";
import { tokensOf } from "./tokens.js";

const { SyntaxKind } = ts;

/** Tools load these files by name and read their exports. A `src/app.config.ts` is the application's own. */
const TOOL_CONFIG = /^(?!(?:.*\/)?src\/)(?:.*\/)?(?:\.[^/]+|[^/]+\.conf(?:ig)?)\.[cm]?[jt]s$/;

const NO_HASHES = { signatureHash: "", bodyHash: "" };

/** The file's own symbol, then its declarations in source order. Only a comparison of two states needs their hashes. */
export function symbolRows(source: Outlined, lines: Lines, { withHashes = true } = {}): SymbolRow[] {
  const { repo, path, file, outline, component } = source;
  const exports = exportsOf(file);
  const rows = outline.declarations.map((declaration): SymbolRow => {
    const { main, parts } = declaration;
    const [first, last] = extentOf(declaration);
    const start = lines.positionAt(first.getStart(file));
    const end = lines.positionAt(last.end - 1);
    const name = lines.positionAt(nameOffset(main.nameNode, file));
    const doc = docAbove(first, file);
    const anyDoc = doc ?? parts.map((part) => part !== main && docAbove(wholeOf(part), file)).find(Boolean);
    const otherNames = parts.flatMap(namesOf).filter((node) => node !== main.nameNode);
    const exported = exports.isExported(declaration);
    const modifiers = modifiersOf(declaration, exports.isDefault(declaration));
    if (exported && TOOL_CONFIG.test(path)) modifiers.push("entry");
    const { signatureHash, bodyHash } = withHashes ? hashesOf(declaration, outline) : NO_HASHES;
    return {
      id: declaration.id,
      repo,
      path,
      kind: main.kind,
      name: main.name,
      qualifiedName: declaration.qualifiedName,
      parent: declaration.parent?.id ?? outline.fileId,
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column + 1,
      docLine: doc ? lines.positionAt(doc.offset).line : start.line,
      nameLine: name.line,
      nameColumn: name.column,
      signature: signatureOf(main, file),
      doc: anyDoc ? anyDoc.text : "",
      exported,
      modifiers,
      overloads: overloadsOf(declaration, file),
      otherNames: otherNames.map((node) => lines.positionAt(nameOffset(node, file))),
      signatureHash,
      bodyHash,
      contract: contractOf(declaration, modifiers, exported, file),
    };
  });
  const body = tokensOf(file.statements, (node) => withHashes && !isImport(node) && !isOwnedApart(node, outline));
  const startsWithDeclaration = outline.declarations.some(({ main }) => wholeOf(main) === file.statements[0]);
  const all = [fileSymbol(repo, path, lines, fileDoc(file, startsWithDeclaration), shortHashOf(body)), ...rows];
  return component ? withComponentRow(all, component, outline, lines) : all;
}

/** The declaring node with the statement around it, when it has that statement to itself. */
function wholeOf({ node }: Part): ts.Node {
  if (ts.isVariableDeclaration(node)) {
    const list = node.parent as ts.VariableDeclarationList;
    return list.declarations.length === 1 && ts.isVariableStatement(list.parent) ? list.parent : node;
  }
  const { parent } = isAssignment(node) ? outermostAssignment(node) : node;
  return ts.isExpressionStatement(parent) ? parent : node;
}

/** The first and last node of the parts that stand next to the main one, as overloads and accessors do. */
function extentOf({ main, parts }: Declaration): [ts.Node, ts.Node] {
  let last = wholeOf(main);
  const first = last;
  for (const part of parts) if (part.node.pos === last.end && part.kind === main.kind) last = part.node;
  return [first, last];
}

/** `a.run = function run() {}` writes its name twice. */
function namesOf({ nameNode, name, value }: Part): ts.Node[] {
  const inner = value && (ts.isFunctionExpression(value) || ts.isClassExpression(value)) ? value.name : undefined;
  return inner && inner !== nameNode && inner.text === name ? [nameNode, inner] : [nameNode];
}

const codeOf = ({ node, value, kind }: Part): ts.Node =>
  value && kind !== "VARIABLE" && kind !== "FIELD" ? value : node;

/** The nodes after a part's head. */
function bodyOf(part: Part): readonly ts.Node[] {
  const node = codeOf(part);
  if (ts.isCallExpression(node)) return node.arguments.slice(1);
  if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)) return node.members;
  if (isAssignment(node)) return [node.right];
  if (ts.isExportAssignment(node)) return [node.expression];
  if (ts.isBindingElement(node)) {
    const { initializer } = ts.walkUpBindingElementsAndPatterns(node);
    return [node.initializer, initializer].filter((value) => value !== undefined);
  }
  const { body, initializer } = node as { body?: ts.Node; initializer?: ts.Node };
  const rest = body ?? initializer;
  return rest ? [rest] : [];
}

/** The statement that says `export` and `const` for a variable. */
function statementOf(node: ts.Node): ts.VariableStatement | undefined {
  const variable = ts.isBindingElement(node) ? ts.walkUpBindingElementsAndPatterns(node) : node;
  return ts.isVariableDeclaration(variable) && ts.isVariableStatement(variable.parent.parent)
    ? variable.parent.parent
    : undefined;
}

function signatureOf(part: Part, file: ts.SourceFile): string {
  const { node, nameNode } = part;
  const code = codeOf(part);
  const statement = statementOf(node);
  const keywords = statement
    ? file.text.slice(statement.getStart(file), statement.declarationList.declarations.pos)
    : "";
  const start = (node as ts.HasModifiers).modifiers?.findLast(ts.isDecorator)?.end ?? node.getStart(file);
  let end = bodyOf(part)[0]?.pos ?? node.end;
  if ("members" in code) end = (code as ts.ClassDeclaration).members.pos;
  else if (ts.isTypeAliasDeclaration(code) && ts.isTypeLiteralNode(code.type)) end = code.type.pos;
  else if (ts.isBindingElement(code) || part.kind === "TEST") end = nameNode.end;
  const head = oneLine(`${keywords} ${file.text.slice(start, Math.min(end, start + 20 * MAX_SIGNATURE))}`);
  return cut(part.kind === "TEST" ? `${head})` : head.replace(/\s*(?:=>|[{=:;,])$/, ""), MAX_SIGNATURE);
}

/** Whether a node is the whole of a symbol that has hashes of its own. */
function isOwnedApart(node: ts.Node, outline: Outline): boolean {
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.every(
      (variable) => isOwnedApart(variable, outline) || importedBy(variable),
    );
  }
  const declaration = outline.byNode.get(ts.isExpressionStatement(node) ? node.expression : node);
  return declaration !== undefined && !declaration.main.passive;
}

const isImport = (node: ts.Node): boolean => ts.isImportDeclaration(node) || ts.isImportEqualsDeclaration(node);

function hashesOf(declaration: Declaration, outline: Outline): Pick<SymbolRow, "signatureHash" | "bodyHash"> {
  let head = "";
  let body = "";
  for (const part of declaration.parts) {
    const rest = bodyOf(part);
    const left = new Set([...rest, ...namesOf(part)]);
    const statement = statementOf(part.node);
    if (statement) {
      head += `${tokensOf(statement.modifiers ?? [], () => true)} ${statement.declarationList.flags & ts.NodeFlags.BlockScoped}`;
    }
    const isOwn = (node: ts.Node): boolean => outline.byNode.get(node) === declaration || !isOwnedApart(node, outline);
    head += tokensOf([part.node], (node) => !left.has(node) && (part.kind !== "TYPE" || isOwn(node)));
    body += tokensOf(rest, isOwn);
  }
  return { signatureHash: shortHashOf(head), bodyHash: shortHashOf(body) };
}

const KEYWORDS: [ts.SyntaxKind, Modifier][] = [
  [SyntaxKind.AbstractKeyword, "abstract"],
  [SyntaxKind.AsyncKeyword, "async"],
  [SyntaxKind.StaticKeyword, "static"],
  [SyntaxKind.PrivateKeyword, "private"],
  [SyntaxKind.ProtectedKeyword, "protected"],
  [SyntaxKind.ReadonlyKeyword, "readonly"],
  [SyntaxKind.Decorator, "decorated"],
];

function modifiersOf({ main, parts }: Declaration, isDefault: boolean): Modifier[] {
  const nodes = parts.flatMap((part) => [part.node, codeOf(part)]);
  const modifiers = KEYWORDS.filter(([kind]) => nodes.some((node) => hasModifier(node, kind))).map(([, name]) => name);
  if (ts.isPrivateIdentifier(main.nameNode)) modifiers.push("private");
  if (ts.isAccessor(main.node)) modifiers.push("accessor");
  if ((main.node as ts.PropertySignature).questionToken) modifiers.push("optional");
  else if (!main.passive && !ts.isClassLike(main.node.parent) && isTypeMember(main.node)) modifiers.push("abstract");
  if (isDefault) modifiers.push("default");
  if (main.isSuite) modifiers.push("suite");
  return modifiers;
}

function contractOf(declaration: Declaration, modifiers: Modifier[], exported: boolean, file: ts.SourceFile): Contract {
  const { main, parent } = declaration;
  const isOpen = modifiers.includes("abstract") || parent?.main.kind === "INTERFACE";
  const isVisible = exported || main.kind === "METHOD" || main.kind === "FIELD" || main.kind === "CONSTRUCTOR";
  return {
    result: comparableType(callSignaturesOf(declaration)[0]?.type?.getText(file) ?? ""),
    visibility: modifiers.find((it) => it === "private" || it === "protected") ?? (isVisible ? "public" : "private"),
    required: isOpen && main.kind !== "CLASS" && !modifiers.includes("optional") && !modifiers.includes("static"),
    customCreation: false,
  };
}

function callSignaturesOf({ main, parts }: Declaration): ts.SignatureDeclaration[] {
  const code = codeOf(main);
  if (main.kind === "TYPE" || ts.isClassLike(code) || ts.isAccessor(code)) return [];
  const signatures = parts.flatMap((part) => {
    const { type } = part.node as ts.PropertySignature;
    if (!ts.isFunctionLike(part.node) && type && ts.isFunctionTypeNode(type)) return [type];
    const node = codeOf(part);
    return ts.isFunctionLike(node) ? [node] : [];
  });
  // Callers never see the implementation behind overloads.
  const declared = signatures.filter((signature) => !(signature as ts.FunctionLikeDeclaration).body);
  return declared.length > 0 ? declared : signatures;
}

function overloadsOf(declaration: Declaration, file: ts.SourceFile): Parameter[][] {
  const { main, members } = declaration;
  const code = codeOf(main);
  if (ts.isClassLike(code)) {
    return baseOf(code) || members.has("constructor") ? [] : [[]];
  }
  return callSignaturesOf(declaration).map((signature) => {
    // The declared type of a variable, not the function in it, says which arguments its callers pass.
    const isTypedApart =
      isFunctionValue(signature) && (main.node as ts.VariableDeclaration).type && main.node !== signature;
    const parameters = parametersOf(signature, file);
    return isTypedApart && !parameters.at(-1)?.rest
      ? [...parameters, { name: "", optional: true, rest: "positional", only: "position" }]
      : parameters;
  });
}

function parametersOf(signature: ts.SignatureDeclaration, file: ts.SourceFile): Parameter[] {
  const written = signature.parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
  const mayBeLeftOut = (node: ts.ParameterDeclaration): boolean =>
    Boolean(node.questionToken ?? node.initializer ?? node.dotDotDotToken) ||
    (isJavaScript(node) && ts.getJSDocParameterTags(node).some((tag) => tag.isBracketed));
  const lastRequired = written.findLastIndex((node) => !mayBeLeftOut(node));
  return written.map((node, index) => ({
    name: ts.isIdentifier(node.name) ? node.name.text : "",
    ...(node.type && { type: cut(oneLine(node.type.getText(file)), MAX_SIGNATURE) }),
    ...(node.dotDotDotToken ? { rest: "positional" } : index > lastRequired && { optional: true }),
    only: "position",
  }));
}
