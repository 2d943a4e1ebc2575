import {
  type Caveat,
  counted,
  distinctCaveats,
  type Graph,
  listSome,
  PROVIDER_ROLES,
  repoOfId,
  type SymbolRow,
  unique,
  type Views,
} from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../graph/blind-spots.js";
import { checkDepth } from "../graph/impact/impact.js";
import { unknownUseCaveats } from "../graph/keys/key-uses.js";
import { possibleCaveats, possibleUses, spokenName } from "../graph/uses/possible.js";
import { unseenUseCaveats } from "../graph/uses/unseen.js";
import { findBroken } from "./broken/broken.js";
import { checkerErrors } from "./broken/checker-errors.js";
import type { Evidence } from "./broken/finding.js";
import { apiChanges } from "./changes/api-changes.js";
import { changedProviders, editedLinkedFiles } from "./changes/changed-keys.js";
import { findChanges } from "./changes/changes.js";
import { compare } from "./changes/comparison.js";
import { unanalysedFiles, uncomparedPaths } from "./changes/unanalysed.js";
import { givesOtherResult, oldRowCaveats } from "./contracts.js";
import { schemaChanges } from "./migrations-and-contracts.js";
import { codeowners } from "./owners.js";
import { withdrawnApi } from "./published.js";
import { DEFAULT_REVIEW_DEPTH, findReach, hasEffect } from "./reach.js";
import { type Breakage, missedBy, type Review, type ReviewSide } from "./result.js";
import { assessRisk, type UncheckedCall } from "./risk.js";
import { placeKey, Rows } from "./rows.js";
import { changedInputs } from "./tests/inputs.js";
import { planTests } from "./tests/plan.js";
import { needsTest, type Seed } from "./tests/selection.js";
import { usesOf } from "./uses.js";

export interface ReviewOptions {
  /** How many steps of dependents to follow. */
  depth?: number | undefined;
  /** The repositories that broken uses, dependents and tests may come from. By default all of the view. */
  within?: readonly string[] | undefined;
  /** Asks a language's own checker about changed types. Without it, they are compared only as the text shows them. */
  check?: Views["check"];
}

