import { ts } from "../compiler/compiler.js";
import { isFitForName, isImportKeyword, unwrap } from "./syntax.js";

/** The modules that one call may load. */
export interface ImportPattern {
  /** Each starts like a specifier. One that starts with `!` takes files away. */
  globs: string[];
  /** A regular expression for the path from the glob's folder, which starts with `./`. */
  filter?: string;
  /** It may name a source by its built file, or leave out the extension. */
  isSpecifier?: true;
}

/** A pattern travels among a file's specifiers. None of those holds a control character. */
const MARK = "\u0001";
const HOLE = "\u0002";

export const specifierOfPattern = (pattern: ImportPattern): string => MARK + JSON.stringify(pattern);

export const patternOfSpecifier = (specifier: string): ImportPattern | undefined =>
  specifier.startsWith(MARK) ? JSON.parse(specifier.slice(MARK.length)) : undefined;

const plain = (text: string): string => text.replace(/[*?[\]{}()!]/g, "\\$&");

function textWithHoles(written: ts.Node): string {
  let node = unwrap(written);
  let end = "";
  // A long sum leans to the left.
  for (; ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken; node = unwrap(node.left))
    end = (ts.isStringLiteralLike(node.right) ? node.right.text : HOLE) + end;
  const [folder, ...parts] =
    ts.isCallExpression(node) && /\b(?:join|resolve)$/.test(node.expression.getText()) ? node.arguments : [];
  if (folder?.getText() === "__dirname")
    return [".", ...parts.map(textWithHoles)].join("/").replace(/^\.\/(?=\.\.?\/)/, "") + end;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE) + end;
  return (ts.isStringLiteralLike(node) ? node.text : HOLE) + end;
}

/** A computed specifier says something only if it fixes a folder, or the end of a name in its own folder. */
function templatePattern(argument: ts.Node): ImportPattern | undefined {
  const text = textWithHoles(argument);
  const start = text.split(HOLE, 1)[0] ?? "";
  const isBareFolder = /^[./]*$/.test(start);
  if (start === text || !start.includes("/") || (isBareFolder && text.endsWith(HOLE))) return undefined;
  const pieces = plain(text)
    .split("/")
    .map((piece) => piece.split(HOLE).join("*").replace(/\*+/g, "*"));
  // A whole last segment may stand for a longer path.
  if (!isBareFolder && pieces.at(-1)?.startsWith("*")) pieces.splice(-1, 0, "**");
  return { globs: [pieces.join("/")], isSpecifier: true };
}

function optionOf(options: ts.Node | undefined, name: string): ts.Node | undefined {
  const properties = options && ts.isObjectLiteralExpression(options) ? [...options.properties] : [];
  return properties.filter(ts.isPropertyAssignment).find((it) => it.name.getText() === name)?.initializer;
}

function contextPattern([folder, deep, filter]: readonly (ts.Node | undefined)[]): ImportPattern | undefined {
  if (!folder || !ts.isStringLiteralLike(folder)) return undefined;
  const below = deep?.kind === ts.SyntaxKind.FalseKeyword ? "*" : "**/*";
  const globs = [`${plain(folder.text).replace(/\/$/, "")}/${below}`];
  const written = filter && ts.isRegularExpressionLiteral(filter) ? /^\/(.*)\/(\w*)$/.exec(filter.text) : null;
  return written ? { globs, filter: `${written[2]?.includes("i") ? "(?i)" : ""}${written[1]}` } : { globs };
}

function patternAt({ expression: callee, arguments: args }: ts.CallExpression) {
  const [first, options] = args;
  if (!first) return undefined;
  if (isImportKeyword(callee) || (ts.isIdentifier(callee) && callee.text === "require"))
    return { pattern: templatePattern(first), isLazy: true };
  if (!ts.isPropertyAccessExpression(callee)) return undefined;
  const { expression: receiver, name } = callee;
  if (name.text === "context" && unwrap(receiver).getText() === "require")
    return { pattern: contextPattern(args), isLazy: false };
  if (name.text === "webpackContext")
    return {
      pattern: contextPattern([first, optionOf(options, "recursive"), optionOf(options, "regExp")]),
      isLazy: false,
    };
  if (!/^glob(?:Eager)?$/.test(name.text) || !ts.isMetaProperty(unwrap(receiver))) return undefined;
  const settings = options?.getText() ?? "";
  const items = ts.isArrayLiteralExpression(first) ? first.elements : [first];
  const base = optionOf(options, "base");
  const start = base && ts.isStringLiteralLike(base) ? base.text.replace(/\/$/, "") : ".";
  const globs = items.flatMap((item) =>
    ts.isStringLiteralLike(item) ? item.text.replace(/(?<=^!?)\.(?=\/)/, () => plain(start)) : [],
  );
  const isText = /["']\??(?:raw|url)["']/.test(settings);
  return { pattern: isText ? undefined : { globs }, isLazy: name.text === "glob" && !/\beager\W+true/.test(settings) };
}

/** For `import.meta.glob`, `require.context`, and an `import()` or `require()` whose specifier is partly computed. */
export function importPatternOf(call: ts.CallExpression): { pattern: ImportPattern; isLazy: boolean } | undefined {
  const { pattern, isLazy = true } = patternAt(call) ?? {};
  return pattern?.globs.length && pattern.globs.every(isFitForName) ? { pattern, isLazy } : undefined;
}
