import type { Language } from "./language.js";

/** The languages that are parsed with tree-sitter and share one linker. */
export const linkedLanguages: readonly Language[] = [];
