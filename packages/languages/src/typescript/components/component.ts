import { posix } from "node:path";
import { BASE_OPTIONS, type BoundFile, bindSourceFile, parse, ts } from "../compiler/compiler.js";
import { astro } from "./astro.js";
import { type Dialect, isIdentifier, pascalCase } from "./dialect.js";
import { GeneratedCode } from "./generated-code.js";
import { attributeOf, type Element, type Markup, MarkupReader } from "./markup.js";
import { readScript, type Script } from "./script.js";
import { svelte } from "./svelte.js";
import { vue } from "./vue.js";

/** A file of markup and scripts, as one module whose default export is the component. */
export interface Component {
  name: string;
  file: BoundFile;
  code: GeneratedCode;
  script: Script;
  /** All but the scripts, without white space and comments. */
  markup: string;
  isEntry: boolean;
  /** The offset of an expression or a script that is never closed. */
  unclosed: number | undefined;
}

const DIALECTS: Record<string, Dialect> = { ".vue": vue, ".svelte": svelte, ".astro": astro };

/** The file's name, as a tag would spell it. An index file takes its folder's. */
function nameOf(path: string): string {
  const { name, dir } = posix.parse(path);
  const spelt = pascalCase(name === "index" && dir ? posix.basename(dir) : name);
  return isIdentifier(spelt) ? spelt : `_${spelt}`;
}

const scriptsIn = (markup: Markup[], deep: boolean): Element[] =>
  markup.flatMap((node) => {
    if (node.kind !== "element") return [];
    return node.name === "script" ? node : deep ? scriptsIn(node.children, deep) : [];
  });

/** Undefined for a file that is no component. */
export function readComponent(path: string, fileName: string, text: string): Component | undefined {
  const dialect = DIALECTS[posix.extname(path)];
  if (!dialect) return undefined;
  const frontMatter = dialect.frontMatter?.(text);
  const reader = new MarkupReader(text, dialect.syntax(text), frontMatter?.end);
  const markup = reader.children();
  const scripts = scriptsIn(markup, dialect.hasNestedScripts ?? false).filter((script) =>
    /^(?:module|\w+\/(?:java|type)script)$/.test(attributeOf(script, "type", text) ?? "module"),
  );
  const ranges = [frontMatter ?? [], ...scripts.map(({ raw }) => raw ?? [])].flat();
  const languages = scripts.map((script) => attributeOf(script, "lang", text) ?? "");
  const isTyped = dialect.frontMatter || languages.some((language) => /^(?:ts|typescript)$/.test(language));
  const kind = languages.includes("tsx") ? ts.ScriptKind.TSX : isTyped ? ts.ScriptKind.TS : ts.ScriptKind.JS;

  const code = new GeneratedCode(text, ranges);
  const bound = (): BoundFile => {
    const file = parse(fileName, code.text, kind);
    bindSourceFile(file, BASE_OPTIONS);
    return file;
  };
  const script = readScript(bound(), text.length);
  const name = nameOf(path);
  if (!script.hasDefaultExport) {
    // It has no name in the code, where that would hide an import of the same name.
    code.write(`export default function (props?: ${script.propsType ?? "any"}) {}\n`);
  }
  for (const { attributes } of scripts) {
    const source = attributes.find((attribute) => attribute.name === "src")?.value;
    if (source && code.textOf(source).startsWith(".")) code.write('import "', source, '";\n');
  }
  dialect.write(code, markup, script);

  const file = bound();
  const outside = [...ranges, { start: text.length }].map(({ start }, at) => text.slice(ranges[at - 1]?.end, start));
  return {
    name,
    file,
    code,
    script: readScript(file, text.length),
    markup: outside.join("").replace(/<!--[\s\S]*?(?:-->|$)|\s+/g, ""),
    isEntry: dialect.entries.test(path),
    unclosed: reader.unclosed,
  };
}
