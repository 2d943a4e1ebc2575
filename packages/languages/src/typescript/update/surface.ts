import { parseRecord, shortHashOf, unique } from "@codereach/model";
import { type BoundFile, boundSymbol, isAssignmentTarget, ts, typedDocs } from "../compiler/compiler.js";
import type { Import } from "../extract/imports.js";
import type { Outline } from "../extract/outline.js";
import { hasModifier, isFunctionValue, isJavaScript, walk } from "../extract/syntax.js";
import { tokensOf } from "../extract/tokens.js";

/** What other files can depend on. It is the file's memo, so that an update need not parse unchanged files to plan. */
export interface Facts {
  /** Hash of all but the function bodies that matter through their return type alone, or not at all. */
  declared: string;
  /** Hash of the bodies whose return type is inferred. */
  inferred: string;
  /** It declares globals or augments a module, and so reaches files that do not import it. */
  ambient: boolean;
  specifiers: string[];
}

/** Other repositories cannot import a test file, so an edit of one need not relink them. A `test.ts` may be a package's entry. */
export const isOffered = (path: string): boolean => !/\.(?:test|spec)(?:-d)?\.[cm]?[jt]sx?$/.test(path);

export const formatMemo = ({ declared, inferred, ambient, specifiers }: Facts): string =>
  JSON.stringify([declared, inferred, Number(ambient), ...specifiers]);

export function parseMemo(memo: string | undefined): Facts | undefined {
  const packed = memo?.startsWith("[") && parseRecord<[string, string, number, ...string[]]>(memo);
  if (!packed) return undefined;
  const [declared, inferred, ambient, ...specifiers] = packed;
  return { declared, inferred, ambient: ambient === 1, specifiers };
}

export function factsOf(file: BoundFile, outline: Outline, imports: readonly Import[]): Facts {
  const specifiers = unique(imports.map(({ specifier }) => specifier));
  const { declared, inferring } = surfaceOf(file, outline);
  return {
    declared: shortHashOf(declared + JSON.stringify(specifiers)),
    inferred: shortHashOf(inferring.map(({ tokens }) => tokens).join("\n")),
    ambient: isAmbient(file),
    specifiers,
  };
}

function isAmbient(file: BoundFile): boolean {
  if (file.jsGlobalAugmentations?.size) return true;
  if (!file.externalModuleIndicator && !file.commonJsModuleIndicator) return Boolean(file.locals?.size);
  return file.statements.some(
    (node) =>
      ts.isNamespaceExportDeclaration(node) ||
      (ts.isModuleDeclaration(node) && (ts.isStringLiteral(node.name) || node.flags & ts.NodeFlags.GlobalAugmentation)),
  );
}

export interface Surface {
  declared: string;
  /** The outermost functions whose return type comes from their body, in source order. */
  inferring: { node: ts.FunctionLikeDeclaration; tokens: string }[];
}

export function surfaceOf(file: BoundFile, outline: Outline): Surface {
  const inferring: Surface["inferring"] = [];
  const module = boundSymbol(file);
  // Of a file that offers nothing, as a test does, others can only see whether it is a module.
  if (!module?.exports?.size && !isAmbient(file)) return { declared: module ? "module" : "script", inferring };
  // Other files point at ids and read the types in JSDoc, and neither is among the tokens.
  const spell = (root: ts.Node, replace: (node: ts.Node) => true | string): string => {
    let extras = "";
    const tokens = tokensOf([root], (node) => {
      extras += outline.byNode.get(node)?.id ?? "";
      for (const doc of typedDocs(node) ?? []) extras += typesIn(doc, file);
      return replace(node);
    });
    return tokens + extras;
  };
  const declared = spell(file, (node) => {
    const owner = node.parent as ts.FunctionLikeDeclaration | undefined;
    if (owner?.body !== node || !ts.isFunctionLike(owner)) return true;
    const { reach, assigned } = reachOf(owner, node, file);
    if (reach === "members") return true;
    if (reach === "result") inferring.push({ node: owner, tokens: spell(node, () => true) });
    return ` ${reach} ${assigned}`;
  });
  return { declared, inferring };
}

const typesIn = (doc: ts.JSDoc, file: ts.SourceFile): string =>
  doc.tags ? doc.tags.map((tag) => tag.getText(file)).join() : "";

/**
 * How a function's body can show outside it: by declaring members, through an inferred result, or not at all.
 * Assigning to a top-level variable counts too, because it ends that variable's narrowing in other functions.
 */
function reachOf(owner: ts.FunctionLikeDeclaration, body: ts.Node, file: BoundFile) {
  let declares = ts.isConstructorDeclaration(owner) && owner.parent.members.some(takesTypeFromConstructor);
  let returns = !ts.isBlock(body) || owner.asteriskToken !== undefined;
  const assigned = new Set<string>();
  walk(body, true, (node, isOwn) => {
    if (ts.isIdentifier(node)) {
      if (file.locals?.has(node.escapedText) && isAssignmentTarget(node)) assigned.add(node.text);
      declares ||= isJavaScript(node) && node.text === "arguments";
    } else if (isOwn && ts.isReturnStatement(node)) returns ||= node.expression !== undefined || mayReturnNever(owner);
    // A function expression that cannot reach its end returns `never`.
    else if (isOwn && mayNotEnd(node)) returns ||= mayReturnNever(owner);
    else if (isJavaScript(node)) declares ||= declaresInJavaScript(node);
    return isOwn && !ts.isFunctionLike(node);
  });
  const isInferred = returns && !owner.type && !ts.isConstructorDeclaration(owner) && !ts.isSetAccessor(owner);
  return {
    reach: declares ? "members" : isInferred ? "result" : "none",
    assigned: [...assigned].sort().join(),
  } as const;
}

const mayReturnNever = (owner: ts.Node): boolean =>
  isFunctionValue(owner) || ts.isObjectLiteralExpression(owner.parent);

const mayNotEnd = (node: ts.Node): boolean =>
  ts.isThrowStatement(node) || ts.isIterationStatement(node, false) || ts.isExpressionStatement(node);

const takesTypeFromConstructor = (member: ts.ClassElement): boolean =>
  ts.isPropertyDeclaration(member) &&
  !member.type &&
  !member.initializer &&
  !hasModifier(member, ts.SyntaxKind.StaticKeyword);

/** Assignments to members declare them, and `arguments` gives a function a rest parameter. */
function declaresInJavaScript(node: ts.Node): boolean {
  if (ts.isJSDocTypedefTag(node) || ts.isJSDocCallbackTag(node)) return true;
  if (ts.isPropertyAccessExpression(node) && node.name.text === "defineProperty") return true;
  return (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) && isAssignmentTarget(node);
}
