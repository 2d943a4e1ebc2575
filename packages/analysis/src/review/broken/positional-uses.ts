import { counted, fileOfEdge, offsetOf, receiverOf, type SymbolRow, splitList } from "@codereach/model";
import { membersOf, ownerOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import { subjectOf } from "../result.js";
import type { Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";
import { headOf, textAt } from "./source-search.js";

/** Values that give each field of their type by position, after the type gained or lost a field. */
export async function positionalLiterals({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const countFields = async (rows: Rows, type: SymbolRow): Promise<number> =>
    (await membersOf(rows, [type])).filter(({ kind }) => kind === "FIELD").length;
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const field = subjectOf(cause);
    const { positionalLiteral } = reviewRulesOf(field.path);
    if (!positionalLiteral || field.kind !== "FIELD" || cause.implied || (cause.before && cause.after)) continue;
    const [type] = await head.load([(cause.after ? field.parent : comparison.headIdOf(field.parent ?? "")) ?? ""]);
    const [earlier] = await base.load([comparison.baseIdOf(type?.id ?? "") ?? ""]);
    if (type?.kind !== "CLASS" || !earlier) continue;
    const [was, is] = [await countFields(base, earlier), await countFields(head, type)];
    for (const { edge, site } of was === is ? [] : usesOf(await head.graph.incoming([type.id]))) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = await textAt(head, at.repo, at.path);
      const start = lines ? offsetOf(lines, site) : 0;
      const opening = lines && positionalLiteral.exec(lines.text.slice(start, start + site.name.length + 1));
      // After a bracket, the name is that of the elements of a list or a map.
      if (!lines || !opening || /\]\*?(\w+\.)?$/.test(lines.line(site.line).slice(0, site.column - 1))) continue;
      const values = splitList(lines.text, start + opening[0].length - 1) ?? [];
      if (values.length !== was || was === 0 || values.some((value) => /^\w+\s*:|\/[/*]/.test(value))) continue;
      const reason = `${type.name} has ${counted(is, "field")}, and this value gives ${was}.`;
      findings.push({ kind: "ARGUMENTS", at, userId: edge.from, cause, reason, certainty: "RESOLVED" });
    }
  }
  return findings;
}

/** Calls through a type of a method that now needs an instance, for which their first argument is taken. */
export async function unboundCalls({ changes, base, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const mark = after?.kind === "METHOD" ? reviewRulesOf(after.path).unboundMark : undefined;
    if (!before || !after || !mark) continue;
    if (!mark.test(await headOf(base, before)) || mark.test(await headOf(head, after))) continue;
    const owner = await ownerOf(head, after);
    for (const { edge, site } of usesOf(await head.graph.incoming([after.id], { kinds: ["CALLS"] }))) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = await textAt(head, at.repo, at.path);
      if (!site.args || site.args.spread || receiverOf(lines, site).split(".").at(-2) !== owner?.name) continue;
      const { count } = site.args;
      if (count > 0 && !misfit({ ...site.args, count: count - 1 }, after.overloads)) continue;
      const reason = `${after.qualifiedName} now needs an instance.`;
      findings.push({ kind: "ARGUMENTS", at, userId: edge.from, cause, reason, certainty: "RESOLVED" });
    }
  }
  return findings;
}
