import type { LanguageDefinition } from "../linker/definition.js";
import { isGoManifest, readGoPackages } from "./manifests.js";
import { profile } from "./profile/index.js";

export const go: LanguageDefinition = {
  profile,
  version: 8,
  isConfig: isGoManifest,
  readPackages: readGoPackages,
  loadExtractor: async () => (await import("./extract.js")).extractor,
  loadRules: async () => (await import("./rules.js")).rules,
};