/** What the change of one repository from `baseGraph` to `headGraph` does to the view. */
export async function reviewChange(
  baseGraph: Graph,
  headGraph: Graph,
  repo: string,
  options: ReviewOptions = {},
): Promise<Review> {
  const depth = checkDepth(options.depth ?? DEFAULT_REVIEW_DEPTH);
  const shown = new Set(options.within ?? headGraph.repos);
  const comparison = await compare(baseGraph, headGraph, repo);
  const changes = findChanges(comparison);
  const evidence: Evidence = { comparison, changes, base: new Rows(baseGraph), head: new Rows(headGraph) };
  const { head } = evidence;
  const ownersOf = codeowners(headGraph);
  const checker = await checkerErrors(evidence, options.check);
  const broken = await findBroken(evidence, ownersOf, checker.findings);
  const files = await editedLinkedFiles(comparison);
  const { reach, reachIsExact, caveats } = await findReach(
    head,
    { changes: changes.all, files, broken, depth },
    ownersOf,
  );
  const altered = changes.all.flatMap((change) => (change.after && hasEffect(change) ? change.after : []));
  const notAnalysed = unanalysedFiles(comparison);
  const inputs = await changedInputs(head, comparison, notAnalysed);
  const seeds = [
    ...[...altered, ...files].map((symbol) => ({ symbol })),
    ...(await heirsOfRemoved(evidence)),
    ...broken.map(seedOf),
    ...inputs.seeds,
  ];
  const { tested, caveats: testCaveats, ...testPlan } = await planTests(head, seeds, shown, inputs.untraced);

  // A call that no longer fits has no edge, yet a test that runs it is a test of what it called.
  for (const { cause, user } of broken) if (cause.after && tested.has(user.id)) tested.add(cause.after.id);
  const shipped = altered.filter((symbol) => symbol.kind !== "FILE" && head.file(symbol)?.role === "PRODUCTION");
  const sideOf = (graph: Graph): ReviewSide => ({
    commit: graph.pin(repo).snapshot.commit,
    dirty: graph.pin(repo).dirty,
  });
  const facts = {
    repo,
    base: sideOf(baseGraph),
    head: sideOf(headGraph),
    changedPaths: [...comparison.edited],
    changes: changes.all,
    apiChanges: await apiChanges(comparison),
    notAnalysed,
    broken: broken.filter(({ site }) => shown.has(site.repo)),
    reach: reach.filter(({ symbol }) => shown.has(symbol.repo)),
    reachIsExact,
    ...testPlan,
    untested: altered.filter((symbol) => testPlan.testsAreExact && !tested.has(symbol.id) && needsTest(head, symbol)),
  };
  const withOtherParameters = await uncheckedCalls(evidence, broken, checker.checked, narrowsParameters);
  const withOtherResult = await uncheckedCalls(evidence, broken, checker.checked, givesOtherResult);
  const unchecked = [...withOtherParameters, ...withOtherResult].map(({ place }) => place).concat(checker.unchecked);
  const providers = await headGraph.keys.from(
    [...altered, ...reach.map(({ symbol }) => symbol)].map(({ id }) => id),
    PROVIDER_ROLES,
  );
  caveats.push(...(await unknownUseCaveats(headGraph, [...providers, ...(await changedProviders(comparison)).lost])));
  return {
    ...facts,
    ...assessRisk({
      ...facts,
      uncheckedCalls: withOtherParameters.filter(({ user }) => !tested.has(user)),
      uncheckedResults: withOtherResult.filter(({ user }) => !tested.has(user)),
      withdrawnApi: await withdrawnApi(evidence),
      withdrawnRoutes: facts.apiChanges.filter(
        ({ change, isContract, path }) =>
          change !== "ADDED" && !isContract && comparison.base.files.get(path)?.role !== "EXAMPLE",
      ),
      schemas: await schemaChanges(comparison),
    }),
    caveats: distinctCaveats([
      ...oldRowCaveats(headGraph, rowsRead(evidence)),
      ...(await blindSpots(evidence, facts, unchecked)),
      ...(await unseenUseCaveats(
        headGraph,
        unique([...facts.untested, ...(reach.length === 0 ? shipped : [])]),
        lostNames(changes.all),
      )),
      ...caveats,
      ...testCaveats,
    ]),
  };
}

const rowsRead = ({ comparison, base, head }: Evidence): SymbolRow[] => [
  ...comparison.base.symbols.values(),
  ...comparison.head.symbols.values(),
  ...base.loaded,
  ...head.loaded,
];

/** The symbols that were removed or renamed. */
const lostNames = (changes: Review["changes"]): SymbolRow[] =>
  changes.flatMap(({ before, after }) => (before?.parent && before.name !== after?.name ? before : []));

const seedOf = ({ user, cause, certainty }: Breakage): Seed => ({ symbol: user, lost: missedBy({ cause }), certainty });

/** Code that now runs something else in place of what was removed: an inherited method, another overload. */
async function heirsOfRemoved({ comparison, changes, base, head }: Evidence): Promise<Seed[]> {
  const removed = new Map(
    changes.all.flatMap(({ before, after }) => (before && !after ? [[before.id, before] as const] : [])),
  );
  const overridden = comparison.base.edges.filter((edge) => edge.kind === "OVERRIDES" && removed.has(edge.from));
  const uses = await base.graph.incoming([...removed.keys()], { kinds: ["CALLS", "REFERENCES"] });
  const heirs = [
    ...uses.map((edge) => ({ id: edge.from, lost: removed.get(edge.to) })),
    ...overridden.map((edge) => ({
      id: edge.resolution === "resolved" ? edge.to : (removed.get(edge.from)?.parent ?? ""),
      lost: removed.get(edge.from),
    })),
  ].map(({ id, lost }) => ({ id: comparison.headIdOf(id) ?? "", lost }));
  await head.load(heirs.map(({ id }) => id));
  return heirs.flatMap(({ id, lost }) => {
    const symbol = head.symbol(id);
    return symbol && symbol.kind !== "FILE" ? { symbol, lost } : [];
  });
}

