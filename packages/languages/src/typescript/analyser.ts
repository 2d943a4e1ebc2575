import { availableParallelism } from "node:os";
import { batchesOf } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, SourceTree } from "../language.js";
import { aliasesOf } from "./aliases/index.js";
import { errorsIn } from "./compiler/errors.js";
import { interleaved } from "./interleaved.js";
import { type Batch, linkBatch } from "./link/batch.js";
import { NativeCompiler } from "./native/compiler.js";
import { layoutOf } from "./project/layout.js";
import type { Repo } from "./project/modules.js";
import { providedPackages } from "./project/packages.js";
import { groupsOf } from "./project/projects.js";
import { type Caches, createCaches, Workspace } from "./project/workspace.js";
import { planUpdate } from "./update/updates.js";

// With a second entry, the build would split the walks of the syntax tree over two chunks, where each call passes a getter.
export { declarationsIn } from "./preview/declarations.js";

/** How many files are loaded at once, besides what they import. */
const FILES_PER_PROGRAM = 1000;
/** This process resolves the names for all the native compilers, and cannot keep more of them busy. */
const MAX_COMPILERS = 4;
/** A further compiler must parse the libraries again, which only this many files repay. */
const FILES_PER_COMPILER = 500;
/** After more files than this, a compiler holds too much memory to wait for the next edit. */
const FILES_OF_AN_EDIT = 50;

/** `executable` stands in for the native compiler that is installed. */
export function createAnalyser(executable?: string): Analyser {
  const caches = createCaches();
  const count = Math.min(availableParallelism(), MAX_COMPILERS);
  const compilers = Array.from({ length: count }, () => new NativeCompiler(executable));
  const stopCompilers = () => Promise.all(compilers.map((compiler) => compiler.stop()));
  return {
    async *analyse(input) {
      let [files, isComplete] = [0, false];
      try {
        for await (const analysis of analyse(input, caches, compilers)) {
          files++;
          yield analysis;
        }
        isComplete = true;
      } finally {
        if (!isComplete || files > FILES_OF_AN_EDIT) await stopCompilers();
      }
    },
    errorsIn: async (tree, files) => errorsIn(new Workspace(await readRepo(tree, []), [], caches), files),
    async close() {
      for (const cache of Object.values(caches)) cache.clear();
      await stopCompilers();
    },
  };
}

async function readRepo(tree: SourceTree, offers: Repo["offers"]): Promise<Repo> {
  const layout = await layoutOf(tree);
  return { tree, layout, aliases: await aliasesOf(tree, layout), offers, packages: providedPackages(layout, () => []) };
}

async function* analyse(
  input: AnalysisInput,
  caches: Caches,
  compilers: readonly NativeCompiler[],
): AsyncGenerator<FileAnalysis> {
  const { tree, previous, withFacts = false, forDependents = false, onProgress, onWait } = input;
  const dependencies: Repo[] = [];
  for (const { tree, provides } of input.dependencies) dependencies.push(await readRepo(tree, provides));
  const open = async (state: SourceTree) => new Workspace(await readRepo(state, []), dependencies, caches);
  const workspace = await open(tree);
  const plan = previous && (await planUpdate(workspace, await open(previous.tree), previous.memos));

  const total = workspace.units.length;
  let done = 0;
  const keepSurface = new Set<string>();
  async function* staleBatches(): AsyncGenerator<Batch> {
    for await (const group of groupsOf(workspace)) {
      const { stale, unseen } = (await plan?.(group, forDependents)) ?? { stale: group.units, unseen: [] };
      for (const { path } of unseen) keepSurface.add(path);
      done += group.units.length - stale.length;
      for (const units of batchesOf(stale, FILES_PER_PROGRAM))
        yield { workspace, environment: group.environment, units, withFacts, onWait };
    }
  }
  // Batches do not depend on each other, so each compiler takes the next one when it is free.
  const batches = staleBatches();
  const lanes = compilers.slice(0, Math.ceil(total / FILES_PER_COMPILER)).map(async function* (compiler) {
    for await (const batch of batches) yield* linkBatch(batch, compiler);
  });
  for await (const analysis of interleaved(lanes)) {
    onProgress({ phase: "LINK", done: ++done, total });
    const { path, memo } = analysis;
    yield { ...analysis, keepsSurface: keepSurface.has(path) || memo === previous?.memos.get(path) };
  }
}
