import type { Binding, RuntimeNames } from "@codereach/model";

const NOWHERE = /(?!)/;

/** Macros add names while the code compiles, which is as far out of sight as while it runs. */
const generatedNames: RuntimeNames = {
  inType: /#\[derive\([^)]*\b(?:\w*(?:Getters?|Setters?|Builder)|new|Constructor|Enum\w+|\w+Variant|Deref)\b/,
  inModule: /^[\w:]+!\s*[({]/m,
  assignment: () => new RegExp(NOWHERE, "g"),
  computedAssignment: () => NOWHERE,
  isGuarded: () => false,
};

export const binding: Binding = {
  selfNames: ["self", "Self"],
  runtimeNames: () => generatedNames,
  wildcardImport: /\buse\s[^;]*\*/,
  importAlias: { keyword: "as", line: /^\s*(?:pub(?:\([^)]*\))?\s+)?use\s/ },
  reExportsAll: (line) => /^\s*pub\s+use\s[^;]*\*/.test(line),
};
