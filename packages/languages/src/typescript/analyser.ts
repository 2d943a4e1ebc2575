import { Lines } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, SourceTree } from "../language.js";
import { edgesOf } from "./edges.js";
import { readLayout } from "./layout.js";
import type { Repo } from "./modules.js";
import { providedPackages } from "./packages.js";
import { createProgram, sourcesFor } from "./program.js";
import { isStackOverflow } from "./sources.js";
import { formatMemo } from "./surface.js";
import { symbolRows } from "./symbol-rows.js";
import { Targets } from "./targets.js";
import { type Caches, createCaches, type Environment, nextTurn, type Unit, Workspace } from "./workspace.js";

/** How many files are loaded at once, besides what they import. */
const FILES_PER_PROGRAM = 1000;
/** A checker never forgets a type, so it is replaced when it holds this many. */
const TYPES_PER_CHECKER = 250_000;

export function createAnalyser(): Analyser {
  const caches = createCaches();
  return {
    analyse: (input) => analyse(input, caches),
    async close() {
      caches.sources.clear();
      caches.facts.clear();
    },
  };
}

async function readRepo(tree: SourceTree, offers: Repo["offers"] = []): Promise<Repo> {
  const layout = await readLayout(tree);
  return { tree, layout, offers, packages: providedPackages(layout, () => []) };
}

async function* analyse(input: AnalysisInput, caches: Caches): AsyncGenerator<FileAnalysis> {
  const dependencies = await Promise.all(input.dependencies.map(({ tree, provides }) => readRepo(tree, provides)));
  const workspace = new Workspace(await readRepo(input.tree), dependencies, caches);
  const total = workspace.units.length;
  let done = 0;
  for (const project of workspace.projects()) {
    const environment = await workspace.environmentOf(project);
    for (let start = 0; start < project.units.length; start += FILES_PER_PROGRAM) {
      for await (const analysis of link(
        workspace,
        environment,
        project.units.slice(start, start + FILES_PER_PROGRAM),
      )) {
        input.onProgress({ phase: "LINK", done: ++done, total });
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
