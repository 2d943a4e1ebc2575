import type { LanguageDefinition } from "../linker/definition.js";
import { profile } from "./profile/index.js";

const isJavaManifest = (path: string): boolean =>
  /(^|\/)(pom\.xml|(build|settings)\.gradle(\.kts)?|gradle\.properties|libs\.versions\.toml)$/.test(path);

export const java: LanguageDefinition = {
  profile,
  version: 8,
  isConfig: isJavaManifest,
  async readPackages(tree) {
    if (![...tree.files.keys()].some(isJavaManifest)) return { provides: [], needs: [], problems: new Map() };
    return (await import("./manifests.js")).readJavaPackages(tree, isJavaManifest);
  },
  loadExtractor: async () => (await import("./extract.js")).extractor,
  loadRules: async () => (await import("./rules.js")).rules,
};
