import { fileId, fileOfEdge, type SymbolRow } from "@codereach/model";
import { membersOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import type { SymbolChange } from "../result.js";
import type { Rows } from "../rows.js";
import { usesOf } from "../uses.js";
import type { Finding } from "./finding.js";

/** Object literals, anonymous classes and the like that lack a member which has become required. */
export async function namelessImplementations(
  rows: Rows,
  member: SymbolRow,
  owner: SymbolRow,
  cause: SymbolChange,
): Promise<Finding[]> {
  const rules = reviewRulesOf(owner.path).implementations?.nameless;
  if (!rules) return [];
  const members = await membersOf(rows, [owner]);
  const isMade = rules.uses === "constructor";
  const through = isMade ? [owner, ...members.filter(({ kind }) => kind === "CONSTRUCTOR")] : members;
  const edges = await rows.graph.incoming(
    through.map(({ id }) => id),
    { kinds: isMade ? ["CALLS", "IMPLEMENTS"] : ["OVERRIDES", "REFERENCES"] },
  );
  await rows.load(edges.map((edge) => edge.from));
  const texts = await rows.graph.texts(edges.map(fileOfEdge));
  return usesOf(edges).flatMap(({ edge, site }): Finding[] => {
    const file = fileOfEdge(edge);
    const lines = texts.get(fileId(file.repo, file.path));
    const holder = rows.symbol(rows.symbol(edge.from)?.parent ?? null);
    const isDeclared = edge.kind === "OVERRIDES" && ["CLASS", "INTERFACE", "TYPE"].includes(holder?.kind ?? "");
    if (!lines || isDeclared) return [];
    const found = reviewRulesOf(file.path).implementations?.nameless?.find({ edge, site, lines }, owner);
    if (!found || found.body.split(/[^\p{ID_Continue}$]+/u).includes(member.name)) return [];
    const { at, what, certainty } = found;
    const reason = `This ${what} lacks ${member.qualifiedName}.`;
    return [{ kind: "IMPLEMENTATION", at: { ...file, ...at }, userId: edge.from, cause, reason, certainty }];
  });
}
