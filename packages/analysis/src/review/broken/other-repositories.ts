import { type Certainty, fileId, fileOfEdge, groupBy, repoOfId, type SymbolId, type SymbolRow } from "@codereach/model";
import { sharesFolder } from "../../graph/structure/namespaces.js";
import { mayInheritFromOutside, membersOf, ownerOf, supertypesOf } from "../inheritance.js";
import { bindingOf, homeOf, misuseCertainty } from "../language-rules.js";
import type { SymbolChange } from "../result.js";
import { usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";
import { literalMisfit } from "./literal-arguments.js";

interface Loss {
  cause: SymbolChange;
  reason: string;
  certainty: Certainty;
}

/**
 * Broken uses in the view's other repositories. Those are linked against the published graph and not against the
 * change, so each use that the base joins is judged by what the head still offers.
 */
export async function foreignUses(evidence: Evidence): Promise<Finding[]> {
  const { comparison, changes, base, head } = evidence;
  if (base.graph.repos.length === 1) return [];
  const unexported = droppedExports(evidence);
  const ids = [...new Set([...comparison.base.symbols.keys(), ...unexported.keys()])].filter(
    (id) => unexported.has(id) || changes.ofBefore(id)?.kinds.some((kind) => kind !== "BODY"),
  );
  const edges = (await base.graph.incoming(ids)).filter(
    (edge) => repoOfId(edge.from) !== comparison.repo && edge.kind !== "OVERRIDES",
  );
  const texts = await head.graph.texts(edges.map(fileOfEdge));
  const findings: Finding[] = [];
  for (const [id, uses] of groupBy(usesOf(edges), (use) => use.edge.to)) {
    const before = comparison.base.symbols.get(id);
    const after = comparison.matching.afterOf.get(id);
    const cause = changes.ofBefore(id);
    const loss = (before && cause && (await lossOf(evidence, before, after, cause))) ?? unexported.get(id);
    for (const { edge, site } of uses) {
      const place = { at: { ...fileOfEdge(edge), ...site }, userId: edge.from };
      const lines = texts.get(fileId(place.at.repo, edge.path));
      const whyNot = ({ overloads }: SymbolRow): string | null =>
        site.args && lines ? (misfit(site.args, overloads) ?? literalMisfit({ edge, site, lines }, overloads)) : null;
      const why = before && after && !whyNot(before) && whyNot(after);
      if (why && cause) {
        const certainty = misuseCertainty(edge.path);
        findings.push({ ...place, kind: "ARGUMENTS", cause, reason: `${after.qualifiedName} ${why}.`, certainty });
      } else if (loss && site.form !== "implicit") findings.push({ ...place, kind: "UNRESOLVED", ...loss });
    }
  }
  return findings;
}

async function lossOf(
  { comparison, base, head }: Evidence,
  before: SymbolRow,
  after: SymbolRow | undefined,
  cause: SymbolChange,
): Promise<Loss | undefined> {
  const loss = (certainty: Certainty): Loss => ({ cause, reason: `${fateOf(cause)}.`, certainty });
  if (after && before.exported && !after.exported) return loss("RESOLVED");
  const owner = await ownerOf(base, before);
  if (owner) {
    const [type] = await head.load([comparison.headIdOf(owner.id) ?? ""]);
    if (before.kind === "CONSTRUCTOR" && type?.name !== owner.name) return loss("RESOLVED");
    if (!type || before.kind === "CONSTRUCTOR" || after?.name === before.name) return undefined;
    const { types } = await supertypesOf(head, type);
    const [parameters] = before.overloads;
    const standsIn = (member: SymbolRow): boolean =>
      member.name === before.name && (!parameters || !misfit({ count: parameters.length }, member.overloads));
    if ((await membersOf(head, [type, ...types])).some(standsIn)) return undefined;
    return loss((await mayInheritFromOutside(head, type, before.name)) ? "POSSIBLE" : "RESOLVED");
  }
  const importsIt = (path: string): boolean =>
    usesOf(comparison.head.edges.filter((edge) => edge.path === path && edge.resolution !== "unresolved")).some(
      ({ site }) =>
        site.name === before.name &&
        (site.form === "export" || (site.form === "import" && bindingOf(path).importsAreExports)),
    );
  if (importsIt(before.path)) return undefined;
  if (after?.name !== before.name) {
    const isPartOfModule = before.kind === "FILE" && sharesFolder(before.path);
    const neighbours = isPartOfModule ? await head.namespaceOf(before) : [];
    return neighbours.length > 0 ? undefined : loss(before.kind === "FILE" && after ? "POSSIBLE" : "RESOLVED");
  }
  if (after.path === before.path) return undefined;
  if (bindingOf(after.path).homeOf) return homeOf(after.path) === homeOf(before.path) ? undefined : loss("RESOLVED");
  // Others may import it from its old module, or from a package's entry that still exports it.
  const exporters = await head.graph.incoming([after.id], { kinds: ["REFERENCES"] });
  const isExported = usesOf(exporters).some(
    ({ edge, site }) => site.form === "export" || bindingOf(edge.path).publishesImports?.(edge.path),
  );
  return isExported ? undefined : loss("POSSIBLE");
}

/** Symbols that a module of the base passed on to its importers, and that it no longer does. */
function droppedExports({ comparison, changes }: Evidence): Map<SymbolId, Loss> {
  const { repo, base, head, headIdOf } = comparison;
  const exportsOf = (edges: typeof base.edges) =>
    usesOf(edges).filter(
      ({ edge, site }) =>
        edge.resolution === "resolved" &&
        (site.form === "export" || (site.form === "import" && bindingOf(edge.path).publishesImports?.(edge.path))),
    );
  const kept = new Set(exportsOf(head.edges).map(({ edge }) => `${edge.path}\n${edge.to}`));
  const dropped = new Map<SymbolId, Loss>();
  for (const { edge, site } of exportsOf(base.edges)) {
    const cause = changes.ofBefore(fileId(repo, edge.path));
    if (!cause || edge.kind === "IMPORTS" || kept.has(`${edge.path}\n${headIdOf(edge.to)}`)) continue;
    dropped.set(edge.to, { cause, reason: `${edge.path} no longer exports ${site.name}.`, certainty: "POSSIBLE" });
  }
  return dropped;
}
