import { fileOfEdge, type HeldValue, type Lines, type SymbolRow, unique } from "@codereach/model";
import { mayInheritFromOutside, membersOf, ownerOf, supertypesOf } from "../inheritance.js";
import { bindingOf, reviewRulesOf } from "../language-rules.js";
import type { Rows } from "../rows.js";
import { type Use, usesOf } from "../uses.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";
import { headOf, textAt } from "./source-search.js";

/**
 * Variables and results of an interface's type whose value no longer has one of its methods, in the two ways that no edge shows:
 * the method now needs a pointer, or the interface is the standard library's.
 */
export async function unfitInterfaceValues({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const rules = before?.kind === "METHOD" ? reviewRulesOf(before.path).implementations?.values : undefined;
    if (!before || !rules || cause.implied) continue;
    const [type] = await head.load([comparison.headIdOf((await ownerOf(base, before))?.id ?? "") ?? ""]);
    if (!type || type.kind === "INTERFACE") continue;
    const needsPointer =
      after?.name === before.name &&
      !rules.pointerMark.test(await headOf(base, before)) &&
      rules.pointerMark.test(await headOf(head, after));
    const isLost =
      !(await hasMember(head, type, before.name)) && !(await mayInheritFromOutside(head, type, before.name));
    if (!needsPointer && !isLost) continue;
    const why = needsPointer ? `${before.qualifiedName} now needs a pointer` : fateOf(cause);
    for (const { edge, site } of usesOf(await head.graph.incoming([type.id]))) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = await textAt(head, at.repo, at.path);
      const [user] = await head.load([edge.from]);
      const held = lines && user && rules.heldAs({ edge, site, lines }, user);
      if (!held || (needsPointer && held.isPointer)) continue;
      const uses = usesOf(await head.graph.edgesIn([at]));
      const isRequired =
        (await standardRequires(uses, lines, held, before.name)) ||
        (needsPointer && (await ownRequires(head, uses, held, before.name)));
      if (!isRequired) continue;
      const reason = `${type.name} does not implement ${held.type}. ${why}.`;
      findings.push({ kind: "IMPLEMENTATION", at, userId: edge.from, cause, reason, certainty: "RESOLVED" });
    }
  }
  return findings;
}

async function hasMember(rows: Rows, type: SymbolRow, name: string): Promise<boolean> {
  const above = (await supertypesOf(rows, type)).types;
  return (await membersOf(rows, [type, ...above])).some((it) => it.name === name);
}

async function ownRequires(rows: Rows, uses: Use[], { type, line }: HeldValue, name: string): Promise<boolean> {
  const named = uses.filter(({ site }) => site.line === line && site.name === type.replace(/^\w+\./, ""));
  const [wanted, ...others] = await rows.load(unique(named.map(({ edge }) => edge.to)));
  return others.length === 0 && wanted?.kind === "INTERFACE" && hasMember(rows, wanted, name);
}

/** A reference to a standard type has no edge, so its key is made from the import of its package. */
async function standardRequires(uses: Use[], lines: Lines, { type }: HeldValue, name: string): Promise<boolean> {
  const [qualifier, own] = type.split(".");
  const imported = uses.find(({ edge, site }) => edge.kind === "IMPORTS" && site.name.split("/").at(-1) === qualifier);
  if (!imported || !own) return false;
  const { edge, site } = imported;
  const isAliased = /\b(?!import\b)\w+\s+"?$/.test(lines.line(site.line).slice(0, site.column - 1));
  return !isAliased && (await bindingOf(edge.path).standardMembers?.())?.(`${edge.to}#${own}`, name) === true;
}
