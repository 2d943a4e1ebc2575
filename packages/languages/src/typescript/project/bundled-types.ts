import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import type { ExternalKey, Segment } from "@codereach/model";
import { BASE_OPTIONS, parse, ts, virtualHost } from "../compiler/compiler.js";
import { getLibFiles } from "../compiler/compiler-api.js";
import { isRelative } from "../paths.js";

const ROOT = "/shipped/";
/** These are most of the text, which each compiler would have to read. */
const DOC_COMMENT = /^[ \t]*\/\*\*.*?\*\//gms;

let shipped: Map<string, ts.SourceFile> | undefined;

/** The language's libraries and Node's types, in the compiler's own order. They are the only files read from disk. */
export function shippedFiles(): ReadonlyMap<string, ts.SourceFile> {
  shipped ??= load();
  return shipped;
}

function load(): Map<string, ts.SourceFile> {
  const require = createRequire(import.meta.url);
  const libs = new Map(getLibFiles().map(({ fileName, text }) => [posix.basename(fileName), text]));
  const nodeTypes = require.resolve("@types/node/package.json");
  const folders = new Map([
    ["node", dirname(nodeTypes)],
    ["undici", dirname(createRequire(nodeTypes).resolve("undici-types/package.json"))],
  ]);
  const fileOf = (fileName: string): ts.SourceFile | undefined => {
    const [group = "", ...rest] = fileName.slice(ROOT.length).split("/");
    const folder = folders.get(group);
    const path = folder && join(folder, ...rest);
    const text = path ? existsSync(path) && readFileSync(path, "utf8") : libs.get(rest.join("/"));
    return text ? parse(fileName, text.replace(DOC_COMMENT, "")) : undefined;
  };
  const program = ts.createProgram([`${ROOT}node/index.d.ts`], BASE_OPTIONS, virtualHost(fileOf, resolveShipped));
  return new Map(program.getSourceFiles().map((file) => [file.fileName, file]));
}

export function resolveShipped(specifier: string, from: string): string | undefined {
  if (specifier === "undici-types") return `${ROOT}undici/index.d.ts`;
  return isRelative(specifier) ? `${posix.join(posix.dirname(from), specifier)}.d.ts` : undefined;
}

/** Such as `builtin:node:#fs.readFile`, `builtin:dom:#Headers.get` or `builtin:ecmascript:#Array.map`. */
export function builtinKey(declaration: ts.Node): ExternalKey {
  const { fileName } = declaration.getSourceFile();
  const segments: Segment[] = [];
  for (let node = declaration; !ts.isSourceFile(node); node = node.parent) {
    const { name } = node as ts.NamedDeclaration;
    if (!name || !("text" in name)) continue;
    if (node.flags & ts.NodeFlags.GlobalAugmentation) break;
    segments.unshift({ name: name.text.replace(/^node:/, "") });
  }
  const library = fileName.startsWith(`${ROOT}lib/lib.dom`) ? "dom" : "ecmascript";
  return { ecosystem: "builtin", package: fileName.startsWith(`${ROOT}lib/`) ? library : "node", path: "", segments };
}
