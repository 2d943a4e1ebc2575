import { wordSet } from "@codereach/model";
import { syntax } from "../profile/syntax.js";
import { camelCase, type Dialect, EACH, isIdentifier, pascalCase, writeDotted } from "./dialect.js";
import type { GeneratedCode } from "./generated-code.js";
import { type Attribute, attributeOf, type Element, type Markup } from "./markup.js";
import type { Script } from "./script.js";

/** The variable whose members are the names that a template takes from the component's instance. */
export const INSTANCE = "__instance";
/** The namespace of the components that a template may use without an import. */
export const GLOBAL_COMPONENTS = "__components";

const MACROS = `
declare function defineProps<T>(): T;
declare function defineProps<T>(options: T): T extends any[] ? any : { [K in keyof T]: any };
declare function withDefaults<T>(props: T, defaults: any): T;
declare function defineModel<T = any>(...options: any[]): { value: T };
declare const defineEmits: any, defineExpose: any, defineOptions: any, defineSlots: any;
declare function __unref<T>(value: T): T extends { value: infer V } ? (keyof T extends "value" ? V : T) : T;
`;

/** The only globals that a template sees. */
const GLOBALS =
  wordSet(`Infinity undefined NaN isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent Math Number Date Array Object Boolean String RegExp Map Set JSON Intl BigInt console Error Symbol
  require`);
const BUILT_IN = /^(?:Component|Slot|Template|Transition|TransitionGroup|KeepAlive|Teleport|Suspense)$/;
const LOOP = /^\s*(?:\(([\s\S]*?)\)|(\S[\s\S]*?))\s+(?:in|of)\s+(\S[\s\S]*)$/d;
const SLOT = /^(?:#|v-slot|slot-scope$)/;
const DIRECTIVE = /^(?:[:@#.]|v-)/;

interface Writing {
  code: GeneratedCode;
  script: Script;
}

/** As in Vue, a tag in lower case is HTML's unless the script has a component of that name. */
function writeTag({ code, script }: Writing, { name, start }: Element): boolean {
  if (name.includes(".")) return writeDotted(code, name, start + 1);
  const pascal = pascalCase(name);
  const isPlain = /^[a-z\d]+$/.test(name);
  const spellings = isPlain ? [] : [name, camelCase(name), pascal];
  const registered = [...script.registered].find(([key]) => pascalCase(key) === pascal)?.[1];
  const own = spellings.find((it) => script.bound.has(it)) ?? registered;
  if (!own && (isPlain || BUILT_IN.test(pascal) || !isIdentifier(pascal))) return false;
  if (!own) code.write(`${GLOBAL_COMPONENTS}.`);
  code.writeName(own ?? pascal, start + 1, name);
  return true;
}

/** Writes an attribute as a member of an object. */
function writeAttribute({ code, script }: Writing, { name, start, value }: Attribute): void {
  const computed = code.match({ start, end: start + name.length }, /\[(.+)\]/d)[0];
  if (computed && DIRECTIVE.test(name)) code.write("...(", computed, "),");
  if (name === "v-for" || SLOT.test(name)) return;
  const [, prefix = "", written = ""] = /^(:|v-bind:|v-model:)?([\w-]*)(?:\.[\w.]*)?$/.exec(name) ?? [];
  const key = written === "v-model" ? "modelValue" : camelCase(written);
  const directive = /^v-[\w-]+/.exec(name)?.[0];
  const hasValue = value && code.textOf(value).trim() !== "";
  if (directive && script.bound.has(camelCase(directive))) {
    code.write("...");
    code.writeName(camelCase(directive), start, directive);
    code.write(",");
  }
  if (name === "ref" && value && script.bound.has(code.textOf(value))) code.write("...", value, ",");
  else if (isIdentifier(key) && (prefix || !directive || written === "v-model")) {
    code.writeName(key, start + prefix.length, written);
    if (!DIRECTIVE.test(name)) code.write(": 0,");
    else if (hasValue) code.write(": (", value, "\n),");
    else code.write(",");
  } else if (hasValue && DIRECTIVE.test(name)) {
    const isStatement = /^(?:@|v-on:)/.test(name) && !/^\s*(?:\{|(?:async\s+)?function\b)/.test(code.textOf(value));
    code.write(isStatement ? "...($event => {" : "...((", value, isStatement ? "\n})," : "\n)),");
  }
}

function writeElement(writing: Writing, element: Element): void {
  const { code } = writing;
  const { attributes, children, raw } = element;
  if (raw || attributes.some(({ name }) => name === "v-pre")) return;
  const loop = attributes.find(({ name }) => name === "v-for")?.value;
  const [several, one, list] = loop ? code.match(loop, LOOP) : [];
  if (list) code.write("__each(", list, ", (", several ?? one ?? "", ") => {\n");
  writeTag(writing, element);
  code.write("({");
  for (const attribute of attributes) writeAttribute(writing, attribute);
  code.write("});\n");
  const slot = attributes.find(({ name }) => SLOT.test(name))?.value;
  if (slot) code.write("((", slot, ") => {\n");
  writeMarkup(writing, children);
  code.write(slot ? "});\n" : "", list ? "});\n" : "");
}

function writeMarkup(writing: Writing, markup: Markup[]): void {
  for (const node of markup) {
    if (node.kind === "element") writeElement(writing, node);
    else if (writing.code.textOf(node).trim()) writing.code.write("(", node, "\n);\n");
  }
}

/** Every word that may be a variable of the template. One too many costs a declaration that nothing uses. */
function wordsIn(text: string): string[] {
  const words = new Set(text.match(/(?<![\p{ID_Continue}$]|[^.]\.)[\p{ID_Start}_$][\p{ID_Continue}$]*(?!: 0,)/gu));
  return [...words].filter((word) => !syntax.keywords.has(word) && !GLOBALS.has(word) && !word.startsWith("__"));
}

export const vue: Dialect = {
  syntax: (text) => ({
    opener: "{{",
    isRaw: (element, depth) =>
      depth === 0 && (element.name !== "template" || (attributeOf(element, "lang", text) ?? "html") !== "html"),
  }),
  entries: /(?:^|\/)(?:(?:pages|layouts)\/.*|app|error)\.vue$/,
  write(code, markup, script) {
    code.write(MACROS, EACH, `declare const ${INSTANCE}: ${script.propsType ?? "any"};\nfunction __markup() {\n`);
    const start = code.text.length;
    for (const node of markup) if (node.kind === "element") writeMarkup({ code, script }, node.children);
    // A template sees the value of a ref, so each name is declared again.
    const words = wordsIn(code.text.slice(start));
    for (const word of words)
      code.write(`var ${word} = __unref(${script.bound.has(word) ? "__setup" : INSTANCE}.${word});\n`);
    code.write(`}\nconst __setup = { ${words.filter((word) => script.bound.has(word)).join(", ")} };\n`);
  },
};
