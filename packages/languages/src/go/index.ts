import type { LanguageDefinition } from "../linker/definition.js";
import { isGoManifest, readGoPackages } from "./manifests.js";
import { profile } from "./profile/index.js";

export const go: LanguageDefinition = {
  id: "go",
  profile,
  version: 4,
  claims: (path) => path.endsWith(".go"),
  isConfig: isGoManifest,
  readPackages: readGoPackages,
  loadExtractor: async () => (await import("./extract.js")).extractor,
  loadRules: async () => (await import("./rules.js")).rules,
};
