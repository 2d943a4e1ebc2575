import type { PackageEcosystem } from "@codereach/model";
import satisfies from "semver/functions/satisfies.js";
import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

export const ecosystem: PackageEcosystem = {
  id: "npm",
  description: "JavaScript and TypeScript.",
  isUnpublished: (manifests) => /"private"\s*:\s*"?true/.test(manifests),
  excludes: (range, version) =>
    !!validRange(range) && !!validVersion(version) && !satisfies(version, range, { includePrerelease: true }),
};
