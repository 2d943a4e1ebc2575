/** A repository's own settings, in its root folder. */
export const PROJECT_FILE = ".codereach.yaml";

/** All paths and patterns are relative to the repository's root. */
export interface ProjectSettings {
  exclude: readonly string[];
  /** Files to read though git ignores them or they look minified. */
  include: readonly string[];
  tests: readonly string[];
  generated: readonly string[];
  /** Patterns of files, each perhaps followed by `#` and a symbol's name. */
  entryPoints: readonly string[];
  /** Folders in which imports are looked up. */
  sourceRoots: readonly string[];
  aliases: readonly { name: string; targets: readonly string[] }[];
  /** What was left out of the above, each with its line. */
  mistakes: readonly string[];
}

export const NO_PROJECT_SETTINGS: ProjectSettings = {
  exclude: [],
  include: [],
  tests: [],
  generated: [],
  entryPoints: [],
  sourceRoots: [],
  aliases: [],
  mistakes: [],
};

/** Loads the YAML parser only for a repository that has the file. */
export const readProjectSettings = async (text: string | null | undefined): Promise<ProjectSettings> =>
  text ? (await import("./project-file.js")).parseProjectFile(text) : NO_PROJECT_SETTINGS;
