import { type BoundFile, ts } from "../compiler/compiler.js";
import { isFunctionValue, unwrap } from "./syntax.js";

const SUITE = /^(?:[xf]?describe|suite|x?context)$/;
const CASE = /^(?:[xf]?it|x?test|specify)$/;
const VARIANT =
  /^(?:each|for|skip|only|todo|concurrent|sequential|serial|parallel|shuffle|fails|failing|fail|fixme|skipIf|runIf|if|ignore)$/;

/** What test runners declare as globals, in types that are not installed. */
export const isRunnerGlobal = (name: string): boolean =>
  SUITE.test(name) ||
  CASE.test(name) ||
  /^(?:expect|expectTypeOf|assertType|vi|jest|(?:before|after)(?:Each|All)?)$/.test(name);

export interface TestCase {
  title: string;
  titleNode: ts.Node;
  isSuite: boolean;
}

/** Recognises `it("title", body)` and its kin, such as `describe.each(rows)(…)`, `test.describe(…)` and `Deno.test(…)`. */
export function testCaseOf(call: ts.CallExpression, file: BoundFile, insideTest: boolean): TestCase | undefined {
  const [titleNode, ...rest] = call.arguments;
  if (!titleNode) return undefined;
  const words: string[] = [];
  let node: ts.Node = call.expression;
  while (!ts.isIdentifier(node)) {
    if (ts.isPropertyAccessExpression(node)) words.unshift(node.name.text);
    else if (!ts.isCallExpression(node) && !ts.isTaggedTemplateExpression(node)) return undefined;
    if (words.length > 4) return undefined;
    node = ts.isTaggedTemplateExpression(node) ? node.tag : node.expression;
  }
  const isHost = node.text === "Deno" || (insideTest && node.text === "t");
  const [head = "", ...variants] = isHost ? words : [node.text, ...words];
  if (!SUITE.test(head) && !CASE.test(head)) return undefined;
  if (!variants.every((word) => VARIANT.test(word) || SUITE.test(word))) return undefined;
  // `it.each(rows)` is only the first half of a test.
  if (ts.isCallExpression(call.parent) && call.parent.expression === call) return undefined;
  if (declaresFunction(file, node.text)) return undefined;

  const hasBody = rest.some((argument) => isFunctionValue(unwrap(argument)));
  const isText = ts.isStringLiteralLike(titleNode) || ts.isTemplateExpression(titleNode);
  const mayBeBodiless =
    insideTest || variants.includes("todo") || (rest.length > 0 && /\.(?:test|spec)\./.test(file.fileName));
  if (!hasBody && !(isText && mayBeBodiless && ts.isExpressionStatement(call.parent))) return undefined;

  const written = ts.isStringLiteralLike(titleNode) ? titleNode.text : titleNode.getText(file);
  const title = (ts.isTemplateExpression(titleNode) ? written.slice(1, -1) : written).replace(/\s+/g, " ").trim();
  return { title: title || "(untitled)", titleNode, isSuite: [head, ...variants].some((word) => SUITE.test(word)) };
}

function declaresFunction(file: BoundFile, name: string): boolean {
  const declarations = file.locals?.get(ts.escapeLeadingUnderscores(name))?.declarations ?? [];
  return declarations.some((node) => ts.isFunctionDeclaration(node) && node.body !== undefined);
}
