import { type BoundFile, ts } from "../compiler/compiler.js";

const { ScriptKind } = ts;

const names = new WeakMap<ts.SourceFile, string>();
let count = 0;

/** The native compiler goes by the extension, where ts-morph was told how to read a file. */
function extensionOf({ isDeclarationFile, scriptKind, externalModuleIndicator }: BoundFile): string {
  if (isDeclarationFile) return "d.ts";
  if (scriptKind === ScriptKind.TSX) return "tsx";
  if (scriptKind === ScriptKind.JSX) return "jsx";
  return (externalModuleIndicator === true ? "m" : "") + (scriptKind === ScriptKind.JS ? "js" : "ts");
}

/**
 * A file's name for the native compiler. Each version has its own, so no file ever changes there. Each lies in a folder
 * of its own, because that compiler takes a specifier to mean the same throughout a folder.
 */
export function nativeNameOf(file: ts.SourceFile): string {
  let name = names.get(file);
  if (!name) {
    name = `/${++count}/a.${extensionOf(file as BoundFile)}`;
    names.set(file, name);
  }
  return name;
}

/** One lone surrogate would make the compiler refuse a whole request. Its replacement keeps every offset. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, "\ufffd");
