import { batchesOf, type Lines } from "@codereach/model";
import type { Analyser, AnalysisInput, FileAnalysis, SourceTree } from "../language.js";
import { aliasesOf } from "./aliases/index.js";
import { errorsIn } from "./compiler/errors.js";
import { reclaim } from "./compiler/heap.js";
import { CHECK_LIMIT_MS, isTimeout, limitProblem, withTimeLimit } from "./compiler/limits.js";
import { createProgram, sourcesFor } from "./compiler/program.js";
import { symbolRows } from "./extract/symbol-rows.js";
import { frameworkFacts } from "./facts/index.js";
import { type Attempt, edgesOf } from "./link/edges.js";
import { Targets } from "./link/targets.js";
import { layoutOf } from "./project/layout.js";
import type { Repo } from "./project/modules.js";
import { providedPackages } from "./project/packages.js";
import { type Environment, groupsOf } from "./project/projects.js";
import { linesOf, type Source } from "./project/sources.js";
import { type Caches, createCaches, nextTurn, type Unit, Workspace } from "./project/workspace.js";
import { formatMemo } from "./update/surface.js";
import { planUpdate } from "./update/updates.js";

/** How many files are loaded at once, besides what they import. */
const FILES_PER_PROGRAM = 1000;
/** A checker never forgets a type, and each costs up to 1 kB, so it is replaced when it holds this many. */
const TYPES_PER_CHECKER = 140_000;
/** Where every file needs the same heavy types, replacing a checker sooner would only compute them again. */
const MIN_FILES_PER_CHECKER = 20;
const FAILURES_PER_FILE = 3;

export function createAnalyser(): Analyser {
  const caches = createCaches();
  return {
    analyse: (input) => analyse(input, caches),
    errorsIn: async (tree, files) => errorsIn(new Workspace(await readRepo(tree, []), [], caches), files),
    async close() {
      for (const cache of Object.values(caches)) cache.clear();
    },
  };
}

async function readRepo(tree: SourceTree, offers: Repo["offers"]): Promise<Repo> {
  const layout = await layoutOf(tree);
  return { tree, layout, aliases: await aliasesOf(tree, layout), offers, packages: providedPackages(layout, () => []) };
}

async function* analyse(input: AnalysisInput, caches: Caches): AsyncGenerator<FileAnalysis> {
  const { tree, previous, onProgress } = input;
  const dependencies: Repo[] = [];
  for (const { tree, provides } of input.dependencies) dependencies.push(await readRepo(tree, provides));
  const open = async (state: SourceTree) => new Workspace(await readRepo(state, []), dependencies, caches);
  const workspace = await open(tree);
  const plan = previous && (await planUpdate(workspace, await open(previous.tree), previous.memos));

  const total = workspace.units.length;
  let done = 0;
  for await (const group of groupsOf(workspace)) {
    const stale = plan ? await plan(group) : group.units;
    done += group.units.length - stale.length;
    for (const batch of batchesOf(stale, FILES_PER_PROGRAM)) {
      for await (const analysis of link(workspace, group.environment, batch, input.withFacts ?? false)) {
        onProgress({ phase: "LINK", done: ++done, total });
        yield { ...analysis, keepsSurface: analysis.memo === previous?.memos.get(analysis.path) };
      }
    }
  }
}

async function* link(
  workspace: Workspace,
  environment: Environment,
  units: readonly Unit[],
  withFacts: boolean,
): AsyncGenerator<FileAnalysis> {
  const sources = await sourcesFor(workspace, environment, units);
  let current: Targets | undefined;
  let served = 0;
  const size = (): number => current?.program.size() ?? 0;
  const checking: Checking = {
    targets: () => (current ??= new Targets(createProgram(workspace, environment, sources))),
    discard() {
      const types = size();
      current = undefined;
      reclaim(types);
      served = 0;
    },
  };
  for (const unit of units) {
    const source = sources.get(unit) as Source;
    const lines = linesOf(source);
    const reached: Attempt["reached"] = withFacts ? new Map() : undefined;
    const { edges, problem } = checkedEdges(unit, lines, checking, reached);
    const unreadAliases = unit.repo.aliases.problems.get(unit.path) ?? null;
    const memo = formatMemo(source.facts);
    const symbols = symbolRows(source, lines);
    const facts = reached && { facts: frameworkFacts(source, lines, symbols, reached) };
    yield { path: unit.path, symbols, edges, problem: problem ?? source.problem ?? unreadAliases, memo, ...facts };
    const limit = ++served < MIN_FILES_PER_CHECKER ? 4 * TYPES_PER_CHECKER : TYPES_PER_CHECKER;
    if (size() > limit) checking.discard();
    await nextTurn();
  }
  // The edit of a few files is waited for, and leaves little.
  if (units.length >= MIN_FILES_PER_CHECKER) checking.discard();
}

interface Checking {
  targets(): Targets;
  discard(): void;
}

/** A use on which the checker fails is left unresolved; after a few, the file is left with its imports. */
function checkedEdges(
  unit: Unit,
  lines: Lines,
  checking: Checking,
  reached: Attempt["reached"],
): Pick<FileAnalysis, "edges" | "problem"> {
  const attempt: Attempt = { avoid: new Set(), importsOnly: false, reached };
  let problem: FileAnalysis["problem"] = null;
  for (;;) {
    try {
      return { edges: withTimeLimit(CHECK_LIMIT_MS, () => edgesOf(unit, lines, checking.targets(), attempt)), problem };
    } catch (error) {
      if (attempt.importsOnly) throw error;
      // A checker that threw is left in the middle of a resolution.
      checking.discard();
      reached?.clear();
      if (attempt.at && attempt.avoid.size < FAILURES_PER_FILE && !isTimeout(error)) attempt.avoid.add(attempt.at);
      else attempt.importsOnly = true;
      const loss = attempt.importsOnly ? "only the file's symbols and imports are known" : "some uses are unresolved";
      problem = limitProblem(error, "type checker", loss);
      attempt.at = undefined;
    }
  }
}
