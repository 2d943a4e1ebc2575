import { CodereachError, counted, type FileRef, fileId, type Graph } from "@codereach/model";
import { Bundle, type BundleRendering } from "./bundle.js";
import { NO_MATCH, unsearchedCaveats } from "./coverage.js";
import { fill } from "./fill.js";
import { pathFilter } from "./path-pattern.js";
import { chancesOfFiles } from "./ranking/file-signals.js";
import { checkTask, parseQuery } from "./ranking/query.js";
import { type Ranking, rank, type SemanticSearch } from "./ranking/rank.js";
import { addWanted, type ShowOptions, type Wanted } from "./show.js";
import { checkBudget } from "./tokens.js";

export interface ContextOptions extends ShowOptions {
  task: string;
  /** Globs that limit where source comes from. */
  paths?: readonly string[] | undefined;
  /** Shown before anything that is found, such as the frames of a traceback. */
  first?: readonly Wanted[];
  semantic?: SemanticSearch | undefined;
}

/** The code that a task needs, within a budget. */
export async function context(graph: Graph, options: ContextOptions): Promise<BundleRendering> {
  checkBudget(options.budget);
  const query = parseQuery(checkTask(options.task));
  const ranking = await rank(graph, query, { allows: pathFilter(options.paths), semantic: options.semantic });
  return bundleRanking(graph, ranking, options);
}

export async function bundleRanking(
  graph: Graph,
  ranking: Ranking,
  options: Omit<ContextOptions, "task">,
): Promise<BundleRendering> {
  const { first = [] } = options;
  const bundle = await Bundle.open(graph, options);
  for (const line of options.introduction ?? []) bundle.introduce(line);
  for (const caveat of ranking.caveats) bundle.caveat(caveat);
  const partial = await addWanted(graph, bundle, first);
  const missing = partial.length + fill(bundle, ranking).length;
  if (bundle.isEmpty && ranking.ranked.length > 0) {
    throw new CodereachError(
      "BAD_INPUT",
      `A budget of ${options.budget} tokens is too small to hold any of the code that was found. Raise it.`,
    );
  }
  if (bundle.isEmpty) bundle.caveat(NO_MATCH, bundle.left);
  for (const caveat of unsearchedCaveats(graph)) bundle.caveat(caveat, bundle.left);
  if (missing > 0) {
    const message = `${counted(missing, "likely passage")} did not fit whole. Read the lines beside a signature, or raise the budget.`;
    bundle.caveat({ code: "TRUNCATED", message }, bundle.left);
  }

  const order = new Map<string, number>();
  const likeliest = [...chancesOfFiles(ranking.ranked)].sort((a, b) => b[1] - a[1]).map(([file]) => file);
  for (const { repo, path } of [...first, ...likeliest]) {
    if (!order.has(fileId(repo, path))) order.set(fileId(repo, path), order.size);
  }
  const placeOf = ({ repo, path }: FileRef): number => order.get(fileId(repo, path)) ?? order.size;
  return bundle.render((a, b) => placeOf(a) - placeOf(b));
}
