import { ecosystemOf } from "@codereach/languages";
import { keyPrefix, type NeededPackage, unique } from "@codereach/model";
import type { Comparison, Side } from "../changes/comparison.js";
import type { Rows } from "../rows.js";
import type { Seed } from "./selection.js";

/** The requirements that are new, gone or ask for another version. */
export function changedDependencies({ repo, base, head }: Comparison): NeededPackage[] {
  const needsOf = ({ graph }: Side): readonly NeededPackage[] => graph.pin(repo).snapshot.needs;
  const keyOf = ({ manifest, name, range }: NeededPackage): string => `${manifest}\n${name}\n${range}`;
  const onlyIn = (side: Side, other: Side): NeededPackage[] => {
    const known = new Set(needsOf(other).map(keyOf));
    return needsOf(side).filter((needed) => !known.has(keyOf(needed)));
  };
  const changed = [...onlyIn(base, head), ...onlyIn(head, base)];
  return [...new Map(changed.map((needed) => [`${needed.manifest}\n${needed.name}`, needed])).values()];
}

/** The code of a repository that uses a package. */
export async function usersOfPackage(rows: Rows, repo: string, { ecosystem, name }: NeededPackage): Promise<Seed[]> {
  const rules = ecosystemOf(ecosystem);
  const names = unique([name, rules?.canonicalName?.(name) ?? name, ...(rules?.importedNames?.(name) ?? [])]);
  const { reader } = rows.graph.within([repo]);
  const edges = await Promise.all(names.map((each) => reader.edgesToPackage(keyPrefix(ecosystem, each))));
  const users = await rows.load(unique(edges.flat().map(({ from }) => from)).sort());
  return users.map((symbol) => ({ symbol, input: `the package ${name}` }));
}
