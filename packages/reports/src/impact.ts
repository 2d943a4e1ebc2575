import { counted, grouped } from "@codereach/model";
import type { ImpactFragment } from "@codereach/operations";
import {
  inSections,
  isSameLine,
  nameOf,
  renderSite,
  renderSymbol,
  renderTotal,
  sectionOf,
  shortName,
  withCaveats,
} from "./lines.js";
import type { Shown, ShownDependent } from "./shown.js";
import { PLAIN, type Style } from "./style.js";
import { renderCandidates } from "./symbols.js";

export type ShownImpact = Shown<ImpactFragment>;

const LINKS: Record<string, string> = {
  EXTENDS: "extends",
  IMPLEMENTS: "implements",
  OVERRIDES: "overrides",
  IMPORTS: "imports",
  CONTAINS: "declares",
};

function renderDependent(dependent: ShownDependent, home: string, style: Style = PLAIN): string[] {
  const { symbol, certainty, link, path, sites } = dependent;
  const between = path.slice(0, -1).map(shortName);
  const tags = [
    LINKS[link],
    certainty === "DISPATCH" && link !== "OVERRIDES" && "dispatch",
    certainty === "CONVENTION" && "convention",
  ].filter(Boolean);
  const head = [
    style.name(nameOf(symbol)),
    between.length > 0 && style.faint(`via ${between.join(" → ")}`),
    tags.length > 0 && style.warning(`[${tags.join(", ")}]`),
  ];
  const lines = sites.nodes
    .filter((site, i) => !isSameLine(site, sites.nodes[i - 1]))
    .map((site) => `  ${renderSite(site, home, style)}`);
  const rest = sites.totalCount - sites.nodes.length;
  return [
    head.filter(Boolean).join("  "),
    ...lines,
    ...(rest > 0 ? [style.faint(`  and ${counted(rest, "more site")}`)] : []),
  ];
}

export function renderImpact(answer: ShownImpact, style: Style = PLAIN): string {
  const { target, folder, summary, dependents } = answer;
  if (!target && folder === null) return renderCandidates(answer, style);
  const home = target?.repo ?? answer.describes?.[0]?.repo ?? "";
  const head = target ? renderSymbol(target, home, style) : `folder ${style.path(folder || ".")}`;
  const spread = `, at ${counted(summary.sites, "site")} in ${counted(summary.files, "file")}`;
  const tests = summary.tests > 0 ? `; ${grouped(summary.tests)} in tests` : "";
  const total =
    dependents.totalCount > 0 ? `${renderTotal(dependents, "dependent")}${spread}${tests}` : "No dependents found.";
  const section = (each: ShownDependent): string =>
    each.certainty === "POSSIBLE" ? sectionOf(each) : `${sectionOf(each)}, depth ${each.depth}`;
  const lines = inSections(dependents.nodes, section, (each) => renderDependent(each, home, style), style);
  return withCaveats([head, total, ...lines], answer, style);
}
