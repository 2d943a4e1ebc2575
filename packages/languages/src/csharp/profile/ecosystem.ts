import type { PackageEcosystem } from "@codereach/model";
import { meetsIntervals } from "../../profile-parts/version-intervals.js";
import { compareNumbers, excludesUnless, numbersOf, startsWith } from "../../profile-parts/version-numbers.js";

/** A bare version is the least that will do. */
function meetsRange(version: number[], range: string): boolean {
  const least = numbersOf(range);
  if (!least) return meetsIntervals(version, range) ?? true;
  return range.endsWith("*") ? startsWith(version, least) : compareNumbers(version, least) >= 0;
}

export const ecosystem: PackageEcosystem = {
  id: "nuget",
  description: "C#.",
  canonicalName: (name) => name.toLowerCase(),
  excludes: excludesUnless(meetsRange),
};
