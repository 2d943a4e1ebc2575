import type { Language } from "../language.js";

export const typescript: Language = {
  id: "typescript",
  version: 1,
  claims: (path) => /\.(?:[cm]?[tj]s|[tj]sx)$/.test(path),
  isConfig: (path) => path.endsWith(".json"),
  readPackages: async () => ({ provides: [], needs: [], problems: new Map() }),
  createAnalyser: () => Promise.reject(new Error("The TypeScript analyser is not part of this build.")),
};
