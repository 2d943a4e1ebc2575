import { counted, folderOf, groupBy, unique } from "@codereach/model";
import type { CallPathFragment, ImportListFragment, PackageUsesFragment, UseListFragment } from "@codereach/operations";
import {
  exactName,
  inSections,
  isSameLine,
  nameOf,
  renderPlace,
  renderSite,
  renderSymbol,
  renderTotal,
  sectionOf,
  withCaveats,
} from "./lines.js";
import type { Shown, ShownUse } from "./shown.js";
import { PLAIN, type Style } from "./style.js";
import { renderCandidates } from "./symbols.js";

export type ShownUses = Shown<UseListFragment>;

const through = ({ certainty, to }: ShownUse, style: Style): string =>
  to && (certainty === "DISPATCH" || certainty === "CONVENTION" || to.kind === "ROUTE")
    ? style.warning(`  [through ${to.qualifiedName}]`)
    : "";

/** Sites under the symbols that hold them, production first. */
function sitesByUser(uses: ShownUse[], home: string, style: Style): string[] {
  const render = (use: ShownUse, previous?: ShownUse): string[] => {
    if (isSameLine(use.site, previous?.site)) return [];
    const line = `${renderSite(use.site, home, style)}${through(use, style)}`;
    if (use.from.kind === "FILE") return [line];
    const sameUser = previous?.from.id === use.from.id;
    return [...(sameUser ? [] : [style.name(nameOf(use.from))]), `  ${line}`];
  };
  const section = (use: ShownUse): string =>
    use.certainty === "POSSIBLE" && use.to?.kind === "ROUTE"
      ? "Possible: the request may go elsewhere"
      : sectionOf(use);
  return inSections(uses, section, render, style);
}

/** Callers, or references. */
export function renderUses(answer: ShownUses, noun: "call" | "reference", style: Style = PLAIN): string {
  const { target, uses } = answer;
  if (!target) return renderCandidates(answer, style);
  const head = `${renderSymbol(target, target.repo, style)}: ${renderTotal(uses, noun)}`;
  return withCaveats([head, ...sitesByUser(uses.nodes, target.repo, style)], answer, style);
}

function destination({ to, name, package: outside }: ShownUse, home: string, style: Style): string {
  if (to?.kind === "FILE") return renderPlace(to, null, home, style);
  if (to) return `${style.name(exactName(to))}  ${renderPlace(to, to.startLine, home, style)}`;
  return `${style.name(name)}  ${style.faint(outside === null ? "not resolved" : outside && `from ${outside}`)}`;
}

export function renderCallees(answer: ShownUses, style: Style = PLAIN): string {
  const { target, uses } = answer;
  if (!target) return renderCandidates(answer, style);
  const lines = uses.nodes.flatMap((use, i) => [
    ...(isSameLine(use.site, uses.nodes[i - 1]?.site) ? [] : [renderSite(use.site, target.repo, style)]),
    `  → ${destination(use, target.repo, style)}`,
  ]);
  const head = `${renderSymbol(target, target.repo, style)} makes ${renderTotal(uses, "call")}`;
  return withCaveats([head, ...lines], answer, style);
}

/** The path is empty for the root. */
export type ShownArea = Pick<ImportListFragment, "repo" | "path">;

export const renderArea = ({ repo, path }: ShownArea, style: Style): string => style.name(path || repo);

export type ShownImports = Shown<ImportListFragment>;

/** What one line imports; a whole package by its folder. */
function imported(uses: ShownUse[], home: string, style: Style): string {
  const files = uses.flatMap(({ to }) => to ?? []);
  const [first] = files;
  if (first && files.length > 2 && files.every(({ path }) => folderOf(path) === folderOf(first.path))) {
    const folder = renderPlace({ ...first, path: `${folderOf(first.path) || "."}/` }, null, home, style);
    return `${folder} ${style.faint(`(${counted(files.length, "file")})`)}`;
  }
  const ends = uses.map(({ to, name, package: outside }) =>
    to ? renderPlace(to, null, home, style) : `${name}  ${style.faint(outside === null ? "not resolved" : "outside")}`,
  );
  return unique(ends).join(", ");
}

export function renderImports(answer: ShownImports, style: Style = PLAIN): string {
  const byLine = groupBy(answer.uses.nodes, ({ site }) => renderPlace(site, site.line, answer.repo, style));
  const lines = [...byLine].map(([place, uses]) => `${place} → ${imported(uses, answer.repo, style)}`);
  return withCaveats(
    [`${renderArea(answer, style)} imports${lines.length > 0 ? "" : " nothing."}`, ...lines],
    answer,
    style,
  );
}

export function renderImporters(answer: ShownImports, style: Style = PLAIN): string {
  const head = `${renderArea(answer, style)} is imported at ${renderTotal(answer.uses, "place")}`;
  return withCaveats([head, ...sitesByUser(answer.uses.nodes, answer.repo, style)], answer, style);
}

export type ShownCallPath = Shown<CallPathFragment>;

function howReached({ kind, certainty, from }: ShownUse): string {
  if (certainty === "CONVENTION") return "by convention";
  if (kind === "CALLS") return certainty === "DISPATCH" ? "by dispatch" : "";
  return from.kind === "ROUTE" ? "its handler" : "used as a value";
}

export function renderCallPath(answer: ShownCallPath, style: Style = PLAIN): string {
  const { from, to, steps } = answer;
  if (!from || !to) return renderCandidates(answer, style);
  const [first] = steps;
  if (!first) return withCaveats([], answer, style).trimStart();
  const lines = steps.flatMap((step) => {
    const how = howReached(step);
    const arrival = `${destination(step, from.repo, style)}${how && style.warning(`  [${how}]`)}`;
    return [`  ${renderSite(step.site, from.repo, style)}`, `→ ${arrival}`];
  });
  const head = `${from.qualifiedName} reaches ${to.qualifiedName} in ${counted(steps.length, "step")}`;
  return withCaveats([head, "", renderSymbol(first.from, from.repo, style), ...lines], answer, style);
}

export type ShownPackageUses = Shown<PackageUsesFragment>;

export function renderPackageUses(answer: ShownPackageUses, style: Style = PLAIN): string {
  const [only, other] = answer.describes ?? [];
  const home = only && !other ? only.repo : "";
  const { nodes, totalCount } = answer.requirements;
  const required = nodes.map(({ repo, manifest, range }) =>
    `  required by ${renderPlace({ repo, path: manifest }, null, home, style)}  ${range ?? ""}`.trimEnd(),
  );
  if (totalCount > nodes.length) required.push(`  and by ${counted(totalCount - nodes.length, "more manifest")}`);
  const head = `package ${style.name(answer.name)}: ${renderTotal(answer.uses, "use")}`;
  return withCaveats([head, ...required, ...sitesByUser(answer.uses.nodes, home, style)], answer, style);
}
