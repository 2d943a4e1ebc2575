import type { ImportRules } from "@codereach/model";
import { isToolConfig } from "../aliases/config-files.js";
import { isObject, type JsonObject, objectOf, parseJsonObject } from "../project/json.js";

function jsonOf(text: string): JsonObject {
  try {
    return parseJsonObject(text);
  } catch {
    return {};
  }
}

function matches(pattern: string, text: string): boolean {
  const [start = "", end] = pattern.split("*");
  return end === undefined ? pattern === text : text.startsWith(start) && text.endsWith(end);
}

/** A package without `exports` offers all of its files. */
function offers({ exports }: JsonObject, subpath: string): boolean {
  if (exports === undefined) return true;
  const map = isObject(exports) && Object.keys(exports).some((key) => key.startsWith(".")) ? exports : { ".": exports };
  const [best] = Object.keys(map)
    .filter((key) => matches(key, subpath))
    .sort((a, b) => `${b}*`.indexOf("*") - `${a}*`.indexOf("*"));
  return best !== undefined && map[best] !== null;
}

export const imports: ImportRules = {
  isConfig: (path) => /(^|\/)(package|[tj]sconfig[^/]*)\.json$/.test(path) || isToolConfig(path),
  withdrawn(beforeText, afterText) {
    const [before, after] = [jsonOf(beforeText), jsonOf(afterText)];
    const { name } = before;
    return (specifier) => {
      if (typeof name !== "string" || name !== after.name || !`${specifier}/`.startsWith(`${name}/`)) return false;
      const subpath = `.${specifier.slice(name.length)}`;
      return offers(before, subpath) && !offers(after, subpath);
    };
  },
  aliases: (text, specifier) =>
    Object.keys(objectOf(objectOf(jsonOf(text).compilerOptions).paths)).some((key) => matches(key, specifier)),
};
