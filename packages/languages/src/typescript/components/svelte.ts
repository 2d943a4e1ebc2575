import { writeBraced } from "./braces.js";
import { type Dialect, EACH, writeDotted } from "./dialect.js";
import type { GeneratedCode } from "./generated-code.js";
import type { Attribute, Element, Expression, Range } from "./markup.js";

const RUNES = `
declare const $state: { <T = any>(value?: T): T; raw<T = any>(value?: T): T; snapshot<T>(value: T): T };
declare const $derived: { <T>(value: T): T; by<T>(compute: () => T): T };
declare const $props: any, $bindable: any, $effect: any, $inspect: any, $host: any;
declare const $$props: any, $$restProps: any, $$slots: any;
declare function __current<T = any>(store: { subscribe(run: (value: T) => void): any }): T;
`;
const RUNE = /^(?:state|derived|props|bindable|effect|inspect|host)$/;

const EACH_BLOCK = /^#each\s+([\s\S]+)\s+as\s+([\s\S]+?)(?:\s*(?<=[\w$}\]])\s*(\((?![^{[]*[}\]]\s*$)[\s\S]+\)))?\s*$/d;
const BARE_EACH_BLOCK = /^#each\s+([\s\S]+?)(?:,\s*([\w$]+))?\s*$/d;
const AWAIT_BLOCK = /^#await\s+([\s\S]+?)(?:\s+(?:then|catch)\b([\s\S]*))?$/d;

/** The body of each block is a function, so that every branch can end in the same way. */
function blockWriter(code: GeneratedCode): (expression: Expression) => boolean {
  const awaited: string[] = [];
  return (expression) => {
    const text = code.textOf(expression);
    const [, mark, keyword] = /^\s*([#:/]|@(?=const\b))(\w+)/.exec(text) ?? [];
    if (!mark) return false;
    const tag = { start: expression.start + text.indexOf(mark), end: expression.end };
    const rest = code.match(tag, /^.\w+(?:\s+if\b)?\s*(\S[\s\S]*)/d)[0] ?? "";
    if (mark === "/" || mark === ":") code.write("});\n");
    if (mark === "/") {
      if (keyword === "await") awaited.pop();
    } else if (keyword === "const") code.write("const ", rest, "\n;");
    else if (keyword === "each") {
      const named = code.match(tag, EACH_BLOCK);
      const [list = "0", item = "", key = ""] = named.length > 0 ? named : code.match(tag, BARE_EACH_BLOCK);
      code.write("__each(", list, ", (", item, ") => {\n", key, ";\n");
    } else if (keyword === "await") {
      const [promise, result = ""] = code.match(tag, AWAIT_BLOCK);
      awaited.push(promise ? code.textOf(promise) : "0");
      code.write("__then(", promise ?? "0", ", (", result, ") => {\n");
    } else if (keyword === "then") code.write(`__then(${awaited.at(-1) ?? 0}, (`, rest, ") => {\n");
    else if (keyword === "catch") code.write("((", rest, ") => {\n");
    else if (keyword === "snippet") {
      const [name = "_", parameters = "()"] = code.match(tag, /^#snippet\s+([\w$]+)([\s\S]+)/d);
      code.write("var ", name, " = (function ", parameters, " {\n");
    } else code.write("(", rest || "0", "\n, () => {\n");
    return true;
  };
}

/** `use:name` and its like always use the name; `class:name` and `style:name` do when they have no value. */
function writeDirective(code: GeneratedCode, { name, start, value }: Attribute): void {
  const [, prefix = "", used = ""] =
    /^((?:use|transition|in|out|animate|class|style):)([\w$.]+)(?:\||$)/.exec(name) ?? [];
  if (!used || (value && /^(?:class|style):/.test(prefix))) return;
  code.write("...");
  if (!writeDotted(code, used, start + prefix.length)) code.write("0");
  code.write(",");
}

const slotVariables = ({ attributes }: Element): (string | Range)[] =>
  attributes
    .filter(({ name }) => name.startsWith("let:"))
    .flatMap(({ name, expressions }) => [expressions[0] ?? name.slice("let:".length).replaceAll("-", "_"), ","]);

export const svelte: Dialect = {
  syntax: () => ({ opener: "{" }),
  entries: /(?:^|\/)\+[^/]*$/,
  write(code, markup, { bound, reactive }) {
    code.write(RUNES, EACH, "declare function __then<T>(promise: T, body: (value: Awaited<T>) => void): void;\n");
    for (const name of reactive) if (!bound.has(name) && !name.startsWith("$")) code.write(`var ${name}: any;\n`);
    for (const name of new Set(code.real.match(/(?<=(?<![\w$])\$)[A-Za-z_][\w$]*/g))) {
      const isStore = (bound.has(name) || reactive.has(name)) && !bound.has(`$${name}`) && !RUNE.test(name);
      if (isStore) code.write(`var $${name} = __current(${name});\n`);
    }
    writeBraced(code, markup, {
      block: blockWriter(code),
      directive: (attribute) => writeDirective(code, attribute),
      declared: slotVariables,
    });
  },
};
