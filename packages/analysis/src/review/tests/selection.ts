import { profileOf } from "@codereach/languages";
import {
  byKeys,
  CERTAINTIES,
  type Certainty,
  compareSymbols,
  fileIdOf,
  fileOfEdge,
  isFileId,
  isTestCase,
  pathBelow,
  type SymbolId,
  type SymbolRow,
  unique,
  weakerOf,
} from "@codereach/model";
import { unprovenUses } from "../../graph/uses/possible.js";
import { type AffectedTest, isProven } from "../result.js";
import type { Rows } from "../rows.js";
import { duckTypedSteps } from "./duck-typing.js";
import { narrowTests } from "./narrowing.js";
import { overloadSteps } from "./overloads.js";
import { isStartedByName, MAX_VISITS, type Step, stepsFrom } from "./steps.js";

/** Whether a symbol is production code that a test could run. */
export const needsTest = (rows: Rows, symbol: SymbolRow): boolean =>
  rows.file(symbol)?.role === "PRODUCTION" &&
  symbol.overloads.length > 0 &&
  ["FUNCTION", "METHOD", "CONSTRUCTOR", "FIELD", "VARIABLE"].includes(symbol.kind) &&
  !symbol.modifiers.some((modifier) => ["abstract", "synthetic", "prototype"].includes(modifier)) &&
  rows.symbol(symbol.parent)?.kind !== "INTERFACE";

/** Where the search for tests starts: a changed symbol, or one that uses what is gone. */
export interface Seed {
  symbol: SymbolRow;
  /** The symbol that it uses and can no longer reach. */
  lost?: SymbolRow | undefined;
  /** What it reads that changed and is no symbol: a file of data, or a package. */
  input?: string;
  certainty?: Certainty;
}

export interface Selection {
  tests: AffectedTest[];
  testsAreExact: boolean;
  /** The symbols on the way to some test, seeds included. */
  tested: Set<SymbolId>;
}

interface Visit {
  symbol: SymbolRow;
  depth: number;
  certainty: Certainty;
  through?: Step["through"];
  input?: string | undefined;
  /** The way leads through an import, so the test may only load the changed code. */
  onlyLoads?: boolean;
  next: Visit | null;
}

const rank = (certainty: Certainty): number => CERTAINTIES.indexOf(certainty);

const isImport = ({ used, user, through }: Step): boolean => !through && isFileId(used) && isFileId(user);

const surestFirst = byKeys<Visit>(
  (visit) => rank(visit.certainty),
  (visit) => visit.depth,
);

/** Walks from the seeds to every test that can make them run, at any distance. */
export async function selectTests(rows: Rows, seeds: readonly Seed[]): Promise<Selection> {
  await rows.load(seeds.map(({ symbol }) => symbol.id));
  const visits = new Map<SymbolId, Visit>();
  for (const { symbol, lost, input, certainty = "RESOLVED" } of seeds) {
    const next = lost ? { symbol: lost, depth: 0, certainty, next: null } : null;
    if (!visits.has(symbol.id)) visits.set(symbol.id, { symbol, depth: lost || input ? 1 : 0, certainty, input, next });
  }
  const changed = new Set(seeds.filter((seed) => !seed.lost).map(({ symbol }) => symbol.id));
  const taken: Step[] = [];
  const take = (steps: Step[]): SymbolId[] => {
    const arrivals = steps.flatMap((step) => {
      const { used, user, certainty, through } = step;
      const [next, symbol] = [visits.get(used), rows.symbol(user)];
      if (!next || !symbol || (step.isTypeOnly && !changed.has(used))) return [];
      taken.push(step);
      const depth = next.depth + (through ? 0 : 1);
      const onlyLoads = next.onlyLoads || isImport(step);
      return [{ symbol, depth, certainty: weakerOf(next.certainty, certainty), through, onlyLoads, next }];
    });
    return arrivals
      .sort(surestFirst)
      .filter((visit) => !visits.has(visit.symbol.id) && visits.set(visit.symbol.id, visit))
      .map((visit) => visit.symbol.id);
  };
  let frontier = [...visits.keys()];
  let guesses = await namesakeUses(rows, seeds);
  let imports: Step[] = [];
  let visited: SymbolId[] = [];
  while (frontier.length > 0 && visits.size < MAX_VISITS) {
    const steps = await stepsFrom(rows, frontier);
    visited = visited.concat(frontier);
    // Imports wait for all uses, and guesses for all that is proven, so that none hides a better path to the same test.
    imports = imports.concat(steps.filter((step) => isProven(step) && isImport(step)));
    guesses = guesses.concat(steps.filter((step) => !isProven(step)));
    frontier = take(steps.filter((step) => isProven(step) && !isImport(step)));
    if (frontier.length === 0) [frontier, imports] = [take(imports), []];
    if (frontier.length > 0) continue;
    const symbols = await rows.load(visited);
    guesses = guesses.concat(await duckTypedSteps(rows, symbols), await overloadSteps(rows, symbols));
    [frontier, guesses, visited] = [take(guesses), [], []];
  }

  const reached = [...visits.values()].filter(({ symbol }) => isRunnable(rows, symbol));
  const { running, tested } = await narrowTests(
    rows,
    seeds.map(({ symbol }) => symbol.id),
    taken,
    reached.map(({ symbol }) => symbol.id),
  );
  // A shared suite's titles cannot be told from those of the file that calls it, so that file runs whole.
  const callers = taken
    .filter(({ used, user }) => running.has(used) && !isFileId(used) && isFileId(user))
    .map(({ user }) => user);
  const found = unique([...running, ...callers]).flatMap((id) => visits.get(id) ?? []);
  found.sort(
    (a, b) =>
      Number(a.onlyLoads === true) - Number(b.onlyLoads === true) ||
      Number(!isProven(a)) - Number(!isProven(b)) ||
      a.depth - b.depth ||
      rank(a.certainty) - rank(b.certainty) ||
      compareSymbols(a.symbol, b.symbol),
  );
  const tests = found.map((visit) => affectedTest(rows, visit, reasonOf(visit)));
  return { tests, testsAreExact: frontier.length === 0, tested };
}

