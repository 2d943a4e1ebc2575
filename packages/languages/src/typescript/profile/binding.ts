import type { Binding } from "@codereach/model";

export const binding: Binding = {
  selfNames: ["this", "self"],
  localKeywords: ["const", "let", "var", "function", "class"],
  importAlias: { keyword: "as", line: /^\s*import\b/ },
  reExportsAll: (line) => /\bexport\s*\*/.test(line),
  builtinsAreComplete: true,
};
