import { type Binding, folderOf } from "@codereach/model";

export const binding: Binding = {
  homeOf: folderOf,
  selfNames: ["this"],
  implicitReceiver: true,
  namesByKind: true,
  localKeywords: ["var", "class"],
  namesNeedImports: true,
  wildcardImport: /^[ \t]*import\s+(static\s+)?[\w.]+\.\*/m,
  importedName: (specifier) => specifier.slice(specifier.lastIndexOf(".") + 1),
  emptySupertypes: /\bObject$/,
};
