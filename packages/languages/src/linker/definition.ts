import type { Language } from "../language.js";
import type { FactsBuilder } from "./builder.js";
import type { Rules } from "./rules.js";
import type { Grammar } from "./syntax.js";

export interface Extractor {
  grammar: Grammar;
  /** Walks `builder.tree` and records its declarations and uses. */
  extract(builder: FactsBuilder): void;
}

/** All that a language folder provides. */
export interface LanguageDefinition extends Omit<Language, "createAnalyser"> {
  loadExtractor(): Promise<Extractor>;
  loadRules(): Promise<Rules<unknown>>;
}