function affectedTest(rows: Rows, visit: Omit<Visit, "next">, reason: string): AffectedTest {
  const { symbol, depth, certainty, onlyLoads } = visit;
  const [name, fullName] = symbol.kind === "FILE" ? [null, null] : [symbol.name, testName(rows, symbol)];
  return { repo: symbol.repo, path: symbol.path, name, fullName, symbol, depth, certainty, onlyLoads, reason };
}

/** Every test in a folder and below it. */
export async function testsUnder(rows: Rows, repo: string, folder: string, reason: string): Promise<AffectedTest[]> {
  const files = (await rows.listing(repo)).filter(({ role, path }) => role === "TEST" && pathBelow(folder, path));
  return (await rows.loadFiles(files))
    .filter((symbol) => isRunnable(rows, symbol))
    .map((symbol) => affectedTest(rows, { symbol, depth: 1, certainty: "POSSIBLE" }, reason));
}

/** The tests that some files, classes or suites hold, or that they are. */
export async function testsWithin(rows: Rows, holders: readonly SymbolRow[]): Promise<AffectedTest[]> {
  const ids = new Set(holders.map(({ id }) => id));
  const isHeld = (symbol: SymbolRow): boolean =>
    ids.has(fileIdOf(symbol.id)) || [symbol, ...rows.ancestors(symbol)].some(({ id }) => ids.has(id));
  return (await rows.loadFiles(holders))
    .filter((symbol) => isRunnable(rows, symbol) && isHeld(symbol))
    .map((symbol) => affectedTest(rows, { symbol, depth: 0, certainty: "RESOLVED" }, ""));
}

const isRunnable = (rows: Rows, symbol: SymbolRow): boolean =>
  (isTestCase(symbol) || isOpaqueTest(rows, symbol)) && !runsOnRequest(symbol);

const runsOnRequest = ({ path, name }: SymbolRow): boolean => profileOf(path)?.tests?.onRequest?.test(name) ?? false;

/** A suite or a test file whose cases are made at run time, so that it stands for them. */
function isOpaqueTest(rows: Rows, symbol: SymbolRow): boolean {
  if (symbol.kind !== "TEST" && !(symbol.kind === "FILE" && isStartedByName(symbol.path))) return false;
  return !rows.inFile(symbol).some((it) => it.kind === "TEST" && rows.ancestors(it).some(({ id }) => id === symbol.id));
}

/** Test code that calls a changed member's name on a receiver of unknown type, or of an interface that its class fits. */
async function namesakeUses(rows: Rows, seeds: readonly Seed[]): Promise<Step[]> {
  const callable = seeds.filter(({ symbol, lost }) => !lost && symbol.overloads.length > 0).map(({ symbol }) => symbol);
  const { uses } = await unprovenUses(rows.graph, callable, ["CALLS"]);
  await rows.load(uses.map(({ edge }) => edge.from));
  return uses
    .filter(({ edge }) => rows.file(fileOfEdge(edge))?.role === "TEST")
    .flatMap(({ edge, symbols }) =>
      symbols.map(({ id }): Step => ({ used: id, user: edge.from, certainty: "POSSIBLE" })),
    );
}

/** The titles of a test and of the suites or classes around it, outermost first. */
export const titlesOf = (rows: Rows, test: SymbolRow): SymbolRow[] =>
  [test, ...rows.ancestors(test)].filter(({ kind }) => kind === "TEST" || kind === "CLASS").reverse();

const testName = (rows: Rows, test: SymbolRow): string =>
  titlesOf(rows, test)
    .map(({ name }) => name)
    .join(profileOf(test.path)?.tests?.titleSeparator ?? " > ");

const MAX_NAMES_IN_REASON = 4;

function reasonOf(visit: Visit): string {
  if (!visit.next) return visit.input ? `It uses ${visit.input}.` : "It changed.";
  const names: string[] = [];
  for (let at: Visit | null = visit.next; at; at = at.next) {
    names.push(at.symbol.kind === "TEST" ? at.symbol.name : at.symbol.qualifiedName);
    if (at.input) names.push(at.input);
  }
  const shown = names.length > MAX_NAMES_IN_REASON ? [names[0], "…", ...names.slice(2 - MAX_NAMES_IN_REASON)] : names;
  const verb = visit.through === "set-up" ? "It runs with" : visit.certainty === "POSSIBLE" ? "It may use" : "It uses";
  return `${visit.onlyLoads ? "It loads" : verb} ${shown.join(" → ")}.`;
}
