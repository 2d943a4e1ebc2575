import { PROJECT_FILE } from "@codereach/model";
import type { Language } from "../language.js";
import { isImportMap, isToolConfig } from "./aliases/config-files.js";
import { profile } from "./profile/index.js";

export const typescript: Language = {
  profile,
  version: 7,
  // A tsconfig may extend a JSON file of any name.
  isConfig: (path) => path.endsWith(".json") || path === PROJECT_FILE || isToolConfig(path) || isImportMap(path),
  readPackages: async (tree) => (await import("./project/packages.js")).readPackages(tree),
  createAnalyser: async () => (await import("./analyser.js")).createAnalyser(),
  createPreviewer: async () => (await import("./preview/previewer.js")).previewer,
};
