import type { LanguageDefinition } from "../linker/definition.js";
import { isCargoManifest, readCargoPackages } from "./manifests.js";
import { profile } from "./profile/index.js";

export const rust: LanguageDefinition = {
  profile,
  version: 4,
  isConfig: isCargoManifest,
  readPackages: readCargoPackages,
  loadExtractor: async () => (await import("./extract/index.js")).extractor,
  loadRules: async () => (await import("./link/rules.js")).rules,
};
