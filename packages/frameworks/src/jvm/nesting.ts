import { nameOfId } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CallSite } from "../folding/code.js";
import type { Program } from "../folding/program.js";
import type { Scope } from "../folding/scope.js";
import { symbolOf } from "../folding/values.js";
import { isInArguments } from "./chains.js";

const MAX_DEPTH = 8;
const MAX_WAYS = 64;

/** One way to reach a call: the groups around it, the outermost first, and the callers that were assumed on the way. */
export interface Nesting {
  groups: CallSite[];
  scope: Scope;
}

/**
 * The groups that a call is written in, or that the function around it is called in or handed to. A router's builder
 * often passes no object from a group to its routes, so only their places tell what belongs together.
 */
export function nestingsOf(program: Program, groups: readonly Call[], start: CallSite): Nesting[] {
  const outward = (site: CallSite, scope: Scope, depth: number): Nesting[] => {
    const inside = ({ site: group }: Call, steps: number): Nesting[] =>
      outward(group, scope, steps).map((outer) => ({ ...outer, groups: [...outer.groups, group] }));
    const group = groups.findLast((it) => isInArguments(site, it.site));
    if (group) return inside(group, depth);
    const { owner } = site.fact;
    const around = program.code.function(owner);
    if (!around || depth >= MAX_DEPTH) return [{ groups: [], scope }];
    const callers = program.code
      .sitesNamed(nameOfId(owner))
      .filter(({ fact }) => fact.callee.kind === "symbol" && fact.callee.id === owner && fact.owner !== owner);
    const found: Nesting[] = [];
    for (const caller of callers) {
      if (found.length < MAX_WAYS)
        found.push(...outward(caller, scope.assumingCaller(around, { site: caller }), depth + 1));
    }
    for (const it of groups) {
      if (symbolOf(it.argument(-1)) === owner && it.site.fact.owner !== owner) found.push(...inside(it, depth + 1));
    }
    return found.length > 0 ? found : [{ groups: [], scope }];
  };
  return outward(start, program.scope, 0);
}

/** The calls that are written among the arguments of one, under the same assumptions. */
export const callsInside = ({ folder, site, scope }: Call, name: string): Call[] =>
  (site.file.sitesByName.get(name) ?? [])
    .filter((it) => isInArguments(it, site))
    .map((it) => new Call(folder, it, scope));
