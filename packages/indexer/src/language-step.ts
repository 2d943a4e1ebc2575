import { isDeepStrictEqual } from "node:util";
import {
  type Analyser,
  type Dependency,
  type FactsCache,
  type Family,
  fileSymbol,
  type Packages,
  type SourceTree,
} from "@codereach/languages";
import {
  batchesOf,
  CodereachError,
  type FileProblem,
  type FileRow,
  hashOf,
  messageOf,
  type Store,
  unique,
} from "@codereach/model";
import type { AnalyserPool } from "./analysers.js";
import type { Backlog } from "./backlog.js";
import { type Base, pinOf, unitsIn } from "./base.js";
import { entryMarker } from "./entry-points.js";
import type { Intake } from "./files/intake.js";
import type { Derivations } from "./frameworks/derivations.js";
import { parseMemo } from "./frameworks/memo.js";
import { digestsOf, type Link, type Providers } from "./links.js";
import type { OnProgress } from "./port.js";
import { type LanguageRecipe, surfaceOf } from "./recipe.js";
import { damaged, type Texts } from "./texts.js";
import { analysedUnit, carriedRow, type DeltaWriter } from "./units.js";

/** What lives as long as the indexer does. */
export interface Workshop {
  store: Store;
  texts: Texts;
  analysers: AnalyserPool;
  derivations: Derivations;
}

export interface LanguageStep {
  family: Family;
  tree: SourceTree;
  /** The family's files that have text. */
  sources: ReadonlyMap<string, Intake>;
  packages: Packages;
  providers: Providers;
  base: Base | null;
  /** Cached facts are not read. */
  rebuild: boolean;
  /** Only declarations are wanted. */
  preview: boolean;
  forDependents: boolean;
  /** A framework that is in use reads these files. */
  withFacts: boolean;
  /** Those of the repository's own settings. */
  entryPoints: readonly string[];
  out: DeltaWriter;
  backlog: Backlog;
  onProgress: OnProgress;
}

const CARRY_BATCH = 100;

function factsCache(store: Store, { family, rebuild, backlog }: LanguageStep): FactsCache {
  const extractorOf = (reading = family.id): string => `${reading}@${family.version}`;
  return {
    async get(hashes, reading) {
      const found = rebuild ? new Map() : await store.facts(extractorOf(reading), hashes);
      // What is missing is parsed next, perhaps in other threads.
      backlog.start();
      return found;
    },
    put: (facts, reading) =>
      backlog.add(
        [...facts.values()].reduce((sum, text) => sum + text.length, 0),
        () => store.putFacts(extractorOf(reading), facts),
      ),
  };
}

async function dependencyOf({ store, texts }: Workshop, { repo, generation, provides }: Link): Promise<Dependency> {
  const pin = pinOf(repo, generation);
  const rows = await store.read([pin]).files(repo);
  if (rows.length === generation.totals.files) return { tree: texts.sourceTree(repo, rows), provides };
  if ((await store.snapshots([pin]))[0]) throw damaged(repo, "some of its files");
  throw new CodereachError("FENCED", `The repository ${repo} changed while it was being linked against. Try again.`);
}

/** Gives the family's files their text and their own symbol, and says why they have no more. */
async function disable({ family, tree, sources, out }: LanguageStep, cause: unknown): Promise<void> {
  const reason = messageOf(cause).split("\n", 1)[0]?.slice(0, 200);
  const problem: FileProblem = {
    code: "LANGUAGE_DISABLED",
    message: `Support for ${family.id} did not load (${reason}). Reinstall codereach, then run \`codereach index\`.`,
  };
  for (const file of sources.values()) {
    const symbols = [fileSymbol(tree.repo, file.path, { count: file.lines })];
    await out.add(analysedUnit(tree.repo, file, { path: file.path, symbols, edges: [], memo: "", problem }));
  }
}

/** Files that were not analysed keep their symbols and edges, which are copied where the file's own row changed. */
async function carryOver({ family, sources, base, out }: LanguageStep): Promise<void> {
  const changed: FileRow[] = [];
  for (const file of sources.values()) {
    if (out.has(file.path)) continue;
    const stored = base?.rows.get(file.path);
    if (!stored?.contentHash) {
      throw new CodereachError("INTERNAL", `The ${family.id} analyser left out ${file.path}. Please report this.`);
    }
    const row = carriedRow(file, stored);
    if (!out.keep(row)) changed.push(row);
  }
  if (base === null) return;
  for (const batch of batchesOf(changed, CARRY_BATCH))
    for (const unit of await unitsIn(base, batch)) await out.add(unit);
}

