import { byKeys, CERTAINTIES } from "@codereach/model";
import type { OwnersOf } from "../owners.js";
import type { Breakage } from "../result.js";
import { placeKey } from "../rows.js";
import { inheritedConstructors } from "./constructors.js";
import { withDoubts } from "./doubts.js";
import type { Evidence, Finding } from "./finding.js";
import { forbiddenUses } from "./forbidden-uses.js";
import { unfitInterfaceValues } from "./interface-values.js";
import { outgrownLambdas } from "./lambdas.js";
import { deletedFiles, unmappedImports } from "./lost-files.js";
import { lostKeys } from "./lost-keys.js";
import { lostNames } from "./lost-names.js";
import { lostOverloads } from "./lost-overloads.js";
import { lostUses } from "./lost-uses.js";
import { misfitCalls } from "./misfit-calls.js";
import { missingMembers, orphanedOverrides } from "./missing-members.js";
import { newUsesOfRemoved, unimportedUses } from "./new-uses.js";
import { foreignUses } from "./other-repositories.js";
import { lostPatches } from "./patched-names.js";
import { positionalLiterals, unboundCalls } from "./positional-uses.js";
import { retypedCalls, retypedOverrides } from "./retyped-calls.js";

const CHECKS = [
  lostNames,
  deletedFiles,
  unmappedImports,
  lostUses,
  newUsesOfRemoved,
  unimportedUses,
  misfitCalls,
  lostOverloads,
  retypedCalls,
  positionalLiterals,
  unboundCalls,
  lostPatches,
  inheritedConstructors,
  forbiddenUses,
  missingMembers,
  outgrownLambdas,
  unfitInterfaceValues,
  orphanedOverrides,
  retypedOverrides,
  foreignUses,
  lostKeys,
];

const lineOf = ({ at }: Finding): string => `${at.repo}:${at.path}:${at.line}`;
const isProven = ({ certainty }: Finding): boolean => certainty !== "POSSIBLE";

/** A rule says more about the cause than a checker does, so the checker adds only what no rule has proven. */
function withCheckerFindings(own: Finding[], checker: Finding[]): Finding[] {
  const [listed, proven] = [new Set(own.map(lineOf)), new Set(own.filter(isProven).map(lineOf))];
  const added = checker.filter((it) => !(isProven(it) ? proven : listed).has(lineOf(it)));
  const confirmed = new Set(added.map(lineOf));
  return [...own.filter((it) => !confirmed.has(lineOf(it))), ...added];
}

export async function findBroken(
  evidence: Evidence,
  ownersOf: OwnersOf,
  checkerFindings: Finding[],
): Promise<Breakage[]> {
  const { head, comparison } = evidence;
  let findings: Finding[] = [];
  for (const check of CHECKS) findings = findings.concat(await check(evidence));
  findings = await withDoubts(evidence, findings);
  findings = withCheckerFindings(findings, checkerFindings);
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
