import { groupBy, hashOf } from "@codereach/model";
import { type AnalysisInput, isSourceOf, type SourceTree } from "../language.js";
import { StoredUnit } from "./codec.js";
import type { Definitions, LanguageDefinition } from "./definition.js";
import { codeTree } from "./embedded.js";
import { loadFacts, type Wanted } from "./extraction.js";
import type { Place, Unit } from "./facts.js";
import { loadParser, type Parse } from "./parse.js";

export interface Source extends Wanted {
  place: Place;
  /** The languages that it may be in. */
  languages: readonly LanguageDefinition[];
}

const readingOf = (languages: readonly LanguageDefinition[]): string =>
  languages.map(({ profile }) => profile.id).join();

const identityOf = ({ place, tree, path, hash, languages }: Source): string =>
  `${place}\n${tree.repo}\n${path}\n${hash}\n${readingOf(languages)}`;

export function librarySources(language: LanguageDefinition, files: Readonly<Record<string, string>>): Source[] {
  const tree: SourceTree = {
    repo: "library",
    files: new Map(Object.entries(files).map(([path, text]) => [path, hashOf(text)])),
    read: async (paths) => new Map(paths.map((path) => [path, files[path] ?? ""])),
  };
  return [...tree.files].map(([path, hash]) => ({ tree, path, hash, place: "library", languages: [language] }));
}

/** Turns a family's files into units. A grammar is loaded when the first file needs it. */
export class UnitLoader {
  readonly #definitions: Definitions;
  readonly #threads: boolean;
  readonly #parsers = new Map<string, Parse>();
  /** The files of the last analysis. They hold facts only, never a result of linking. */
  #warm = new Map<string, Unit>();
  #warmHasDrafts = false;

  constructor(definitions: Definitions, threads: boolean) {
    this.#definitions = definitions;
    this.#threads = threads;
  }

  sourcesOf(tree: SourceTree, place: Place): Source[] {
    return [...tree.files].flatMap(([path, hash]) => {
      const languages = this.#definitions.filter(({ profile }) => isSourceOf(profile, path, tree));
      const embedding = languages[0]?.embedding;
      // Facts are cached by hash, and the same text gives others when it is read as plain source.
      if (embedding?.holdsCode(path))
        return { tree: codeTree(tree, embedding), path, hash: hashOf(`code in ${hash}`), place, languages };
      return languages.length > 0 ? { tree, path, hash, place, languages } : [];
    });
  }

  async parserOf(languages: readonly LanguageDefinition[]): Promise<Parse> {
    const parse = this.#parsers.get(readingOf(languages)) ?? (await loadParser(languages));
    this.#parsers.set(readingOf(languages), parse);
    return parse;
  }

  async load(sources: readonly Source[], input: AnalysisInput): Promise<Unit[]> {
    const { withFacts = false } = input;
    if (withFacts !== this.#warmHasDrafts) this.clear();
    this.#warmHasDrafts = withFacts;
    const known = this.#warm;
    const missing = sources.filter((source) => !known.has(identityOf(source)));
    for (const group of groupBy(missing, ({ languages }) => readingOf(languages)).values()) {
      const { languages } = group[0] as Source;
      const reader = {
        languages: languages.map(({ profile }) => profile.id),
        parse: await this.parserOf(languages),
        threads: this.#threads,
      };
      const facts = await loadFacts(reader, group, input);
      for (const source of group) {
        const location = { ...source, repo: source.tree.repo };
        known.set(identityOf(source), new StoredUnit(location, facts.get(source.hash) ?? ""));
      }
    }
    this.#warm = new Map(sources.map(identityOf).map((identity) => [identity, known.get(identity) as Unit]));
    return sources.map((source) => known.get(identityOf(source)) as Unit);
  }

  clear(): void {
    this.#warm = new Map();
  }
}