const filesReadBy = (family: Family, tree: SourceTree): [path: string, hash: string][] =>
  [...tree.files].filter(([path]) => family.reads(path, tree) || family.isConfig(path));

async function analyse(
  workshop: Workshop,
  step: LanguageStep,
  analyser: Analyser,
  base: Base | null,
  links: readonly Link[],
): Promise<{ linked: number; keepsSurface: boolean }> {
  const { family, tree, sources, packages, withFacts, forDependents, out, onProgress } = step;
  const ownMemo = ([path]: [string, string]): boolean => {
    const row = base?.rows.get(path);
    return Boolean(row?.contentHash) && family.profiles.some(({ id }) => id === row?.language);
  };
  const previous = base && {
    tree: workshop.texts.sourceTree(tree.repo, base.rows.values()),
    memos: new Map([...(await base.memos())].filter(ownMemo).map(([path, memo]) => [path, parseMemo(memo).language])),
  };
  const dependencies: Dependency[] = [];
  for (const link of links) dependencies.push(await dependencyOf(workshop, link));
  const facts = factsCache(workshop.store, step);
  const markEntries = await entryMarker(step.entryPoints);
  let linked = 0;
  const unseen = new Set<string>();
  const onWait = (): void => step.backlog.start();
  const input = { tree, previous, dependencies, facts, withFacts, forDependents, onProgress, onWait };
  for await (const analysis of analyser.analyse(input)) {
    const file = sources.get(analysis.path);
    if (!file) continue;
    const problem = analysis.problem ?? packages.problems.get(file.path) ?? null;
    const symbols = markEntries(file.path, analysis.symbols);
    const rows = step.preview ? { ...analysis, edges: [], facts: undefined } : analysis;
    await out.add(analysedUnit(tree.repo, file, { ...rows, symbols, problem }));
    linked++;
    if (analysis.keepsSurface && !family.isConfig(file.path)) unseen.add(file.path);
  }
  const seenIn = (state: SourceTree): unknown => filesReadBy(family, state).filter(([path]) => !unseen.has(path));
  return { linked, keepsSurface: previous !== null && isDeepStrictEqual(seenIn(previous.tree), seenIn(tree)) };
}

/** Brings one family's files into the delta, loading its analyser only if something that it reads has changed. */
export async function runLanguage(
  workshop: Workshop,
  step: LanguageStep,
): Promise<{ recipe: LanguageRecipe; linked: number }> {
  const { family, tree, packages, base, withFacts } = step;
  const ecosystems = unique([...packages.provides, ...packages.needs].map(({ ecosystem }) => ecosystem)).sort();
  const links = step.providers.linksOf(tree.repo, family.id, ecosystems, packages);
  const sources = hashOf(JSON.stringify(filesReadBy(family, tree)));
  const recipe: LanguageRecipe = { version: family.version, sources, ecosystems, links: digestsOf(links), withFacts };
  if (step.entryPoints.length > 0) recipe.entryPoints = step.entryPoints;
  const before = base?.recipe.languages[family.id];
  const builtAlike =
    before?.version === recipe.version &&
    Boolean(before.withFacts) === withFacts &&
    isDeepStrictEqual(before.entryPoints, recipe.entryPoints) &&
    isDeepStrictEqual(before.links, recipe.links);

  let linked = 0;
  let keepsSurface = false;
  if (!builtAlike || before.sources !== sources) {
    let analyser: Analyser;
    try {
      analyser = await (step.preview
        ? (family.createPreviewer ?? family.createAnalyser)()
        : workshop.analysers.take(tree.repo, family));
    } catch (cause) {
      await disable(step, cause);
      return { recipe: { ...recipe, version: null }, linked };
    }
    try {
      ({ linked, keepsSurface } = await analyse(workshop, step, analyser, builtAlike ? base : null, links));
    } catch (cause) {
      // Whatever state the analyser was left in, it is not used again.
      await analyser.close().catch(() => {});
      if (cause instanceof CodereachError) throw cause;
      throw new CodereachError(
        "INDEX_FAILED",
        `The ${family.id} files of ${tree.repo} could not be analysed: ${messageOf(cause)}. Leave the files at fault out with CODEREACH_EXCLUDE, and report this.`,
        { cause },
      );
    }
    await (step.preview ? analyser.close() : workshop.analysers.giveBack(tree.repo, family, analyser));
  }
  await carryOver(step);
  const isSeenAlike = before?.version === recipe.version && (keepsSurface || before.sources === sources);
  if (isSeenAlike && surfaceOf(before) !== sources) recipe.surface = surfaceOf(before);
  return { recipe, linked };
}
