import { fileId, fileOfEdge, groupBy, type Parameter, repoOfId, type SymbolRow } from "@codereach/model";
import { misuseCertainty, reviewRulesOf } from "../language-rules.js";
import { type SymbolChange, subjectOf } from "../result.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";
import { literalMisfit } from "./literal-arguments.js";
import { earlierUses } from "./lost-uses.js";

const sameParameters = (a: Parameter[][], b: Parameter[][]): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Calls that still reach their target, and whose arguments it no longer takes. */
export async function misfitCalls({ comparison, changes, head }: Evidence): Promise<Finding[]> {
  const { repo, matching } = comparison;
  const targets = new Map<string, { before: SymbolRow | undefined; after: SymbolRow; cause: SymbolChange }>();
  const changesWithin = groupBy(changes.all, (change) => (change.after ?? change.before)?.parent);
  for (const after of comparison.head.symbols.values()) {
    const before = matching.beforeOf.get(after.id);
    if (after.overloads.length === 0 || (before && sameParameters(before.overloads, after.overloads))) continue;
    // A class takes other arguments when its constructor or its fields change.
    const within = changesWithin.get(after.id) ?? [];
    const cause =
      within.find((change) => subjectOf(change).kind === "CONSTRUCTOR") ??
      changes.ofAfter(after.id) ??
      within[0] ??
      changesWithin.get(after.parent)?.[0];
    if (cause) targets.set(after.id, { before, after, cause });
  }
  const edges = (await head.graph.incoming([...targets.keys()], { kinds: ["CALLS"] })).filter(
    (edge) => repoOfId(edge.from) === repo,
  );
  const texts = await head.graph.texts(edges.map(fileOfEdge));
  const earlierOf = earlierUses(comparison);
  return usesOf(edges).flatMap((use): Finding[] => {
    const { edge, site } = use;
    const target = targets.get(edge.to);
    const lines = texts.get(fileId(repo, edge.path));
    if (!target || !site.args || !lines) return [];
    const args =
      reviewRulesOf(edge.path).spreadsOnlyToRest && site.args.spread && site.args.count > 0
        ? { count: site.args.count }
        : site.args;
    const { before, after, cause } = target;
    const whyNot = ({ overloads }: SymbolRow): string | null =>
      misfit(args, overloads) ?? literalMisfit({ edge, site, lines }, overloads);
    const why = whyNot(after);
    if (!why) return [];
    const isOld = !comparison.edited.has(edge.path) || earlierOf(repo, use).sameLine;
    const fitted = before ? whyNot(before) === null : isOld;
    if (isOld && !fitted) return [];
    const language = comparison.head.files.get(edge.path)?.language;
    const certainty = isSure(after, fitted) ? misuseCertainty(edge.path, language) : "POSSIBLE";
    const reason = `${after.qualifiedName} ${why}.`;
    return [{ kind: "ARGUMENTS", at: { repo, path: edge.path, ...site }, userId: edge.from, cause, reason, certainty }];
  });
}

/** That a call fitted before shows that the recorded parameters are those which it must pass. */
const isSure = (target: SymbolRow, fitted: boolean): boolean =>
  fitted || !reviewRulesOf(target.path).mayHideParameters?.(target);
