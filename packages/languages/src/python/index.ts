import { PROJECT_FILE } from "@codereach/model";
import type { LanguageDefinition } from "../linker/definition.js";
import { profile } from "./profile/index.js";
import { isNotebook } from "./profile/notebook.js";
import { PYTEST_CONFIGS } from "./profile/runners/pytest.js";

export const isProjectFile = (path: string): boolean => /(^|\/)(pyproject\.toml|setup\.cfg|setup\.py)$/.test(path);

const isPythonManifest = (path: string): boolean =>
  isProjectFile(path) || /(^|\/)([\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(txt|in)$/.test(path);

export const python: LanguageDefinition = {
  profile,
  version: 12,
  isConfig: (path) =>
    path === PROJECT_FILE || isPythonManifest(path) || PYTEST_CONFIGS.includes(path.slice(path.lastIndexOf("/") + 1)),
  async readPackages(tree) {
    if (![...tree.files.keys()].some(isPythonManifest)) return { provides: [], needs: [], problems: new Map() };
    return (await import("./manifests.js")).readPythonPackages(tree, isPythonManifest);
  },
  embedding: { holdsCode: isNotebook, read: async (text) => (await import("./notebook-code.js")).notebookCode(text) },
  loadExtractor: async () => (await import("./extract.js")).extractor,
  loadRules: async () => (await import("./rules.js")).rules,
};
