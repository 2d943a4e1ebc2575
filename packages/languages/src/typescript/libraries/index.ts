import type { ExternalKey } from "@codereach/model";
import { parse, ts } from "../compiler/compiler.js";
import { splitSpecifier } from "../paths.js";
import { INJECTION } from "./injection.js";
import { QUERIES } from "./queries.js";
import { STATE } from "./state.js";

const ROOT = "/shipped/packages/";
const EXTENSION = ".d.ts";

/**
 * By specifier, the exports of common packages that hand a type of the project through. They say only where that type
 * comes out again, so they serve to resolve names and never to find errors. Whatever they leave out has no type.
 */
const DECLARATIONS = new Map(Object.entries({ ...STATE, ...INJECTION, ...QUERIES }));

const parsed = new Map<string, ts.SourceFile>();

/** The declarations of a package that is not indexed, if we ship any. */
export function libraryFile({ package: name, segments }: ExternalKey): ts.SourceFile | undefined {
  const specifier = [name, ...segments.map((segment) => segment.name)].join("/");
  const text = DECLARATIONS.get(specifier);
  if (text === undefined) return undefined;
  const file = parsed.get(specifier) ?? parse(ROOT + specifier + EXTENSION, `${text}\nexport {};`);
  parsed.set(specifier, file);
  return file;
}

/** The key of one of these declarations, which is the same as if the package had none. */
export function libraryKey(declaration: ts.Node): ExternalKey | undefined {
  const { fileName } = declaration.getSourceFile();
  const module = fileName.startsWith(ROOT) && splitSpecifier(fileName.slice(ROOT.length, -EXTENSION.length));
  if (!module) return undefined;
  const names: string[] = [];
  for (let node = declaration; !ts.isSourceFile(node); node = node.parent) {
    const { name } = node as ts.NamedDeclaration;
    if (name && ts.isIdentifier(name)) names.unshift(name.text);
  }
  const segments = [module.subpath, ...names].filter(Boolean).map((name) => ({ name }));
  return { ecosystem: "npm", package: module.name, path: "", segments };
}
