import {
  type Certainty,
  fileId,
  groupBy,
  isFileId,
  parseId,
  pathOfId,
  receiverOf,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { isType } from "../../graph/structure/containment.js";
import type { Comparison } from "../changes/comparison.js";
import { isCompleteBuiltin, mayInheritFromOutside, ownerOf } from "../inheritance.js";
import { bindingOf, reviewRulesOf } from "../language-rules.js";
import { type SymbolChange, subjectOf } from "../result.js";
import { placeKey } from "../rows.js";
import { type Use, usesOf } from "../uses.js";
import { misfit } from "./argument-fit.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";

const isWritten = ({ edge, site }: Use): boolean => edge.kind !== "OVERRIDES" && site.form !== "implicit";
const isImport = ({ edge, site }: Use): boolean => edge.kind === "IMPORTS" || site.form === "import";

/** Finds the use in the base that a use in the head continues: on the same line, or else by the same name nearby. */
export function earlierUses({ base, baseIdOf, lineMap }: Comparison) {
  const uses = usesOf(base.edges).filter(isWritten);
  const byLine = groupBy(uses, ({ edge, site }) => `${edge.path}\n${site.line}\n${site.name}`);
  const byFile = groupBy(uses, ({ edge, site }) => `${edge.path}\n${site.name}`);
  return (repo: string, { edge, site }: Use): { uses: Use[]; sameLine: boolean } => {
    const userId = baseIdOf(edge.from);
    const path = pathOfId(userId ?? baseIdOf(fileId(repo, edge.path)) ?? edge.from);
    const line = lineMap(path, edge.path).toBase(site.line);
    const onLine = byLine.get(`${path}\n${line}\n${site.name}`);
    if (onLine) {
      const exact = onLine.filter((use) => use.site.column === site.column);
      return { uses: exact.length > 0 ? exact : onLine, sameLine: true };
    }
    const inFile = byFile.get(`${path}\n${site.name}`) ?? [];
    const inUser = inFile.filter((use) => use.edge.from === userId);
    return { uses: inUser.length > 0 ? inUser : inFile, sameLine: false };
  };
}

/** Uses in the repository that resolved before the change and no longer do. */
export async function lostUses(evidence: Evidence): Promise<Finding[]> {
  const findings = unresolvedUses(evidence);
  const doubtful = new Set<SymbolChange>();
  for (const cause of new Set(findings.map((finding) => finding.cause))) {
    if (await mayStillBeInherited(evidence, cause)) doubtful.add(cause);
  }
  return findings.map((finding) => (doubtful.has(finding.cause) ? { ...finding, certainty: "POSSIBLE" } : finding));
}

/** Whether a member that is gone had a type that extends something from outside the index, which may have it too. */
async function mayStillBeInherited(
  { comparison, base, head }: Evidence,
  { before, after }: SymbolChange,
): Promise<boolean> {
  if (!before || before.kind === "CONSTRUCTOR" || before.name === after?.name || before.modifiers.includes("private"))
    return false;
  // What it overrode in a library is still there, and may have a body.
  const overridden = await base.graph.outgoing([before.id], { kinds: ["OVERRIDES"] });
  if (overridden.some(({ resolution }) => resolution !== "resolved")) return true;
  const [type] = await head.load([comparison.headIdOf((await ownerOf(base, before))?.id ?? "") ?? ""]);
  return type !== undefined && mayInheritFromOutside(head, type, before.name);
}

function unresolvedUses(evidence: Evidence): Finding[] {
  const { comparison } = evidence;
  const { repo, base, head } = comparison;
  const earlierOf = earlierUses(comparison);
  const headUses = usesOf(head.edges).filter(isWritten);
  // In `new Cart()`, the class can resolve and its constructor not.
  const roleKey = ({ edge, site }: Use): string => `${placeKey(edge, site)}:${edge.kind === "CALLS"}`;
  const resolved = new Set(headUses.filter((use) => use.edge.resolution === "resolved").map(roleKey));
  const overriding = new Set(base.edges.filter((edge) => edge.kind === "OVERRIDES").map((edge) => edge.from));
  const findings: Finding[] = [];
  const deadImports = new Set<string>();
  const unresolved = headUses.filter((use) => !resolved.has(roleKey(use)));
  const causeOf = causeFinder(evidence);
  for (const use of [...unresolved.filter(isImport), ...unresolved.filter((it) => !isImport(it))]) {
    const { edge, site } = use;
    const receiver = isImport(use) ? "" : receiverOf(head.texts.get(edge.path), site);
    const { uses, sameLine } = earlierOf(repo, use);
    const receiverBefore = (it: Use): string => (isImport(it) ? "" : receiverOf(base.texts.get(it.edge.path), it.site));
    const alike = sameLine ? uses : uses.filter((it) => receiverBefore(it) === receiver);
    // The same words were already beyond us, so nothing has been lost.
    if (alike.some((it) => it.edge.resolution !== "resolved")) continue;
    const earlier = alike.find((it) => it.edge.kind === edge.kind) ?? alike[0];
    if (!earlier) continue;
    const target = earlier.edge.to;
    const isGone = comparison.headIdOf(target) !== target;
    // A field that a query names may only have lost the type of that query.
    if (site.form === "string" && !receiver && !isGone && (parseId(target)?.segments.length ?? 0) > 1) continue;
    // A member that is gone is looked for in a supertype from outside, which may or may not have it.
    const mayBeInherited =
      edge.resolution === "external" && sameLine && isGone && base.symbols.get(target)?.kind === "METHOD";
    if (mayBeInherited && (overriding.has(target) || isCompleteBuiltin(edge.to, edge.path))) continue;
    // An extension that is gone looks like a member of the library's type that it extended, unless one is now imported.
    const mayBeMember =
      edge.resolution === "external" &&
      sameLine &&
      isGone &&
      receiver !== "" &&
      bindingOf(edge.path).hasExtensions === true &&
      !headUses.some((it) => isImport(it) && it.edge.path === edge.path && it.site.name === site.name);
    if (edge.resolution === "external" && !mayBeInherited && !mayBeMember) {
      // An import of a module that was deleted looks like an import of an installed package.
      const isDead = isImport(use)
        ? sameLine && isGone && !gainsPackages(comparison)
        : deadImports.has(packageKey(use));
      if (!isDead || edge.to.startsWith("builtin:")) continue;
      deadImports.add(packageKey(use));
    }
    if (!receiver && !isImport(use) && isDeclaredLocally(comparison, use, headUses)) continue;
    const verdict = causeOf(use, target, receiver);
    if (!verdict) continue;
    const lines = head.texts.get(edge.path);
    const mayFail = isImport(use) && lines && bindingOf(edge.path).isOptionalImport?.(lines, site.line);
    const certainty = mayFail || mayBeMember ? "POSSIBLE" : verdict.certainty;
    findings.push({ ...verdict, certainty, at: { repo, path: edge.path, ...site }, userId: edge.from });
  }
  return findings;
}

const packageKey = ({ edge }: Use): string => `${edge.path}\n${edge.to.split(":", 2).join(":")}`;

function gainsPackages({ base, head, repo }: Comparison): boolean {
  const known = new Set(base.graph.pin(repo).snapshot.needs.map((needed) => needed.name));
  return head.graph.pin(repo).snapshot.needs.some((needed) => !known.has(needed.name));
}

/** A parameter or a local that took over the name has no edge at its declaration. */
export function isDeclaredLocally({ head, edited }: Comparison, { edge, site }: Use, uses: Use[]): boolean {
  const user = head.symbols.get(edge.from);
  const lines = head.texts.get(edge.path);
  if (!user || !lines || user.kind === "FILE" || !edited.has(edge.path) || !/^[\w$]+$/.test(site.name)) return false;
  if (user.overloads.flat().some((parameter) => parameter.name === site.name)) return true;
  const name = site.name.replaceAll("$", "\\$");
  const keywords = bindingOf(edge.path).localKeywords?.join("|");
  const declaration = new RegExp(
    keywords === undefined ? `(?<![\\w.])${name}\\b` : `\\b(?:${keywords}) +${name}\\b|(?<![\\w.])${name} *:?=(?!=)`,
  );
  for (let line = user.startLine; line < site.line; line++) {
    const isUse = (it: Use): boolean =>
      it.edge.path === edge.path && it.site.line === line && it.site.name === site.name;
    if (declaration.test(lines.line(line)) && !uses.some(isUse)) return true;
  }
  return false;
}

type Verdict = Omit<Finding, "at" | "userId">;

function causeFinder({ comparison, changes }: Evidence) {
  const { repo, base, head, headIdOf, baseIdOf } = comparison;
  const baseEdges = groupBy(base.edges, (edge) => edge.from);
  const verdict = (cause: SymbolChange, reason: string, certainty: Certainty): Verdict => ({
    kind: "UNRESOLVED",
    cause,
    reason,
    certainty,
  });

  const extensions = (edges: typeof base.edges) => edges.filter(({ kind }) => kind === "EXTENDS");
  const kept = new Set(extensions(head.edges).map(({ from, to }) => `${from}\n${to}`));
  /** The types that no longer extend or embed one that is still there. */
  const formerHeirs = extensions(base.edges)
    .filter(({ from, to }) => headIdOf(from) && headIdOf(to) && !kept.has(`${headIdOf(from)}\n${headIdOf(to)}`))
    .map(({ from, to }) => ({
      parent: parseId(to)?.segments[0]?.name,
      change: changes.ofBefore(from) ?? changes.all.find(({ before }) => before?.parent === from),
    }));

  /** The change to something that the user relies on, which is what cut it off from a target that is still there. */
  const indirectCause = ({ edge }: Use): SymbolChange | undefined => {
    const file = fileId(repo, edge.path);
    const targets = (id: SymbolId) => (baseEdges.get(baseIdOf(id) ?? "") ?? []).map((it) => it.to);
    return (
      targets(edge.from)
        .map(changes.ofBefore)
        .find((change) => change?.kinds.some((kind) => kind !== "BODY")) ??
      targets(file).filter(isFileId).map(changes.ofBefore).find(Boolean) ??
      changes.ofAfter(edge.from) ??
      changes.ofAfter(file) ??
      changes.all.find((change) => subjectOf(change).path === edge.path) ??
      changes.all.find((change) => subjectOf(change).kind === "FILE")
    );
  };

  const remaining = groupBy(head.symbols.values(), ({ qualifiedName }) => qualifiedName);
  const mayStillCompile = ({ edge, site: { args } }: Use, change: SymbolChange | undefined): boolean => {
    if (!reviewRulesOf(edge.path).mayLoseValidUses) return false;
    const fits = ({ modifiers, overloads }: SymbolRow): boolean =>
      !modifiers.includes("prototype") && !(args && misfit(args, overloads));
    return !change?.before || (remaining.get(change.before.qualifiedName) ?? []).some(fits);
  };

  return (use: Use, target: SymbolId, receiver: string): Verdict | undefined => {
    const before = base.symbols.get(target);
    const change = changes.ofBefore(target);
    // What a syntax error hides has not been removed.
    const hidden = !change?.after && head.files.get(pathOfId(target))?.problem;
    const certainty = hidden || mayStillCompile(use, change) ? "POSSIBLE" : "RESOLVED";
    const owner = before?.parent ? base.symbols.get(before.parent) : undefined;
    // The uses of its owner are listed, and its members' uses follow from those.
    const followsOwner = change?.before?.id !== target || change.implied || change.after?.name === before?.name;
    if (receiver && owner && owner.kind !== "FILE" && headIdOf(owner.id) !== owner.id && followsOwner) return undefined;
    if (change?.kinds.some((kind) => kind !== "BODY" && kind !== "SIGNATURE")) {
      return verdict(change, `${fateOf(change)}.`, certainty);
    }
    if (change?.after && change.kinds.includes("SIGNATURE")) {
      const { after } = change;
      const why = use.site.args && misfit(use.site.args, after.overloads);
      if (why) return { kind: "ARGUMENTS", cause: change, reason: `${after.qualifiedName} ${why}.`, certainty };
      if (change.before?.exported && !after.exported) return verdict(change, `${fateOf(change)}.`, certainty);
      return verdict(change, `${fateOf(change)}, and this use no longer matches it.`, certainty);
    }
    const name = parseId(target)?.segments.map((segment) => segment.name) ?? [];
    const heir = receiver ? formerHeirs.find(({ parent }) => parent === name[0])?.change : undefined;
    const cause = heir ?? indirectCause(use);
    if (!cause) return undefined;
    const reason = `${use.site.name} no longer leads to ${name.join(".") || pathOfId(target)}. ${fateOf(cause)}.`;
    // An extension needs the type of its receiver, and so does a bare name in a lambda that another file's function takes.
    const needsType =
      bindingOf(use.edge.path).hasExtensions && !(before && isType(before))
        ? receiver !== "" || (name.length > 1 && subjectOf(cause).path !== use.edge.path)
        : receiver !== "" && name.length > 1;
    if (!needsType) return verdict(cause, reason, certainty);
    // A member may only have lost the type of its receiver, and a removal that did that is listed where it is used.
    return heir || (cause.after && cause.kinds.join() === "SIGNATURE") ? verdict(cause, reason, "POSSIBLE") : undefined;
  };
}
