import type { PackageEcosystem } from "@codereach/model";
import { compareNumbers, excludesUnless, numbersOf, startsWith } from "../../profile-parts/version-numbers.js";

/** A bare version is a caret requirement, which keeps everything up to the first number that is not zero. */
function meetsClause(version: number[], clause: string): boolean {
  const [, operator = "^", text = ""] = /^([<>]=?|[=^~])?\s*(.*)$/s.exec(clause.trim()) ?? [];
  const bound = numbersOf(text);
  if (!bound) return true;
  const order = compareNumbers(version.slice(0, bound.length), bound);
  if (operator === "=" || text.endsWith("*")) return order === 0;
  const kept = { "~": 2, "^": bound.findIndex((part) => part > 0) + 1 || bound.length }[operator];
  if (kept !== undefined) return order >= 0 && startsWith(version, bound.slice(0, kept));
  return { "<": order < 0, "<=": order <= 0, ">": order > 0 }[operator] ?? order >= 0;
}

export const ecosystem: PackageEcosystem = {
  id: "cargo",
  description: "Rust crates.",
  canonicalName: (name) => name.toLowerCase().replaceAll("_", "-"),
  importedNames: (name) => [name.replaceAll("-", "_")],
  isUnpublished: (manifests) => /^publish\s*=\s*false/m.test(manifests),
  excludes: excludesUnless((version, range) => range.split(",").every((clause) => meetsClause(version, clause))),
};
