import { type Binding, folderOf } from "@codereach/model";
import { membersIn } from "../../profile-parts/standard-members.js";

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
  standardMembers: async () => membersIn((await import("../standard-members/generated.js")).table),
  interfacesGiveMembers: true,
};
