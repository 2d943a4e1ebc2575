import { groupBy } from "@codereach/model";
import type { Dependency } from "../graph/structure/dependencies.js";
import { componentsOf } from "../graph/structure/strong-components.js";

/**
 * The layer of each group: 1 if it imports no other, and else one above the highest that it imports. Of two groups that
 * import each other, the one that imports more lies above. Groups in a longer cycle share a layer.
 */
export function layersOf(groups: readonly string[], dependencies: readonly Dependency[]): Map<string, number> {
  const weights = new Map(dependencies.map(({ from, to, imports }) => [`${from}\n${to}`, imports]));
  const downward = groupBy(
    dependencies.filter(
      ({ from, to, imports }) => groups.includes(to) && imports >= (weights.get(`${to}\n${from}`) ?? 0),
    ),
    ({ from }) => from,
  );
  const below = new Map(groups.map((group) => [group, (downward.get(group) ?? []).map(({ to }) => to)]));
  const layers = new Map<string, number>();
  // Components come with the importers first.
  for (const members of componentsOf(below).reverse()) {
    const layer = 1 + Math.max(0, ...members.flatMap((it) => below.get(it) ?? []).map((it) => layers.get(it) ?? 0));
    for (const member of members) layers.set(member, layer);
  }
  return layers;
}
