import { batchesOf, Lines } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, SourceTree } from "../language.js";
import { edgesOf } from "./edges.js";
import { layoutKey, readLayout } from "./layout.js";
import type { Repo } from "./modules.js";
import { providedPackages } from "./packages.js";
import { createProgram, sourcesFor } from "./program.js";
import { isStackOverflow } from "./sources.js";
import { formatMemo } from "./surface.js";
import { symbolRows } from "./symbol-rows.js";
import { Targets } from "./targets.js";
import { planUpdate } from "./updates.js";
import { type Caches, createCaches, type Environment, nextTurn, type Unit, Workspace } from "./workspace.js";

/** How many files are loaded at once, besides what they import. */
const FILES_PER_PROGRAM = 1000;
/** A checker never forgets a type, so it is replaced when it holds this many. */
const TYPES_PER_CHECKER = 400_000;

export function createAnalyser(): Analyser {
  const caches = createCaches();
  return {
    analyse: (input) => analyse(input, caches),
    async close() {
      for (const cache of Object.values(caches)) cache.clear();
    },
  };
}

async function readRepo(tree: SourceTree, offers: Repo["offers"], { layouts }: Caches): Promise<Repo> {
  const key = layoutKey(tree);
  const layout = layouts.get(key) ?? (await readLayout(tree));
  layouts.set(key, layout);
  return { tree, layout, offers, packages: providedPackages(layout, () => []) };
}

async function* analyse(input: AnalysisInput, caches: Caches): AsyncGenerator<FileAnalysis> {
  const { tree, previous, onProgress } = input;
  const dependencies: Repo[] = [];
  for (const { tree, provides } of input.dependencies) dependencies.push(await readRepo(tree, provides, caches));
  const open = async (state: SourceTree) => new Workspace(await readRepo(state, [], caches), dependencies, caches);
  const workspace = await open(tree);
  const plan = previous && (await planUpdate(workspace, await open(previous.tree), previous.memos));

  const total = workspace.units.length;
  let done = 0;
  for (const project of workspace.projects()) {
    const environment = await workspace.environmentOf(project);
    const stale = plan ? await plan(project, environment) : project.units;
    done += project.units.length - stale.length;
    for (const batch of batchesOf(stale, FILES_PER_PROGRAM)) {
      for await (const analysis of link(workspace, environment, batch)) {
        onProgress({ phase: "LINK", done: ++done, total });
        yield analysis;
      }
    }
  }
}

async function* link(
  workspace: Workspace,
  environment: Environment,
  units: readonly Unit[],
): AsyncGenerator<FileAnalysis> {
  const sources = await sourcesFor(workspace, environment, units);
  const freshTargets = (): Targets => new Targets(createProgram(workspace, environment, sources));
  let targets: Targets | undefined;
  for (const unit of units) {
    if (!targets || targets.program.size() > TYPES_PER_CHECKER) targets = freshTargets();
    const source = targets.program.sourceOf(unit);
    const lines = new Lines(source.text);
    const rows = { path: unit.path, symbols: symbolRows(source, lines), memo: formatMemo(source.facts) };
    let analysis: FileAnalysis;
    try {
      analysis = { ...rows, edges: edgesOf(unit, lines, targets), problem: source.problem };
    } catch (error) {
      // A checker that threw is left in the middle of a resolution.
      targets = freshTargets();
      const cause = isStackOverflow(error)
        ? "The code nests too deeply for the type checker"
        : `The type checker failed (${String(error)})`;
      const message = `${cause}, so only the file's symbols and imports are known.`;
      analysis = { ...rows, edges: edgesOf(unit, lines, targets, true), problem: { code: "PARSER_LIMIT", message } };
    }
    yield analysis;
    await nextTurn();
  }
}
