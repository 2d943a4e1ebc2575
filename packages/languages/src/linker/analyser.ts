import { isDeepStrictEqual } from "node:util";
import { PROJECT_FILE, packageAt, readProjectSettings } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, Language, Packages, SourceTree } from "../language.js";
import { affectedUnits, type Change, keepsSurface } from "./affected.js";
import type { Definitions, LanguageDefinition } from "./definition.js";
import { inRealFile } from "./embedded.js";
import { Linker } from "./linker.js";
import { declarationsOf, rowsOf } from "./rows.js";
import type { Program, Rules } from "./rules.js";
import { librarySources, type Source, UnitLoader } from "./units.js";

interface Manifests {
  stamp: string;
  packages: Packages;
  texts: Map<string, string>;
}

interface Loaded {
  rules: Rules<unknown>;
  library: Source[];
}

/** One analyser links all the languages of a family as one program. */
export async function createAnalyser(
  language: Language,
  definitions: Definitions,
  { threads, links }: { threads: boolean; links: boolean },
): Promise<Analyser> {
  const loader = new UnitLoader(definitions, threads);
  const loaded = new Map<LanguageDefinition, Loaded>();
  let manifests: Manifests | undefined;

  async function load(definition: LanguageDefinition): Promise<void> {
    if (loaded.has(definition)) return;
    const [rules] = await Promise.all([definition.loadRules(), loader.parserOf([definition])]);
    loaded.set(definition, { rules, library: librarySources(definition, rules.library) });
  }
  await load(definitions[0]);

  const loadedOf = (definition: LanguageDefinition): Loaded => loaded.get(definition) as Loaded;

  const languagesIn = (sources: readonly Source[]): LanguageDefinition[] =>
    definitions.filter((it, index) => index === 0 || sources.some(({ languages }) => languages.includes(it)));

  const configsOf = (tree: SourceTree): [string, string][] =>
    [...tree.files].filter(([path]) => language.isConfig(path));

  async function readManifests(tree: SourceTree): Promise<Manifests> {
    const configs = configsOf(tree);
    const stamp = JSON.stringify(configs);
    if (manifests?.stamp === stamp) return manifests;
    const texts = await tree.read(configs.map(([path]) => path));
    manifests = { stamp, packages: await language.readPackages(tree), texts };
    return manifests;
  }

  async function* analyse(input: AnalysisInput): AsyncIterable<FileAnalysis> {
    const { tree, previous, dependencies } = input;
    const own = loader.sourcesOf(tree, "own");
    const provided = dependencies.flatMap(({ tree: other, provides }) =>
      loader.sourcesOf(other, "dependency").filter(({ path }) => packageAt(provides, path)),
    );
    const present = languagesIn([...own, ...provided]);
    const { stamp, packages, texts } = await readManifests(tree);
    const earlier = previous ? loader.sourcesOf(previous.tree, "own") : [];
    // A language that comes or goes takes its library with it, which any file may see.
    const isAlike = isDeepStrictEqual(languagesIn([...earlier, ...provided]), present);
    const base = previous && isAlike && JSON.stringify(configsOf(previous.tree)) === stamp ? previous : null;
    const isStale = (path: string): boolean =>
      base?.tree.files.get(path) !== tree.files.get(path) || !base?.memos.has(path);
    const replaced = base ? earlier.filter(({ path }) => isStale(path)) : [];
    if (own.length === 0 || (replaced.length === 0 && !own.some(({ path }) => isStale(path)))) return;

    await Promise.all(present.map(load));
    const isImportable = ({ path, languages }: Source): boolean =>
      languages.some((it) => loadedOf(it).rules.isImportable(path));
    const borrowed = provided.filter(isImportable);
    const library = present.flatMap((it) => loadedOf(it).library);
    const units = await loader.load([...own, ...borrowed, ...library, ...replaced], input);
    const before = new Map(units.splice(units.length - replaced.length).map((unit) => [unit.path, unit]));
    const program: Program = {
      repo: tree.repo,
      units,
      rules: new Map(present.map((it) => [it.profile.id, loadedOf(it).rules])),
      provides: new Map([
        ...dependencies.map(({ tree, provides }) => [tree.repo, provides] as const),
        [tree.repo, packages.provides],
      ]),
      needs: packages.needs,
      configs: texts,
      sourceRoots: (await readProjectSettings(texts.get(PROJECT_FILE))).sourceRoots,
    };
    const ownUnits = units.slice(0, own.length);
    const changes: Change[] = [
      ...ownUnits.filter(({ path }) => isStale(path)).map((after) => ({ before: before.get(after.path), after })),
      ...[...before.values()]
        .filter(({ path }) => !tree.files.has(path))
        .map((unit) => ({ before: unit, after: undefined })),
    ];
    const targets = base ? affectedUnits(program, changes) : ownUnits;
    const offered = new Set((base ? own : []).filter(isImportable).map(({ path }) => path));
    const isUnseen = (change: Change): boolean => !offered.has(change.after?.path ?? "") || keepsSurface(change);
    const unseen = new Set((base ? changes.filter(isUnseen) : []).map(({ after }) => after));
    const linker = new Linker(program, language.profile.id);
    for (const [index, unit] of targets.entries()) {
      const rows = links ? rowsOf(linker.for(unit), unit, input.withFacts) : declarationsOf(linker.for(unit), unit);
      const embedding = definitions.find((it) => it.embedding?.holdsCode(unit.path))?.embedding;
      yield { ...(embedding ? await inRealFile(rows, tree, embedding) : rows), keepsSurface: unseen.has(unit) };
      input.onProgress({ phase: "LINK", done: index + 1, total: targets.length });
    }
  }

  return {
    analyse,
    async close(): Promise<void> {
      loader.clear();
    },
  };
}
