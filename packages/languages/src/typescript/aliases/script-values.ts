import { posix } from "node:path";
import { append } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import { nameIn, unwrap, walk } from "../extract/syntax.js";

/** Stands for the repository's folder in an absolute path. */
export const ROOT = "/\u0001";

/** What an expression of a configuration script is, as far as its text tells. */
export type Value =
  | { kind: "text"; text: string }
  | { kind: "pattern"; source: string }
  | { kind: "list"; items: Value[] }
  /** An entry without a key is a spread that could not be read. */
  | { kind: "object"; entries: [key: string | undefined, value: Value][] }
  | { kind: "unknown"; node: ts.Node };

export const textIn = (value: Value | undefined): string | undefined =>
  value?.kind === "text" ? value.text : undefined;

export const memberOf = (value: Value | undefined, name: string | undefined): Value | undefined =>
  value?.kind === "object" && name !== undefined ? value.entries.findLast(([key]) => key === name)?.[1] : undefined;

export const itemsIn = (value: Value): Value[] => (value.kind === "list" ? value.items : [value]);

const MAX_STEPS = 50_000;
const MAX_DEPTH = 50;
const MAX_TEXT = 1000;

type Arguments = ReadonlyMap<string, Value | undefined>;

/** Folds literals, variables that are declared once, the functions for paths, and helpers of one expression. */
export class ScriptValues {
  readonly #declared = new Map<string, ts.Node[]>();
  readonly #file: string;
  readonly #cwd: string;
  #steps = 0;
  #depth = 0;

  /** The script is taken to run in the folder `cwd`. */
  constructor(script: ts.SourceFile, path: string, cwd: string) {
    this.#file = posix.join(ROOT, path);
    this.#cwd = posix.join(ROOT, cwd);
    walk(script, true, (node) => {
      if (ts.isFunctionDeclaration(node) && node.name) append(this.#declared, node.name.text, node);
      else if (ts.isVariableDeclaration(node) && ts.isIdentifier(node.name) && node.initializer)
        append(this.#declared, node.name.text, node.initializer);
      return true;
    });
  }

  of(written: ts.Node, given: Arguments = new Map()): Value {
    const node = unwrap(written);
    if (++this.#steps > MAX_STEPS || this.#depth > MAX_DEPTH) return { kind: "unknown", node };
    this.#depth++;
    const value = this.#fold(node, given);
    this.#depth--;
    if (typeof value !== "string") return value ?? { kind: "unknown", node };
    return value.length > MAX_TEXT ? { kind: "unknown", node } : { kind: "text", text: value };
  }

  #declarationOf(name: string): ts.Node | undefined {
    const [only, other] = this.#declared.get(name) ?? [];
    return other ? undefined : only;
  }

  #texts(nodes: readonly ts.Node[], given: Arguments): string[] | undefined {
    const values = nodes.flatMap((node) => this.#spread(node, given));
    const texts = values.flatMap((value) => textIn(value) ?? []);
    return texts.length === values.length ? texts : undefined;
  }

  #spread(node: ts.Node, given: Arguments): Value[] {
    return ts.isSpreadElement(node) ? itemsIn(this.of(node.expression, given)) : [this.of(node, given)];
  }

  #fold(node: ts.Node, given: Arguments): Value | string | undefined {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return node.text;
    if (ts.isRegularExpressionLiteral(node))
      return { kind: "pattern", source: node.text.slice(1, node.text.lastIndexOf("/")) };
    if (ts.isTemplateExpression(node))
      return this.#texts([node.head, ...node.templateSpans.flatMap((it) => [it.expression, it.literal])], given)?.join(
        "",
      );
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
      return this.#texts([node.left, node.right], given)?.join("");
    if (ts.isArrayLiteralExpression(node))
      return { kind: "list", items: node.elements.flatMap((element) => this.#spread(element, given)) };
    if (ts.isObjectLiteralExpression(node))
      return { kind: "object", entries: node.properties.flatMap((property) => this.#entries(property, given)) };
    if (ts.isCallOrNewExpression(node)) return this.#call(node, given);
    const name = nameIn(node)?.text ?? "";
    const receiver = ts.isPropertyAccessExpression(node) ? node.expression : undefined;
    if (receiver && !ts.isMetaProperty(receiver))
      return /^(?:pathname|href)$/.test(name) ? this.of(receiver, given) : memberOf(this.of(receiver, given), name);
    if (receiver ? name === "dirname" : name === "__dirname") return posix.dirname(this.#file);
    if (receiver ? /^(?:url|filename)$/.test(name) : name === "__filename") return this.#file;
    if (!ts.isIdentifier(node) || given.has(name)) return given.get(name);
    const declaration = this.#declarationOf(name);
    return declaration && this.of(declaration);
  }

  #entries(property: ts.ObjectLiteralElementLike, given: Arguments): [string | undefined, Value][] {
    if (ts.isSpreadAssignment(property)) {
      const value = this.of(property.expression, given);
      return value.kind === "object" ? value.entries : [[undefined, value]];
    }
    const { name } = property;
    const key = ts.isComputedPropertyName(name) ? textIn(this.of(name.expression, given)) : name.text;
    if (key === undefined) return [[key, { kind: "unknown", node: property }]];
    return [[key, this.of(ts.isPropertyAssignment(property) ? property.initializer : name, given)]];
  }

  #call(call: ts.CallExpression | ts.NewExpression, given: Arguments): Value | string | undefined {
    const name = nameIn(call.expression)?.text ?? "";
    const args = call.arguments ?? [];
    const helper = ts.isIdentifier(call.expression) ? this.#declarationOf(name) : undefined;
    if (helper && ts.isFunctionLike(helper)) {
      const values = args.flatMap((arg) => this.#spread(arg, given));
      return this.#result(helper as ts.FunctionLikeDeclaration, values);
    }
    const texts = this.#texts(args, given);
    if (!texts) return undefined;
    const [first = "", second] = texts;
    if (/^require\.resolve$/.test(call.expression.getText()))
      return first.startsWith(".") ? posix.join(this.#file, "..", first) : first;
    if (name === "resolve") return posix.resolve(this.#cwd, ...texts);
    if (name === "join") return posix.join(...texts);
    if (name === "dirname") return posix.dirname(first);
    if (name === "cwd") return this.#cwd;
    if (name === "RegExp") return { kind: "pattern", source: first };
    if (name === "URL" && second) return posix.join(`${second}_`, "..", first);
    return /^(?:fileURLToPath|normalize|normalizePath|realpathSync)$/.test(name) ? first : undefined;
  }

  #result({ body, parameters }: ts.FunctionLikeDeclaration, values: Value[]): Value | undefined {
    const [statement] = body && ts.isBlock(body) ? body.statements : [];
    const result = statement && ts.isReturnStatement(statement) ? statement.expression : body;
    const given = parameters.map(({ name, dotDotDotToken }, index): [string, Value | undefined] => [
      name.getText(),
      dotDotDotToken ? { kind: "list", items: values.slice(index) } : values[index],
    ]);
    return result && this.of(result, new Map(given));
  }
}
