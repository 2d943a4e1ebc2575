import type { PackageEcosystem } from "@codereach/model";
import { compareNumbers, excludesUnless, numbersOf } from "../../profile-parts/version-numbers.js";

/** From version 2 on, a module's path ends in its major version. */
const MAJOR = /(?:\/v([2-9]|[1-9]\d+)|(?<=^gopkg\.in\/.+)\.v(\d+))$/;

export const ecosystem: PackageEcosystem = {
  id: "go",
  description: "Go modules.",
  // Others can fetch only a module whose path starts with a host, and can import neither `main` nor `internal`.
  isUnpublished: (manifest, { path, text }) =>
    !/^module\s+"?[\w-]+\./m.test(manifest) || /(?:^|\/)internal\//.test(path) || /^package main\b/m.test(text),
  splitMajor(name) {
    const [, inPath, inName] = MAJOR.exec(name) ?? [];
    return { name: name.replace(MAJOR, ""), version: `v${inPath ?? inName ?? 1}` };
  },
  // A requirement is a least version within one major version, and 0 and 1 count as the same.
  excludes: excludesUnless((version, range) => {
    const least = numbersOf(range) ?? version;
    return compareNumbers(version, least) >= 0 && (version[0] ?? 0) <= Math.max(least[0] ?? 0, 1);
  }),
};
