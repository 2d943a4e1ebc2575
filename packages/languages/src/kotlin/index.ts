import { java } from "../java/index.js";
import type { LanguageDefinition } from "../linker/definition.js";
import { profile } from "./profile/index.js";

export const kotlin: LanguageDefinition = {
  profile,
  version: 6,
  // Java, which is first in the family, reads the manifests of Gradle and Maven.
  isConfig: java.isConfig,
  readPackages: async () => ({ provides: [], needs: [], problems: new Map() }),
  loadExtractor: async () => (await import("./extract/index.js")).extractor,
  loadRules: async () => (await import("./link/rules.js")).rules,
};
