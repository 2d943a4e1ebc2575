import { type Binding, folderOf } from "@codereach/model";

export const binding: Binding = {
  homeOf: folderOf,
  selfNames: ["this"],
  implicitReceiver: true,
  hasExtensions: true,
  namesByKind: true,
  localKeywords: ["val", "var", "fun", "class"],
  wildcardImport: /^[ \t]*import\s+[\w.`]+\.\*/m,
  importedName: (specifier) => specifier.slice(specifier.lastIndexOf(".") + 1),
  importAlias: { keyword: "as", line: /^\s*import\s/ },
  emptySupertypes: /\bObject$/,
};
