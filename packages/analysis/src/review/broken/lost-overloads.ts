import { groupBy } from "@codereach/model";
import { mayInheritFromOutside, ownerOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";
import { earlierUses } from "./lost-uses.js";

/** Calls whose overload is gone, and which now lead to a namesake that does not take their arguments. */
export async function lostOverloads({ comparison, changes, head }: Evidence): Promise<Finding[]> {
  const { repo } = comparison;
  const lost = changes.all.flatMap(({ before, after }) => (before && before.name !== after?.name ? before : []));
  const byName = groupBy(lost, ({ qualifiedName }) => qualifiedName);
  if (byName.size === 0) return [];
  const earlierOf = earlierUses(comparison);
  const findings: Finding[] = [];
  for (const use of usesOf(comparison.head.edges.filter(({ kind }) => kind === "CALLS"))) {
    const { edge, site } = use;
    const now = comparison.head.symbols.get(edge.to);
    // Where a linker may lose valid uses, a declaration need not show all that it takes.
    if (!now || !site.args || !byName.has(now.qualifiedName) || reviewRulesOf(edge.path).mayLoseValidUses) continue;
    const { uses, sameLine } = earlierOf(repo, use);
    const was = byName.get(now.qualifiedName)?.find(({ id }) => sameLine && uses.every((it) => it.edge.to === id));
    const cause = was && changes.ofBefore(was.id);
    const why = misfit(site.args, now.overloads);
    if (!was || !cause || !why || misfit(site.args, was.overloads)) continue;
    const owner = await ownerOf(head, now);
    const isSure =
      reviewRulesOf(edge.path).checksUses?.(edge.path) &&
      !(owner && (await mayInheritFromOutside(head, owner, now.name)));
    const reason = `${fateOf(cause)}, and the overload that is left ${why}.`;
    const at = { repo, path: edge.path, ...site };
    findings.push({
      kind: "ARGUMENTS",
      at,
      userId: edge.from,
      cause,
      reason,
      certainty: isSure ? "RESOLVED" : "POSSIBLE",
    });
  }
  return findings;
}
