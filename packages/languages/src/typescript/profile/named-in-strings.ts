import { posix } from "node:path";
import { folderOf, type Lines, type NeededFile, type PatchedName } from "@codereach/model";
import { matchesInCode } from "../../profile-parts/code-matches.js";
import { syntax } from "./syntax.js";

const IMPORT = /(?:\bfrom|\bimport|(?<![\w$.])(?:import|require)\s*\()\s*(["'])([^"'\n?]+)(?:\?[^"'\n]*)?\1/g;
const SPY = /\bspyOn\(\s*([\w$.]+?)(?:\.prototype)?\s*,\s*(["'])([\w$]+)\2/g;

export const neededFiles = (path: string, lines: Lines): NeededFile[] =>
  matchesInCode(lines.text, IMPORT, syntax).flatMap(({ 0: whole, 2: specifier = "", index }) => {
    const at = lines.positionAt(index + whole.indexOf(specifier));
    if (specifier.startsWith(".")) {
      const target = posix.join(folderOf(path), specifier);
      // Without an extension, any file of that name or a folder's index will do.
      return { at, matches: (file: string) => [file, file.replace(/(\/index)?\.\w+$/, "")].includes(target) };
    }
    // No package has such a name, so it is an alias for some folder of the project.
    const rest = /^[@~#](\/.+\.\w+)$/.exec(specifier)?.[1];
    return rest ? { at, matches: (file: string) => `/${file}`.endsWith(rest) } : [];
  });

export const patchedNames = (lines: Lines): PatchedName[] =>
  matchesInCode(lines.text, SPY, syntax).map(({ 0: whole, 1: holder = "", 3: name = "", index }) => ({
    at: lines.positionAt(index + whole.length - name.length - 1),
    holder,
    isDotted: false,
    name,
  }));
