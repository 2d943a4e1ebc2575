import type { Binding, RuntimeNames } from "@codereach/model";
import { isTyped } from "./review.js";

const runtimeNames: RuntimeNames = {
  inType: /\bnew\s+Proxy\(|\bObject\.(?:assign|definePropert(?:y|ies))\(\s*this\b|\bthis\[[^\]]+\]\s*=(?!=)/,
  inModule:
    /\bObject\.(?:assign|defineProperties)\(\s*(?:module\.)?exports\b|\bexports\[[^\]]+\]\s*=(?!=)|\bexports\s*=\s*new\s+Proxy\(/,
  assignment: (name) =>
    new RegExp(`(?<!\\bthis|\\bexports)\\.${name}\\s*=(?!=)|\\bdefineProperty\\([^,\\n]+,\\s*["']${name}["']`, "g"),
  computedAssignment: (holder) =>
    new RegExp(
      `\\bObject\\.(?:assign|defineProperties)\\(\\s*${holder}\\b|\\b${holder}(?:\\.prototype)?\\[[^\\]]+\\]\\s*=(?!=)`,
    ),
  isGuarded: (lines, line, name) =>
    new RegExp(
      `\\.${name}\\s*(?:\\?\\.|&&|\\|\\||\\?\\?)|\\btypeof\\s+[\\w$.]*\\b${name}\\b|\\bif\\s*\\(!?[\\w$.]+\\.${name}\\)`,
    ).test(lines.range(Math.max(line - 1, 1), line)),
};

export const binding: Binding = {
  selfNames: ["this", "self"],
  localKeywords: ["const", "let", "var", "function", "class"],
  internalNames: /^_/,
  importAlias: { keyword: "as", line: /^\s*import\b/ },
  reExportsAll: (line) => /\bexport\s*\*/.test(line),
  builtinsAreComplete: true,
  runtimeNames: (path) => (isTyped(path) ? undefined : runtimeNames),
};
