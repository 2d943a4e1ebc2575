import { enclosingSymbol, fileId, type Lines, occurrencesOf, type PatchedName, type SymbolRow } from "@codereach/model";
import { mayInheritFromOutside, membersOf, ownerOf, supertypesOf } from "../inheritance.js";
import { bindingOf, reviewRulesOf, syntaxOf } from "../language-rules.js";
import type { SymbolChange } from "../result.js";
import { usesOf } from "../uses.js";
import { changeOfFile, type Evidence, type Finding, fateOf } from "./finding.js";
import { textsOf } from "./source-search.js";

/** A name that a module or one of its types had in the base, and has no longer. */
interface LostName {
  name: string;
  path: string;
  owner?: SymbolRow;
  cause: SymbolChange;
  reason: string;
  isOpen?: boolean;
}

/** Names in strings that a test replaces or spies on, and that are gone. */
export async function lostPatches(evidence: Evidence): Promise<Finding[]> {
  const { comparison, head } = evidence;
  const { repo } = comparison;
  const lost = [...(await lostDeclarations(evidence)), ...lostImports(evidence)];
  if (lost.length === 0) return [];
  const findings: Finding[] = [];
  for await (const [path, lines] of textsOf(comparison.head, (file) => file.role === "TEST")) {
    for (const patch of reviewRulesOf(path).patchedNames?.(lines) ?? []) {
      for (const gone of lost) {
        if (!(patch.isDotted ? isNamedInFull(patch, gone) : await isHeldBy(evidence, path, lines, patch, gone)))
          continue;
        const user = enclosingSymbol(await head.loadFiles([{ repo, path }]), patch.at.line);
        const { cause, reason, isOpen } = gone;
        const place = { at: { repo, path, ...patch.at }, userId: user?.id ?? fileId(repo, path) };
        findings.push({ ...place, kind: "UNRESOLVED", cause, reason, certainty: isOpen ? "POSSIBLE" : "RESOLVED" });
      }
    }
  }
  return findings;
}

/** Whether a module's code has the name other than in a use that leads nowhere, and so may declare or import it. */
function mayBind({ comparison: { head } }: Evidence, path: string, name: string): boolean {
  const lines = head.texts.get(path);
  if (!lines) return head.files.has(path);
  const { wildcardImport, reExportsAll } = bindingOf(path);
  const uses = usesOf(head.edges.filter((edge) => edge.path === path));
  if (head.files.get(path)?.problem || wildcardImport?.test(lines.text)) return true;
  if (uses.some(({ edge, site }) => edge.kind === "IMPORTS" && reExportsAll?.(lines.line(site.line), edge)))
    return true;
  const loose = uses.filter(
    ({ edge, site }) => edge.resolution === "unresolved" && edge.kind !== "IMPORTS" && site.form !== "import",
  );
  return occurrencesOf(name, syntaxOf(path), lines).some(
    (at) => at.within === "code" && !loose.some(({ site }) => site.line === at.line && site.column === at.column),
  );
}

async function lostDeclarations(evidence: Evidence): Promise<LostName[]> {
  const { comparison, changes, base, head } = evidence;
  const lost: LostName[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    if (!before?.parent || cause.implied || !reviewRulesOf(before.path).patchedNames) continue;
    if (before.name === after?.name && !cause.kinds.includes("MOVED")) continue;
    const found = { name: before.name, path: before.path, cause, reason: `${fateOf(cause)}.` };
    const owner = await ownerOf(base, before);
    const [type] = await head.load([comparison.headIdOf(owner?.id ?? "") ?? ""]);
    if (owner && type) {
      const members = await membersOf(head, [type, ...(await supertypesOf(head, type)).types]);
      if (members.some(({ name }) => name === before.name)) continue;
      lost.push({ ...found, owner, isOpen: await mayInheritFromOutside(head, type, before.name) });
    } else if (before.parent === fileId(before.repo, before.path) && !mayBind(evidence, before.path, before.name)) {
      lost.push(found);
    }
  }
  return lost;
}

/** A name is patched where it is looked up, which is often a module that only imports it. */
function lostImports(evidence: Evidence): LostName[] {
  const { comparison, changes } = evidence;
  const { repo, base, edited, lineMap } = comparison;
  const imports = usesOf(base.edges).filter(
    ({ edge, site }) =>
      edited.has(edge.path) &&
      bindingOf(edge.path).importsAreExports &&
      (edge.kind === "IMPORTS" || site.form === "import"),
  );
  return imports.flatMap(({ edge: { path }, site }) => {
    if (lineMap(path, path).toHead(site.line)) return [];
    const cause = changes.ofBefore(fileId(repo, path)) ?? changeOfFile(comparison, path);
    const lines = base.texts.get(path);
    const words = lines?.line(site.line).match(/\w+/g) ?? [];
    return words
      .filter((name) => !syntaxOf(path)?.keywords.has(name) && !mayBind(evidence, path, name))
      .map((name) => ({ name, path, cause, reason: `${path} no longer imports ${name}.` }));
  });
}

function isNamedInFull({ holder, name }: PatchedName, gone: LostName): boolean {
  const module = reviewRulesOf(gone.path).dottedName?.(gone.path);
  const parts = `${holder}.${name}`.split(".");
  const own = gone.owner ? `.${module}.${gone.owner.qualifiedName}` : `.${module}`;
  // A single name may as well be that of a library, unless the module stands at the top.
  const fewest = (module?.includes(".") ? 2 : 1) + (gone.owner?.qualifiedName.split(".").length ?? 0);
  return parts.some(
    (part, at) => at >= fewest && part === gone.name && own.endsWith(`.${parts.slice(0, at).join(".")}`),
  );
}

async function isHeldBy(
  evidence: Evidence,
  path: string,
  lines: Lines,
  patch: PatchedName,
  gone: LostName,
): Promise<boolean> {
  if (patch.name !== gone.name) return false;
  const { repo, headIdOf } = evidence.comparison;
  const holder = patch.holder.slice(patch.holder.lastIndexOf(".") + 1);
  const target = headIdOf(gone.owner?.id ?? fileId(repo, gone.path));
  const uses = usesOf(await evidence.head.graph.edgesIn([{ repo, path }])).filter(({ edge }) => edge.to === target);
  return uses.some(({ site }) => {
    if (site.name === holder) return true;
    const line = lines.line(site.line);
    // The holder is the module under another name, or a variable that is declared with the type.
    const escaped = holder.replaceAll("$", "\\$");
    return gone.owner
      ? new RegExp(`(?<![\\w$])${escaped}\\s*[:=]\\s*(new\\s+)?$`).test(line.slice(0, site.column - 1)) &&
          !/^[\w$]+(\([^()]*\))?\./.test(line.slice(site.column - 1))
      : new RegExp(
          `(?:\\*|${site.name.replace(/\W/g, "\\$&")})\\s+as\\s+${escaped}\\b|\\b${escaped}\\s*=\\s*require\\(`,
        ).test(line);
  });
}
