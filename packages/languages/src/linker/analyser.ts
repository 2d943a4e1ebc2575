import { hashOf, packageAt } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, Packages, SourceTree } from "../language.js";
import { affectedUnits, type Change } from "./affected.js";
import { StoredUnit } from "./codec.js";
import type { LanguageDefinition } from "./definition.js";
import { loadFacts, type Wanted } from "./extraction.js";
import type { Place, Unit } from "./facts.js";
import { Linker } from "./linker.js";
import { createParser } from "./parse.js";
import { rowsOf } from "./rows.js";
import type { Program } from "./rules.js";

interface Source extends Wanted {
  place: Place;
}

interface Manifests {
  stamp: string;
  packages: Packages;
  texts: Map<string, string>;
}

const identityOf = ({ place, tree, path, hash }: Source): string => `${place}\n${tree.repo}\n${path}\n${hash}`;

function libraryTree(files: Readonly<Record<string, string>>): SourceTree {
  return {
    repo: "library",
    files: new Map(Object.entries(files).map(([path, text]) => [path, hashOf(text)])),
    read: async (paths) => new Map(paths.map((path) => [path, files[path] ?? ""])),
  };
}

const sourcesOf = (tree: SourceTree, place: Place, wanted: (path: string) => boolean): Source[] =>
  [...tree.files].filter(([path]) => wanted(path)).map(([path, hash]) => ({ tree, path, hash, place }));

export async function createAnalyser(language: LanguageDefinition): Promise<Analyser> {
  const [extractor, rules] = await Promise.all([language.loadExtractor(), language.loadRules()]);
  const parse = createParser(extractor);
  const library = sourcesOf(libraryTree(rules.library), "library", () => true);
  /** The files of the last analysis. They hold facts only, never a result of linking. */
  let warm = new Map<string, Unit>();
  let manifests: Manifests | undefined;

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

  async function loadUnits(sources: readonly Source[], input: AnalysisInput): Promise<Unit[]> {
    const known = warm;
    const facts = await loadFacts(
      language.id,
      parse,
      sources.filter((source) => !known.has(identityOf(source))),
      input,
    );
    const units = sources.map(
      (source) =>
        known.get(identityOf(source)) ??
        new StoredUnit({ ...source, repo: source.tree.repo }, facts.get(source.hash) ?? ""),
    );
    warm = new Map(sources.map((source, index) => [identityOf(source), units[index] as Unit]));
    return units;
  }

  async function* analyse(input: AnalysisInput): AsyncIterable<FileAnalysis> {
    const { tree, previous, dependencies } = input;
    const own = sourcesOf(tree, "own", language.claims);
    const { stamp, packages, texts } = await readManifests(tree);
    const base = previous && JSON.stringify(configsOf(previous.tree)) === stamp ? previous : null;
    const isStale = (path: string): boolean =>
      base?.tree.files.get(path) !== tree.files.get(path) || !base?.memos.has(path);
    const replaced = base ? sourcesOf(base.tree, "own", (path) => language.claims(path) && isStale(path)) : [];
    if (own.length === 0 || (replaced.length === 0 && !own.some(({ path }) => isStale(path)))) return;

    const borrowed = dependencies.flatMap(({ tree: other, provides }) =>
      sourcesOf(
        other,
        "dependency",
        (path) => language.claims(path) && rules.isImportable(path) && !!packageAt(provides, path),
      ),
    );
    const units = await loadUnits([...own, ...borrowed, ...library, ...replaced], input);
    const before = new Map(units.splice(units.length - replaced.length).map((unit) => [unit.path, unit]));
    const program: Program = {
      repo: tree.repo,
      units,
      provides: new Map([
        ...dependencies.map(({ tree, provides }) => [tree.repo, provides] as const),
        [tree.repo, packages.provides],
      ]),
      needs: packages.needs,
      configs: texts,
    };
    const ownUnits = units.slice(0, own.length);
    const changes: Change[] = [
      ...ownUnits.filter(({ path }) => isStale(path)).map((after) => ({ before: before.get(after.path), after })),
      ...[...before.values()]
        .filter(({ path }) => !tree.files.has(path))
        .map((unit) => ({ before: unit, after: undefined })),
    ];
    const targets = base ? affectedUnits(rules, program, changes) : ownUnits;
    const linker = new Linker(rules, program);
    for (const [index, unit] of targets.entries()) {
      yield rowsOf(linker, unit);
      input.onProgress({ phase: "LINK", done: index + 1, total: targets.length });
    }
  }

  return {
    analyse,
    async close(): Promise<void> {
      warm = new Map();
    },
  };
}
