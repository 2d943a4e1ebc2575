import { areRelatives } from "@codereach/languages";
import { type Certainty, fileId, groupBy, offsetOf, pathOfId, receiverOf, type SymbolRow } from "@codereach/model";
import { mayInheritFromOutside, ownerOf } from "../inheritance.js";
import { bindingOf, homeOf } from "../language-rules.js";
import { subjectOf } from "../result.js";
import { type Use, usesOf } from "../uses.js";
import { usesOfDroppedImports } from "./dropped-imports.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";
import { earlierUses, isDeclaredLocally } from "./lost-uses.js";

/** Uses on new or edited lines of something that the same change removed or renamed. */
export async function newUsesOfRemoved(evidence: Evidence): Promise<Finding[]> {
  const { comparison, changes } = evidence;
  const { repo, head, edited } = comparison;
  const gone = groupBy(
    changes.all.filter(({ before, after, implied }) => before?.parent && !implied && before.name !== after?.name),
    ({ before }) => before?.name,
  );
  const earlierOf = earlierUses(comparison);
  const findings: Finding[] = [];
  for (const [path, edges] of groupBy(head.edges, (edge) => edge.path)) {
    const inFile = edited.has(path) ? usesOf(edges) : [];
    for (const use of inFile) {
      const { edge, site } = use;
      const causes = edge.resolution === "unresolved" && edge.kind !== "IMPORTS" ? gone.get(site.name) : undefined;
      if (!causes || site.form === "implicit" || earlierOf(repo, use).sameLine) continue;
      for (const cause of causes) {
        const { before } = cause;
        if (!before || before.kind === "CONSTRUCTOR" || !areRelatives(before.path, path)) continue;
        const certainty = !head.files.get(before.path)?.problem && (await tieOf(evidence, use, inFile, before));
        if (!certainty) continue;
        const at = { repo, path, ...site };
        findings.push({ kind: "UNRESOLVED", at, userId: edge.from, cause, reason: `${fateOf(cause)}.`, certainty });
      }
    }
  }
  return findings;
}

/** How sure it is that a use means the symbol that is gone; null when they share only a name. */
async function tieOf(evidence: Evidence, use: Use, inFile: Use[], gone: SymbolRow): Promise<Certainty | null> {
  const { comparison, base, head } = evidence;
  const { edge, site } = use;
  const lines = comparison.head.texts.get(edge.path);
  if (!lines) return null;
  const receiver = receiverOf(lines, site);
  const isBare = !receiver && site.form !== "import" && !isDeclaredLocally(comparison, use, inFile);
  const owner = await ownerOf(base, gone);
  if (owner) {
    const [type] = await head.load([comparison.headIdOf(owner.id) ?? ""]);
    if (!type) return null;
    const isWithin = edge.from.startsWith(`${type.id}.`);
    const namesType = inFile.some((it) => it.edge.to === type.id);
    const before = lines.text.slice(lines.offsetOf(site.line), offsetOf(lines, site));
    const { selfNames = [], implicitReceiver } = bindingOf(edge.path);
    const isDirect =
      (isWithin && (selfNames.some((name) => receiver === `${name}.`) || (isBare && implicitReceiver))) ||
      (namesType && /(?<![\w$])([\w$]+)(\([^()]*\)|\{[^{}]*\})?\.$/.exec(before)?.[1] === type.name);
    if (isDirect) return (await mayInheritFromOutside(head, type, gone.name)) ? "POSSIBLE" : "RESOLVED";
    return receiver && inFile.some((it) => it.edge.to === type.id && it.edge.from === edge.from) ? "POSSIBLE" : null;
  }
  if (comparison.base.symbols.get(gone.parent ?? "")?.kind !== "FILE") return null;
  const module = homeOf(pathOfId(comparison.headIdOf(fileId(gone.repo, gone.path)) ?? gone.id));
  if (isBare) return homeOf(edge.path) === module ? "RESOLVED" : null;
  const imports = inFile.filter(
    (it) => it.edge.kind === "IMPORTS" && it.edge.resolution === "resolved" && homeOf(pathOfId(it.edge.to)) === module,
  );
  if (site.form === "import") {
    if (imports.some((it) => it.site.line === site.line)) return "RESOLVED";
    return imports.length > 0 ? "POSSIBLE" : null;
  }
  const wordsOf = ({ site: { line } }: Use): string[] => lines.line(line).split(/[^\w$]+/);
  return imports.some((it) => wordsOf(it).includes(receiver.slice(0, -1)) && /^[\w$]+\.$/.test(receiver))
    ? "RESOLVED"
    : null;
}

/** Uses whose import from outside the index was dropped. In some languages, a global may supply the name. */
export async function unimportedUses({ comparison, changes }: Evidence): Promise<Finding[]> {
  const { repo } = comparison;
  return usesOfDroppedImports(comparison).flatMap(({ edge: { path, from }, site }): Finding[] => {
    const cause = changes.ofAfter(fileId(repo, path)) ?? changes.all.find((it) => subjectOf(it).path === path);
    const reason = `${site.name} is no longer imported.`;
    const certainty = bindingOf(path).namesNeedImports ? "RESOLVED" : "POSSIBLE";
    return cause ? [{ kind: "UNRESOLVED", at: { repo, path, ...site }, userId: from, cause, reason, certainty }] : [];
  });
}
