import type { Binding } from "@codereach/model";
import { membersIn } from "../../profile-parts/standard-members.js";
import { isOptionalImport, runtimeNames } from "./runtime-names.js";

const isPackageFile = (path: string): boolean => path.endsWith("__init__.py");

export const binding: Binding = {
  selfNames: ["self"],
  localKeywords: ["def", "class"],
  internalNames: /^_/,
  namesNeedImports: true,
  wildcardImport: /^[ \t]*from\s+\S+\s+import\s+\*/m,
  importAlias: { keyword: "as", line: /^\s*(import|from)\b/ },
  isOptionalImport,
  importsAreExports: true,
  publishesImports: isPackageFile,
  reExportsAll: (line, { path, resolution }) =>
    isPackageFile(path) && resolution === "resolved" && /\bimport\s*\*/.test(line),
  emptySupertypes: /\b(ABC|Protocol|Generic|object)$/,
  standardMembers: async () => membersIn((await import("../standard-members/generated.js")).table),
  runtimeNames: () => runtimeNames,
};
