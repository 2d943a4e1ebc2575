import { append } from "@codereach/model";
import type { Link } from "../project/modules.js";
import { type Group, groupsOf } from "../project/projects.js";
import type { Unit, Workspace } from "../project/workspace.js";
import { compareResults, type Verdict } from "./inferred-types.js";
import { isOffered, parseMemo } from "./surface.js";

/** The files of a group whose rows may differ from the stored ones, and the edited ones in which no other repository can tell a difference. */
export type Plan = (group: Group, forDependents: boolean) => Promise<{ stale: Unit[]; unseen: Unit[] }>;

/**
 * A file's rows depend on its text, on where its specifiers lead, on the surface of what it imports, directly or not,
 * and on its project's environment. Each is compared with the previous state, from memos where the text is the same.
 */
export async function planUpdate(now: Workspace, before: Workspace, memos: ReadonlyMap<string, string>): Promise<Plan> {
  const earlier = new Map(before.units.map((unit) => [unit.path, unit]));
  const edited = new Set(now.units.filter((unit) => earlier.get(unit.path)?.key !== unit.key || !memos.has(unit.path)));
  for (const unit of before.units) {
    const facts = parseMemo(memos.get(unit.path));
    if (facts) before.remember(unit, facts);
    if (facts && now.own.tree.files.get(unit.path) === before.own.tree.files.get(unit.path)) {
      now.remember(now.unitAt(now.own, unit.path), facts);
    }
  }
  await before.scan(before.units);
  await now.scan(now.units);

  const reshaped: Unit[] = [];
  /** Files in which only the bodies of functions with inferred results changed, with their earlier versions. */
  const reworded = new Map<Unit, Unit>();
  const sameLayout = now.own.layout === before.own.layout && now.own.aliases === before.own.aliases;
  for (const unit of sameLayout ? edited : now.units) {
    const old = earlier.get(unit.path);
    const [facts, oldFacts] = [now.factsOf(unit), old && before.factsOf(old)];
    if (!old || facts.declared !== oldFacts?.declared || facts.ambient !== oldFacts.ambient) reshaped.push(unit);
    else if (!sameLayout && describeLinks(now, unit) !== describeLinks(before, old)) reshaped.push(unit);
    else if (facts.inferred !== oldFacts.inferred) reworded.set(unit, old);
  }

  const oldEnvironments = sameLayout && reshaped.length === 0 ? undefined : await environmentsByPath(before);
  const dependentsOf = dependentsIn(now);
  const affected = dependentsOf(reshaped);
  const isHidden = (unit: Unit): boolean =>
    !isOffered(unit.path) && ![...dependentsOf([unit])].some(({ path }) => isOffered(path));
  const hidden = new Set([...edited].filter(isHidden));
  const mayBeAffected = [...reworded].map(([unit, old]) => ({ unit, old, dependents: dependentsOf([unit]) }));

  return async ({ units, environment }, forDependents) => {
    const reachesAll = (files: ReadonlySet<Unit>): boolean => environment.ambient.some((unit) => files.has(unit));
    if (reachesAll(affected)) return { stale: units, unseen: [] };
    const isStale = (unit: Unit): boolean =>
      edited.has(unit) ||
      affected.has(unit) ||
      (oldEnvironments !== undefined && oldEnvironments.get(unit.path) !== environment.description);
    const settled = units.filter((unit) => !isStale(unit));

    // What a function returns can depend on the project's globals, so each project that sees the edit judges it.
    const own = new Set(units);
    const visible = mayBeAffected.filter(
      ({ unit, dependents }) =>
        (forDependents && own.has(unit) && !hidden.has(unit)) ||
        (settled.length > 0 && (reachesAll(dependents) || settled.some((other) => dependents.has(other)))),
    );
    const versions = new Map(visible.map(({ unit, old }) => [unit, old]));
    const verdicts = versions.size > 0 ? await compareResults(now, before, environment, versions) : undefined;
    const judged = (verdict: Verdict): Unit[] => [...versions.keys()].filter((unit) => verdicts?.get(unit) === verdict);
    const retyped = dependentsOf(judged("changed"));
    const stale = reachesAll(retyped) ? units : units.filter((unit) => isStale(unit) || retyped.has(unit));
    return { stale, unseen: [...judged("same"), ...hidden].filter((unit) => own.has(unit)) };
  };
}

const describeLink = (link: Link): unknown => (link.kind === "file" ? { ...link, repo: link.repo.tree.repo } : link);

const describeLinks = (workspace: Workspace, unit: Unit): string =>
  JSON.stringify([...workspace.linksOf(unit).values()].map(describeLink));

async function environmentsByPath(workspace: Workspace): Promise<Map<string, string>> {
  const descriptions = new Map<string, string>();
  for await (const { environment, units } of groupsOf(workspace)) {
    for (const { path } of units) descriptions.set(path, environment.description);
  }
  return descriptions;
}

/** Returns a function that gives files with all that import them, directly or not. */
function dependentsIn(workspace: Workspace): (units: readonly Unit[]) => Set<Unit> {
  const importers = new Map<Unit, Unit[]>();
  for (const unit of workspace.units)
    for (const imported of workspace.importedBy(unit)) append(importers, imported, unit);
  return (units) => {
    const reached = new Set(units);
    for (const unit of reached) for (const importer of importers.get(unit) ?? []) reached.add(importer);
    return reached;
  };
}
