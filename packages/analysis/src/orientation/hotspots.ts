import { profileOf } from "@codereach/languages";
import {
  byKeys,
  type Caveat,
  counted,
  type FileRow,
  fileOfEdge,
  groupBy,
  pathOfId,
  type SymbolRow,
} from "@codereach/model";
import { isShipped, lookUpFiles } from "../graph/roles.js";
import { type Area, findArea } from "../graph/targets/paths.js";
import type { Scope } from "../graph/targets/scope.js";
import { unlinkedCaveats } from "../graph/unlinked-languages.js";
import { Rows } from "../review/rows.js";
import { needsTest, selectTests } from "../review/tests/selection.js";
import { directoryOf, noHistory, type Past } from "./history.js";
import { ownFiles } from "./own-files.js";

/** A production file, with the figures that make changing it risky. */
export interface Hotspot {
  path: string;
  commits: number;
  /** The symbols outside this file, and outside tests, that use something in it. */
  dependents: number;
  functions: number;
  /** The functions that no test reaches. */
  untested: number;
}

export interface Hotspots {
  area: Area;
  /** How many of the latest commits were counted. */
  commitsRead: number;
  hotspots: Hotspot[];
  caveats: Caveat[];
}

const COMMITS_READ = 500;
const MAX_FILES = 60;
const MAX_USES = 100_000;

const MOSTLY_UNTESTED = {
  code: "UNKNOWN_REACH",
  message:
    "Tests that start the program or drive a browser are not followed, so what only they run counts as untested.",
};

/** Tested code is still a risk, so its score falls to a fifth and not to nothing. */
const scoreOf = ({ commits, dependents, functions, untested }: Hotspot): number =>
  commits * Math.log2(2 + dependents) * (0.25 + untested / functions);

async function dependentCounts({ graph }: Scope, symbols: SymbolRow[]): Promise<Map<string, number>> {
  const all = await graph.incoming(
    symbols.map(({ id }) => id),
    { limit: MAX_USES },
  );
  const edges = all.filter(({ kind, path, to }) => kind !== "IMPORTS" && path !== pathOfId(to));
  const fileAt = await lookUpFiles(graph, edges.map(fileOfEdge));
  const shipped = edges.filter((edge) => isShipped(fileAt(fileOfEdge(edge)).role));
  return new Map(
    [...groupBy(shipped, ({ to }) => pathOfId(to))].map(([path, uses]) => [
      path,
      new Set(uses.map(({ from }) => from)).size,
    ]),
  );
}

/** The files that change often, that much depends on and that tests do not reach, the riskiest first. */
export async function hotspotsOf(past: Past, scope: Scope, path?: string | null): Promise<Hotspots> {
  const area = await findArea(scope, path);
  const { repo } = area;
  const pin = scope.graph.pin(repo);
  const rev = pin.snapshot.commit;
  if (rev === null) return { area, commitsRead: 0, hotspots: [], caveats: [noHistory(repo)] };
  const churn = await past.views.history(repo, { kind: "churn", rev, limit: COMMITS_READ, ...directoryOf(past) });
  const changes = new Map(churn.files);
  const commitsOf = (file: FileRow): number => changes.get(file.path) ?? 0;
  const changing = ownFiles(area).filter((file) => file.counts.symbols > 0 && commitsOf(file) > 0);
  const linked = changing.filter((file) => !profileOf(file.path)?.unlinked);
  const files = linked.toSorted(byKeys((file) => -commitsOf(file))).slice(0, MAX_FILES);

  const rows = new Rows(scope.graph);
  const symbols = await rows.loadFiles(files);
  const runnable = symbols.filter((symbol) => needsTest(rows, symbol));
  const [dependents, { tested, testsAreExact }] = await Promise.all([
    dependentCounts(scope, symbols),
    selectTests(
      rows,
      runnable.map((symbol) => ({ symbol })),
    ),
  ]);
  const hotspots = [...groupBy(runnable, (symbol) => symbol.path)].map(([path, own]) => ({
    path,
    commits: changes.get(path) ?? 0,
    dependents: dependents.get(path) ?? 0,
    functions: own.length,
    untested: own.filter(({ id }) => !tested.has(id)).length,
  }));
  const untested = hotspots.reduce((sum, it) => sum + it.untested, 0);
  const limits = [
    linked.length > files.length &&
      `Of ${counted(linked.length, "changed file")}, the ${MAX_FILES} that changed most were weighed. Name a folder for others.`,
    !testsAreExact && "The search for tests stopped at its bound, so some functions may wrongly count as untested.",
  ];
  return {
    area,
    commitsRead: churn.commits,
    hotspots: hotspots.sort(
      byKeys(
        (it) => -scoreOf(it),
        (it) => it.path,
      ),
    ),
    caveats: [
      ...limits.flatMap((message) => (message ? { code: "TRUNCATED", message } : [])),
      ...(untested * 2 > runnable.length ? [MOSTLY_UNTESTED] : []),
      ...unlinkedCaveats([pin], new Set(changing.map(({ language }) => language))),
    ],
  };
}
