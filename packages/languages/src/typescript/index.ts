import type { Language } from "../language.js";
import { profile } from "./profile/index.js";

export const typescript: Language = {
  profile,
  version: 3,
  // A tsconfig may extend a JSON file of any name.
  isConfig: (path) => path.endsWith(".json"),
  readPackages: async (tree) => (await import("./project/packages.js")).readPackages(tree),
  createAnalyser: async () => (await import("./analyser.js")).createAnalyser(),
};
