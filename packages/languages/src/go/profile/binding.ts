import { type Binding, folderOf } from "@codereach/model";
import { membersIn } from "../../profile-parts/standard-members.js";

export const binding: Binding = {
  homeOf: folderOf,
  // A receiver may have any name, and only these two are sure to be one.
  selfNames: ["this", "self"],
  localKeywords: ["const", "var"],
  exportsName: (name) => /^\p{Lu}/u.test(name),
  namesNeedImports: true,
  wildcardImport: /^[ \t]*(import\s+)?\.\s+"/m,
  standardMembers: async () => membersIn((await import("../standard-members/generated.js")).table),
};
