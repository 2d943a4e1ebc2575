import { blank, bracketedAt, type Mend, mender, outermost } from "../linker/damage/mending.js";
import { childOf, field, type Syntax } from "../linker/syntax.js";
import { syntax } from "./profile/syntax.js";

const ANNOTATION = String.raw`@[\w$.]+(?:\([^()]*\))?`;
const MODIFIER = new RegExp(String.raw`\bfinal\b|${ANNOTATION}`, "g");
const MAX_SPAN = 2000;

/** It becomes the import of a type. `importsModule` tells the two apart. */
const moduleImport: Mend = {
  find: /\b(import\s+)module(?=\s+[\w$])/g,
  rewrite: ({ index, 1: before = "" }, _, write) => write(index + before.length, blank("module")),
};

export const importsModule = (statement: string): boolean => statement.search(moduleImport.find) === 0;

const annotatedVarargs: Mend = {
  find: new RegExp(String.raw`(?:${ANNOTATION}\s*){1,9}(?=\.\.\.)`, "g"),
  rewrite: ({ index, 0: annotations }, _, write) => write(index, blank(annotations)),
};

const modifiedCase: Mend = {
  find: new RegExp(String.raw`(?<=\bcase\s{1,9})(?:(?:${MODIFIER.source})\s*){1,9}`, "g"),
  rewrite: ({ index, 0: modifiers }, _, write) => write(index, blank(modifiers)),
};

/** A qualified name becomes one identifier, which `typeName` takes apart again. */
const recordPattern: Mend = {
  find: /\b(?:case|instanceof)\s+[\w$.]+\s*(?:<[^();]{0,200}>\s*)?\(/g,
  rewrite({ index, 0: head }, code, write) {
    const pattern = head.slice(0, -1) + bracketedAt(code, index + head.length - 1);
    for (const name of pattern.matchAll(/(?<![\w$.@])[\w$]+\.[\w$.]+(?=\s*\()/g))
      write(index + name.index, name[0].replaceAll(".", "_"));
    for (const modifier of pattern.matchAll(MODIFIER)) write(index + modifier.index, blank(modifier[0]));
  },
};

/** The patterns of `case A _, B(_)` bind nothing, so the bare names of their types can stand for them. */
const severalPatterns: Mend = {
  find: /\bcase\s+(?=[\w$.]+(?:\s*[(<[]|\s+_\s*,))/g,
  rewrite({ index, 0: keyword }, code, write) {
    const start = index + keyword.length;
    const [written = ""] = code.slice(start, start + MAX_SPAN).split(/->|:|\bwhen\b/, 1);
    const label = outermost(written).replace(/<[^()_]*>|[()[\]]|(?<![\w$])_(?![\w$])/g, blank);
    const names = label.replace(/\b(?:boolean|byte|char|short|int|long|float|double)\b/g, (it) =>
      "0".padEnd(it.length),
    );
    if (names.includes(",")) write(start, names);
  },
};

/** After other statements, `super(…)` and `this(…)` become calls of methods, until `restoreConstructorCall`. */
const lateConstructorCall: Mend = {
  find: /\b(?:super|this)(?=\s*\()(?<!\{\s*(?:super|this))/g,
  rewrite({ index }, code, write) {
    const before = /[;}]\s*(?:[\w$.]+\.)?(<[\w$, ]+>\s*)?$/.exec(code.slice(Math.max(0, index - MAX_SPAN), index));
    const typeArguments = before?.[1] ?? "";
    if (before) write(index - typeArguments.length, `${blank(typeArguments)}_`);
  },
};

export function restoreConstructorCall(body: Syntax | undefined): void {
  for (const statement of body?.children ?? []) {
    const call = statement.type === "expression_statement" ? childOf(statement, "method_invocation") : undefined;
    const name = field(call, "name");
    if (!call || (name?.text !== "super" && name?.text !== "this")) continue;
    Object.assign(name, { type: name.text, field: "constructor" });
    Object.assign(statement, { type: "explicit_constructor_invocation", children: call.children });
  }
}

export const mend = mender(syntax, [
  moduleImport,
  annotatedVarargs,
  modifiedCase,
  recordPattern,
  severalPatterns,
  lateConstructorCall,
]);
