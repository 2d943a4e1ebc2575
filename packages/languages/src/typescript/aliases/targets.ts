import { foldersAbove } from "../paths.js";
import type { Aliases } from "./index.js";
import type { AliasTarget } from "./rules.js";

/** Where the aliases around a file send a specifier. The nearest folder that gives it a name of its own decides. */
export function aliasTargets(
  { own, byFolder }: Aliases,
  from: string,
  specifier: string,
): { targets: AliasTarget[]; isNamed: boolean } {
  const targets: AliasTarget[] = [];
  for (const rules of [own, ...[...foldersAbove(from)].map((folder) => byFolder.get(folder) ?? [])]) {
    const named = rules.flatMap((rule) => (rule.catchesAll ? [] : rule.targetsOf(specifier)));
    targets.push(...named, ...rules.flatMap((rule) => (rule.catchesAll ? rule.targetsOf(specifier) : [])));
    if (named.length > 0) return { targets, isNamed: true };
  }
  return { targets, isNamed: false };
}
