import { profileOf } from "@codereach/languages";
import {
  type Certainty,
  type EdgeRow,
  enclosingSymbol,
  fileId,
  fileIdOf,
  fileOfEdge,
  folderOf,
  groupBy,
  isTestCase,
  KNOWN_HOOKS,
  pathBelow,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { isClause } from "../../graph/impact/dependents.js";
import { keyUsesOf } from "../../graph/keys/key-uses.js";
import { isRoute } from "../../graph/keys/routes.js";
import { isType } from "../../graph/structure/containment.js";
import { sharesFolder } from "../../graph/structure/namespaces.js";
import { isHidden } from "../../graph/uses/possible.js";
import { mayInheritFromOutside, ownerOf } from "../inheritance.js";
import type { Rows } from "../rows.js";
import { redirectSteps } from "./redirects.js";
import { runnerSteps } from "./runner-steps.js";

/** `user` can make `used` run. */
export interface Step {
  used: SymbolId;
  user: SymbolId;
  certainty: Certainty;
  /** Set where the step is no use in the source, and so adds nothing to the distance. */
  through?: "dispatch" | "owner" | "set-up";
  /** It holds only for a test that can make this: the class of an implementation, or the code around an object. */
  needs?: SymbolId;
  /** It only names a type or a route, which matters when that itself changed. */
  isTypeOnly?: boolean;
}

/** No search for tests looks at more symbols. */
export const MAX_VISITS = 50_000;

export const isStartedByName = (path: string): boolean => profileOf(path)?.tests?.startedFiles?.test(path) ?? false;

/** The function that declares a test in a file that no runner starts: a suite that several test files share. */
export const sharedSuiteOf = (rows: Rows, test: SymbolRow): SymbolRow | undefined =>
  test.kind === "TEST" && profileOf(test.path)?.tests?.hasSharedSuites && !isStartedByName(test.path)
    ? rows.ancestors(test).findLast(({ kind }) => kind === "FUNCTION")
    : undefined;

const known = new WeakMap<Rows, Map<SymbolId, Step[]>>();

/** Every way in which something else can make these symbols run. Both ends of each step are loaded. */
export async function stepsFrom(rows: Rows, ids: readonly SymbolId[]): Promise<Step[]> {
  const steps = known.get(rows) ?? new Map<SymbolId, Step[]>();
  known.set(rows, steps);
  const unread = ids.filter((id) => !steps.has(id));
  if (unread.length > 0) {
    const found = await findSteps(rows, await rows.load(unread));
    await rows.load(unique(found.map((step) => step.user)));
    const byUsed = groupBy(found, (step) => step.used);
    for (const id of unread) steps.set(id, byUsed.get(id) ?? []);
  }
  return ids.flatMap((id) => steps.get(id) ?? []);
}

async function findSteps(rows: Rows, symbols: SymbolRow[]): Promise<Step[]> {
  const idsOf = (some: SymbolRow[]): SymbolId[] => some.map(({ id }) => id);
  const members = symbols.filter(({ kind }) => kind === "METHOD" || kind === "FIELD");
  const fields = members.filter(({ kind, overloads }) => kind === "FIELD" && overloads.length === 0);
  const [incoming, byKey, overriding, initialising] = await Promise.all([
    rows.graph.incoming(idsOf(symbols), { kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPORTS"] }),
    keyUsesOf(rows.graph, idsOf(symbols)),
    rows.graph.outgoing(idsOf(members), { kinds: ["OVERRIDES"] }),
    rows.graph.outgoing(idsOf(fields), { kinds: ["CALLS"] }),
  ]);
  const uses = incoming.filter((edge) =>
    edge.sites.some((site) => (edge.kind === "IMPORTS" ? site.form !== "type" : !isClause(site))),
  );
  const typeOnly = uses.filter((edge) => edge.sites.every((site) => site.form === "type" || isClause(site)));
  const makers = await valueMakers(rows, typeOnly);
  const erased = new Set(typeOnly.filter((edge) => edge.kind === "REFERENCES" && !makers.has(edge)));
  const usesOf = groupBy(uses, (edge) => edge.to);
  const overriddenBy = groupBy(overriding, (edge) => edge.from);
  const initialised = new Set(initialising.map((edge) => edge.from));
  const steps = byKey.map(
    ({ edge, certainty, isAddressOnly }): Step => ({
      used: edge.to,
      user: edge.from,
      certainty,
      // Rendering a page follows none of its links.
      isTypeOnly: isAddressOnly || (!profileOf(edge.path) && rows.symbol(edge.to)?.kind === "ROUTE"),
    }),
  );
  const served = new Set(byKey.map(({ edge }) => edge.to));
  for (const symbol of symbols) {
    const used = symbol.id;
    const overridden = overriddenBy.get(used) ?? [];
    for (const edge of usesOf.get(used) ?? []) {
      const holder = makers.has(edge) ? rows.symbol(edge.from) : undefined;
      steps.push({ used, user: edge.from, certainty: "RESOLVED", isTypeOnly: erased.has(edge) });
      if (holder?.kind === "FIELD" && holder.parent) steps.push({ used, user: holder.parent, certainty: "RESOLVED" });
    }
    const parent = rows.symbol(symbol.parent);
    const maker = (await ownerOf(rows, symbol)) ?? parent;
    // A framework makes the objects of a class that is marked for it.
    const isMadeInSource =
      maker && !["FILE", "INTERFACE"].includes(maker.kind) && !maker.modifiers.includes("decorated");
    for (const edge of overridden.filter(({ resolution }) => resolution === "resolved")) {
      steps.push({
        used,
        user: edge.to,
        certainty: "DISPATCH",
        through: "dispatch",
        ...(isMadeInSource && { needs: maker.id }),
      });
    }
    for (const test of await testsSetUpBy(rows, symbol)) {
      steps.push({ used, user: test.id, certainty: "RESOLVED", through: "set-up" });
    }
    const suite = sharedSuiteOf(rows, symbol);
    for (const edge of suite ? await rows.graph.incoming([suite.id], { kinds: ["CALLS"] }) : []) {
      steps.push({ used, user: fileIdOf(edge.from), certainty: "RESOLVED" });
    }
    const owner = await runsWithOwner(rows, symbol, usesOf.has(used) || served.has(used), overridden);
    if (owner) steps.push({ used, through: "owner", ...owner });
    else if (parent && initialised.has(used))
      steps.push({ used, user: parent.id, certainty: "RESOLVED", through: "owner" });
  }
  const leadOn = new Set(steps.map((step) => step.used));
  return [
    ...steps,
    ...(await redirectSteps(rows, byKey)),
    ...(await runnerSteps(rows, symbols, (id) => leadOn.has(id))),
  ];
}

/** In a language without constructors, the mentions of a type that make a value of it. */
async function valueMakers(rows: Rows, edges: EdgeRow[]): Promise<Set<EdgeRow>> {
  const ruleOf = ({ path }: EdgeRow) => profileOf(path)?.dispatch?.makesValue;
  const asked = edges.filter((edge) => ruleOf(edge) && rows.symbol(edge.to)?.kind !== "INTERFACE");
  const [texts] = await Promise.all([
    rows.graph.texts(asked.map(fileOfEdge)),
    rows.load(asked.map((edge) => edge.from)),
  ]);
  return new Set(
    asked.filter((edge) => {
      const lines = texts.get(fileId(fileOfEdge(edge).repo, edge.path));
      return edge.sites.some(({ line, column }) => ruleOf(edge)?.(lines?.line(line).slice(0, column - 1) ?? ""));
    }),
  );
}

/** What runs with no use in the source runs for whoever has the class, function or module around it. */
async function runsWithOwner(
  rows: Rows,
  symbol: SymbolRow,
  isUsed: boolean,
  overridden: EdgeRow[],
): Promise<Pick<Step, "user" | "certainty"> | undefined> {
  const parent = rows.symbol(symbol.parent);
  if (!parent || symbol.kind === "TEST") return undefined;
  if (isRoute(symbol)) {
    // Setting up an application runs none of its routes. A test that registers one is likely to request it, though.
    const around = rows.file(symbol)?.role === "TEST" ? await rows.loadFiles([symbol]) : [];
    const host = enclosingSymbol(
      around.filter((it) => !isRoute(it)),
      symbol.startLine,
    );
    return host && !isUsed ? { user: host.id, certainty: "POSSIBLE" } : undefined;
  }
  const { runtimeMethods, loadHooks } = profileOf(symbol.path)?.dispatch ?? {};
  const type = await ownerOf(rows, symbol);
  if (type) {
    if (symbol.kind === "CONSTRUCTOR") return { user: type.id, certainty: "RESOLVED" };
    const isCalledFromOutside =
      overridden.some(({ resolution }) => resolution !== "resolved") ||
      runtimeMethods?.test(symbol.name) ||
      (!isUsed && overridden.length === 0 && symbol.modifiers.includes("decorated")) ||
      (await mayBeHook(rows, symbol, type, isUsed));
    return isCalledFromOutside && !isType(symbol) ? { user: type.id, certainty: "POSSIBLE" } : undefined;
  }
  if (parent.kind === "FILE" || parent.kind === "NAMESPACE") {
    const runsOnLoad = symbol.modifiers.includes("entry") && loadHooks?.test(symbol.name);
    const isRegistered = !isUsed && symbol.modifiers.includes("decorated") && rows.file(symbol)?.role !== "TEST";
    return runsOnLoad || isRegistered
      ? { user: parent.id, certainty: runsOnLoad ? "RESOLVED" : "POSSIBLE" }
      : undefined;
  }
  return isUsed && overridden.every(({ resolution }) => resolution === "resolved")
    ? undefined
    : { user: parent.id, certainty: "POSSIBLE" };
}

/** A base from outside is not read, so it may call any method that nothing else does, and those that set up a test. */
async function mayBeHook(rows: Rows, method: SymbolRow, type: SymbolRow, isUsed: boolean): Promise<boolean> {
  if (method.kind !== "METHOD" || isHidden(method) || rows.file(method)?.role === "TEST") return false;
  if (isUsed && !profileOf(method.path)?.tests?.hooks?.test(method.name)) return false;
  if (!(await mayInheritFromOutside(rows, type, method.name))) return false;
  return !(await rows.graph.keys.from([type.id], ["declare"])).some(({ kind }) => kind === KNOWN_HOOKS);
}

/** The tests that a runner runs this symbol for: those of a suite, a class, a file, a package or a folder. */
async function testsSetUpBy(rows: Rows, symbol: SymbolRow): Promise<SymbolRow[]> {
  if (rows.file(symbol)?.role !== "TEST" && !(symbol.kind === "FILE" && sharesFolder(symbol.path))) return [];
  const profile = profileOf(symbol.path);
  const isHook =
    symbol.kind !== "TEST" && (symbol.modifiers.includes("entry") || profile?.tests?.hooks?.test(symbol.name));
  const scope = isHook ? rows.symbol(symbol.parent) : symbol;
  if (!scope || !(scope.kind === "FILE" || scope.kind === "TEST" || isType(scope))) return [];
  if (scope.kind !== "FILE") {
    // A class's hook runs for its subclasses too, which the steps from the class find.
    if (isHook) return [scope];
    return (await rows.loadFiles([scope])).filter(
      (it) => it.kind === "TEST" && rows.ancestors(it).some(({ id }) => id === scope.id),
    );
  }
  const files = profile?.tests?.folderSetUp?.test(scope.name)
    ? (await rows.listing(scope.repo)).filter(
        ({ path, role }) => role === "TEST" && profileOf(path) === profile && pathBelow(folderOf(scope.path), path),
      )
    : await rows.namespaceOf(scope);
  return (await rows.loadFiles(files)).filter(isTestCase);
}
