import type { PackageEcosystem } from "@codereach/model";
import { meetsIntervals } from "../../profile-parts/version-intervals.js";
import { compareNumbers, excludesUnless, numbersOf, startsWith } from "../../profile-parts/version-numbers.js";

function meetsRange(version: number[], range: string): boolean {
  const pinned = numbersOf(range);
  if (!pinned) return meetsIntervals(version, range) ?? true;
  return range.endsWith("+") ? startsWith(version, pinned) : compareNumbers(version, pinned) === 0;
}

/** What shows that a build makes a program to run, or that its artifact is never deployed. */
const APPLICATION =
  /<packaging>\s*[we]ar\b|<maven\.deploy\.skip>\s*true|boot-maven-plugin|boot-starter-parent|<mainClass>|\bid\W+(?:application|war|[\w.]+\.(?:boot|application))["']|^\s*(?:application|war)\s*\{?\s*$/m;
/** The modules below such a build are programs too, or parts of them. */
const PARENT_OF_APPLICATIONS = /boot-starter-parent|boot-maven-plugin|\bid\W+[\w.]+\.boot["']/;
const PUBLICATION = /<distributionManagement>|maven-publish|java-library/;

export const ecosystem: PackageEcosystem = {
  id: "maven",
  description: "Java.",
  isUnpublished: (manifests, { path }, enclosing) =>
    (APPLICATION.test(manifests) && !PUBLICATION.test(manifests)) ||
    (PARENT_OF_APPLICATIONS.test(enclosing) && !PUBLICATION.test(manifests + enclosing)) ||
    /(?:^|\/)(?:internal|\.mvn)\//.test(path),
  excludes: excludesUnless(meetsRange),
};
