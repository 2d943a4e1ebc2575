import { byKeys, CERTAINTIES } from "@codereach/model";
import type { OwnersOf } from "../owners.js";
import type { Breakage } from "../result.js";
import { placeKey } from "../rows.js";
import { inheritedConstructors } from "./constructors.js";
import type { Evidence, Finding } from "./finding.js";
import { forbiddenUses } from "./forbidden-uses.js";
import { lostKeys } from "./lost-keys.js";
import { lostNames } from "./lost-names.js";
import { lostUses } from "./lost-uses.js";
import { misfitCalls } from "./misfit-calls.js";
import { missingMembers, orphanedOverrides } from "./missing-members.js";
import { newUsesOfRemoved, unimportedUses } from "./new-uses.js";
import { foreignUses } from "./other-repositories.js";

const CHECKS = [
  lostNames,
  lostUses,
  newUsesOfRemoved,
  unimportedUses,
  misfitCalls,
  inheritedConstructors,
  forbiddenUses,
  missingMembers,
  orphanedOverrides,
  foreignUses,
  lostKeys,
];

export async function findBroken(evidence: Evidence, ownersOf: OwnersOf): Promise<Breakage[]> {
  const { head, comparison } = evidence;
  let findings: Finding[] = [];
  for (const check of CHECKS) findings = findings.concat(await check(evidence));
  findings.sort(
    byKeys(
      ({ certainty }) => (certainty === "POSSIBLE" ? 1 : 0),
      ({ at }) => (at.repo === comparison.repo ? "" : at.repo),
      ({ at }) => at.path,
      ({ at }) => at.line,
      ({ at }) => at.column,
      ({ certainty }) => CERTAINTIES.indexOf(certainty),
    ),
  );
  const seen = new Set<string>();
  const distinct = findings.filter(({ at, kind, cause }) => {
    // One type can lack several members.
    const key = `${at.repo}:${placeKey(at, at)}:${kind === "IMPLEMENTATION" ? (cause.after ?? cause.before)?.id : ""}`;
    return !seen.has(key) && seen.add(key);
  });
  await head.load(distinct.map((finding) => finding.userId));
  const broken: Breakage[] = [];
  for (const { userId, ...found } of await head.withSites(distinct)) {
    const user = head.symbol(userId);
    if (user) broken.push({ ...found, user, owners: await ownersOf(found.site) });
  }
  return broken;
}
