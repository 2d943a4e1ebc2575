import type { FileDraft } from "../facts/draft.js";
import type { Language, Packages } from "../language.js";
import type { FactsBuilder } from "./builder.js";
import type { Embedding } from "./embedded.js";
import type { Rules } from "./rules.js";
import type { Grammar, SyntaxTree } from "./syntax.js";

/** Parses a text that the grammar leaves as tokens, such as the arguments of a macro. Null if it has an error. */
export type ParseFragment = (text: string) => SyntaxTree | null;

export interface Extractor {
  grammar: Grammar;
  /** Walks `builder.tree` and records its declarations and uses. */
  extract(builder: FactsBuilder, parseFragment: ParseFragment): void;
  /** Walks the same tree for what frameworks read: calls, annotations and values. */
  draft?(builder: FactsBuilder): FileDraft;
}

/** All that a language folder provides. */
export interface LanguageDefinition extends Omit<Language, "createAnalyser" | "createPreviewer" | "relatives"> {
  /** Whether a text is in this language, when an earlier language of its family has the same extension. */
  recognises?(text: string): boolean;
  /** For those of its files that hold their code inside another format. */
  embedding?: Embedding;
  loadExtractor(): Promise<Extractor>;
  loadRules(): Promise<Rules<unknown>>;
}

/** The languages of a family. The first is always loaded, since the others build on its library. */
export type Definitions = readonly [LanguageDefinition, ...LanguageDefinition[]];

/** Relatives may read the same manifests, and what they agree on counts once. */
function mergePackages(all: readonly Packages[]): Packages {
  const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  return {
    provides: distinct(all.flatMap(({ provides }) => provides)),
    needs: distinct(all.flatMap(({ needs }) => needs)),
    problems: new Map(all.flatMap(({ problems }) => [...problems])),
  };
}

/** Makes one language with relatives of several. Threads find extractors in the registry, so only it may ask for them. */
export function linkTogether(definitions: Definitions, { threads = false } = {}): Language {
  const [first, ...others] = definitions;
  const language: Language = {
    profile: first.profile,
    relatives: others.map(({ profile }) => profile),
    version: definitions.reduce((sum, { version }) => sum + version, 0),
    isConfig: (path) => definitions.some(({ isConfig }) => isConfig(path)),
    readPackages:
      others.length === 0
        ? first.readPackages
        : async (tree) => mergePackages(await Promise.all(definitions.map(({ readPackages }) => readPackages(tree)))),
    createAnalyser: async () =>
      (await import("./analyser.js")).createAnalyser(language, definitions, { threads, links: true }),
    createPreviewer: async () =>
      (await import("./analyser.js")).createAnalyser(language, definitions, { threads, links: false }),
  };
  return language;
}
