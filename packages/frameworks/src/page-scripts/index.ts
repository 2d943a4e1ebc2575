import { posix } from "node:path";
import type { Framework, Project } from "../framework.js";
import { attributesOf, blanked, HTML_COMMENT, TAG } from "../html/links.js";
import { positionsIn } from "../html/positions.js";
import { doubtWord, useWord } from "../typing/uses.js";

const SCRIPT = /<script\b((?:"[^"]*"|'[^']*'|[^<>"'])*)>([\s\S]*?)(?:<\/script>|$)/dgi;
const NOT_CODE = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|\/\*[\s\S]*?\*\/|\{\{.*?\}\}|\{%.*?%\}/g;
const CALL = /(?<![\w$.])(?:window\.)?([A-Za-z_$][\w$]*)\s*\(/dg;
const DECLARATION = /\b(?:function|var|let|const|class)\s+([\w$]+)/g;
const KEYWORD = /^(?:if|for|while|switch|catch|function|return|typeof|void)$/;

/** The file that a `src` names: beside the page, or else the only one whose path ends so, as under a folder of static files. */
function scriptAt({ program, paths }: Project, page: string, src: string): string | undefined {
  const written = /[\w./@-]+\.[cm]?[jt]sx?\b/.exec(src)?.[0];
  if (!written || /^(?:\w+:)?\/\//.test(src)) return undefined;
  const beside = posix.join(posix.dirname(page), written);
  if (paths.has(beside)) return beside;
  const end = `/${written.replace(/^[./]+/, "")}`;
  const [only, other] = program.code.paths.filter((path) => `/${path}`.endsWith(end));
  return other ? undefined : only;
}

function readPage(project: Project, path: string, source: string): void {
  const { program, findings } = project;
  const [from, positionOf, text] = [findings.file(path), positionsIn(source), blanked(source, HTML_COMMENT)];
  const globals: string[] = [];
  const pieces: { value: string; offset: number }[] = [];
  for (const { 1: head = "", 2: body = "", indices } of text.matchAll(SCRIPT)) {
    const attributes = attributesOf(head, indices?.[1]?.[0] ?? 0);
    const [src, type] = [attributes.get("src"), attributes.get("type")?.value ?? ""];
    const script = src && scriptAt(project, path, head.slice(src.offset - (indices?.[1]?.[0] ?? 0)));
    if (script)
      findings.reference(from, findings.file(script), { ...positionOf(src.offset), name: src.value, form: "implicit" });
    // What a module declares is not global.
    if (script && type !== "module") globals.unshift(findings.file(script));
    if (/^$|javascript/.test(type)) pieces.push({ value: body, offset: indices?.[2]?.[0] ?? 0 });
  }
  for (const { 1: tag = "", 2: rest = "", index } of blanked(text, SCRIPT).matchAll(TAG))
    for (const attribute of attributesOf(rest, index + 1 + tag.length).values())
      if (/^on[a-z]+$/.test(attribute.name) || attribute.value.startsWith("javascript:")) pieces.push(attribute);

  const code = pieces.map(({ value, offset }) => ({ value: blanked(value, NOT_CODE), offset }));
  const own = new Set(code.flatMap(({ value }) => Array.from(value.matchAll(DECLARATION), ([, name]) => name)));
  for (const { value, offset } of code)
    for (const { 1: name = "", indices } of value.matchAll(CALL)) {
      if (own.has(name) || KEYWORD.test(name)) continue;
      const word = { from, site: positionOf(offset + (indices?.[1]?.[0] ?? 0)), text: name };
      const id = globals.map((script) => program.code.memberOf(script, name)).find(Boolean);
      if (id) useWord(project, word, id);
      else doubtWord(project, word);
    }
}

/** The scripts that a page loads, and the functions of theirs that its handlers and inline scripts call. */
export const pageScripts: Framework = {
  packages: [],
  async derive(project) {
    const pages = [...project.paths].filter(([path, role]) => /\.html?$/.test(path) && role !== "GENERATED");
    for (const [path, text] of await project.read(pages.map(([it]) => it))) readPage(project, path, text);
  },
};
