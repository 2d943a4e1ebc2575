import { folderOf, type Lines, type NeededFile, pathBelow, type ReviewRules } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";
import { heldAs, types } from "./types.js";

/** Each pattern of a `//go:embed` directive must match a file, or a folder that holds one. */
const neededFiles = (path: string, lines: Lines): NeededFile[] =>
  [...lines.text.matchAll(/^[ \t]*\/\/go:embed\s(.*)/gm)].flatMap(({ 1: list = "", index }) =>
    (list.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).map((written) => {
      const source = written
        .replace(/^["`]?(?:all:)?|["`]$/g, "")
        .replace(/\[[^[\]]*\]/g, "?")
        .replace(/\W/g, (char) => (char === "*" ? "[^/]*" : char === "?" ? "[^/]" : `\\${char}`));
      const pattern = new RegExp(`^(?!/)${source}(/|$)`);
      return { at: lines.positionAt(index), matches: (file) => pattern.test(pathBelow(folderOf(path), file) ?? "/") };
    }),
  );

export const review: ReviewRules = {
  checksUses: () => true,
  primitives: [
    { name: "string", type: /^string$/, literal: STRING_LITERAL },
    { name: "number", type: /^(u?int(8|16|32|64)?|float(32|64))$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^bool$/, literal: BOOLEAN_LITERAL },
  ],
  resultsAreAlwaysWritten: true,
  spreadsOnlyToRest: true,
  types,
  neededFiles,
  positionalLiteral: /^\w+\{/,
  implementations: {
    match: "types",
    supertypesInBody: true,
    values: { pointerMark: /\bfunc\s*\(\s*\w*\s*\*/, heldAs },
  },
  directives: /^[ \t]*\/\/go:(?!generate)\w.*/gm,
  isInternal: (path) => /(^|\/)internal\//.test(path),
};
