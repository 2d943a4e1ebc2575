import type { PackageEcosystem } from "@codereach/model";
import { compareNumbers, excludesUnless, numbersOf, startsWith } from "../../profile-parts/version-numbers.js";

function meetsClause(version: number[], clause: string): boolean {
  const [, operator = "==", text = ""] = /^(===?|!=|~=|[<>]=?|\^|~)?\s*(.*)$/.exec(clause.trim()) ?? [];
  const bound = numbersOf(text);
  if (!bound) return true;
  const order = compareNumbers(version, bound);
  const equal = text.endsWith("*") ? startsWith(version, bound) : order === 0;
  const kept = { "~=": bound.length - 1, "~": 2, "^": bound.findIndex((part) => part > 0) + 1 }[operator];
  if (kept !== undefined) return order >= 0 && startsWith(version, bound.slice(0, kept));
  return { "!=": !equal, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0 }[operator] ?? equal;
}

export const ecosystem: PackageEcosystem = {
  id: "pypi",
  description: "Python.",
  canonicalName: (name) => name.toLowerCase().replace(/[-_.]+/g, "-"),
  // Code imports `a_b` where a manifest says `A-B`.
  importedNames: (name) => [name.toLowerCase().replaceAll("-", "_")],
  isUnpublished: (manifests, { path }) =>
    /["']Private ::|^package(?:-mode)?\s*=\s*false/m.test(manifests) || /(?:^|\/)_[^_]/.test(path),
  excludes: excludesUnless((version, range) =>
    range.split(/\|\|?/).some((all) => all.split(",").every((clause) => meetsClause(version, clause))),
  ),
};
