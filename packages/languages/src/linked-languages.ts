import { go } from "./go/index.js";
import { java } from "./java/index.js";
import type { Language } from "./language.js";
import type { LanguageDefinition } from "./linker/definition.js";

import { python } from "./python/index.js";

export const DEFINITIONS: readonly LanguageDefinition[] = [python, java, go];

/** The languages that are parsed with tree-sitter and share one linker. */
export const linkedLanguages: readonly Language[] = DEFINITIONS.map((definition) => ({
  ...definition,
  createAnalyser: async () => (await import("./linker/analyser.js")).createAnalyser(definition),
}));