function narrowsParameters(before: SymbolRow, after: SymbolRow): boolean {
  const is = after.overloads.flat();
  const alternatives = (type = ""): string[] => type.split("|").map((part) => part.trim());
  return before.overloads.flat().some(({ type }, at) => {
    const now = is[at]?.type;
    return type && now && !alternatives(type).every((part) => alternatives(now).includes(part));
  });
}

/** The calls that stayed as they were while a type in the signature of their target changed. */
async function uncheckedCalls(
  { comparison, changes, head }: Evidence,
  broken: Breakage[],
  checked: ReadonlySet<string>,
  isRetyped: (before: SymbolRow, after: SymbolRow) => boolean,
): Promise<UncheckedCall[]> {
  const retyped = changes.all.flatMap(({ kinds, before, after }) =>
    before && after && kinds.includes("SIGNATURE") && isRetyped(before, after) ? after.id : [],
  );
  const listed = new Set(broken.map(({ site }) => placeKey(site, site)));
  return usesOf(await head.graph.incoming(retyped, { kinds: ["CALLS"] }))
    .filter(({ edge, site }) => !listed.has(placeKey(edge, site)))
    .filter(({ edge }) => repoOfId(edge.from) !== comparison.repo || !checked.has(edge.path))
    .filter(({ edge, site }) => comparison.lineMap(edge.path, edge.path).toBase(site.line) !== undefined)
    .map(({ edge, site }) => ({ place: `${edge.path}:${site.line}`, user: edge.from, target: edge.to }));
}

async function blindSpots(
  { comparison, changes, head }: Evidence,
  { notAnalysed, changedPaths }: Pick<Review, "notAnalysed" | "changedPaths">,
  unchecked: string[],
): Promise<Caveat[]> {
  const caveats: Caveat[] = [];
  if (changedPaths.length === 0) {
    const message = "The two sides hold the same files. To review commits, name a base or a head.";
    caveats.push({ code: "NO_CHANGES", message });
  }
  if (notAnalysed.length > 0) {
    const paths = listSome(notAnalysed.map(({ path }) => path));
    const message = `${counted(notAnalysed.length, "changed file")} could not be analysed: ${paths}.`;
    caveats.push({ code: "NOT_ANALYSED", message });
  }
  const uncompared = uncomparedPaths(comparison);
  if (uncompared.length > 0) {
    const message = `An edit to what the index leaves out would not show here: ${listSome(uncompared)}.`;
    caveats.push({ code: "NOT_COMPARED", message });
  }
  if (unchecked.length > 0) {
    const message = `Types were compared only where the text shows them. Have the compiler check ${listSome(unique(unchecked))}.`;
    caveats.push({ code: "TYPES_NOT_CHECKED", message });
  }
  const withdrawn = changes.all.filter(({ before, kinds }) => before && kinds.join() !== "BODY");
  if (withdrawn.length === 0) return caveats;
  const names = withdrawn.flatMap(({ before }) => (before ? spokenName(before) : []));
  const languages = changedPaths.map((path) => comparison.base.files.get(path)?.language ?? null);
  return [
    ...caveats,
    ...(await unprovenUseCaveats(comparison.base.graph, head.graph, lostNames(withdrawn))),
    ...(await unreadFileCaveats(head.graph, { names, languages, holds: ({ path }) => !comparison.edited.has(path) })),
    ...packageCaveats(head.graph, [comparison.repo], "in"),
  ];
}

/** Uses of a name that is gone, which the base could not resolve either. */
async function unprovenUseCaveats(base: Graph, head: Graph, gone: SymbolRow[]): Promise<Caveat[]> {
  const [before, after] = await Promise.all([possibleUses(base, gone), possibleUses(head, gone)]);
  const known = new Set(before.uses.map(({ edge }) => `${edge.from}\n${edge.to}`));
  return possibleCaveats(after.uses.map(({ edge }) => edge).filter((edge) => known.has(`${edge.from}\n${edge.to}`)));
}
