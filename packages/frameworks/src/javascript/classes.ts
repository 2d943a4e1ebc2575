import { knownHooksKey, nameOfId, type SymbolId } from "@codereach/model";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { useHooks } from "../typing/uses.js";

/** The own and the inherited members of a class by name, the nearest last. */
export function membersOf(project: Project, id: SymbolId): [string, SymbolId][] {
  const classes = classesOf(project);
  return classes
    .lineage(id)
    .classes.toReversed()
    .flatMap((it) => [...classes.ownMembers(it)]);
}

/**
 * Ties to a class the methods that a framework calls by name, whether or not the class declares their interface. If it
 * has no base from outside other than `interfaces`, nothing else can call its other methods.
 */
export function deriveHooks(project: Project, id: SymbolId, hooks: RegExp, interfaces: RegExp): void {
  useHooks(project, id, hooks);
  const classes = classesOf(project);
  const site = project.program.code.class(id)?.fact.at;
  if (site && classes.extends(id, interfaces) && classes.isClosed(id, interfaces))
    project.findings.key(knownHooksKey("declare", nameOfId(id), { from: id, site }));
}
