import type { Language } from "../language.js";
import { isSourcePath } from "./paths.js";
import { profile } from "./profile/index.js";

export const typescript: Language = {
  id: "typescript",
  profile,
  version: 2,
  claims: isSourcePath,
  // A tsconfig may extend a JSON file of any name.
  isConfig: (path) => path.endsWith(".json"),
  readPackages: async (tree) => (await import("./project/packages.js")).readPackages(tree),
  createAnalyser: async () => (await import("./analyser.js")).createAnalyser(),
};
