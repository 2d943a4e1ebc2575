import { fileOfEdge, type Lines, offsetOf, type SymbolRow, splitList, unique } from "@codereach/model";
import { isRequired } from "../contracts.js";
import { membersOf, ownerOf, supertypesOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import type { Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import { positionalOf } from "./argument-fit.js";
import type { Evidence, Finding } from "./finding.js";
import { callsOf } from "./retyped-calls.js";
import { textAt } from "./source-search.js";

/** Lambdas that stand for an interface which has gained a second required method. */
export async function outgrownLambdas({ changes, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const rules = after && reviewRulesOf(after.path).implementations?.lambdas;
    if (!after || !rules || cause.implied || !isRequired(after)) continue;
    const owner = await ownerOf(head, after);
    if (owner?.kind !== "INTERFACE" || (before && before.contract?.required !== false)) continue;
    if ((await requiredNames(head, owner)).length < 2) continue;
    const reason = `${owner.name} now also requires ${after.name}, so a lambda cannot stand for it.`;
    const add = (at: Finding["at"], userId: string): void => {
      findings.push({ kind: "IMPLEMENTATION", at, userId, cause, reason, certainty: "RESOLVED" });
    };
    const edges = await head.graph.incoming([owner.id], { kinds: ["REFERENCES"] });
    for (const { edge, site } of usesOf(edges)) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = await textAt(head, at.repo, at.path);
      const value = lines && rules.declaration.exec(restOfLine(lines, offsetOf(lines, site) + site.name.length))?.[1];
      if (value && rules.expression.test(value)) add(at, edge.from);
    }
    for (const taker of await head.load(unique(edges.map(({ from }) => from)))) {
      const parameters = positionalOf(taker.overloads[0] ?? []);
      const index = parameters.findIndex(({ type }) => type?.replace(/<.*/, "") === owner.name);
      for (const { edge, site, lines } of index < 0 ? [] : await callsOf(head, taker)) {
        const written = splitList(lines.text, lines.text.indexOf("(", offsetOf(lines, site)))?.[index];
        if (written && rules.expression.test(written)) add({ ...fileOfEdge(edge), ...site }, edge.from);
      }
    }
  }
  return findings;
}

const restOfLine = ({ text }: Lines, start: number): string => text.slice(start, start + 300).split("\n", 1)[0] ?? "";

/** A method of a supertype may have been given a default further down. */
async function requiredNames(rows: Rows, type: SymbolRow): Promise<string[]> {
  const members = await membersOf(rows, [type, ...(await supertypesOf(rows, type)).types]);
  const given = new Set(members.filter((it) => !isRequired(it)).map(({ name }) => name));
  const required = members.filter((it) => isRequired(it) && (it.parent === type.id || !given.has(it.name)));
  return unique(required.map(({ name }) => name));
}
