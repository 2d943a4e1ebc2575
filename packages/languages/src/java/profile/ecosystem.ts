import type { PackageEcosystem } from "@codereach/model";
import { compareNumbers, excludesUnless, numbersOf, startsWith } from "../../profile-parts/version-numbers.js";

function meetsRange(version: number[], range: string): boolean {
  const intervals = [...range.matchAll(/([[(])([^,\])]*)(?:,([^\])]*))?([\])])/g)];
  if (intervals.length === 0) {
    const pinned = numbersOf(range);
    return !pinned || (range.endsWith("+") ? startsWith(version, pinned) : compareNumbers(version, pinned) === 0);
  }
  return intervals.some(([, open, from = "", to = from, close]) => {
    const [low, high] = [numbersOf(from), numbersOf(to)];
    const above = !low || compareNumbers(version, low) >= (open === "[" ? 0 : 1);
    return above && (!high || compareNumbers(version, high) <= (close === "]" ? 0 : -1));
  });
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
