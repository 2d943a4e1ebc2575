import { posix } from "node:path";
import { ts } from "../compiler/compiler.js";
import { nameIn, unwrap } from "../extract/syntax.js";
import { type Bindings, bindingsOf } from "./script-bindings.js";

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

const entriesOf = (value: Value): [string | undefined, Value][] =>
  value.kind === "object" ? value.entries : [[undefined, value]];

/** Folds literals, variables that are declared once, the functions for paths, and helpers of one expression. */
export class ScriptValues {
  readonly #bindings: Bindings;
  readonly #file: string;
  readonly #cwd: string;
  readonly #load: (specifier: string) => ScriptValues | undefined;
  #steps = 0;
  #depth = 0;

  /** The script is taken to run in the folder `cwd`. `load` gives the scripts that it imports. */
  constructor(
    script: ts.SourceFile,
    path: string,
    cwd: string,
    load?: (specifier: string) => ScriptValues | undefined,
  ) {
    this.#bindings = bindingsOf(script);
    this.#file = posix.join(ROOT, path);
    this.#cwd = posix.join(ROOT, cwd);
    this.#load = load ?? (() => undefined);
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
    const [only, other] = this.#bindings.declared.get(name) ?? [];
    return other ? undefined : only;
  }

  /** The script that a name or a module's member comes from, and the names that lead to it there. */
  #origin(node: ts.Node): [script: ScriptValues, names: string[]] | undefined {
    const isMember = ts.isPropertyAccessExpression(node);
    const local = isMember ? node.expression : node;
    const imported = ts.isIdentifier(local) ? this.#bindings.imported.get(local.text) : undefined;
    const script = imported && this.#load(imported.literal.text);
    return (
      script && [script, [...imported.names.filter((it) => it !== "default"), ...(isMember ? [node.name.text] : [])]]
    );
  }

  #exported([name, ...rest]: readonly string[]): Value | undefined {
    const { exported, members } = this.#bindings;
    const whole = exported && this.of(exported);
    if (name === undefined) return whole;
    const declaration = members.get(name) ?? this.#declarationOf(name);
    return rest.reduce(memberOf, memberOf(whole, name) ?? (declaration && this.of(declaration)));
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
    // The default configuration is the one in which no variable is set.
    if (
      ts.isBinaryExpression(node) &&
      /^process\.env\.\w+\s*(?:\|\||\?\?)$/.test(node.left.getText() + node.operatorToken.getText())
    )
      return this.of(node.right, given);
    if (ts.isArrayLiteralExpression(node))
      return { kind: "list", items: node.elements.flatMap((element) => this.#spread(element, given)) };
    if (ts.isObjectLiteralExpression(node))
      return { kind: "object", entries: node.properties.flatMap((property) => this.#entries(property, given)) };
    if (ts.isCallOrNewExpression(node)) return this.#call(node, given);
    const origin = this.#origin(node);
    if (origin) return origin[0].#exported(origin[1]);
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
      return entriesOf(this.of(property.expression, given));
    }
    const { name } = property;
    const key = ts.isComputedPropertyName(name) ? textIn(this.of(name.expression, given)) : name.text;
    if (key === undefined) return [[key, { kind: "unknown", node: property }]];
    return [[key, this.of(ts.isPropertyAssignment(property) ? property.initializer : name, given)]];
  }

  #call(call: ts.CallExpression | ts.NewExpression, given: Arguments): Value | string | undefined {
    const { expression: callee } = call;
    const written = nameIn(callee)?.text ?? "";
    const name = (ts.isIdentifier(callee) && this.#bindings.imported.get(written)?.names.at(-1)) || written;
    const args = call.arguments ?? [];
    const values = (): Value[] => args.flatMap((arg) => this.#spread(arg, given));
    const home = this.#origin(callee)?.[0] ?? (ts.isIdentifier(callee) ? this : undefined);
    if (home) {
      const helper = home.#declarationOf(name);
      if (helper && ts.isFunctionLike(helper)) return home.#result(helper, values());
    }
    if (callee.getText() === "Object.assign") return { kind: "object", entries: values().flatMap(entriesOf) };
    if (callee.getText() === "Object.fromEntries") {
      const pairs = values().flatMap(itemsIn).map(itemsIn);
      return { kind: "object", entries: pairs.map(([key, value]) => [value && textIn(key), value ?? (key as Value)]) };
    }
    const [mapper] = args;
    if (name === "map" && ts.isPropertyAccessExpression(callee) && mapper && ts.isFunctionLike(mapper)) {
      const list = this.of(callee.expression, given);
      return list.kind === "list" ? { ...list, items: list.items.map((it) => this.#result(mapper, [it])) } : undefined;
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

  #result(helper: ts.SignatureDeclaration, values: Value[]): Value {
    const { body, parameters } = helper as ts.FunctionLikeDeclaration;
    const [statement] = body && ts.isBlock(body) ? body.statements : [];
    const result = statement && ts.isReturnStatement(statement) ? statement.expression : body;
    const given = parameters.map(({ name, dotDotDotToken }, index): [string, Value | undefined] => [
      name.getText(),
      dotDotDotToken ? { kind: "list", items: values.slice(index) } : values[index],
    ]);
    return this.of(result ?? helper, new Map(given));
  }
}
