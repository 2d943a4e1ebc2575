import type { LanguageDefinition } from "../linker/definition.js";
import { profile } from "./profile/index.js";

const isManifest = (path: string): boolean => /\.(csproj|props|targets|slnx?)$/.test(path);

export const csharp: LanguageDefinition = {
  profile,
  version: 4,
  isConfig: isManifest,
  async readPackages(tree) {
    const hasProjects = [...tree.files.keys()].some((path) => path.endsWith(".csproj"));
    if (!hasProjects) return { provides: [], needs: [], problems: new Map() };
    return (await import("./manifests.js")).readCSharpPackages(tree, isManifest);
  },
  loadExtractor: async () => (await import("./extract/index.js")).extractor,
  loadRules: async () => (await import("./link/rules.js")).rules,
};
